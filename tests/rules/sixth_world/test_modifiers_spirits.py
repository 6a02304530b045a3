"""What totems and spirits alter, and what is only recalled."""

import pytest

from tests.rules.sixth_world.party import MISS, STRONG, WEAK
from tests.rules.sixth_world.sources import (
    CHECK,
    DECK,
    FIGHT,
    FROSTY,
    HACK,
    SEDUCE,
    STRINGS,
    having,
)

SPIRITS = {
    "air teacher": {"type": "elemental", "domain": "air", "nature": "teacher"},
    "water elemental": {"type": "elemental", "domain": "water", "nature": "seducer"},
    "river destroyer": {"domain": "water", "nature": "destroyer"},
    "urban protector": {"domain": "urban", "nature": "protector"},
    "urban seducer": {"domain": "urban", "nature": "seducer"},
    "forest protector": {"domain": "forest", "nature": "protector"},
    "plains watcher": {"domain": "plains", "nature": "watcher"},
}


@pytest.mark.parametrize(
    ("totem", "favored"),
    [
        ("bear", []),
        ("cat", []),
        ("coyote", ["air teacher"]),
        ("dog", ["urban protector", "urban seducer", "forest protector"]),
        ("gator", ["water elemental", "river destroyer"]),
        ("eagle", ["air teacher", "plains watcher"]),
        ("lion", ["urban protector", "forest protector", "plains watcher"]),
        ("owl", ["air teacher"]),
        ("raccoon", ["plains watcher"]),
        ("rat", ["urban protector", "urban seducer"]),
        ("raven", ["plains watcher"]),
        ("shark", ["river destroyer"]),
        ("snake", ["water elemental", "urban seducer"]),
        ("wolf", ["urban protector", "forest protector"]),
    ],
)
def test_a_totem_gives_one_to_conjure_the_spirits_it_favors(party, totem, favored):
    shaman = having(party, totem, "shaman")
    for name, design in SPIRITS.items():
        shaman.do("build-spirit", name=name, **design)
    for spirit in shaman.sheet.items_of("spirit"):
        assert (
            shaman.drawer("move", move="conjure", item=spirit.id).aside
            == f"2d6 +{int(spirit.name in favored)}"
        )


@pytest.mark.parametrize(("amount", "committed"), [(1, 1), (3, 2)])
def test_bear_takes_one_off_a_protector_but_never_the_last(party, amount, committed):
    shaman = having(party, "bear earth-elemental", "shaman")
    shaman.roll("conjure", STRONG, amount=amount)
    assert (shaman.summons[0].services, shaman.essence) == (amount, (6 - committed, 0, committed))


def test_owl_charges_an_essence_by_day_that_buys_no_service(party):
    shaman = having(party, "owl sky-watcher", "shaman")
    shaman.roll("conjure", STRONG, amount=2, ticks=["It is daytime"])
    assert (shaman.summons[0].services, shaman.essence) == (2, (3, 1, 2))


def test_coyotes_destroyers_have_a_point_less(party):
    shaman = having(party, "coyote", "shaman")
    assert [shaman.drawer("spirit", nature=each).aside for each in ("destroyer", "teacher")] == [
        "3 left",
        "4 left",
    ]


def conjured(party, *tags):
    shaman = party.runner("shaman")
    shaman.do("build-spirit", nature="protector", tags=list(tags))
    return shaman, shaman.roll("conjure", "6 6", amount=2)


def test_a_wild_spirit_is_harder_to_call(party):
    assert conjured(party, "wild")[1].modifier == -1


def test_a_generous_spirit_gains_nothing_more_at_home(party):
    shaman = party.runner("shaman")
    shaman.do("build-spirit", tags=["generous"])
    shaman.roll("conjure", STRONG, ticks=["In its own domain: one more service"])
    assert shaman.summons[0].services == 2


@pytest.mark.parametrize(
    ("tag", "traits", "wounds"),
    [
        ("robust", [], 2),
        ("insubstantial", [], 3),
        ("robust", ["weakness"], 7),
        ("insubstantial", ["weakness"], 7),
    ],
)
def test_a_spirits_defenses_give_way_to_its_weakness(party, tag, traits, wounds):
    shaman, _ = conjured(party, tag, "weakness")
    party.load(7, 3)
    shaman.do("take-hit", attack="1d8", on=shaman.summons[0].id, traits=traits)
    assert shaman.summons[0].harm == wounds


def test_an_insubstantial_spirit_deals_half(party):
    shaman, _ = conjured(party, "insubstantial")
    assert shaman.roll("harm", STRONG).deal("7").total == 4


@pytest.mark.parametrize(
    ("sources", "move", "faces", "reminder"),
    [
        *((each, CHECK, WEAK, "dim light") for each in ("dwarf", "elf", "ork", "cybereyes", "cat", "owl")),
        ("elf cybereyes owl", CHECK, WEAK, "dim light"),
        ("flare-compensator", FROSTY, MISS, "dazzle"),
        ("sound-damper", FROSTY, WEAK, "deafen"),
        ("ultrasound-system", CHECK, MISS, "sonar"),
        ("voice-modulator", SEDUCE, WEAK, "any voice"),
        (f"{DECK} interference sling-code", HACK, WEAK, "slows any alarm"),
        ("cat", CHECK, MISS, "by surprise"),
        ("gator", STRINGS, STRONG, "you want more"),
        ("raccoon", CHECK, WEAK, "mystery"),
        ("raven", "read-a-person", WEAK, "profit"),
    ],
)
def test_what_is_left_to_the_fiction_is_recalled_once_on_the_card_where_it_matters(
    party, sources, move, faces, reminder
):
    runner = having(party, sources)
    assert runner.roll(move, faces).notes.count(reminder) == 1
    assert runner.roll("take-a-bullet").notes == ""


@pytest.mark.parametrize(("drug", "reminder"), [("long-haul", "without sleep"), ("btls", "BTL")])
def test_a_drug_with_no_bonus_is_recalled_while_it_lasts(party, drug, reminder):
    runner = having(party, drug)
    assert runner.roll(FROSTY).notes == ""
    runner.roll("pop-pills", STRONG)
    assert reminder in runner.roll(FROSTY).notes


@pytest.mark.parametrize(
    ("totem", "face", "boons"),
    [("bear", "2", ["Berserk"]), ("bear", "3", []), ("shark", "3", ["Berserk"]), ("shark", "4", [])],
)
def test_a_wound_calls_for_the_berserk_die(party, totem, face, boons):
    shaman = having(party, f"{totem} lined-coat")
    shaman.hit(2)
    assert shaman.notices == ""
    shaman.hit(3)
    (notice,) = shaman.layout.notices
    shaman.do("roll", faces=face, **notice.buttons[1].tap.arguments)
    assert (shaman.boons, shaman.notices) == (boons, "")


@pytest.mark.parametrize(("totem", "lost"), [("coyote", 1), ("rat", 0)])
@pytest.mark.parametrize("ref", ["fire-elemental", "swamp-destroyer"])
def test_coyote_takes_a_point_from_a_ready_made_destroyer(party, totem, lost, ref):
    shaman = having(party, f"{totem} {ref}", "shaman")
    shaman.roll("conjure", "6 6")
    assert sum(shaman.item(ref).ratings.values()) - sum(shaman.summons[0].ratings.values()) == lost


def test_coyote_takes_no_second_point_from_a_destroyer_built_with_three(party):
    shaman = having(party, "coyote", "shaman")
    shaman.do("build-spirit", nature="destroyer", harm=1, guard=2)
    shaman.roll("conjure", "6 6")
    assert (shaman.summons[0].ratings["harm"], shaman.summons[0].ratings["guard"]) == (3, 2)


@pytest.mark.parametrize("totem", ["rat", "wolf"])
@pytest.mark.parametrize("start", [{"command": "roll", "move": FIGHT}, {"command": "take-hit", "damage": 1}])
def test_rat_and_wolf_call_for_stay_frosty_once_a_fight(party, totem, start):
    shaman = having(party, totem)
    for _ in range(2):
        shaman.run(start["command"], start)
        (notice,) = shaman.layout.notices
        assert notice.buttons[0].label == "Stay Frosty"
        shaman.tap(notice.buttons[0].tap)
        shaman.run(start["command"], start)
        assert shaman.notices == ""
        shaman.do("pass-time", span="scene")
