"""A recap is drafted from what the table saw, edited by the GM, and published."""

import pytest

from sixthworld.campaigns.journal import action
from sixthworld.campaigns.live import hub
from sixthworld.dice.models import Roll
from sixthworld.rules.sixth_world.catalogue import catalogue
from sprawls.actions.between import close
from sprawls.actions.runs_forms import Closing
from sprawls.markdown import render
from sprawls.models import Run, Threat
from tests.cast import sheet_of
from tests.journal.table import drafted, edit_draft, everything, roll, start
from tests.sprawls.world import add_district, add_peril, doom, fresh, undone

NIGHT = """\
At the table: **Tin Lily** (Oksana).

## The opposition
- The crew ran into **Bouncer**.
- **Bouncer** went down.

## Highs and lows
- **Tin Lily** rolled 11 on Stay Frosty (strong hit).
- **Tin Lily** rolled 2 on Stay Frosty (miss, snake eyes).

## Wounds and losses
- **Tin Lily** took 5 damage, then died.

## Pay and rewards
- **Tin Lily** and **Kestrel** each earned 2,500¥ (The docks).

## What came to light
- Places: **Buffalo** and **Canal Ward**.
- Perils: **The Drowned Choir**.

## The city moves
- **The Drowned Choir** rose to Doom 2, then rose to Doom 3.

## Word on the street
- The bells ring at low tide."""


def add_threat(gm, name, shown):
    gm.does("threats:add", gm.campaign.id, scene=True, shown=shown)
    threat = Threat.objects.latest("created_at")
    gm.does("threats:command", threat.id, "edit", path="name", base=threat.name, value=name)
    gm.does("threats:command", threat.id, "mark", what="harm", by=99)


def test_a_night_is_told_by_kind(gm, owner, runner, crewmate, peril, district):
    session, _ = start(gm)
    gm.does("sprawls:reveal-peril", peril.id, level=2)
    gm.does("sprawls:show-district", district.id, shown=True)
    add_threat(gm, "Bouncer", shown=True)
    for faces in ("6 5", "4 4", "1 1"):
        owner.command(runner, "roll", move="stay-frosty", faces=faces)
    owner.command(runner, "take-hit", damage=3)
    owner.command(runner, "mark", what="stun", by=2)
    for each in (runner, crewmate):
        gm.command(each, "pay", amount=2500, note="The docks")
    gm.command(runner, "set-condition", condition="dead")
    doom(gm, peril, "mark")
    doom(gm, peril, "mark", headline="The bells ring at low tide.")
    assert drafted(gm, session) == NIGHT


def test_nothing_that_the_table_did_not_see_is_in_a_draft(gm, owner, session, sprawl):
    for level, name in enumerate(("secret-peril", "Named", "Watched")):
        peril = add_peril(gm, sprawl, name)
        gm.does("sprawls:reveal-peril", peril.id, level=level)
        doom(gm, peril, "mark", reason="secret-reason")
    shy = add_district(gm, sprawl, "secret-district")
    for shown in (True, False):
        gm.does("sprawls:show-district", shy.id, shown=shown)
    add_threat(gm, "secret-threat", shown=False)
    for audience, label in (("gm", "secret-blind"), ("me", "secret-whisper"), ("table", "Open")):
        roll(owner, label, "6 6", "move", audience=audience)
    draft = drafted(gm, session)
    assert "secret" not in draft
    assert [line for line in draft.split("\n") if "Doom" in line] == ["- **Watched** rose to Doom 2."]
    assert "rolled 12 on Open" in draft


@pytest.mark.parametrize("shown", [True, False])
def test_a_closed_run_is_told_with_its_result_only_if_it_was_revealed(gm, runner, session, shown):
    gm.does("runs:create", gm.campaign.id, name="Low tide")
    closing = Closing(session=True, run=Run.objects.get().id, reveal=shown, pay=900, xp=1, result="It sank.")
    action(close)(gm.viewer, "", closing)
    told = "## The job\n- **Low tide** is done. It sank.\n\n" if shown else ""
    why = " (Low tide)" if shown else ""
    assert drafted(gm, session) == f"{told}## Pay and rewards\n- **Tin Lily** earned 900¥{why}."


def test_an_advance_and_a_brush_with_death_are_told(gm, owner, runner, session):
    owner.command(runner, "mark", what="xp", by=10)
    owner.command(runner, "advance", stat="hard")
    for condition in ("bleeding", "stable"):
        gm.command(runner, "set-condition", condition=condition)
    injury = next(iter(catalogue().injuries.values()))
    owner.command(runner, "take-injury", injury=injury.id)
    draft = drafted(gm, session)
    assert "**Tin Lily** took an Advance: +1 Hard." in draft
    assert f"Bleeding Out, then was stabilized, then was left with a chronic injury ({injury.name})." in draft


def test_the_hardest_blow_is_told(gm, owner, runner, session):
    owner.command(runner, "buy", ref="ares-predator", free=True)
    [pistol] = sheet_of(runner).items
    for faces in ("2", "8", "5"):
        owner.command(runner, "roll", move="rock-and-roll", item=pistol.id, faces="6 6")
        owner.command(runner, "deal", roll=Roll.objects.latest("created_at").id, faces=faces)
    assert "**Tin Lily** hit hardest: 9 with Ares Predator." in drafted(gm, session)


def test_what_was_undone_is_left_out_and_what_was_redone_is_told_once(gm, owner, runner, session):
    undone(gm, owner.command(runner, "pay", amount=111))
    undone(gm, undone(gm, owner.command(runner, "pay", amount=222)))
    undone(gm, owner.command(runner, "roll", move="stay-frosty", faces="6 6"))
    assert drafted(gm, session).split("\n")[2:] == ["## Pay and rewards", "- **Tin Lily** earned 222¥."]


def test_users_text_stays_text_in_a_draft(gm, owner, session):
    runner = owner.make_runner("*[a](/b)* <i>")
    owner.command(runner, "pay", amount=5, note="`x`; is dead; y")
    page = render(drafted(gm, session))
    assert "<strong>*[a](/b)* &lt;i&gt;</strong> earned 5¥ (`x`; is dead; y)." in page
    assert "died" not in page


def test_a_busy_night_gives_its_three_best_rolls_and_a_tally(gm, owner, session):
    for bonus in range(8):
        roll(owner, f"Try {bonus}", "5 6", f"move+{bonus}")
    lines = [f"- **Oksana** rolled {11 + bonus} on Try {bonus} (strong hit)." for bonus in (5, 6, 7)]
    assert drafted(gm, session).split("\n")[1:] == [*lines, "- Of 8 rolls, 8 went well and 0 badly."]


def test_an_untouched_draft_is_redrawn_and_an_edited_one_only_grows(gm, owner, runner, session):
    owner.command(runner, "pay", amount=1)
    drafted(gm, session)
    owner.command(runner, "pay", amount=2)
    assert drafted(gm, session).count("## Pay") == 1
    edit_draft(gm, session, "My own words.")
    assert "nothing new" in gm.is_refused("journal:draft", session.id)["message"]
    owner.command(runner, "pay", amount=3)
    grown = "My own words.\n\n## Pay and rewards\n- **Tin Lily** earned 3¥."
    assert drafted(gm, session) == grown
    owner.command(runner, "pay", amount=4)
    assert drafted(gm, session).startswith(grown)


@pytest.mark.parametrize(("route", "message"), [("draft", "seen nothing"), ("publish", "is empty")])
def test_there_is_no_empty_draft_or_recap(gm, session, route, message):
    assert message in gm.is_refused(f"journal:{route}", session.id)["message"]


def test_players_read_only_what_was_last_published(gm, owner, session):
    def read():
        return {word for word in ("first-version", "second-version") if word in everything(owner, session)}

    edit_draft(gm, session, "first-version")
    gm.does("journal:publish", session.id)
    edit_draft(gm, session, "second-version")
    assert read() == {"first-version"}
    gm.does("journal:publish", session.id)
    assert read() == {"second-version"}
    edit_draft(gm, session, "")
    gm.does("journal:withdraw", session.id)
    assert (read(), fresh(session).draft) == (set(), "second-version")


def test_a_draft_wakes_no_player(gm, owner, session, monkeypatch):
    roll(owner, "Open", "6 6", "move")
    sent, cursor, history = [], owner.viewer.cursor, owner.journal().count("<article")
    monkeypatch.setattr(hub, "publish", sent.append)
    drafted(gm, session)
    undone(gm, edit_draft(gm, session, "Mine"))
    gm.does("journal:text", session.id, "notes", value="Mine too")
    assert [set(news.stale) for news in sent] == [{"gms"}] * 4
    assert (owner.viewer.cursor, owner.journal().count("<article")) == (cursor, history)


def test_somebody_who_is_no_longer_a_gm_cannot_take_back_a_recap(gm, owner, session):
    member = gm.campaign.members.get(user=owner.user)
    gm.does("campaigns:role", gm.campaign.id, member.id, is_gm=True)
    owner.does("journal:edit-draft", session.id, value="It rained.")
    published = owner.does("journal:publish", session.id)
    gm.does("campaigns:role", gm.campaign.id, member.id, is_gm=False)

    assert owner.undo(published).status_code == 403
    assert fresh(session).recap == "It rained."


def test_what_was_hidden_after_drafting_is_not_published_unawares(gm, owner, session, peril):
    gm.does("sprawls:reveal-peril", peril.id, level=2)
    doom(gm, peril, "mark")
    edit_draft(gm, session, "It rained.\n\n" + drafted(gm, session))
    for level, word in ((1, "rose to Doom"), (0, peril.name)):
        gm.does("sprawls:reveal-peril", peril.id, level=level)
        assert word in fresh(session).draft
        assert "hidden" in gm.is_refused("journal:publish", session.id)["message"]
        assert "Take that out" in gm.reads("journal:session", session.id)
        gm.does("journal:strike", session.id)
        assert word not in fresh(session).draft

    gm.does("journal:publish", session.id)
    assert fresh(session).recap == "It rained.\n\n## What came to light\n- Places: **Buffalo**."


def test_a_gm_may_name_a_secret_on_purpose(gm, session, peril):
    edit_draft(gm, session, f"Who are {peril.name}?")
    gm.is_refused("journal:publish", session.id)
    gm.does("journal:publish", session.id, secrets=True)
    assert peril.name in fresh(session).recap
