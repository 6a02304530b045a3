"""Advances, bonds, contacts, drugs, money, and editing the sheet."""

import pytest

from sixthworld.rules.blocks import Do
from tests.rules.sixth_world.party import MISS, STRONG, WEAK, within


def advance(runner, **choice):
    runner.do("mark", what="xp", by=10)
    runner.do("advance", **choice)


def on_offer(runner):
    runner.do("nudge", path="free_advances", by=1)
    taps = within(runner.drawer("advance"), Do)
    return {value for tap in taps for value in tap.arguments.values()}


def test_xp_stops_at_ten_and_an_advance_empties_it(party):
    runner = party.runner()
    runner.do("mark", what="xp", by=9)
    assert "takes 10 XP" in runner.refusal("advance", stat="hard")
    for _ in range(2):
        runner.roll("recall", MISS)
    assert (runner.sheet.xp, "Advance is waiting" in runner.notices) == (10, True)
    runner.do("advance", stat="hard")
    assert (runner.sheet.xp, runner.runner.stats["hard"].value) == (0, 1)


def test_every_third_advance_is_karma_and_nothing_else(party):
    human = party.runner("face", "human")
    for stats, karma in [(("hard", "sharp"), 2), (("steady", "smooth"), 3)]:
        for stat in stats:
            advance(human, stat=stat)
        human.do("mark", what="xp", by=10)
        assert list(within(human.drawer("advance"), Do)) == [Do("advance")]
        assert "Every third" in human.refusal("advance", stat="skilled")
        human.do("advance")
        assert (human.track("Karma").filled, human.track("Karma").size) == (karma, karma)


def test_a_stat_is_raised_once_and_three_moves_are_borrowed_in_all(party):
    face = party.runner("face", moves=["veteran", "takedown", "tracer"])
    advance(face, stat="hard")
    offered = on_offer(face)
    assert {"sharp", "fast-talk", "awaken"} <= offered
    assert not {"hard", "deadeye", "razor-insight"} & offered
    assert "only once" in face.refusal("advance", stat="hard")
    assert "fourth" in face.refusal("advance", move="deadeye")


def test_awaken_opens_magic_to_a_mundane_once(party):
    face = party.runner("face")
    assert {"cast-a-spell", "gunfighter"} & on_offer(face) == {"gunfighter"}
    face.do("advance", move="awaken")
    assert {"cast-a-spell", "awaken"} & on_offer(face) == {"cast-a-spell"}
    face.do("advance", move="cast-a-spell")
    assert "comes with one spell" in face.notices
    assert "awaken" not in on_offer(party.runner("adept"))


def test_a_free_advance_leaves_xp_alone(party):
    runner = party.runner()
    runner.do("mark", what="xp", by=4)
    runner.do("nudge", path="free_advances", by=1)
    runner.do("advance", stat="hard")
    assert (runner.sheet.xp, runner.sheet.advances, runner.sheet.free_advances) == (4, 1, 0)


def test_resolving_a_bond_marks_xp_for_both_once(party):
    runner, ally = party.runner(), party.runner()
    runner.do("add-bond", runner=ally.id)
    bond = runner.sheet.bonds[0].id
    runner.do("resolve-bond", bond=bond)
    assert "already" in runner.refusal("resolve-bond", bond=bond)
    assert (runner.sheet.xp, ally.sheet.xp) == (1, 1)


@pytest.mark.parametrize(("moves", "days"), [([], 5), (["irresistible"], 3)])
def test_a_failed_contact_stays_away_for_some_days(party, moves, days):
    runner = party.runner(moves=moves)
    runner.do("add-contact", name="Fence")
    fence = runner.sheet.contacts[0].id
    runner.roll("pull-strings", MISS, target=fence).throw("4")
    runner.do("spend-days", days=days - 1)
    assert "no longer available" in runner.refusal("roll", move="pull-strings", target=fence)
    runner.do("spend-days", days=1)
    assert runner.roll("pull-strings", STRONG, target=fence).rolled.label == "Pull Strings → Fence"


def test_a_night_gives_back_all_spent_essence_and_one_karma(party):
    mage = party.runner("mage", karma=3)
    for what in ("karma", "essence"):
        mage.do("mark", what=what, by=-3)
    mage.do("pass-time", span="night")
    assert (mage.track("Karma").filled, mage.track("Essence").filled) == (1, 6)


def test_prep_takes_two_whole_days_a_point(party):
    runner = party.runner()
    runner.do("spend-days", days=5, on="prep")
    runner.use("hit-the-books", amount=3)
    assert runner.sheet.prep == 3


def user(party):
    runner = party.runner(gear=["combat-armor"])
    runner.do("buy", ref="jazz", quantity=5, free=True)
    return runner


def test_a_weak_dose_lasts_half_as_long_and_a_second_only_restarts_it(party):
    runner = user(party)
    runner.roll("pop-pills", WEAK)
    assert runner.boon("Jazz").minutes == 15
    runner.roll("pop-pills", STRONG)
    runner.roll("pop-pills", MISS)
    assert (runner.boon("Jazz").minutes, runner.roll("stay-frosty").modifier) == (30, 2)
    assert runner.item("jazz").supply == 2


def test_snake_eyes_hook_even_when_boosted_and_then_overdose(party):
    runner = user(party)
    runner.do("add-effect", sort="boosted")
    runner.roll("pop-pills", "1 1")
    assert (runner.boon("Jazz").minutes, [habit.name for habit in runner.sheet.habits]) == (15, ["Jazz"])
    runner.roll("pop-pills", "1 1")
    assert (runner.sheet.stun, "Gut Check" in runner.notices) == (8, True)


def end_sessions(runner, count):
    for _ in range(count):
        runner.do("pass-time", span="session")


@pytest.mark.parametrize(("faces", "habits"), [("4 6", 0), ("3 6", 1)])
def test_three_clean_sessions_earn_one_try_at_the_worse_of_two_dice(party, faces, habits):
    runner = user(party)
    runner.roll("pop-pills", "1 1")
    end_sessions(runner, 3)  # the first of them was not clean
    assert "three game sessions" in runner.refusal("kick-habit", habit="jazz")
    end_sessions(runner, 1)
    runner.do("kick-habit", habit="jazz", faces=faces)
    assert (len(runner.sheet.habits), runner.notices) == (habits, "")


def test_a_relapse_forfeits_the_try(party):
    runner = user(party)
    runner.roll("pop-pills", "1 1")
    end_sessions(runner, 4)
    runner.roll("pop-pills", STRONG)
    assert runner.notices == ""


def test_the_shop_charges_stacks_and_gives_no_credit(party):
    runner = party.runner()
    runner.do("pay", amount="1,000¥")
    runner.do("buy", ref="frag-grenade", quantity=3)
    runner.do("buy", ref="frag-grenade", price=150)
    assert (runner.sheet.nuyen, [item.supply for item in runner.sheet.items]) == (550, [4])
    assert "takes 1,000¥, and you have 550¥" in runner.refusal("buy", ref="katana")
    assert "no list price" in runner.refusal("buy", ref="spell-focus")


def test_a_transfer_moves_nuyen_between_two_ledgers(party):
    runner, ally = party.runner(), party.runner()
    runner.do("pay", amount=500)
    runner.do("transfer", to=ally.id, amount=200)
    assert (runner.sheet.nuyen, ally.sheet.nuyen) == (300, 200)


@pytest.mark.parametrize(
    ("command", "arguments"),
    [
        ("transfer", {"to": "runner-1", "amount": -200}),
        ("transfer", {"to": "runner-1", "amount": 501}),
        ("transfer", {"to": "runner-0", "amount": 1}),
        ("buy", {"ref": "cram", "price": -5}),
        ("buy", {"ref": "cram", "quantity": -1}),
        ("pay", {"amount": 10**13}),
        ("spend-days", {"days": -2}),
        ("pass-time", {"span": "minutes", "minutes": -30}),
        ("add-effect", {"sort": "hold", "amount": -1}),
        ("mark", {"what": "xp", "by": 0}),
        ("roll", {"move": "hit-the-books", "amount": 10**6}),
    ],
)
def test_an_amount_that_makes_no_sense_is_refused(party, command, arguments):
    runner, _ = party.runner(), party.runner()
    runner.do("pay", amount=500)
    assert runner.refusal(command, **arguments)


def test_a_ledger_line_can_be_reworded(party):
    runner = party.runner()
    runner.do("pay", amount=500, note="Job")
    runner.do("edit", path=f"ledger/#{runner.sheet.ledger[0].id}/note", base="Job", value="The Halcyon job")
    assert runner.sheet.ledger[0].note == "The Halcyon job"


@pytest.mark.parametrize(
    ("path", "value", "why"),
    [("xp", "9", "cannot be changed"), ("items/#gone/name", "Edge", "removed"), ("name", "x" * 101, "100")],
)
def test_an_edit_is_refused_off_the_list_too_long_or_too_late(party, path, value, why):
    runner = party.runner()
    assert why in runner.refusal("edit", path=path, base=runner.sheet.name, value=value)


def test_a_custom_weapon_fights_with_the_damage_and_tags_it_is_given(party):
    runner = party.runner()
    runner.do("invent", kind="weapon", name="Zip gun", damage="1d4", ammo=2)
    gun = runner.sheet.items[0].id
    assert runner.refusal("edit", path=f"items/#{gun}/damage", value="2dx")
    runner.do("edit", path=f"items/#{gun}/damage", value="1d6+1")
    runner.do("tag-item", item=gun, tag="burst", on=True)
    assert runner.roll("rock-and-roll", STRONG, item=gun, choice="burst").deal("2").total == 4


def test_a_broken_rule_warns_until_the_gm_waives_it(party):
    runner = party.runner(hard=4)
    (notice,) = runner.layout.notices
    warning = notice.text.removesuffix(" The GM can waive this.")
    assert "Only a GM" in runner.refusal("waive", warning=warning)
    runner.do("waive", is_gm=True, warning=warning)
    assert runner.notices == ""
