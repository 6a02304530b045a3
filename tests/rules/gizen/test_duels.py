"""Duels, and what players may see of the NPCs in them."""

import pytest

from sixthworld.rules.blocks import Pick
from tests.cast import Person
from tests.screens import within


@pytest.fixture
def pair(court):
    court.samurai("Rei")
    court.samurai("Mio", void=1)
    court.threat("Jubei", "ronin")
    return court


def test_against_an_npc_the_player_strikes_at_once_and_honor_can_buy_the_win(pair):
    pair.do("Rei", "challenge", opponent="$Jubei", rule="cut", wager=3)
    pair.throw("Rei", "duel", "4 4")
    pair.on_card("Rei", "pick", option=0)
    pair.do("Rei", "conclude", ending="cut")

    assert (pair.sheet("Rei").honor, pair.sheet("Jubei").harm) == (3 - 1 + 3, 1)
    assert pair.duel_buttons("Rei") == []


def test_a_winner_who_breaks_the_rules_forfeits_the_stakes(pair):
    pair.do("Rei", "challenge", opponent="$Jubei", rule="touch", wager=2)
    pair.throw("Rei", "duel", "6 6")
    pair.do("Rei", "conclude", ending="death")

    assert (pair.sheet("Rei").honor, pair.sheet("Jubei").in_play) == (3, False)


def test_the_gm_decides_for_a_winning_npc_and_death_waits_for_the_player(pair):
    pair.do("Rei", "challenge", opponent="$Jubei", rule="death", wager=2)
    pair.throw("Rei", "duel", "1 2")
    assert "Only the winner" in pair.refusal("Rei", "conclude", ending="touch")
    assert "decided" in pair.refusal("Rei", "withdraw")
    assert "decided" in pair.refusal("Rei", "roll", move="duel")

    pair.do("Scene", "conclude", side="$Jubei", ending="death")
    assert (pair.sheet("Rei").honor, pair.notices("Rei")["A killing stroke."]) == (1, ["Die"])


def test_two_players_agree_roll_void_again_on_a_tie_and_only_the_higher_strikes(pair):
    pair.do("Rei", "challenge", opponent="$Mio", rule="touch", wager=2)
    assert pair.duel_buttons("Mio") == ["Accept", "Decline"]
    assert pair.refusal("Rei", "initiative")
    pair.do("Mio", "accept")
    for who, faces in (("Rei", "4 4"), ("Mio", "3 4"), ("Rei", "4 4"), ("Mio", "4 4")):
        pair.do(who, "initiative", faces=faces)
    assert "do not have the Initiative" in pair.refusal("Rei", "roll", move="duel")

    pair.throw("Mio", "duel", "3 3")
    pair.do("Rei", "conclude", ending="touch")
    assert [pair.sheet(who).honor for who in ("Rei", "Mio")] == [5, 1]


def test_another_move_costs_honor_only_once_the_duel_is_joined(pair):
    pair.do("Rei", "challenge", opponent="$Mio")
    pair.throw("Rei", "reflexes", "1 1")
    pair.do("Mio", "accept")
    for _ in range(2):
        pair.throw("Rei", "reflexes", "1 1")

    assert pair.sheet("Rei").honor == 1
    assert "last of your Honor" in pair.refusal("Rei", "roll", move="reflexes")


def test_the_gm_is_offered_a_named_npc_against_a_samurai_who_then_has_to_accept(pair):
    pair.threat("Mob", "militia")
    form = {each.name: each for each in within(pair.drawer("Scene", "duel"), Pick)}
    assert list(form["opponent"].options.values()) == ["Rei", "Mio"]

    pair.do("Scene", "challenge", **{name: each.value for name, each in form.items()})
    assert pair.duel_buttons("Rei") == ["Accept", "Decline"]
    assert pair.table("Scene").scene.duels[0].sides[0] == pair.stage.ids["Jubei"]


def test_a_wager_stops_at_3_and_nobody_fights_two_duels(pair):
    assert "highest allowed is 3" in pair.refusal("Rei", "challenge", opponent="$Mio", wager=4)
    assert "takes two" in pair.refusal("Rei", "challenge", opponent="$Rei")
    pair.do("Rei", "challenge", opponent="$Jubei")

    assert "already in a duel" in pair.refusal("Mio", "challenge", opponent="$Jubei")


def test_a_hidden_npc_stays_out_of_a_players_pages_even_when_it_strikes(pair):
    pair.threat("Yurei-Zeta", "oni", shown=False)
    pair.do("Yurei-Zeta", "injure", target="$Rei")
    pair.do("Jubei", "edit", path="notes", value="Yurei-Zeta pays him")
    pair.throw("Rei", "cut-and-parry", "6 6")
    campaign, dossier = pair.stage.gm.campaign, pair.stage.ids["Rei"]
    gm, player = (
        Person(campaign.members.get(user=pair.viewer(who).user_id).user, campaign) for who in ("Scene", "Rei")
    )
    pages = [player.reads(route, dossier) for route in ("dossiers:sheet", "dossiers:history")]
    drawers = [
        pair.drawer("Rei", "duel"),
        pair.drawer("Rei", "strike", roll="$roll"),
        pair.drawer("Rei", "move", move="striking-unopposed"),
    ]

    assert "Yurei-Zeta" in gm.reads("screen:page", campaign.id)
    assert "Something unseen" in pages[0]
    assert all("Jubei" in str(each) for each in drawers)
    for seen in (*pages, player.reads("table", campaign.id), *map(str, drawers)):
        assert "Yurei-Zeta" not in seen
        assert pair.stage.ids["Yurei-Zeta"] not in seen
    assert pair.refusal("Rei", "challenge", opponent="$Yurei-Zeta") == pair.refusal(
        "Rei", "challenge", opponent="nobody"
    )


def test_a_card_left_open_takes_no_honor_once_the_duel_is_lost(pair):
    pair.do("Rei", "challenge", opponent="$Jubei")
    pair.throw("Rei", "duel", "4 4")
    locked = pair.roll("Rei").id
    pair.throw("Rei", "duel", "1 1")

    assert pair.refusal("Rei", "pick", roll=locked, option=0) == "That duel is over."


def test_the_last_honor_still_wins_a_duel(court):
    court.samurai("Rei", honor=1)
    court.threat("Jubei", "ronin")
    court.do("Rei", "challenge", opponent="$Jubei")
    court.throw("Rei", "duel", "4 4")
    court.on_card("Rei", "pick", option=0)

    assert court.duel_buttons("Rei") == ["Spare them", "Cut them", "Kill them"]


def test_moves_cost_no_more_honor_once_the_opponent_is_down(pair):
    pair.do("Rei", "challenge", opponent="$Jubei")
    pair.do("Jubei", "mark", by=2)
    pair.throw("Rei", "reflexes", "4 4")

    assert (pair.sheet("Rei").honor, pair.duel_buttons("Rei")) == (3, [])


def test_forward_with_void_counts_for_the_initiative_and_is_used_up(pair):
    pair.do("Mio", "learn", move="ceremonies")
    pair.do("Mio", "roll", move="ceremonies")
    pair.do("Rei", "challenge", opponent="$Mio")
    pair.do("Mio", "accept")
    pair.do("Mio", "initiative", faces="3 3")

    assert (pair.roll("Mio").thrown.total, pair.sheet("Mio").boons) == (3 + 3 + 1 + 1, [])


def test_an_heirlooms_cut_ignores_armor_but_its_owners_spells_do_not(court):
    court.samurai("Rei", "heirloom", "jade-strike")
    court.samurai("Mio", gear=["body-armor"])
    court.throw("Rei", "jade-strike", "6 6")
    court.on_card("Rei", "strike", target="$Mio")
    court.do("Rei", "challenge", opponent="$Mio")
    court.do("Mio", "accept")
    court.do("Rei", "initiative", faces="6 6")
    court.do("Mio", "initiative", faces="1 1")
    court.throw("Rei", "duel", "6 6")
    court.do("Rei", "conclude", ending="cut")

    assert [blow.pierces for blow in court.sheet("Mio").blows] == [False, True]


def test_a_duellist_is_offered_the_katana_that_is_not_in_hand(court):
    court.samurai("Rei", gear=["staff", "katana", "club"])
    court.threat("Jubei", "ronin")
    court.do("Rei", "challenge", opponent="$Jubei")

    assert court.duel_buttons("Rei") == ["Draw Katana", "Walk away"]
