"""Implants, decks, vehicles and drones."""

import pytest

from sixthworld.rules.blocks import Chips, Section
from tests.rules.sixth_world.party import MISS, STRONG, WEAK, within

RICH = 100_000


def patient(party, *implants):
    runner = party.runner()
    runner.do("pay", amount=RICH)
    for implant in implants:
        runner.do("buy", ref=implant)
        runner.do("operate", item=implant)
    return runner


def test_cybereyes_hold_two_implants_and_a_third_costs_essence(party):
    runner = patient(party, "cybereyes", "thermographic-implant", "smartlink")
    assert (runner.track("Essence").size, RICH - runner.sheet.nuyen) == (5, 7_500)
    assert "no room" in runner.refusal("buy", ref="flare-compensator", host="cybereyes")
    runner.do("buy", ref="flare-compensator")
    runner.do("operate", item="flare-compensator")
    assert runner.track("Essence").size == 4


def test_a_full_cyberarm_has_no_room_for_a_gyrostabilizer(party):
    runner = patient(party, "cyberarm", "cybergun", "hand-razors")
    assert (runner.track("Essence").size, RICH - runner.sheet.nuyen) == (4, 19_500)
    assert "only goes in a host" in runner.refusal("buy", ref="gyrostabilizer")


def test_surgery_takes_three_days_an_essence_and_must_leave_one(party):
    runner = patient(party)
    for implant in ("wired-reflexes", "bone-lacing"):
        runner.do("buy", ref=implant)
    assert (runner.track("Essence").size, runner.roll("gut-check", STRONG).modifier) == (6, 0)
    assert "must keep 1" in runner.refusal("buy", ref="datajack")
    assert "9 days" in runner.do("operate", item="wired-reflexes")
    assert "6 days" in runner.do("operate", item="bone-lacing")
    assert runner.track("Essence").size == 1


def test_a_hosted_implant_waits_for_its_host_and_takes_a_day(party):
    runner = patient(party)
    for implant in ("cybereyes", "smartlink"):
        runner.do("buy", ref=implant)
    assert "Install Cybereyes first" in runner.refusal("operate", item="smartlink")
    runner.do("operate", item="cybereyes")
    assert "1 day" in runner.do("operate", item="smartlink")


@pytest.mark.parametrize("command", ["extract", "discard"])
def test_removing_an_add_on_leaves_essence_as_it_was(party, command):
    runner = party.runner(gear=["cybereyes", "smartlink", "recorder"])
    assert runner.track("Essence").size == 5
    runner.do(command, item="smartlink")
    assert runner.track("Essence").size == 5


@pytest.mark.parametrize(("command", "essence"), [("extract", 5), ("discard", 6)])
def test_surgery_refunds_nothing_but_correcting_the_sheet_does(party, command, essence):
    runner = party.runner(gear=["cybereyes", "smartlink"])
    runner.do(command, item="cybereyes")
    assert (runner.track("Essence").size, runner.sheet.items) == (essence, [])


@pytest.mark.parametrize(
    ("gear", "state"),
    [("wired-reflexes", "wired"), ("fuchi-cyber-4", "in-matrix"), ("dog", "abandoned-an-ally")],
)
def test_a_state_ends_with_the_thing_that_allowed_it(party, gear, state):
    runner = party.runner(gear=[gear])
    runner.do("switch", state=state)
    runner.do("discard", item=gear)
    assert runner.boons == []
    assert "not open" in runner.refusal("switch", state=state)


def test_programs_must_fit_in_storage(party):
    hacker = party.runner(
        "hacker", gear=["fuchi-cyber-4", "black-hammer", "stealth", "stunner", "armor-program"]
    )
    assert hacker.drawer("number", number="mask").aside == "+3"
    assert "has 0 free" in hacker.refusal("stow", item="armor-program", stowed=False)


def test_a_smaller_deck_unloads_what_no_longer_fits(party):
    hacker = party.runner("hacker", gear=["fuchi-cyber-4", "black-hammer", "decrypt", "allegiance-alpha"])
    assert "unloaded Decrypt" in hacker.do("stow", item="allegiance-alpha", stowed=False)


def test_patch_mends_a_deck_but_a_fried_one_dumps_the_hacker_until_repaired(party):
    hacker = party.runner("hacker", gear=["fuchi-cyber-4", "patch"])
    hacker.do("switch", state="in-matrix")
    hacker.hit(6)
    hacker.roll("patch", STRONG)
    assert hacker.track("System").filled == 3
    assert "fried" in hacker.hit(4)
    assert hacker.boons == []
    assert "not fried" in hacker.refusal("roll", move="patch")
    hacker.do("repair", item="fuchi-cyber-4")
    assert hacker.track("System").filled == 0


def jumped_in(party, *moves):
    rigger = party.runner(
        "rigger", moves=moves, gear=["steel-lynx", "colt-l36"], skilled=-1, hard=2, steady=2
    )
    rigger.use("jumped-in")
    return rigger


@pytest.mark.parametrize(
    ("move", "answers", "terms", "fuel"),
    [
        ("rock-and-roll", {}, "−1 Skilled", 1),
        ("stay-frosty", {"stat": "steady"}, "−1 Skilled", 1),
        ("check-the-situation", {}, "+0 Sharp, +1 Sensors", 1),
        ("rock-and-roll", {"item": "colt-l36"}, "+2 Hard, −2 Jumped in", 2),
        ("stay-frosty", {"ticks": ["Not through the machine"]}, "+2 Steady, −2 Jumped in", 2),
        ("read-a-person", {}, "+0 Sharp, −2 Jumped in", 2),
        ("read-a-person", {"ticks": ["It is about running the machine"]}, "+0 Sharp", 1),
        ("gut-check", {}, "+2 Steady", 2),
    ],
)
def test_jumped_in_a_move_goes_through_the_machine_or_takes_a_penalty(party, move, answers, terms, fuel):
    rigger = jumped_in(party)
    assert rigger.roll(move, MISS, **answers).card.terms == terms
    assert rigger.track("Fuel").filled == fuel


def test_the_last_fuel_stops_the_machine_unless_the_miss_is_lifted(party):
    rigger = jumped_in(party)
    rigger.train()
    rigger.roll("stay-frosty", MISS)
    roll = rigger.roll("stay-frosty", "3 4")
    assert rigger.boons == []
    assert "out of Fuel" in rigger.refusal("roll", move="jumped-in")
    roll.spend("Prep")
    assert (rigger.boons, rigger.track("Fuel").filled) == (["Jumped into Steel Lynx"], 1)


def test_a_wreck_throws_the_rigger_out(party):
    rigger = jumped_in(party)
    rigger.hit(11, weapon="heavy")
    assert (rigger.boons, rigger.roll("stay-frosty").card.terms) == ([], "+2 Steady")


@pytest.mark.parametrize(("faces", "penalty"), [(STRONG, 0), ("3 3", -1), (MISS, -2)])
def test_split_personality_eases_the_penalty_by_its_latest_roll(party, faces, penalty):
    rigger = jumped_in(party, "split-personality")
    rigger.roll("split-personality", STRONG)
    rigger.roll("split-personality", faces)
    assert rigger.roll("read-a-person").modifier == penalty


@pytest.mark.parametrize(
    ("mode", "terms"), [("sentry", "+2 Tactical"), ("recon", "+1 Sensors"), ("evasion", "+1 Power")]
)
def test_an_autonomous_drone_rolls_its_own_rating_for_no_xp_or_fuel(party, mode, terms):
    rigger = party.runner("rigger", moves=["autonomous-mode"], gear=["steel-lynx"])
    rigger.roll("autonomous-mode", WEAK, choice=mode)
    assert rigger.roll(mode, MISS).card.terms == terms
    assert (rigger.sheet.xp, rigger.track("Fuel").filled) == (0, 2)
    assert "takes 1 hold, and Steel Lynx has 0" in rigger.refusal("roll", move=mode)


def test_a_drones_orders_do_not_outlast_the_night(party):
    rigger = party.runner("rigger", moves=["autonomous-mode"], gear=["steel-lynx"])
    rigger.roll("autonomous-mode", STRONG, choice="recon")
    assert rigger.item("steel-lynx").services == 2
    rigger.do("pass-time", span="night")
    assert rigger.item("steel-lynx").services == 0


def test_an_unarmed_drone_is_no_sentry(party):
    rigger = party.runner("rigger", moves=["autonomous-mode"], gear=["lockheed-optic-x"])
    assert "armed" in rigger.refusal("roll", move="autonomous-mode", choice="sentry")


@pytest.mark.parametrize(
    ("archetype", "shown"), [("face", set()), ("hacker", {"Deck and programs"}), ("shaman", {"Spirits"})]
)
def test_a_sheet_shows_only_what_its_runner_uses(party, archetype, shown):
    runner = party.draft(archetype)
    runner.do("fill-in")
    runner.do("finish")
    titles = {section.title for section in within(runner.layout, Section)}
    assert titles & {"Deck and programs", "Spirits", "Spells"} == shown


def test_a_chip_counts_what_is_left_of_the_deck_or_machine_that_takes_the_hits(party):
    def chips(runner):
        return [(chip.lead, chip.text) for row in within(runner.layout, Chips) for chip in row.chips]

    hacker = party.runner("hacker", gear=["fuchi-cyber-4"])
    hacker.do("switch", state="in-matrix")
    assert chips(hacker) == [("In the Matrix", "")]
    hacker.hit(3)  # System 6, Hardening 1
    assert chips(hacker) == [("In the Matrix", "4 System left")]

    rigger = party.runner("rigger", gear=["steel-lynx"])
    rigger.use("jumped-in", item="steel-lynx")
    rigger.hit(5, weapon="heavy")  # Frame 9, Armor 2
    assert chips(rigger) == [("Jumped into Steel Lynx", "6 Frame left")]
