"""The catalogues hold what the book does, and every name in them leads somewhere."""

from collections import Counter
from string import Formatter
from typing import get_args

import pytest

from sixthworld.resources import resource_folder
from sixthworld.rules.blocks import Row
from sixthworld.rules.fixtures import read_fixture
from sixthworld.rules.sixth_world import spirits, wounds
from sixthworld.rules.sixth_world.attempts import SPELL_STATS
from sixthworld.rules.sixth_world.catalogue import catalogue
from sixthworld.rules.sixth_world.deeds import Deed, Playing
from sixthworld.rules.sixth_world.effects import STATS, Boon, Effect, Resource, Step
from sixthworld.rules.sixth_world.entries import RATINGS, Choice, Kind, Move, Need, State, Usable
from sixthworld.rules.sixth_world.foes.sheet import foe_tags
from sixthworld.rules.sixth_world.intents import FIRE_MODES, NOBODY
from sixthworld.rules.sixth_world.sheet import Condition
from sixthworld.rules.sixth_world.steps import STEPS
from sixthworld.rules.sixth_world.workshop.references import parts_of
from tests.rules.sixth_world.party import GAME, within

BOOK = catalogue()

# The tags that the engine produces, and those that it acts on. docs/fixtures.md explains both.
FACTS = """essence-spent sustaining deck-works every-injury has-bound-spirit attack armed empty takes-ammo
    single-shot expendable wrecked dry usable hooked rogue stored-spell stored-spirit ample strong weak miss
    hit 12+ snake-eyes"""
GRANTS_ACTED_ON = """boosted glitched awakened in-matrix immune-to-poison shrugs-off several-spirits
    forgiven-quickly halved lethal projecting twice"""
MOVE_TAGS_ACTED_ON = """arcane asks-item detached hacks last-resort learned listed must-pick no-xp physical
    questions"""


PARTS = [
    (entry, part) for shelf in vars(BOOK).values() for entry in shelf.values() for part in parts_of(entry)
]


def every(kind):
    return [(entry, part) for entry, part in PARTS if isinstance(part, kind)]


def conditions():
    """Each tag that a condition names, with the entry that it is in."""
    whens = [(entry, part.when) for entry, part in every(Effect | Step | Need | Choice)]
    whens += [(entry, move.uses) for entry, move in every(Move)]
    whens += [(entry, state.needs) for entry, state in every(State)]
    return [
        (entry, tag.removeprefix("!"))
        for entry, when in whens
        for clause in when
        for tag in clause.split("|")
    ]


def producible():
    choices = [choice for _, usable in every(Usable) for choice, _ in usable.choices]
    families = {
        "move": BOOK.moves,
        "knows": BOOK.moves,
        "has": BOOK.gear,
        "ref": BOOK.gear,
        "foe": foe_tags(),
        "kind": get_args(Kind),
        "stat": [*STATS, "{choice}"],
        "choice": [*choices, *FIRE_MODES],
        "subject": choices,
        "picked": [option.id for _, option in every(Choice)],
        "setting": [setting.id for setting in GAME.settings],
        "condition": get_args(Condition),
        "wearing": ["worn", "inherent", "mystic", "shield"],
        "target": [NOBODY, "{target}"],
        "amount": ["1"],
        "ample": BOOK.tags,
    }
    tags = {f"{family}:{member}" for family, members in families.items() for member in members}
    tags |= {effect.grant for _, effect in every(Effect)}
    tags |= {tag for move in BOOK.moves.values() for tag in move.tags}
    return tags | {*BOOK.tags, *FACTS.split(), "{choice}"}


def test_there_are_eighty_nine_moves():
    by_source = Counter(move.source for move in BOOK.moves.values())
    expected = dict.fromkeys(BOOK.archetypes, 6) | {"adept": 8, "street-samurai": 7}
    expected |= {"core": 8, "secondary": 12, "metatype": 6}
    assert {source: by_source[source] for source in expected} == expected
    assert sum(expected.values()) == 89
    assert (by_source["spirit"], len(BOOK.metatypes), len(BOOK.injuries)) == (5, 5, 6)
    assert {"wired-reflexes", "analyze", "patch", "reflect", "imbue-focus"} <= BOOK.moves.keys()


def test_all_the_gear_is_there():
    assert Counter(gear.kind for gear in BOOK.gear.values()) == {
        "weapon": 41, "armor": 9, "implant": 24, "deck": 4, "program": 12, "vehicle": 8, "drone": 6,
        "drug": 11, "supplies": 12, "talisman": 5, "spell": 23, "spirit": 11, "totem": 14,
    }  # fmt: skip
    assert list(Counter(gun.group for gun in BOOK.gear_of("weapon")).values()) == [
        8,
        3,
        3,
        4,
        3,
        4,
        2,
        2,
        2,
        4,
        6,
    ]
    spells = Counter(spell.group for spell in BOOK.gear_of("spell"))
    assert spells == dict(zip(SPELL_STATS, [7, 5, 3, 4, 4], strict=True))
    assert sum("sustainable" in spell.tags for spell in BOOK.gear_of("spell")) == 8


@pytest.mark.parametrize(
    ("archetype", "starting", "electives", "funds", "contacts"),
    [
        ("adept", 1, 1, 250, (2, 6)),
        ("ex-cop", 1, 1, 250, (3, 7)),
        ("face", 1, 1, 350, (4, 9)),
        ("hacker", 2, 0, 150, (2, 9)),
        ("mage", 3, 0, 250, (2, 7)),
        ("mercenary", 1, 1, 150, (2, 7)),
        ("rigger", 1, 1, 400, (2, 9)),
        ("shaman", 2, 0, 150, (2, 11)),
        ("street-doc", 2, 0, 400, (2, 8)),
        ("street-samurai", 1, 1, 250, (2, 10)),
    ],
)
def test_an_archetype_starts_as_its_dossier_says(archetype, starting, electives, funds, contacts):
    entry = BOOK.archetypes[archetype]
    assert [BOOK.moves[move].source for move in entry.moves] == [archetype] * starting
    assert (entry.electives, entry.funds, len(entry.bonds)) == (electives, funds, 4)
    assert (entry.contacts.count, len(entry.contacts.options)) == contacts


@pytest.mark.parametrize(("folder", "shelf"), [("moves", BOOK.moves), ("gear", BOOK.gear)])
def test_every_file_is_read_and_no_id_is_used_twice(folder, shelf):
    files = (resource_folder("fixtures") / "sixth_world" / folder).iterdir()
    ids = [entry["id"] for file in files for entry in read_fixture(f"sixth_world/{folder}/{file.stem}")]
    assert sorted(ids) == sorted(shelf)


def test_every_tag_and_rating_that_shows_is_explained():
    shown = {tag for gear in BOOK.gear.values() for tag in gear.tags if not tag.startswith("stores-")}
    shown |= {tag for archetype in BOOK.archetypes.values() for tag in archetype.tags}
    shown |= {*RATINGS, *spirits.TAG_POINTS, *spirits.DOMAINS, *spirits.ELEMENTS, *spirits.NATURES}
    assert {tag for tag in shown if tag not in BOOK.tags or not BOOK.tags[tag].text} == set()


def test_the_rules_page_lists_every_move_and_item_and_their_other_names():
    rows = list(within(GAME.reference(), Row))
    entries = [*BOOK.gear.values(), *(move for move in BOOK.moves.values() if move.source != "plain")]
    assert {entry.name for entry in entries} <= {row.name for row in rows}
    assert {"Drop Science", "Suppression Fire", "Counterspell"} <= {row.keywords for row in rows}


def test_every_condition_names_a_tag_that_can_arise():
    known = {*producible(), "foe", "node", "node:datastore", "node:control", "threw:1", "threw:2", "threw:3"}
    assert [(entry.id, tag) for entry, tag in conditions() if tag not in known] == []


def test_every_tag_that_is_given_out_is_asked_about():
    asked = {"", *(tag for _, tag in conditions())}
    assert {effect.grant for _, effect in every(Effect)} - asked <= set(GRANTS_ACTED_ON.split())
    assert {tag for move in BOOK.moves.values() for tag in move.tags} - asked <= set(
        MOVE_TAGS_ACTED_ON.split()
    )


@pytest.mark.parametrize(
    "tag", [*FACTS.split(), *GRANTS_ACTED_ON.split(), *MOVE_TAGS_ACTED_ON.split(), *STEPS]
)
def test_the_manual_explains_what_the_engine_knows(tag):
    manual = resource_folder("fixtures").parent / "docs" / "fixtures.md"
    assert f"`{tag}`" in manual.read_text("utf-8")


def test_every_move_that_is_named_exists():
    named = {move for _, effect in every(Effect) for move in (*effect.moves, effect.offers)}
    named |= {name for move in BOOK.moves.values() for name in (move.counts_as, move.builds_on)}
    named |= {move for metatype in BOOK.metatypes.values() for move in metatype.moves}
    assert named - BOOK.moves.keys() == {""}
    assert all(BOOK.moves[effect.offers].options for _, effect in every(Effect) if effect.offers)


def test_every_item_that_is_named_exists():
    named = {ref for gear in BOOK.gear.values() for ref in (*gear.fits, *gear.includes)}
    named |= {choice for choice, _ in BOOK.moves["imbue-focus"].choices}
    groups = {group for gear in BOOK.gear.values() for group in gear.models}
    for archetype in BOOK.archetypes.values():
        named |= {*archetype.gear, *archetype.paired}
        named |= {ref for choice in archetype.choices for ref in choice.options}
        if offer := archetype.cyberware:
            named |= {*offer.options, *offer.enhancements}
            groups |= {*offer.models}
    assert named <= BOOK.gear.keys()
    assert groups <= {gear.group for gear in BOOK.gear.values()}


def test_every_move_rolls_something_known_and_has_the_options_to_pick_from():
    for move in BOOK.moves.values():
        assert move.roll in ("", *STATS, *RATINGS, "bond", "karma", "spell", "spirit", "choice"), move.id
        assert bool(move.roll) == bool(move.strong and move.weak), move.id
        assert move.drawer in ("", *GAME.drawers), move.id
        assert all(move.outcome(band).picks <= len(move.options) for band in ("strong", "weak")), move.id


def test_every_step_is_given_a_what_that_it_understands():
    resources = get_args(Resource)
    understood = {
        **dict.fromkeys(STEPS, ("",)),
        **dict.fromkeys(["spend", "lose", "gain"], resources),
        "hurt": ["stun", "lethal", "armored"],
        "ladder": wounds.RUNGS,
        "apply": ["", "linked", "borne", "pooled", "stacked"],
        "end": [*BOOK.states, *(boon.key for _, boon in every(Boon) if boon.key)],
        "prompt": ["", "xp", *BOOK.moves],
        "offer": ["damage", "hit", "half-hit", *BOOK.moves],
        "contact": ["", "favor"],
        "make": ["", "weak"],
        "summon": ["", "rogue"],
        "dose": ["", "half"],
    }
    assert (
        {step.do for _, step in every(Step)}
        == set(STEPS)
        == set(get_args(Step.model_fields["do"].annotation))
    )
    for entry, step in every(Step):
        assert step.what in understood[step.do], entry.id
        assert bool(step.boon) == (step.do in ("apply", "attune")), entry.id
        assert step.to != "target" or entry.target, entry.id


def test_every_amount_and_placeholder_can_be_read(party):
    playing = Playing(party.runner().table, Deed(key="", name=""))
    for entry, step in every(Step):
        assert playing.evaluate(step.amount) >= 0, entry.id
        assert playing.evaluate(step.hold) >= 0, entry.id
        assert "{" not in playing.word(step.text)
    for _, boon in every(Boon):
        assert "{" not in playing.word(boon.name) + boon.bound(target="", choice="").key
    for move in BOOK.moves.values():
        assert {name for _, name, _, _ in Formatter().parse(move.label)} <= {None, "item", "choice"}
    for entry, effect in every(Effect):
        if effect.modify == "damage":
            playing.evaluate(effect.add)
        elif isinstance(effect.add, str):
            assert effect.add in ("mask", "hardening", "sensors"), entry.id
