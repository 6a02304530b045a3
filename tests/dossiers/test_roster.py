from dossiers.models import Dossier
from sixthworld.campaigns.models import Member
from tests.cast import Person, sheet_of
from tests.factories import MemberFactory


def test_make_one_for_me_gives_a_finished_legal_runner(owner):
    path = owner.post("dossiers:create", owner.campaign.id, way="random").headers["HX-Redirect"]
    page, sheet = owner.client.get(path).text, sheet_of(Dossier.objects.get())

    assert "Take a hit" in page
    assert "Against the rules" not in page
    assert (sum(sheet.stats.values()), sheet.is_draft) == (4, False)


def test_the_first_player_to_claim_a_ready_made_runner_gets_it(gm, owner, teammate):
    gm.does("dossiers:create", gm.campaign.id, way="random", ready_made=True)
    ready = Dossier.objects.get()
    assert owner.post("dossiers:command", ready.id, "mark", what="xp", by=1).status_code == 403

    owner.does("dossiers:claim", ready.id)
    assert "claimed" in teammate.is_refused("dossiers:claim", ready.id)["message"]
    owner.command(ready, "mark", what="xp", by=1)
    assert (ready.owner, sheet_of(ready).xp) == (owner.user, 1)


def test_a_draft_opens_in_the_wizard_and_cannot_be_played(owner):
    path = owner.post("dossiers:create", owner.campaign.id).headers["HX-Redirect"]

    assert "What do you do for the crew?" in owner.client.get(path).text
    refusal = owner.is_refused("dossiers:command", Dossier.objects.get().id, "roll", move="recall")
    assert refusal["message"] == "Finish creation first."


def test_a_duplicate_is_a_sheet_of_its_own(owner, runner):
    owner.command(runner, "mark", what="xp", by=3)
    owner.does("dossiers:duplicate", runner.id)
    copy = Dossier.objects.get(name="Tin Lily (copy)")
    owner.command(copy, "mark", what="xp", by=1)

    assert (sheet_of(runner).xp, sheet_of(copy).xp) == (3, 4)


def test_a_retired_runner_leaves_the_crew_and_stays_readable(owner, teammate, runner, crewmate):
    assert "Tin Lily" in teammate.reads("dossiers:drawer", crewmate.id, "transfer")
    owner.does("dossiers:retire", runner.id, retired=True)

    assert "Tin Lily" not in teammate.reads("dossiers:drawer", crewmate.id, "transfer")
    assert "retired" in teammate.reads("dossiers:sheet", runner.id)


def test_a_deleted_runner_comes_back_by_undo(owner, runner):
    deleted = owner.does("dossiers:delete", runner.id)
    assert owner.get("dossiers:sheet", runner.id).status_code == 404

    owner.undo(deleted)
    assert "Tin Lily" in owner.reads("dossiers:sheet", runner.id)


def test_a_runner_moves_with_bonds_as_names_and_leaves_history_behind(gm, owner, runner, crewmate):
    owner.command(runner, "add-bond", runner=crewmate.id, text="drove back for me.")
    marked = owner.command(runner, "mark", what="wounds", by=1)
    there = Person(owner.user, MemberFactory(user=owner.user, campaign__name="Neon Rain").campaign)
    owner.does("dossiers:move", runner.id, campaign=there.campaign.id)

    page = owner.reads("dossiers:sheet", runner.id)
    assert "Neon Rain" in page
    assert "<b>Kestrel</b> drove back for me." in page
    assert "took 1 damage" not in there.journal()
    assert "has left this campaign" in gm.undo(marked).json()["message"]

    owner.command(runner, "resolve-bond", bond=sheet_of(runner).bonds[0].id)
    assert (sheet_of(runner).xp, sheet_of(crewmate).xp) == (1, 0)


def test_a_runner_moves_only_where_its_player_is_a_member(gm, owner, stranger, runner):
    elsewhere = Member.objects.get(user=stranger.user).campaign_id
    assert owner.post("dossiers:move", runner.id, campaign=elsewhere).status_code == 404
    assert "Only its player" in gm.is_refused("dossiers:move", runner.id)["message"]

    runner.refresh_from_db()
    assert runner.campaign == gm.campaign
