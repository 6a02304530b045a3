import json

import pytest
from django.db.models import Q
from django.http import Http404
from django.urls import reverse

from dossiers.actions.play import run_command
from dossiers.models import Dossier
from sixthworld.campaigns import history
from sixthworld.campaigns.journal import perform
from sixthworld.campaigns.models import Action, Member
from sixthworld.campaigns.undo import undo
from tests.cast import sheet_of


def wound(person, runner, **more):
    return person.command(runner, "mark", what="wounds", by=1, **more)


def test_a_change_has_a_line_with_who_what_and_when(gm, teammate, runner):
    wound(gm, runner)
    [event, *_] = history.table_log(teammate.viewer).events

    assert (event.actor, event.lines[0].title, event.lines[0].summary) == (
        "Marlowe",
        "Tin Lily",
        "took 1 damage",
    )
    assert f'<time datetime="{event.at.isoformat(timespec="seconds")}"' in teammate.journal()


def test_two_peoples_taps_both_count_and_a_retry_counts_once(gm, owner, runner):
    first = wound(owner, runner, key="tap")
    again = wound(owner, runner, key="tap")
    wound(gm, runner, key="tap")

    assert sheet_of(runner).wounds == 2
    assert again == first


def test_a_refused_command_writes_nothing(owner, runner):
    owner.command(runner, "buy", ref="ares-predator", free=True)
    before, actions = runner.sheet, Action.objects.count()

    # The ammo is spent before the dice are read.
    refusal = owner.is_refused("dossiers:command", runner.id, "roll", move="suppressive-fire", faces="7 7")
    assert refusal["field"] == "faces"
    assert (sheet_of(runner).document(), Action.objects.count()) == (before, actions)


def test_access_is_checked_again_under_the_lock(owner, runner):
    viewer = owner.viewer
    Member.objects.filter(user=owner.user).update(binned_at="2050-01-01T00:00Z")

    with pytest.raises(Http404):
        run_command(viewer, "", runner.id, "mark", {"what": "xp", "by": 1})


def test_a_write_replies_with_the_page_it_came_from(gm, runner):
    table = reverse("table", args=[gm.campaign.id])
    reply = gm.post("dossiers:command", runner.id, "mark", what="wounds", by=2, at=table).text

    assert reply.lstrip().startswith('<div id="page"')
    assert "The crew" in reply
    assert "took 2 damage" in reply


def test_a_write_sent_from_a_page_of_another_campaign_does_not_fetch_it(stranger, runner):
    own = Member.objects.get(user=stranger.user).campaign_id
    reply = stranger.post("campaigns:invite", own, at=reverse("dossiers:sheet", args=[runner.id]))

    assert reply.headers["HX-Redirect"] == reverse("table", args=[own])
    assert "Tin Lily" not in reply.text


def test_undo_reverses_a_change_and_can_itself_be_undone(owner, runner):
    marked = wound(owner, runner)
    undone = owner.undo(marked)
    assert sheet_of(runner).wounds == 0
    assert "undone already" in owner.undo(marked).json()["message"]

    owner.undo(json.loads(undone.headers["Receipt"]))
    assert sheet_of(runner).wounds == 1
    owner.undo(marked)
    assert sheet_of(runner).wounds == 0


def test_an_action_that_changed_one_value_twice_undoes_and_redoes(gm):
    def rename_twice(act):
        for name in ("First", "Second"):
            act.watch(act.campaign).name = name
            act.record(act.campaign, "was renamed")

    receipt = perform(gm.viewer, "", rename_twice)
    for name in ("Rust Belt Blues", "Second", "Rust Belt Blues"):
        receipt = undo(gm.viewer, "", receipt.action.id)
        assert gm.viewer.campaign.name == name


def test_undo_leaves_later_changes_to_other_things_alone(owner, runner):
    bought = owner.command(runner, "buy", ref="katana", free=True)
    owner.command(runner, "buy", ref="staff", free=True)
    wound(owner, runner)
    owner.undo(bought)

    assert [item.name for item in sheet_of(runner).items] == ["Staff"]
    assert sheet_of(runner).wounds == 1


def test_undo_refuses_a_value_changed_since_and_names_the_change(gm, owner, runner):
    first = wound(owner, runner)
    gm.command(runner, "mark", what="wounds", by=2)

    assert (
        owner.undo(first).json()["message"]
        == "Undo the later change first: Tin Lily took 2 damage (Marlowe)."
    )
    assert sheet_of(runner).wounds == 3


def test_players_undo_their_own_changes_and_gms_anybodys(gm, owner, teammate, runner):
    assert owner.undo(wound(gm, runner)).status_code == 403
    own = wound(owner, runner)
    assert teammate.undo(own).status_code == 403
    assert sheet_of(runner).wounds == 2

    gm.undo(own)
    assert sheet_of(runner).wounds == 1


def test_a_former_owner_cannot_undo_their_way_back_into_a_sheet(gm, owner, teammate, runner):
    marked = wound(owner, runner)
    gm.does("dossiers:hand-over", runner.id, member=Member.objects.get(user=teammate.user).id)

    assert owner.undo(marked).status_code == 403
    assert sheet_of(runner).wounds == 1


def test_undoing_a_miss_takes_back_its_xp_and_leaves_the_dice(owner, runner):
    missed = owner.command(runner, "roll", move="stay-frosty", faces="1 2")
    assert sheet_of(runner).xp == 1
    owner.undo(missed)

    assert sheet_of(runner).xp == 0
    [_, event, *_] = history.table_log(owner.viewer).events
    assert (event.undone, event.cards[0].subject.result["dice"]) == (True, [1, 2])


def test_a_roll_cannot_be_taken_back_under_its_own_picks(owner, runner):
    owner.command(runner, "toggle-move", move="more-power", on=True)
    rolled = owner.command(runner, "roll", move="more-power", faces="4 4")
    picked = owner.command(runner, "pick", roll=rolled["card"], option="more-power/stun")
    assert "later taps" in owner.undo(rolled).json()["message"]

    assert (owner.undo(picked).status_code, owner.undo(rolled).status_code) == (204, 204)
    assert sheet_of(runner).stun == 0
    refusal = owner.is_refused(
        "dossiers:command", runner.id, "pick", roll=rolled["card"], option="more-power/stun"
    )
    assert "taken back" in refusal["message"]


def test_undoing_a_creation_bins_it(owner):
    owner.post("dossiers:create", owner.campaign.id, way="random")
    owner.does("campaigns:undo", owner.campaign.id, history.table_log(owner.viewer).events[0].id)

    assert owner.get("dossiers:sheet", Dossier.objects.get().id).status_code == 404


def test_paging_gives_every_action_once_and_whole(owner, runner, crewmate, monkeypatch):
    monkeypatch.setattr(history, "PAGE_SIZE", 3)
    owner.command(runner, "pay", amount=100)
    for _ in range(4):
        owner.command(runner, "transfer", to=crewmate.id, amount=1)

    events, page = [], history.Page([], more=True)
    while page.more:
        page = history.history(owner.viewer, Q(), events[-1].id if events else "")
        events += page.events

    assert [event.id for event in events] == list(
        Action.objects.order_by("-sequence").values_list("id", flat=True)
    )
    assert [len(event.lines) for event in events[:5]] == [2, 2, 2, 2, 1]


def test_a_cursor_moves_only_for_what_its_viewer_can_see(gm, owner, teammate, runner):
    def moved_by(change):
        before = [person.viewer.cursor for person in (gm, owner, teammate)]
        change()
        return [
            person.viewer.cursor != cursor
            for person, cursor in zip((gm, owner, teammate), before, strict=True)
        ]

    assert moved_by(lambda: gm.does("campaigns:invite", gm.campaign.id)) == [True, False, False]
    assert moved_by(lambda: owner.does("dossiers:private-note", runner.id, value="x")) == [False, True, False]
    assert moved_by(lambda: wound(owner, runner)) == [True, True, True]
