"""Guided creation: its limits, changed minds, and runners made by chance."""

from collections import Counter

import pytest

from sixthworld.rules.sixth_world.catalogue import catalogue
from sixthworld.rules.sixth_world.effects import STATS
from tests.rules.sixth_world.party import GAME, Party


def problems(draft, step="finish"):
    return " ".join(GAME.wizard(draft.table, step).current.problems)


def choose(draft, slot, *options):
    for option in options:
        draft.do("choose", slot=slot, option=option)


def finished(draft, fill=False):
    if fill:
        draft.do("fill-in")
    draft.do("finish")
    return draft


def refs(runner, *kinds):
    return sorted(item.ref for item in runner.sheet.items_of(*kinds))


@pytest.mark.parametrize("metatype", catalogue().metatypes)
@pytest.mark.parametrize("archetype", catalogue().archetypes)
def test_chance_makes_a_legal_runner_of_any_kind(archetype, metatype):
    runner = Party(seed=f"{archetype} {metatype}").draft(archetype, metatype)
    runner.do("fill-in")
    assert problems(runner) == ""
    sheet, entry = finished(runner).sheet, catalogue().archetypes[archetype]
    stats = sorted(sheet.stats.values())
    assert (sum(stats), stats[0] >= -1, stats[1] >= 0, stats[-1] <= 2) == (4, True, True, True)
    assert (len(sheet.moves), len(sheet.contacts)) == (
        len(entry.moves) + entry.electives,
        entry.contacts.count,
    )
    assert 0 <= sheet.nuyen <= 18 * entry.funds
    assert runner.track("Essence").filled >= 1
    assert runner.notices == ""


def test_make_one_for_me_needs_no_answers(party):
    runners = [party.begin("random") for _ in range(5)]
    assert len({runner.sheet.name for runner in runners}) == 5
    assert [runner.notices for runner in runners] == [""] * 5


def test_chance_keeps_what_was_chosen(party):
    mage = party.draft("mage", "troll")
    choose(mage, "spells", "heal", "light")
    mage.do("nudge", path="stats/smooth", by=2)
    finished(mage, fill=True)
    assert {"heal", "light"} <= set(refs(mage, "spell"))
    assert sorted(Counter(spell.group for spell in mage.sheet.items_of("spell")).values()) == [1, 1, 2]
    assert (mage.sheet.metatype, mage.sheet.stats["smooth"]) == ("troll", 2)


def test_chance_gives_a_hacker_an_attack_program_from_the_least_funds(party):
    hacker = party.draft("hacker")
    hacker.do("roll-funds", faces="1 1 1")
    assert (refs(finished(hacker, fill=True), "program"), hacker.sheet.nuyen) == (["stunner"], 200)


@pytest.mark.parametrize(
    ("spread", "problem"),
    [
        ((2, 2, 0, 0, 0), ""),
        ((2, 2, 1, 0, -1), ""),
        ((3, 1, 0, 0, 0), "No stat starts above +2."),
        ((2, 2, 2, -1, -1), "Only one stat may start below 0, and only at −1."),
        ((2, 2, 1, 1, -2), "Only one stat may start below 0, and only at −1."),
        ((2, 2, 1, 0, 0), "The starting stats use 1 point too many."),
        ((2, 1, 0, 0, 0), "Spend 1 more point."),
    ],
)
def test_stats_are_checked_as_they_are_set(party, spread, problem):
    draft = party.draft("face")
    for stat, value in zip(STATS, spread, strict=True):
        draft.do("nudge", path=f"stats/{stat}", by=value)
    assert problems(draft, "stats") == problem


@pytest.mark.parametrize(
    ("archetype", "faces", "nuyen"), [("adept", "1 1 1", 750), ("rigger", "6 6 6", 7_200)]
)
def test_funds_are_rolled_once(party, archetype, faces, nuyen):
    draft = party.draft(archetype)
    draft.do("roll-funds", faces=faces)
    assert "have been rolled" in draft.refusal("roll-funds")
    assert finished(draft).sheet.nuyen == nuyen


@pytest.mark.parametrize(
    ("archetype", "picks", "problem"),
    [
        ("adept", {"weapons": "katana staff compound-bow"}, "3 picked at creation, where the rules give 2"),
        ("mage", {"spells": "fireball manaball knockout"}, "two of one category"),
        ("mage", {"spells": "fireball manaball heal antidote-spell"}, "two of one category"),
        ("mage", {"spells": "fireball heal stink light"}, "two of one category"),
        ("street-samurai", {"cyberware": "wired-reflexes bone-lacing datajack"}, "6 Essence; the limit is 5"),
        ("street-samurai", {"cyberware": "gyrostabilizer"}, "no host"),
        (
            "rigger",
            {"cyberware": "cybereyes", "enhancements": "smartlink recorder flare-compensator"},
            "rules give 2",
        ),
        ("hacker", {"programs": "hammer"}, "50¥ more than the funds"),
    ],
)
def test_a_broken_limit_is_explained_and_follows_the_runner_onto_their_sheet(
    party, archetype, picks, problem
):
    draft = party.draft(archetype)
    draft.do("roll-funds", faces="1 1 1")
    for slot, options in picks.items():
        choose(draft, slot, *options.split())
    assert problem in problems(draft)
    assert problem in finished(draft).notices


@pytest.mark.parametrize(
    ("slot", "option"), [("weapons", "stoner-m202-hmg"), ("weapons", "frag-grenade"), ("spells", "heal")]
)
def test_only_the_archetypes_own_lists_are_open(party, slot, option):
    assert "on offer" in party.draft("street-samurai").refusal("choose", slot=slot, option=option)


def test_a_list_of_one_swaps_and_a_pair_is_two_items(party):
    adept = party.draft("adept")
    choose(adept, "armor", "leather-armor", "armor-charm")
    choose(adept, "weapons", "ares-predator")
    assert refs(finished(adept), "armor", "weapon") == ["ares-predator", "ares-predator", "armor-charm"]


def test_a_samurais_implants_are_fitted_so_as_to_cost_the_least(party):
    samurai = party.draft("street-samurai")
    choose(samurai, "cyberware", "datajack", "smartlink", "thermographic-implant", "cybereyes", "cyberarm")
    assert finished(samurai).track("Essence").size == 3


def test_changing_the_cyberware_drops_what_went_in_it(party):
    doc = party.draft("street-doc")
    choose(doc, "cyberware", "cyberarm")
    choose(doc, "enhancements", "cybergun")
    choose(doc, "model", "colt-l36")
    choose(doc, "cyberware", "skillwires", "cyberarm")
    assert doc.sheet.draft.picks == {"cyberware": ["cyberarm"]}
    assert (refs(finished(doc), "implant"), doc.track("Essence").size) == (["cyberarm"], 4)


@pytest.mark.parametrize("old", catalogue().archetypes)
def test_changing_the_archetype_leaves_nothing_of_the_old_one(party, old):
    runner = party.draft(old)
    runner.do("fill-in")
    runner.do("add-contact", name="My aunt")
    runner.do("set-archetype", archetype="face" if old == "mage" else "mage")
    sheet, new = finished(runner).sheet, catalogue().archetypes[runner.sheet.archetype]
    offered = {*new.gear, *(ref for choice in new.choices for ref in choice.options)}
    assert {item.ref for item in sheet.items} <= offered
    assert [move.id for move in sheet.moves] == list(new.moves)
    assert {contact.name for contact in sheet.contacts} - {*new.contacts.options} == {"My aunt"}
    assert set(sheet.look.split(", ")) <= {"", *(phrase for row in new.look.values() for phrase in row)}
    assert (sheet.code, [payment.amount % new.funds for payment in sheet.ledger]) == ("", [0])


def test_a_shaman_can_bring_their_own_totem_and_spirit(party):
    shaman = party.draft("shaman")
    shaman.do("choose", slot="totem", name="Heron")
    shaman.do("build-spirit", name="Old Ditch", domain="swamps", guard=2)
    names = [item.name for item in finished(shaman, fill=True).sheet.items_of("totem", "spirit")]
    assert ({"Heron", "Old Ditch"} <= set(names), len(names)) == (True, 4)


def test_a_spirit_is_checked_again_when_the_totem_changes(party):
    shaman = party.draft("shaman")
    shaman.do("build-spirit", nature="destroyer", guard=2, search=2)
    assert "spirit points" not in problems(shaman)
    choose(shaman, "totem", "coyote")
    assert "more spirit points" in problems(shaman)


def test_a_draft_with_no_spirits_to_pick_cannot_build_one(party):
    assert "starts with spirits" in party.draft("face").refusal("build-spirit")


def test_a_draft_cannot_play_and_a_runner_cannot_be_made_twice(party):
    assert "Finish creation" in party.draft("face").refusal("roll", move="recall")
    assert "already finished" in party.begin("random").refusal("finish")
    assert "archetype first" in party.begin("guided").refusal("finish")


def test_runners_can_owe_each_other_while_both_are_being_made(party):
    first, second = party.draft("face"), party.draft("mage")
    first.do("add-bond", runner=second.id, prompt="favor:got their first real job on my good name.")
    (bond,) = finished(first).sheet.bonds
    assert (bond.kind, bond.runner) == ("favor", second.id)


def test_nobody_is_offered_an_implant_that_they_have_already(party):
    rigger, samurai = party.draft("rigger"), party.draft("street-samurai")
    rigger.do("choose", slot="cyberware", option="cyberarm")
    assert "no longer on offer" in rigger.refusal("choose", slot="enhancements", option="datajack")
    for implant in ("datajack", "control-rig"):
        samurai.do("choose", slot="cyberware", option=implant)
    assert samurai.sheet.draft.picks["cyberware"] == ["control-rig"]


@pytest.mark.parametrize(("funds_rolled", "essence"), [(True, {4}), (False, {2, 3})])
def test_chance_adds_no_chrome_to_a_runner_who_went_past_it(party, funds_rolled, essence):
    rigger = party.draft("rigger")
    if funds_rolled:
        rigger.do("roll-funds")
    # The control rig takes 2 of 6. Cybereyes take 1 more, and a cyberarm 2.
    assert finished(rigger, fill=True).track("Essence").size in essence
