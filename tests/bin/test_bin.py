import pytest

from dossiers.actions import roster
from dossiers.models import Dossier
from sixthworld.campaigns.models import Member
from sprawls.actions import sprawls
from sprawls.models import District, Peril, Sprawl
from tests.world import newest


def test_a_character_is_listed_for_its_player_and_the_gm_alone(gm, owner, teammate, stranger, runner, clock):
    owner.does("dossiers:delete", runner.id)
    clock.wait(days=10, hours=1)

    assert ["Tin Lily" in each.reads("bin:index") for each in (gm, owner, teammate, stranger)] == [1, 1, 0, 0]
    assert "20 days left" in owner.reads("bin:index")


def test_a_restore_is_in_the_history_counts_once_and_can_be_undone(gm, owner, runner):
    gm.does("dossiers:delete", runner.id)
    receipt = owner.does("bin:dossier", runner.id, key="tap")

    assert owner.does("bin:dossier", runner.id, key="tap") == receipt
    assert gm.does("bin:dossier", runner.id) == {}
    assert gm.journal().count("was restored") == 1
    assert "Tin Lily" in owner.reads("dossiers:sheet", runner.id)
    owner.undo(receipt)
    assert "Tin Lily" in owner.reads("bin:index")


@pytest.mark.parametrize("parting", ["campaigns:remove", "campaigns:delete"])
def test_a_deleted_character_follows_its_player_out_of_the_campaign(gm, owner, runner, parting):
    gm.does("dossiers:delete", runner.id)
    member = [newest(Member, user=owner.user)] if parting == "campaigns:remove" else []
    gm.does(parting, gm.campaign.id, *member)

    assert "Tin Lily" not in gm.reads("bin:index")
    assert gm.post("bin:dossier", runner.id).status_code == 404
    assert "Tin Lily" in owner.reads("bin:index")
    owner.does("bin:dossier", runner.id)
    assert Dossier.objects.get(binned_at=None).campaign.shelf_of == owner.user


def test_a_campaign_is_listed_for_its_gms_alone(gm, owner):
    gm.does("campaigns:delete", gm.campaign.id)

    assert f"/campaigns/{gm.campaign.id}/restore/" in gm.reads("bin:index")
    assert gm.campaign.id not in owner.reads("bin:index") + gm.reads("home")


def test_a_sprawl_comes_back_without_the_peril_that_was_deleted_before_it(gm):
    gm.does("sprawls:create", gm.campaign.id, way="random")
    gm.does("sprawls:delete-peril", newest(Peril))
    gm.does("sprawls:delete-sprawl", newest(Sprawl))
    gm.does("bin:sprawl", newest(Sprawl))

    assert not Sprawl.objects.get().binned
    assert [peril.id for peril in Peril.objects.exclude(binned_at=None)] == [newest(Peril)]


def test_a_sprawl_whose_making_was_undone_comes_back_whole_and_still_hidden(gm, owner):
    gm.undo(gm.does("sprawls:create", gm.campaign.id, way="random"))
    assert not Peril.objects.filter(binned_at=None).exists()
    gm.does("bin:sprawl", newest(Sprawl))

    assert {row.binned for model in (Sprawl, Peril, District) for row in model.objects.all()} == {False}
    assert "was restored" not in owner.journal()


def test_a_gm_viewing_as_a_player_sees_that_players_bin_and_restores_nothing(gm, owner, runner, crewmate):
    for dossier in (runner, crewmate):
        gm.does("dossiers:delete", dossier.id)
    gm.does("campaigns:view-as", gm.campaign.id, member=newest(Member, user=owner.user))

    assert [name in gm.reads("bin:index") for name in ("Tin Lily", "Kestrel")] == [True, False]
    assert "viewing as" in gm.is_refused("bin:dossier", runner.id)["message"]


def test_restoring_keeps_to_a_campaigns_limits(gm, runner, monkeypatch):
    gm.does("dossiers:delete", runner.id)
    gm.undo(gm.does("sprawls:create", gm.campaign.id, way="guided"))
    monkeypatch.setattr(roster, "ROSTER_LIMIT", 0)
    monkeypatch.setattr(sprawls, "SPRAWL_LIMIT", 0)

    assert "Delete one first" in gm.is_refused("bin:dossier", runner.id)["message"]
    assert "Delete one first" in gm.is_refused("bin:sprawl", newest(Sprawl))["message"]
