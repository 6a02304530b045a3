from django.db import connection

from dossiers.models import Dossier, PrivateNote
from sixthworld.accounts.models import User
from sixthworld.campaigns.models import Campaign, Entry, Member
from tests.bin.pages import failing_pages
from tests.factories import PASSWORD
from tests.world import furnish, newest


def depart(person, password=PASSWORD):
    """The page that says why not, or nothing if the account has gone."""
    response = person.post("bin:delete-account", password=password)
    assert User.objects.filter(id=person.user.id).exists() == (response.status_code == 200)
    connection.check_constraints()
    return response.text


def test_it_takes_the_password(owner):
    assert "not your password" in depart(owner, "a guess")
    assert not depart(owner)
    assert owner.get("home").status_code == 302


def test_history_keeps_the_name_and_the_character_waits_for_another_player(gm, owner, teammate, runner):
    world = furnish(gm, owner, runner)
    public = Entry.objects.count()
    owner.does("dossiers:private-note", runner.id, value="I am the mole")
    assert "Stays in Rust Belt Blues, for another player" in owner.reads("bin:delete-account")
    assert not depart(owner)

    assert Entry.objects.count() == public + 2  # the character's release, and the leaving
    assert not PrivateNote.objects.exists()
    assert "Oksana" in teammate.journal()
    assert "deleted their account" in teammate.journal()
    assert failing_pages(gm, world) == []
    teammate.does("dossiers:claim", runner.id)
    assert Dossier.objects.get(id=runner.id).owner == teammate.user


def test_undo_cannot_give_anything_to_a_deleted_account(gm, owner, teammate, runner):
    gift = owner.does("dossiers:hand-over", runner.id, member=newest(Member, user=teammate.user))
    assert not depart(owner)

    assert "the owner has been deleted for good" in gm.undo(gift).json()["message"]
    leaving = Entry.objects.latest("id").action_id
    assert "deleted for good" in gm.is_refused("campaigns:undo", gm.campaign.id, leaving)["message"]


def test_what_nobody_else_could_reach_is_named_first_and_then_erased(gm, owner, runner, stranger):
    owner.does("dossiers:move", runner.id)
    owner.does("campaigns:start", name="Solo notes")
    doomed = owner.reads("bin:delete-account").partition("Stays with your groups")[0]
    assert [name in doomed for name in ("Tin Lily", "Solo notes", "Rust Belt")] == [True, True, False]
    assert not depart(owner)

    assert {campaign.name for campaign in Campaign.objects.all()} == {"Rust Belt Blues", "Elsewhere"}
    assert not Dossier.objects.exists()


def test_the_only_gm_must_first_make_another(gm, owner):
    assert "only GM of Rust Belt Blues" in depart(gm)
    gm.does("campaigns:role", gm.campaign.id, newest(Member, user=owner.user), is_gm=True)

    assert not depart(gm)
    assert owner.viewer.is_gm


def test_a_gms_deleted_campaign_goes_with_them_but_not_a_players_deleted_character(gm, owner, runner):
    owner.does("dossiers:delete", runner.id)
    gm.does("campaigns:delete", gm.campaign.id)
    assert not depart(gm)

    assert not Campaign.objects.filter(id=gm.campaign.id).exists()
    owner.does("bin:dossier", runner.id)
    assert "Tin Lily" in owner.reads("home")


def test_the_servers_owner_must_first_hand_it_over(gm, owner):
    User.objects.filter(id=owner.user.id).update(is_owner=True)
    assert "You own this server" in depart(owner)
    owner.post("accounts:hand-over", other=gm.user.id, password=PASSWORD)

    assert not depart(owner)
    assert User.objects.get(is_owner=True) == gm.user
