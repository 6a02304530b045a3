"""What players never read of an NPC."""

import pytest

from sixthworld.campaigns.history import visible_entries
from sprawls.models import Threat
from tests.cast import Person


@pytest.fixture
def player(group):
    viewer = group.viewer("Terry")
    return Person(viewer.campaign.members.get(user=viewer.user_id).user, viewer.campaign)


def everything(group, player):
    terry, campaign = group.stage.ids["Terry"], player.campaign.id
    pages = [player.reads(route, terry) for route in ("dossiers:sheet", "dossiers:history", "printing:page")]
    pages += [player.reads(route, campaign) for route in ("table", "campaigns:history")]
    pages += [player.reads("dossiers:drawer", terry, "attack"), str(group.sheet("Terry").document())]
    return " ".join([*pages, player.reads("dossiers:drawer", terry, "invoke", roll=group.roll("Terry").id)])


def test_a_hidden_sniper_can_line_up_a_shot_without_being_named(group, player):
    group.threat("Zzyzx", "sniper", shown=False)
    group.do("Scene", "hand-off", to="$Terry")
    group.fight("Zzyzx", "+000", "Terry", "0000", weapon="@Rifle", manner="virtual")
    group.do("Zzyzx", "fate-points", by=1)
    group.invoke("Zzyzx", "Patient")
    assert "Something unseen" in everything(group, player)
    group.do("Terry", "absorb")
    group.do("Terry", "roll", skill="Spot")
    read = everything(group, player)
    assert "Lined up" in read
    assert [each for each in ("Zzyzx", "Rifle", "Patient", group.stage.ids["Zzyzx"]) if each in read] == []
    assert "no longer in the scene" in group.refusal("Terry", "attack", target="$Zzyzx")


def test_a_hidden_npcs_own_rolls_and_invokes_leave_no_line_for_players(group, player):
    group.threat("Zzyzx", "sniper", shown=False)
    group.do("Scene", "add-situation", name="Fog", free=1, side="gm")
    before = visible_entries(player.viewer).count()
    group.do("Zzyzx", "roll", skill="Sneak")
    assert "only 0" in group.refusal("Zzyzx", "invoke", roll="$roll", aspect="@Fog")
    group.do("Zzyzx", "fate-points", by=1)
    group.invoke("Zzyzx", "Fog")
    assert visible_entries(player.viewer).count() == before


def test_a_revealed_npc_keeps_its_ratings_and_aspects_to_itself(group, player):
    group.fight("Gary", "0000", "Terry", "0000", weapon="@Heavy pistol")
    read = everything(group, player)
    assert "Heavy pistol at Terry" in read
    assert [each for each in ("This Is My Turf", "+2 Hit", "+2 Street", "Gives up") if each in read] == []


def test_an_npc_that_is_hidden_again_leaves_the_turn_order(group):
    group.do("Scene", "hand-off", to="$Gary")
    Threat.objects.update(shown=False)
    assert "Gary" not in str(group.shown("Terry"))
