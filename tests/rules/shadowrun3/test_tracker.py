"""Initiative, its passes, and what a new turn refreshes."""

from dossiers.actions import play, roster
from dossiers.models import Dossier
from sixthworld.campaigns.access import viewer_of
from sixthworld.campaigns.queries import shelf_of
from sixthworld.rules.blocks import Button, Row
from tests.screens import within


def tracker(crew, who="Scene"):
    return crew.rules("Scene").show(crew.table(who))


def up(crew, who="Scene"):
    return [row.name for row in within(tracker(crew, who), Row) if row.badge]


def test_initiative_adds_its_dice_without_rerolling_sixes(crew):
    crew.set("Johnny", initiative_base=11, initiative_dice=4)
    crew.set("Bob", initiative_base=4)
    crew.do("Johnny", "initiative", faces="1 3 5 6")
    crew.do("Bob", "initiative", faces="6")
    assert (crew.total("Johnny"), crew.total("Bob")) == (26, 10)


def test_each_pass_runs_from_the_highest_score_and_ties_go_together(crew):
    crew.threat("Guard", "guard")
    crew.threat("Ganger", "ganger")
    for who, base in {"Johnny": 30, "Bob": 10, "Guard": 9, "Ganger": 9}.items():
        crew.set(who, initiative_base=base)
        crew.do(who, "initiative", faces="1")
    order = []
    while acting := up(crew):
        order.append(" ".join(acting))
        crew.do("Scene", "next")
    assert order == ["Johnny", "Bob", "Ganger Guard", "Johnny", "Bob", "Johnny", "Johnny"]


def test_wounds_count_when_initiative_is_rolled_and_a_negative_score_never_acts(crew):
    crew.do("Johnny", "initiative", faces="1")
    for who in ("Johnny", "Bob"):
        crew.do(who, "mark", what="stun", by=6)
        crew.do(who, "mark", what="physical", by=3)
    crew.do("Bob", "initiative", faces="1")
    assert (crew.sheet("Johnny").initiative, crew.total("Bob")) == (4, -1)
    crew.do("Johnny", "acted")
    assert up(crew) == []


def test_the_unconscious_lose_their_actions(crew):
    crew.do("Johnny", "initiative", faces="5")
    crew.do("Bob", "initiative", faces="1")
    crew.do("Johnny", "wound", level="D", track="stun")
    assert up(crew, "Bob") == ["Bob"]


def test_a_new_turn_refreshes_everybodys_dice_pools_but_no_karma_pool(crew):
    crew.threat("Guard", "guard")
    crew.threat("Lurker", "guard", shown=False)
    everybody = ("Johnny", "Guard", "Lurker")
    for who in everybody:
        crew.do(who, "initiative")
        crew.do(who, "test", trait="body", pool_dice=2, karma_dice=1)
    crew.do("Scene", "new-turn", npcs_roll=False)
    for sheet in map(crew.sheet, everybody):
        assert (sheet.spent, sheet.initiative, sheet.karma_spent) == ({}, None, 1)
    assert tracker(crew, "Bob")[0].title == "Combat turn 2"


def test_a_new_turn_rolls_for_the_npcs_and_leaves_the_players_to_roll(crew):
    crew.threat("Guard", "guard")
    crew.threat("Lurker", "guard", shown=False)
    crew.do("Guard", "initiative", faces="1")
    crew.load(5, 6)
    crew.do("Scene", "new-turn")
    assert [crew.sheet(who).initiative for who in ("Guard", "Lurker", "Johnny")] == [8, 9, None]
    assert "Lurker" not in repr(tracker(crew, "Bob"))


def test_players_see_no_tracker_outside_a_fight(crew):
    assert tracker(crew, "Bob") == []
    crew.do("Scene", "new-turn")
    assert tracker(crew, "Bob") != []
    crew.do("Scene", "end-combat")
    assert tracker(crew, "Bob") == []


def test_a_character_outside_a_campaign_rolls_initiative_and_attacks(crew):
    crew.character("Sal", way="random")
    was, made = crew.viewer("Sal"), crew.stage.ids["Sal"]
    roster.take_out(was, "", made)
    viewer = viewer_of(was.campaign.members.get(user=was.user_id).user, shelf_of(was.user_id).id)
    play.run_command(viewer, "", made, "attack", {"weapon": "weapons0"})
    play.run_command(viewer, "", made, "initiative", {})
    assert Dossier.objects.get(id=made).sheet["initiative"] > 0


def test_a_player_and_the_gm_who_both_end_one_action_skip_nobody(crew):
    crew.set("Johnny", initiative_base=20)
    for who in ("Johnny", "Bob"):
        crew.do(who, "initiative", faces="1")
    taps = {each.label: each.tap for each in within([tracker(crew), tracker(crew, "Johnny")], Button)}
    crew.do("Johnny", "acted", **taps["End my action"].arguments)

    assert "moved on" in crew.refusal("Scene", "next", **taps["Next"].arguments)
    assert "moved on" in crew.refusal("Johnny", "acted", **taps["End my action"].arguments)
    assert (up(crew), crew.sheet("Johnny").acted) == (["Bob"], 1)


def test_only_the_drawer_replaces_a_score_that_has_been_rolled(crew):
    crew.do("Bob", "initiative", faces="1")
    assert "rolled already" in crew.refusal("Bob", "initiative")
    crew.do("Bob", "initiative", faces="6", **crew.drawer("Bob", "initiative").submits.arguments)
    assert crew.sheet("Bob").initiative == 9


def test_a_player_who_has_yet_to_roll_is_not_told_that_somebody_else_acts_now(crew):
    crew.do("Johnny", "initiative", faces="1")
    assert (up(crew, "Bob"), up(crew, "Johnny")) == ([], ["Johnny"])
