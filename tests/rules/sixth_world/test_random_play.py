"""Whatever is tapped or sent, only a refusal comes out, the sheet stays valid, and it can be undone."""

from contextlib import suppress
from random import Random

import pytest

from sixthworld.rules import patches
from sixthworld.rules.blocks import Open
from sixthworld.rules.refusal import Refusal
from sixthworld.rules.sixth_world.catalogue import catalogue
from tests.rules.sixth_world.party import GAME, STRONG, Party, within
from tests.rules.sixth_world.wanderer import Wanderer, as_form
from tests.thorough import a_few

BOOK = catalogue()
TALISMANS = ["spell-fetish", "spirit-fetish", "weapon-focus"]
ODDITIES = [
    *(
        "",
        " ",
        "0",
        "-1",
        "1",
        "2",
        "99",
        "999",
        "-99",
        "1e9",
        "9" * 40,
        "1.5",
        "٣",
        "true",
        "x" * 500,
        "\x00",
    ),
    *("{oops}", "#", "a/b", "2d6b", "100d1000", "3d6 x 1000000", "move +1", "6 6", "1 1", "\ud800"),
    *(None, True, -5, 10**30, 0.5, [], [""], ["1", "2"], [None], {"a": 1}),
]


def seasoned(party, archetype):
    """A runner of this archetype with all its moves, money, and a bit of everything to tap on."""
    runner = party.draft(archetype, party.dice.choice(list(BOOK.metatypes)))
    runner.do("fill-in")
    runner.do("finish")
    for move in BOOK.moves_from(archetype):
        runner.do("toggle-move", move=move.id, on=True)
    extras = ["cram", *party.dice.sample(list(BOOK.gear), 5)]
    for ref in [*extras, *TALISMANS] if "awakened" in runner.runner.tags else extras:
        with suppress(Refusal):
            runner.do("buy", ref=ref, free=True)
    for _ in range(6):
        runner.do("pay", amount=20_000)
    runner.do("nudge", path="karma_earned", by=3)
    runner.train(5)
    runner.do("add-bond", name="A stranger")
    runner.do("buy", ref="dodge-scoot", free=True)
    runner.hit(1, on="dodge-scoot")
    with suppress(Refusal):
        runner.do("buy", ref="cyberears")  # it waits for surgery, if there is Essence for it
    runner.roll("pop-pills", "1 1", item="cram")
    for _ in range(4):
        runner.do("pass-time", span="session")
    return runner


def check_undoes(party, start, history):
    documents = dict(party.documents)
    for step in reversed(history):
        for sheet_id, patch in step.items():
            documents[sheet_id] = GAME.open(patches.revert(documents[sheet_id], patch)).document()
    assert documents == start


def check_sane(player):
    sheet = player.sheet
    for things in (sheet.items, sheet.actives, sheet.moves, sheet.habits):
        assert len({thing.id for thing in things}) == len(things)
    ids = {"", *(item.id for item in sheet.items)}
    assert {item.host for item in sheet.items} | {active.item for active in sheet.actives} <= ids
    assert all(summon.services for summon in player.summons)
    assert not (sheet.gut_check and sheet.condition)


def played(archetype, seed=0, pages=30):
    party, wanderer = Party(f"{archetype} {seed}"), Wanderer(f"{archetype} {seed}")
    runner, crewmate = seasoned(party, archetype), party.begin("random")
    draft = party.draft(archetype)
    runner.do("add-bond", runner=crewmate.id)
    start, party.history = dict(party.documents), []
    for page in range(pages):
        wanderer.wander(runner, taps=4)
        wanderer.wander(draft if page % 2 else crewmate, taps=2)
        if runner.sheet.condition and page % 3 == 0:
            runner.do("set-condition", condition="")
        for player in (runner, crewmate, draft):
            check_sane(player)
    return party, start


@pytest.mark.parametrize("archetype", a_few(BOOK.archetypes, 2))
def test_random_taps_leave_a_valid_sheet_and_undo_to_the_start(archetype):
    party, start = played(archetype)
    assert len(party.history) > 60
    check_undoes(party, start, party.history)


def drawers_reached(table, screens):
    """Opens everything that opens, from these screens on, and returns the names of the drawers."""
    waiting, opened = list(within(screens, Open)), []
    while waiting:
        if (tap := waiting.pop()) not in opened:
            opened.append(tap)
            waiting += within(GAME.draw(table, tap.drawer, as_form(tap.arguments)), Open)
    return {tap.drawer for tap in opened}


def test_every_drawer_can_be_reached_and_nothing_that_opens_one_is_refused(party):
    runner, draft = seasoned(party, "shaman"), party.draft("shaman")
    runner.do("add-effect", sort="ongoing")
    party.scene["ghoul"] = GAME.foes.blank()
    damage = runner.roll("rock-and-roll", STRONG, item="fists").deal("3")
    sulk = runner.roll("pull-strings", "1 1", situation=-5)
    table = party.table(runner.id, is_gm=True)
    reached = drawers_reached(table, [GAME.play(table), GAME.edit(table), damage.card, sulk.card])
    steps = [GAME.wizard(draft.table, step.id) for step in GAME.wizard(draft.table, "").steps]
    assert reached | drawers_reached(draft.table, steps) == set(GAME.drawers)


def plausible(player, name):
    """Values of the right sort for an argument, whether or not they suit this command."""
    sheet, party = player.sheet, player.party
    things = [
        thing.id for thing in (*sheet.items, *sheet.actives, *sheet.contacts, *sheet.bonds, *sheet.ledger)
    ]
    editable = [*GAME.commands["edit"].editable, *GAME.commands["nudge"].editable]
    return {
        "move": [*player.runner.moves],
        "scope": [*BOOK.moves],
        "roll": [*party.rolls][-4:] or [""],
        "option": [
            *BOOK.gear,
            *(f"{move.id}/{each.id}" for move in BOOK.moves.values() for each in move.options),
        ],
        "path": [path.replace("#", f"#{party.dice.choice(things or ['x'])}") for path in editable],
        "number": [
            "hard",
            "boxes",
            "essence",
            "karma",
            "xp",
            "mask",
            *(f"move:{move}" for move in BOOK.moves),
        ],
        "key": ["prep", "karma", *things],
        "slot": ["totem", "spirits", "weapons", "cyberware", "model"],
        **dict.fromkeys(["to", "target", "runner"], tuple(party.documents)),
        **dict.fromkeys(["by", "amount", "value", "damage", "days"], (-99, -1, 1, 2, 20, 99)),
        "ref": [*BOOK.gear],
        "state": [*BOOK.states],
        "tag": [*BOOK.tags],
        "injury": [*BOOK.injuries],
        "archetype": [*BOOK.archetypes],
        "metatype": [*BOOK.metatypes],
    }.get(name, things or [""])


def generated(player, model, chance):
    arguments = {}
    for name, field in model.model_fields.items():
        literals = [each for each in getattr(field.annotation, "__args__", ()) if isinstance(each, str)]
        if chance.random() < 0.15:
            arguments[name] = chance.choice(ODDITIES)
        elif field.annotation is bool:
            arguments[name] = chance.random() < 0.5
        elif field.is_required() or chance.random() < 0.3:
            arguments[name] = chance.choice(literals or plausible(player, name))
    return arguments


def send_nonsense(archetype, seed=0):
    party, chance = Party(f"{archetype} {seed}"), Random(f"{archetype} {seed}")
    runner, draft = seasoned(party, archetype), party.draft(archetype)
    runner.roll("recall", STRONG)
    start, party.history = dict(party.documents), []
    for player in (runner, runner, draft):
        for name, command in chance.sample(list(GAME.commands.items()), len(GAME.commands)):
            with suppress(Refusal):
                player.run(name, generated(player, command, chance), is_gm=True)
        for name, drawer in GAME.drawers.items():
            with suppress(Refusal):
                GAME.draw(player.table, name, generated(player, drawer, chance))
        check_sane(player)
        Wanderer(seed).screens(player, is_gm=True)
    return party, start


@pytest.mark.parametrize("archetype", a_few(BOOK.archetypes, 3, seed=1))
def test_odd_arguments_to_any_command_or_drawer_are_used_or_refused(archetype):
    party, start = send_nonsense(archetype)
    assert len(party.history) > 10
    check_undoes(party, start, party.history)
