"""The GM's calls, and initiative."""

from dossiers.actions.play import run_command
from dossiers.actions.roster import move
from sixthworld.accounts.models import User
from sixthworld.campaigns.access import viewer_of
from sixthworld.campaigns.queries import shelf_of
from sixthworld.rules.blocks import Row
from sprawls.actions.threats import reveal
from tests.rules.shadowrun4.play import dice, rows, scene_of
from tests.screens import within


def test_a_call_waits_on_each_sheet_with_its_own_pool_until_everybody_has_rolled(group):
    group.do("Scene", "call", test="Hardware", modifier=2, threshold=2)
    offered = [rows(scene_of(group, who))["Hardware + Logic (2)"].modifier for who in ("Hacker", "Hunter")]
    assert offered == ["10", "3"]

    group.do("Hacker", "answer", faces="1 1 1 1 2 3 4 4 5 6")
    assert "not waiting" in group.refusal("Hacker", "answer")
    group.do("Scene", "answer", who="$Hunter", faces="2 2 5")

    assert [group.roll(who).thrown.outcome for who in ("Hacker", "Hunter")] == ["success", "failure"]
    assert group.sheet("Scene").calls == []


def test_a_player_cannot_answer_for_somebody_else(group):
    group.do("Scene", "call", test="Hardware", who=["$Hacker"])

    assert "not waiting" in group.refusal("Hunter", "answer", who="$Hacker")


def test_the_others_default_on_a_skill_that_only_one_character_has(group):
    group.do("Scene", "call", test="Security Systems")

    assert rows(scene_of(group, "Hunter"))["Security Systems + Logic (1)"].modifier == "1"


def test_only_the_gm_sees_how_a_hidden_threshold_went_until_it_is_announced(group):
    group.do("Scene", "call", test="Hardware", threshold=3, hidden=True)
    group.do("Hacker", "answer", faces=dice(8, 3))
    group.do("Hunter", "answer", faces="5")
    assert [group.roll(who).thrown.outcome for who in ("Hacker", "Hunter")] == [None, None]
    assert rows(scene_of(group))["Hunter"].aside == "1 hit · failure"

    group.do("Scene", "announce")

    assert [group.roll(who).thrown.outcome for who in ("Hacker", "Hunter")] == ["success", "failure"]


def acting(group, viewer="Scene"):
    shown = within(scene_of(group, viewer), Row)
    return [row.name for row in shown if row.detail == "Acts now" or (row.badge and row.badge.lead == "Now")]


def fight(group):
    group.do("Hunter", "initiative", faces=dice(6, 4))  # 10
    group.do("Hacker", "initiative", faces=dice(9))  # 9
    group.do("Guard", "initiative", faces=dice(6, 1))  # 7


def test_the_score_is_initiative_plus_hits_and_extra_passes_come_after_everybody_has_acted(group):
    group.do("Hacker", "nudge", path="passes", by=1)
    fight(group)
    order = []
    while now := acting(group):
        order += now
        group.do("Scene", "done", who=f"${now[0]}")

    assert group.roll("Hunter").thrown.total == 10
    assert order == ["Hunter", "Hacker", "Guard", "Hacker"]


def test_a_second_tap_on_done_skips_nobody(group):
    fight(group)
    group.do("Hunter", "done")

    assert "moved on" in group.refusal("Scene", "done", who="$Hunter")
    assert "moved on" in group.refusal("Hunter", "done", who="$Hacker")
    assert acting(group) == ["Hacker"]


def test_whoever_is_knocked_out_leaves_the_order(group):
    fight(group)
    group.do("Hunter", "mark", track="stun", by=10)

    assert acting(group) == acting(group, "Hunter") == ["Hacker"]


def test_initiative_is_rolled_once_a_turn_and_the_npcs_roll_theirs_with_the_new_turn(group):
    fight(group)
    assert "already" in group.refusal("Hunter", "initiative")

    group.load(6, 6, 6, 6, 6, 6)
    group.do("Scene", "new-turn")
    group.do("Hunter", "initiative", faces=dice(6))

    shown = rows(scene_of(group))
    assert (shown["Guard"].aside, shown["Hunter"].aside) == ("12", "6")
    assert shown["Hacker"].detail == "Yet to roll Initiative"


def test_a_hidden_npc_acts_in_the_gms_order_alone_and_keeps_its_place_when_revealed(group):
    group.threat("Lurker", "guard-dog", shown=False)
    fight(group)
    before = group.sheet("Scene")
    group.do("Lurker", "initiative", faces=dice(8, 8))
    assert (acting(group), acting(group, "Hacker")) == (["Lurker"], ["Hunter"])
    assert group.sheet("Scene") == before

    reveal(group.viewer(), "", group.stage.ids["Lurker"])
    assert acting(group, "Hacker") == ["Lurker"]
    group.do("Scene", "done", who="$Lurker")
    assert acting(group, "Hacker") == ["Hunter"]


def test_the_end_of_a_scene_clears_the_calls_and_the_order(group):
    fight(group)
    group.do("Scene", "call", test="Perception")
    group.do("Clock", "end-scene")

    assert scene_of(group, "Hacker") == []


def test_a_character_outside_any_campaign_rolls_initiative_as_often_as_they_like(group):
    move(group.viewer("Hunter"), None, "", group.stage.ids["Hunter"])
    user = group.stage.players["Hunter"].user_id
    shelf = viewer_of(User.objects.get(id=user), shelf_of(user).id)
    for hits in (1, 2):
        run_command(shelf, "", group.stage.ids["Hunter"], "initiative", {"faces": dice(6, hits)})

    assert [roll.thrown.total for roll in shelf.campaign.rolls.order_by("created_at")] == [7, 8]


def test_a_player_who_rolls_initiative_late_still_acts(group):
    group.do("Hunter", "edit", path="passes", value="2")
    group.do("Hunter", "initiative")
    group.do("Hunter", "done")
    group.do("Hacker", "initiative")

    assert [row.name for row in within(scene_of(group), Row) if row.badge] == ["Hacker"]


def test_a_call_to_the_whole_crew_does_not_wait_for_the_unconscious(group):
    group.do("Hunter", "mark", track="stun", by=20)
    group.do("Scene", "call", test="Perception")
    group.do("Hacker", "answer")

    assert group.sheet("Scene").calls == []


def test_a_scene_that_is_cleared_says_what_it_lost(group):
    scenes = group.rules("Scene")
    group.character("Kay")
    group.do("Scene", "new-turn")
    assert scenes.recount(group.sheet("Scene"), scenes.blank()) == "is out of combat"
