from datetime import timedelta

import pytest
from django.db import transaction
from django.db.migrations.recorder import MigrationRecorder
from django.utils import timezone

from dossiers.models import Dossier, Portrait
from sixthworld.campaigns.models import Action, Campaign, Entry
from sixthworld.chores import CHORES
from sixthworld.dice.models import Roll
from sprawls.actions.purging import purge
from sprawls.models import Peril, Person, Sprawl
from tests.bin.pages import failing_pages
from tests.world import furnish, newest, picture


def test_a_running_server_purges():
    assert purge in [chore.work for chore in CHORES]


def test_a_character_lasts_thirty_days_and_its_history_outlives_it(gm, owner, runner, clock):
    owner.command(runner, "roll", move="recall")
    deletion = owner.does("dossiers:delete", runner.id)
    history = gm.journal()

    clock.wait(days=29, hours=23)
    purge()
    assert "1 day left" in owner.reads("bin:index")
    clock.wait(hours=1)
    purge()

    assert not Dossier.objects.exists()
    assert gm.journal().count("Tin Lily") == history.count("Tin Lily") > 2
    assert "Tin Lily has been deleted for good" in owner.undo(deletion).json()["message"]


@pytest.mark.parametrize("arrival", ["upgrade", "import"])
def test_what_was_deleted_long_ago_gets_its_days_from_its_arrival(gm, runner, clock, arrival):
    long_ago = timezone.now() - timedelta(days=200)
    Dossier.objects.update(binned_at=long_ago)
    if arrival == "upgrade":
        Campaign.objects.update(created_at=long_ago)
        MigrationRecorder.Migration.objects.update(applied=timezone.now())

    clock.wait(days=29)
    purge()
    assert "1 day left" in gm.reads("bin:index")
    clock.wait(days=1)
    purge()
    assert not Dossier.objects.exists()


def test_undone_rolls_and_smaller_things_are_never_purged(gm, clock):
    gm.undo(gm.does("dice:roll", gm.campaign.id, notation="2d6", label="Second thoughts"))
    gm.does("sprawls:create", gm.campaign.id, way="random")
    deletion = gm.does("sprawls:delete-peril", newest(Peril))
    clock.wait(days=90)
    purge()

    assert Roll.objects.get().binned
    assert "Second thoughts" in gm.journal()
    assert gm.undo(deletion).status_code == 204


def test_after_a_purge_every_page_opens_and_every_undo_works_or_is_refused(gm, owner, runner, clock):
    world = furnish(gm, owner, runner)
    gm.does("runs:stake", world["run"], peril=world["peril"])
    gm.does("runs:district", world["run"], choice=world["district"])
    gm.does("people:tie", world["person"], to="district", choice=world["district"])
    untying = gm.does("people:tie", world["person"], to="district", choice="")
    gm.does("sprawls:delete-sprawl", world["sprawl"])
    gm.does("dossiers:delete", runner.id)
    entries = Entry.objects.count()
    clock.wait(days=31)
    purge()

    assert [sprawl.id for sprawl in Sprawl.objects.all()] == [world["draft"]]
    assert (Entry.objects.count(), Person.objects.count()) == (entries, 1)
    assert "the district has been deleted for good" in gm.undo(untying).json()["message"]
    for action in Action.objects.exclude(entries__gms_see=False):
        with transaction.atomic():
            assert gm.post("campaigns:undo", gm.campaign.id, action.id).status_code in (204, 422)
            transaction.set_rollback(True)
    assert failing_pages(gm, world) == failing_pages(owner, world) == []


def test_a_campaign_goes_whole_and_its_players_keep_their_characters(gm, owner, runner, stranger, clock):
    furnish(gm, owner, runner)
    gm.does("campaigns:delete", gm.campaign.id)
    clock.wait(days=31)
    purge()

    assert {campaign.name for campaign in Campaign.objects.all()} == {"Elsewhere", "Between campaigns"}
    assert not Entry.objects.filter(campaign=gm.campaign.id).exists()
    assert Dossier.objects.get().portrait.jpeg
    assert "Tin Lily" in owner.reads("dossiers:sheet", runner.id)


def test_portraits_go_with_a_character_unless_a_copy_wears_one(owner, runner, clock):
    owner.does("dossiers:set-portrait", runner.id, picture=picture())
    owner.does("dossiers:duplicate", runner.id)
    for _ in range(2):
        owner.does("dossiers:set-portrait", runner.id, picture=picture())
    owner.does("dossiers:delete", runner.id)
    clock.wait(days=31)
    purge()

    assert Portrait.objects.get() == Dossier.objects.get().portrait
