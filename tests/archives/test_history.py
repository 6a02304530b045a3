"""What becomes of history, ids and ownership on the way in."""

import re
from datetime import UTC, datetime

import pytest
from django.db.migrations.recorder import MigrationRecorder

from dossiers.models import Dossier
from sixthworld.campaigns.models import Campaign
from sixthworld.dice.models import Roll
from sixthworld.rules.registry import DEFAULT_GAME, GAMES
from sprawls.actions.bin import restore_sprawl
from sprawls.actions.purging import purge
from sprawls.models import Node, Threat
from sprawls.queries.doom import pasts
from sprawls.queries.journal import stretch
from sprawls.queries.runs import known_perils
from tests.archives.carrying import (
    bring,
    campaign_file,
    census,
    character_file,
    new_gm,
    newcomer,
    refusal,
    send,
)
from tests.archives.conftest import saved
from tests.cast import sheet_of
from tests.factories import CampaignFactory, MemberFactory
from tests.samples import sample
from tests.world import furnish

pytestmark = pytest.mark.django_db


def doom(gm):
    charted = pasts(gm.viewer, known_perils(gm.viewer)).values()
    return {past.peril.title: past.turns for past in charted}


def sessions(gm):
    entries = gm.campaign.entry_set.exclude(summary="imported the campaign").order_by("sequence", "id")
    return [
        list(entries.filter(stretch(session)).values_list("title", "summary", "aside", "table_sees"))
        for session in gm.campaign.gamesessions.order_by("number")
    ]


def test_doom_over_time_and_each_sessions_stretch_survive():
    gm, *_ = sample(DEFAULT_GAME)
    peril = gm.campaign.perils.get(name="Eastside Vory")
    gm.undo(gm.does("sprawls:doom", peril.id, change="mark"))

    heir = new_gm(campaign_file(gm))

    assert sum(map(len, doom(gm).values())) > 5
    assert doom(heir) == doom(gm)
    assert sessions(heir) == sessions(gm)


def test_imported_history_has_no_undo_and_its_cards_no_buttons(gm, owner, runner):
    owner.command(runner, "buy", ref="ares-predator", free="1")
    owner.command(runner, "roll", move="rock-and-roll", item=sheet_of(runner).items[-1].id, faces="4 4")
    assert re.search(f"data-post=[^>]*{Roll.objects.get().id}", gm.reads("dossiers:sheet", runner.id))
    heir = new_gm(campaign_file(gm))
    copy, roll = heir.campaign.dossiers.get(), heir.campaign.rolls.get()
    old = heir.campaign.actions.get(entries__subject_id=roll.id)

    page = heir.reads("dossiers:sheet", copy.id)

    assert "Leave yourself open to danger" in page
    assert not re.search(f"data-post=[^>]*({roll.id}|{old.id})", page)
    assert "imported file" in heir.is_refused("campaigns:undo", heir.campaign.id, old.id)["message"]
    tap = gm.campaign.rolls.get().face.options[0].tap
    heir.is_refused("dossiers:command", copy.id, tap.command, **{**tap.arguments, "roll": roll.id})
    assert heir.undo(heir.command(copy, "mark", what="xp", by=1)).status_code == 204
    assert sheet_of(copy).xp == 0


def test_links_follow_their_rows_and_text_that_looks_like_an_id_stays_text(gm, owner, runner, crewmate):
    world = furnish(gm, owner, runner)
    owner.command(runner, "add-bond", kind="debt", runner=crewmate.id, text="@dossier-2")
    owner.command(runner, "edit", path="notes", value=crewmate.id)
    gm.does("maps:armor", world["node"])
    gm.does("runs:stake", world["run"], peril=world["peril"])
    gm.does("secrets:text", "run", world["run"], "notes", value="@peril-1")

    new = new_gm(campaign_file(gm)).campaign

    sheet, run = sheet_of(new.dossiers.get(name="Tin Lily")), new.runs.get()
    assert sheet.bonds[0].runner == new.dossiers.get(name="Kestrel").id
    assert (sheet.bonds[0].text, sheet.notes, run.notes) == ("@dossier-2", crewmate.id, "@peril-1")
    assert run.perils == [new.perils.get(reveal=3).id]
    armored = new.nodes.get(armor__isnull=False)
    assert Threat.objects.get(id=armored.armor_id, campaign=new).node == armored
    links = [link for node in new.nodes.all() for link in node.links]
    assert links
    assert set(links) <= set(new.nodes.values_list("id", flat=True))


def test_rows_made_in_one_instant_keep_their_order(gm):
    gm.does("maps:create", gm.campaign.id, style="matrix", starter="office")
    file = campaign_file(gm)
    for node in file["nodes"]:
        node["created_at"] = file["nodes"][0]["created_at"]

    assert campaign_file(new_gm(file)) == file
    assert Node.objects.count() > 8


def test_those_who_have_left_or_been_deleted_stay_in_the_history(gm, owner, runner, teammate, crewmate):
    owner.command(runner, "roll", move="rock-and-roll", faces="6 6")
    owner.does("dossiers:move", runner.id)
    teammate.does("dossiers:delete", crewmate.id)
    file = campaign_file(gm)

    heir = new_gm(file)

    assert [(each.name, each.binned) for each in heir.campaign.dossiers.all()] == [("Kestrel", True)]
    assert "Tin Lily</b> left the crew" in heir.journal()
    assert campaign_file(heir) == file


def test_a_character_joins_a_campaign_with_its_past_kept_out_of_tonights_session(gm, owner):
    gm.does("journal:start", gm.campaign.id)
    session = gm.campaign.gamesessions.get()

    first, second = (bring(owner, saved("character-1"), campaign=gm.campaign.id) for _ in range(2))

    assert (first.owner, first.campaign) == (owner.user, gm.campaign)
    assert first.id != second.id
    assert [entry.summary for entry in gm.campaign.entry_set.filter(stretch(session)).order_by("id")] == [
        *("began", "was imported", "was imported")
    ]
    assert "Pop Pills" in owner.reads("dossiers:history", first.id)
    assert "Pop Pills" not in gm.reads("campaigns:log", gm.campaign.id)


def test_undoing_a_characters_import_bins_it(gm, owner):
    dossier = bring(owner, saved("character-1"), campaign=gm.campaign.id)

    owner.does("campaigns:undo", gm.campaign.id, gm.campaign.actions.latest("sequence").id)

    assert Dossier.objects.get(id=dossier.id).binned


def test_a_character_goes_only_into_a_campaign_of_ones_own_that_plays_its_game(gm, stranger):
    other = next(game for game in GAMES.values() if game is not DEFAULT_GAME)
    elsewhere = MemberFactory(user=gm.user, campaign=CampaignFactory(name="Seattle", game=other.id)).campaign
    file = saved("character-1")

    assert send(stranger, file, key="a", campaign=gm.campaign.id).status_code == 404
    assert f"Seattle plays {other.name}" in refusal(gm, file, campaign=elsewhere.id)
    assert f'value="{elsewhere.id}"' not in send(gm, file, campaign=elsewhere.id).text


@pytest.mark.parametrize("name", ["character-1", "campaign-1"])
def test_a_preview_creates_nothing_and_a_second_press_of_import_nothing_more(name):
    person = newcomer()
    before = census()

    assert "Tin Lily" in send(person, saved(name)).text
    assert census() == before

    first = bring(person, saved(name), key="once")
    after = census()
    assert bring(person, saved(name), key="once") == first
    assert census() == after
    assert Campaign.objects.count() == 1


def test_homebrew_is_in_the_new_campaigns_rules_and_goes_with_a_character_who_owns_it(gm, owner, runner):
    gm.does("homebrew:add", gm.campaign.id, kind="implant", name="Adrenal Pump")
    ref = gm.campaign.homebrews.get().open().ref
    owner.command(runner, "buy", ref=ref, free="1")

    for exporter in (gm, owner):
        heir = new_gm(campaign_file(exporter))
        assert "Adrenal Pump" in heir.reads("dossiers:rules", heir.campaign.id)
        assert campaign_file(heir)["homebrew"][0]["sheet"]["ref"] == ref
    alone = newcomer()
    assert "Adrenal Pump" in alone.reads("archives:text", bring(alone, character_file(owner, runner)).id)


def test_a_teammates_copy_of_a_character_is_their_own(owner, runner, teammate):
    copy = bring(teammate, character_file(teammate, runner), campaign=teammate.campaign.id)

    assert (copy.owner, Dossier.objects.get(id=runner.id).owner) == (teammate.user, owner.user)


def test_what_was_in_the_bin_gets_its_days_afresh_and_can_be_restored_whole(gm):
    gm.does("sprawls:create", gm.campaign.id, way="random")
    gm.does("campaigns:undo", gm.campaign.id, gm.campaign.actions.latest("sequence").id)
    file = campaign_file(gm)
    file["campaign"]["created_at"] = file["sprawls"][0]["binned_at"] = "2020-01-01T00:00:00Z"
    MigrationRecorder.Migration.objects.update(applied=datetime(2020, 1, 1, tzinfo=UTC))
    heir = new_gm(file)

    purge()
    restore_sprawl(heir.viewer, "", heir.campaign.sprawls.get().id)

    assert heir.campaign.perils.filter(binned_at=None).count() == gm.campaign.perils.count() > 0
