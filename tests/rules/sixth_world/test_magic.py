"""Essence, spells, spirits, foci and fetishes. Essence is given as free, spent and committed."""

import pytest

from sixthworld.rules.sixth_world.catalogue import catalogue
from sixthworld.rules.sixth_world.spirits import points_left
from tests.rules.sixth_world.party import MISS, STRONG, WEAK

AT_HOME = "In its own domain: one more service"


def services(shaman):
    return [summon.services for summon in shaman.summons]


def test_a_spell_takes_its_essence_however_it_goes(party):
    mage = party.runner("mage", gear=["fireball"])
    mage.roll("cast-a-spell", MISS)
    assert mage.roll("cast-a-spell", STRONG).deal("4").total == 5
    assert mage.essence == (0, 6, 0)
    assert "takes 3 Essence, and you have 0" in mage.refusal("roll", move="cast-a-spell")


@pytest.mark.parametrize(
    ("spell", "stat"),
    [
        ("fire-bolt", "Hard"),
        ("mind-probe", "Sharp"),
        ("heal", "Skilled"),
        ("stink", "Smooth"),
        ("fling", "Steady"),
    ],
)
def test_a_spells_category_names_its_stat(party, spell, stat):
    assert party.runner("mage", gear=[spell]).roll("cast-a-spell").card.terms == f"+0 {stat}"


def test_a_mundane_cannot_spend_essence_until_they_awaken(party):
    runner = party.runner("face", moves=["danger-sense"])
    assert "Only the Awakened" in runner.refusal("roll", move="danger-sense")
    runner.do("toggle-move", move="awaken", on=True)
    runner.roll("danger-sense")
    assert runner.essence == (5, 1, 0)


def test_center_restores_spent_essence_but_not_a_focus(party):
    mage = party.runner("mage", gear=["fireball", "spell-focus"])
    mage.use("use", item="spell-focus", amount=2)
    mage.roll("cast-a-spell", STRONG)
    assert mage.track("Essence").filled == 1
    party.load(6)
    mage.use("center")
    assert mage.essence == (4, 0, 2)


def test_a_sustained_spell_blocks_center_and_is_spent_when_dropped(party):
    mage = party.runner("mage", gear=["light"])
    mage.roll("cast-a-spell", STRONG)
    assert mage.essence == (4, 0, 2)
    assert "sustain" in mage.refusal("roll", move="center")
    mage.do("end-effect", active=mage.boon("Sustaining").id)
    assert mage.essence == (4, 2, 0)


def test_a_sustained_spell_cannot_be_shed_for_free_through_its_hold(party):
    mage = party.runner("mage", gear=["light"])
    mage.roll("cast-a-spell", STRONG)
    assert "no room" in mage.refusal("mark", what="hold", by=1, on=mage.boon("Sustaining").id)


def test_heal_mends_one_more_than_its_essence_and_exhausts_on_top_of_drain(party):
    mage, patient = party.runner("mage", gear=["heal"]), party.runner(wounds=5)
    mage.roll("cast-a-spell", WEAK, amount=3, target=patient.id).pick("drain")
    assert (patient.sheet.wounds, mage.sheet.stun, mage.essence) == (1, 2, (3, 3, 0))


@pytest.mark.parametrize("faces", [STRONG, MISS])
def test_healing_yourself_does_not_undo_its_own_exhaustion(party, faces):
    mage = party.runner("mage", gear=["heal", "combat-armor"])
    mage.roll("cast-a-spell", faces, amount=3)
    assert mage.sheet.stun == 1


def test_a_spell_that_knocks_its_caster_out_is_not_sustained(party):
    mage, ally = party.runner("mage", gear=["increase-attribute"], wounds=8), party.runner()
    mage.roll("cast-a-spell", STRONG, target=ally.id)
    assert (mage.sheet.condition, mage.boons, ally.boons, mage.essence) == ("out", [], [], (4, 2, 0))


def strengthened(party):
    mage, ally = party.runner("mage", gear=["increase-attribute"]), party.runner()
    mage.roll("cast-a-spell", STRONG, target=ally.id, choice="hard")
    return mage, ally


def test_a_spell_on_a_crewmate_ends_with_the_casters_half_and_does_not_stack(party):
    mage, ally = strengthened(party)
    mage.roll("cast-a-spell", STRONG, target=ally.id, choice="hard")
    for hard in (1, 1):
        assert ally.roll("make-em-sweat").modifier == hard
        mage.do("end-effect", active=mage.boon("Sustaining").id)
    assert ally.boons == []


def test_lifting_a_knockout_gives_the_crewmate_their_spell_back(party):
    mage, ally = strengthened(party)
    mage.train()
    mage.hit(7)
    check = mage.roll("gut-check", "3 3")
    assert (ally.boons, mage.essence) == ([], (4, 2, 0))
    check.spend("Prep")
    assert (ally.runner.stats["hard"].value, mage.essence) == (1, (4, 0, 2))


def test_a_miss_that_is_lifted_after_its_essence_came_back_still_ties_it_up(party):
    mage = party.runner("mage", gear=["light"])
    mage.train()
    roll = mage.roll("cast-a-spell", "3 3")
    mage.do("mark", what="essence", by=2)
    roll.spend("Prep")
    assert mage.essence == (4, 0, 2)


def test_a_spirit_rolls_alone_and_gives_the_essence_back_with_its_last_service(party):
    shaman = party.runner("shaman", gear=["fire-elemental"], hard=2)
    shaman.roll("conjure", STRONG, amount=2)
    shaman.do("add-effect", sort="forward", amount=3)
    assert (shaman.roll("search", MISS).modifier, shaman.sheet.xp, shaman.essence) == (-1, 0, (4, 0, 2))
    assert shaman.roll("harm", STRONG).deal("7").total == 7
    assert (shaman.summons, shaman.essence, shaman.boons) == ([], (6, 0, 0), ["By hand"])


@pytest.mark.parametrize(("committed", "after"), [(3, (4, 2, 0)), (1, (5, 1, 0))])
@pytest.mark.parametrize("how", ["destroyed", "banished"])
def test_a_lost_spirit_returns_half_its_essence_rounded_down(party, committed, after, how):
    shaman = party.runner("shaman", gear=["sky-watcher"])
    shaman.roll("conjure", STRONG, amount=committed)
    if how == "destroyed":
        shaman.hit(7, on=shaman.summons[0].id)
    else:
        shaman.do("release", item=shaman.summons[0].id, forced=True)
    assert (shaman.summons, shaman.essence) == ([], after)


def test_home_and_favor_each_add_a_service(party):
    shaman = party.runner("shaman", moves=["favored-spirit"], gear=["forest-protector"])
    shaman.use("favored-spirit", choice="protector")
    shaman.roll("conjure", STRONG, amount=2, ticks=[AT_HOME])
    assert services(shaman) == [4]


@pytest.mark.parametrize(("amount", "offered"), [(1, False), (2, True)])
def test_one_service_fewer_needs_two_essence(party, amount, offered):
    shaman = party.runner("shaman", gear=["sky-watcher"])
    assert ("fewer" in shaman.roll("conjure", WEAK, amount=amount).options) == offered


def test_a_late_price_comes_off_the_spirit_that_it_was_for(party):
    shaman = party.runner("shaman", moves=["spirit-master"], gear=["sky-watcher", "fire-elemental"])
    first = shaman.roll("conjure", WEAK, item="sky-watcher", amount=2)
    shaman.roll("search")
    shaman.roll("conjure", STRONG, item="fire-elemental", amount=3)
    first.pick("fewer")
    assert (services(shaman), shaman.essence) == ([3], (3, 0, 3))


def test_lifting_a_conjuring_leaves_one_spirit_and_no_drain(party):
    shaman = party.runner("shaman", gear=["sky-watcher"])
    shaman.train()
    shaman.roll("conjure", "4 5", amount=3).pick("fewer", "drain").spend("Prep")
    assert (services(shaman), shaman.essence, shaman.sheet.stun) == ([3], (3, 0, 3), 0)


def test_snake_eyes_loose_a_rogue_that_must_be_banished_and_returns_nothing(party):
    shaman = party.runner("shaman", gear=["fire-elemental"])
    shaman.roll("conjure", "1 1", amount=2)
    assert "no spirit" in shaman.refusal("roll", move="harm")
    assert "Take half a hit" in shaman.roll("banish", WEAK).buttons
    shaman.roll("banish", STRONG)
    assert (shaman.summons, shaman.essence) == ([], (4, 2, 0))


def test_boosted_snake_eyes_bring_an_obedient_spirit(party):
    shaman = party.runner("shaman", karma=1, gear=["fire-elemental"])
    shaman.roll("conjure", "1 1", ticks=["Spend Karma"])
    assert "rogue" not in shaman.summons[0].tags


def test_one_spirit_at_a_time_without_spirit_master(party):
    shaman = party.runner("shaman", gear=["sky-watcher", "fire-elemental"])
    shaman.roll("conjure", STRONG, shares=[2])
    assert services(shaman) == [1]
    assert "one spirit at a time" in shaman.refusal("roll", move="conjure")


def master(party, *gear):
    return party.runner("shaman", moves=["spirit-master"], gear=gear, hard=2, steady=1)


def test_a_spirit_master_rolls_the_lowest_stat_and_shares_out_the_essence(party):
    shaman = master(party, "fire-elemental", "sky-watcher", "earth-elemental")
    assert shaman.roll("conjure", STRONG, amount=1, shares=[0, 3]).card.terms == "+1 Steady"
    assert [(each.name, each.services, each.committed) for each in shaman.summons] == [
        ("Fire Elemental", 1, 1),
        ("Earth Elemental", 3, 3),
    ]
    assert "takes 3 Essence, and you have 2" in shaman.refusal("roll", move="conjure", shares=[1, 1])


def test_what_is_true_of_a_second_spirit_bears_on_the_roll(party):
    shaman = master(party, "fire-elemental", "forest-protector", "bear")
    roll = shaman.roll("conjure", "3 4", amount=1, shares=[3], ticks=[AT_HOME]).pick("fewer")
    assert (roll.outcome, services(shaman), shaman.essence) == ("weak", [1, 3], (3, 0, 3))


def test_bear_makes_no_other_spirit_cheaper(party):
    shaman = master(party, "forest-protector", "fire-elemental", "bear")
    shaman.roll("conjure", STRONG, amount=1, shares=[3])
    assert shaman.essence == (2, 0, 4)


def built(party, **design):
    shaman = party.runner("shaman")
    shaman.do("build-spirit", **design)
    return shaman, shaman.sheet.items[0]


def test_a_plain_forest_protector_is_as_the_book_builds_it(party):
    _, spirit = built(party, domain="forest", nature="protector")
    moves = {"harm": 0, "search": 0, "guard": 1, "enthrall": -1, "mentor": 0}
    assert (spirit.ratings, spirit.damage) == ({**moves, "armor": 1, "wounds": 10}, "1d8")


def test_the_books_worked_spirit_takes_all_four_points(party):
    design = {"domain": "forest", "nature": "protector", "tags": ["aspect"], "guard": 2, "harm": 1}
    shaman, spirit = built(party, **design)
    assert [spirit.ratings[move] for move in ("harm", "guard", "search", "enthrall")] == [1, 3, 0, -1]
    assert shaman.drawer("spirit", **design).aside == "0 left"
    assert "1 more spirit point than" in shaman.refusal("build-spirit", **design, search=1)
    assert "cannot pass +3" in shaman.refusal("build-spirit", nature="protector", guard=3)


@pytest.mark.parametrize(
    ("design", "left"),
    [
        ({"type": "elemental", "tags": ["aspect"]}, 4),
        ({"tags": ["wild"]}, 5),
        ({"tags": ["weakness"]}, 4),
        ({"tags": ["weakness", "robust", "engulf"]}, 3),
        ({"nature": "watcher", "harm": 2}, 4),
    ],
)
def test_tags_are_priced(party, design, left):
    assert party.runner("shaman").drawer("spirit", **design).aside == f"{left} left"


@pytest.mark.parametrize(
    ("ref", "points", "printed", "by_the_builder"),
    [
        ("fire-elemental", 4, (2, 9), (2, 9)),
        ("water-elemental", 4, (1, 8), (1, 7)),
        ("air-elemental", 3, (2, 7), (1, 8)),
        ("earth-elemental", 4, (1, 10), (1, 10)),
        ("forest-protector", 4, (1, 8), (1, 10)),
        ("forest-watcher", 4, (1, 6), (1, 6)),
        ("sky-watcher", 4, (1, 6), (1, 6)),
        ("urban-destroyer", 4, (2, 9), (2, 9)),
        ("urban-seducer", 4, (1, 7), (1, 7)),
        ("mountain-teacher", 5, (1, 8), (1, 8)),
        ("swamp-destroyer", 5, (2, 9), (2, 9)),
    ],
)
def test_the_sample_spirits_ship_as_printed_even_where_the_builder_differs(
    party, ref, points, printed, by_the_builder
):
    sample = catalogue().gear[ref]
    shaman, plain = built(party, nature=sample.tags[1])
    shaman.do("buy", ref=ref, free=True)
    assert points_left(shaman.runner, shaman.item(ref)) == 4 - points
    assert (sample.ratings["armor"], sample.ratings["wounds"]) == printed
    assert (plain.ratings["armor"], plain.ratings["wounds"]) == by_the_builder
    assert (sample.damage, shaman.notices) == (plain.damage, "")


def test_a_focus_holds_essence_gives_hold_for_its_spell_and_refills(party):
    mage = party.runner("mage", gear=["fire-bolt", "fling", "spell-focus"])
    mage.use("use", item="spell-focus", amount=2, choice=f"item:{mage.item('fling').id}")
    assert mage.roll("cast-a-spell", MISS, item="fire-bolt").buttons == []
    assert mage.roll("cast-a-spell", "2 3", item="fling").spend("Focus").spend("Focus").total == 7
    mage.do("pass-time", span="night")
    assert (mage.boon("Focus").hold, mage.essence) == (2, (4, 0, 2))
    mage.do("discard", item="spell-focus")
    assert (mage.boons, mage.essence) == ([], (6, 0, 0))


def test_a_weak_focus_takes_one_essence_more_than_its_hold(party):
    adept = party.runner("adept", gear=["katana"])
    adept.roll("imbue-focus", WEAK, choice="weapon-focus")
    assert "takes 7 Essence" in adept.refusal("roll", move="use", amount=6)
    adept.use("use", amount=2)
    assert (adept.boon("Focus").hold, adept.essence) == (2, (3, 0, 3))


def test_a_spell_fetish_holds_its_essence_through_a_rest_and_returns_it_on_use(party):
    mage, patient = party.runner("mage", gear=["heal", "spell-fetish"]), party.runner(wounds=5)
    mage.do("invest", item="spell-fetish", source="heal", amount=3)
    mage.do("pass-time", span="night")
    assert mage.essence == (3, 0, 3)
    mage.use("release-spell", target=patient.id, amount=9)
    assert (patient.sheet.wounds, mage.sheet.stun, mage.essence) == (1, 0, (6, 0, 0))
    assert "no spell in a fetish" in mage.refusal("roll", move="release-spell")


def test_a_combat_fetish_rolls_only_its_damage(party):
    mage = party.runner("mage", gear=["fireball", "spell-fetish"])
    mage.do("invest", item="spell-fetish", source="fireball")
    assert (mage.roll("release-spell", "6").total, mage.essence) == (7, (6, 0, 0))


def test_a_spirit_from_a_fetish_is_no_fetish_itself(party):
    shaman = party.runner("shaman", moves=["spirit-master"], gear=["sky-watcher", "spirit-fetish"])
    shaman.do("invest", item="spirit-fetish", source="sky-watcher", amount=3)
    shaman.use("release-spirit")
    assert (services(shaman), shaman.essence) == ([3], (6, 0, 0))
    assert "no spirit in a fetish" in shaman.refusal("roll", move="release-spirit")


def test_a_fetish_cannot_be_topped_up_by_hand(party):
    shaman = party.runner("shaman", gear=["sky-watcher", "spirit-fetish"])
    fetish = shaman.item("spirit-fetish").id
    shaman.do("invest", item=fetish, source="sky-watcher")
    assert "no room" in shaman.refusal("mark", what="services", by=5, on=fetish)


def test_a_totem_can_wait_for_commune(party):
    party.settings["totem-by-commune"] = True
    shaman = party.runner("shaman", moves=["commune"], gear=["snake"])
    assert shaman.roll("rock-and-roll").modifier == 0
    shaman.use("commune", choice="totem")
    assert shaman.roll("rock-and-roll").modifier == -1


def test_commune_gives_essence_unless_asked_for_the_totem(party):
    shaman = party.runner("shaman", moves=["commune"])
    shaman.do("mark", what="essence", by=-5)
    party.load(3)
    shaman.use("commune")
    assert shaman.essence == (4, 2, 0)
