import re
from datetime import timedelta

import pytest
from django.test import Client
from django.urls import reverse
from django.utils import timezone

from sixthworld.accounts.models import User
from sixthworld.campaigns.models import Campaign, Invite, Member
from tests.cast import sheet_of
from tests.factories import PASSWORD

NEWCOMER = {"username": "Ilya", "password": PASSWORD}


def invite(gm):
    gm.does("campaigns:invite", gm.campaign.id, days=7)
    return re.search(r"/join/[\w-]+/", gm.reads("campaigns:people", gm.campaign.id))[0]


def member_id(person):
    return Member.objects.get(user=person.user, campaign=person.campaign).id


def is_in(person):
    return person.get("table", person.campaign.id).status_code == 200


def test_any_account_starts_a_campaign_as_its_gm_and_a_retry_starts_no_second(owner):
    for _ in range(2):
        path = owner.post("campaigns:start", name=" Neon  Rain ", key="once").headers["HX-Redirect"]

    assert Member.objects.get(user=owner.user, campaign__name="Neon Rain").is_gm
    assert "Invite players" in owner.client.get(path).text


def test_a_newcomer_picks_a_name_and_a_password_and_is_in(gm):
    page = Client().post(invite(gm), NEWCOMER, follow=True).text

    assert "You have no runner here yet" in page
    assert not Member.objects.get(user__username="Ilya").is_gm
    assert "joined the campaign" in gm.journal()


def test_opening_an_invite_joins_nobody(gm, stranger):
    link = invite(gm)

    assert "Join as Stranger" in stranger.client.get(link).text
    assert not is_in(stranger)
    stranger.client.post(link)
    assert is_in(stranger)


def test_a_gm_who_opens_their_own_invite_stays_gm(gm):
    gm.client.post(invite(gm))
    assert gm.viewer.is_gm


@pytest.mark.parametrize("end", ["expired", "revoked"])
def test_a_dead_invite_makes_no_account(gm, end):
    link = invite(gm)
    if end == "expired":
        Invite.objects.update(expires_at=timezone.now() - timedelta(seconds=1))
    else:
        gm.does("campaigns:revoke", gm.campaign.id, Invite.objects.get().id)

    assert "Ask the GM for a new one" in Client().post(link, NEWCOMER).text
    assert not User.objects.filter(username="Ilya").exists()


def test_players_never_see_an_invite(gm, owner):
    link = invite(gm)

    assert link not in owner.reads("campaigns:people", gm.campaign.id)
    assert "invite link" in gm.journal()
    assert "invite link" not in owner.journal()


def test_an_invite_made_on_the_gms_laptop_carries_the_rooms_address(gm, settings):
    settings.LAN_URLS, settings.ALLOWED_HOSTS = ["http://lan.test:8000"], ["127.0.0.1", "testserver"]
    invite(gm)
    page = gm.client.get(
        reverse("campaigns:people", args=[gm.campaign.id]), headers={"Host": "127.0.0.1:8000"}
    )

    assert 'value="http://lan.test:8000/join/' in page.text


@pytest.mark.parametrize("by", ["gm", "owner"])
def test_a_member_who_goes_keeps_their_character(request, gm, owner, runner, by):
    request.getfixturevalue(by).does("campaigns:remove", gm.campaign.id, member_id(owner))

    assert not is_in(owner)
    assert gm.get("dossiers:sheet", runner.id).status_code == 404
    assert "Tin Lily" in owner.reads("home")
    owner.command(runner, "mark", what="xp", by=1)
    assert sheet_of(runner).xp == 1


def test_a_removed_member_cannot_come_back_by_the_old_link(gm, owner):
    old = invite(gm)
    gm.does("campaigns:remove", gm.campaign.id, member_id(owner))

    assert "Ask the GM for a new one" in owner.client.post(old).text
    assert not is_in(owner)
    owner.client.post(invite(gm))
    assert is_in(owner)


def test_undoing_a_removal_brings_back_the_member_and_their_character(gm, owner, runner):
    gm.undo(gm.does("campaigns:remove", gm.campaign.id, member_id(owner)))

    assert is_in(owner)
    assert "Tin Lily" in gm.reads("dossiers:sheet", runner.id)


def test_a_character_played_since_it_left_cannot_be_pulled_back(gm, owner, runner):
    removal = gm.does("campaigns:remove", gm.campaign.id, member_id(owner))
    owner.command(runner, "edit", path="notes", value="What I think of that GM")

    assert "has left this campaign" in gm.undo(removal).json()["message"]
    assert not is_in(owner)


def test_a_campaign_always_has_a_gm(gm, owner):
    assert "needs a GM" in gm.is_refused("campaigns:remove", gm.campaign.id, member_id(gm))["message"]
    assert (
        "needs a GM" in gm.is_refused("campaigns:role", gm.campaign.id, member_id(gm), is_gm=False)["message"]
    )

    gm.does("campaigns:role", gm.campaign.id, member_id(owner), is_gm=True)
    gm.does("campaigns:remove", gm.campaign.id, member_id(gm))
    assert owner.viewer.is_gm
    assert not is_in(gm)


def test_a_deleted_campaign_leaves_players_their_characters_and_can_be_restored(gm, owner, runner):
    gm.does("campaigns:delete", gm.campaign.id)
    assert not is_in(gm)
    assert gm.campaign.id not in owner.reads("home")
    assert "Tin Lily" in owner.reads("dossiers:sheet", runner.id)

    gm.does("campaigns:restore", gm.campaign.id)
    assert "Bring in" in owner.reads("table", gm.campaign.id)


def test_a_house_rule_changes_every_sheet_and_undoes(gm, owner, runner):
    receipt = gm.does("campaigns:setting", gm.campaign.id, setting="quick-xp", on=True)
    assert 'aria-label="XP 6"' not in owner.reads("dossiers:sheet", runner.id)

    gm.undo(receipt)
    assert 'aria-label="XP 10"' in owner.reads("dossiers:sheet", runner.id)
    assert Campaign.objects.get(id=gm.campaign.id).settings == {}
