"""Which addresses a GM may paste, and where the secret in one goes."""

import logging

import httpx
import pytest

from sixthworld.campaigns.models import Entry
from sprawls.models import Webhook
from tests.discord.standin import ADDRESS, NUMBER, SECRET
from tests.discord.table import panel, roll

PATH = f"/api/webhooks/{NUMBER}/{SECRET}"
POSTED_TO = f"https://discord.com/api/v10/webhooks/{NUMBER}/{SECRET}?wait=true"


def address_used(gm, discord, typed):
    gm.does("discord:connect", gm.campaign.id, address=typed)
    gm.does("discord:test", gm.campaign.id)
    discord.catch_up()
    return str(discord.requests[-1].url)


def test_each_form_of_discords_own_address_posts_to_the_same_place(gm, discord):
    forms = [
        ADDRESS,
        f"  <{ADDRESS}/>\r\n",
        f"{ADDRESS}?wait=false",
        f"discord.com{PATH}",
        f"HTTPS://Discordapp.com{PATH}",
        f"https://ptb.discord.com{PATH}",
        f"https://canary.discord.com/api/v9/webhooks/{NUMBER}/{SECRET}",
    ]
    assert [address_used(gm, discord, typed) for typed in forms] == [POSTED_TO] * len(forms)
    assert len(discord.requests) == len(forms)


def test_an_address_may_name_a_thread(gm, discord):
    thread = "thread_id=987654321098765432"
    assert address_used(gm, discord, f"{ADDRESS}?{thread}&wait=true") == f"{POSTED_TO}&{thread}"


@pytest.mark.parametrize(
    "typed",
    [
        "",
        f"http://discord.com{PATH}",
        f"https://example.invalid{PATH}",
        f"https://discord.com.example.invalid{PATH}",
        f"https://discord.com@example.invalid{PATH}",
        f"https://example.invalid/discord.com{PATH}",
        f"https://notdiscord.com{PATH}",
        f"https://diſcord.com{PATH}",
        f"https://discord.com:8443{PATH}",
        f"https://discord.com/channels/{NUMBER}/{NUMBER}",
        f"{ADDRESS}/../../users",
        f"{ADDRESS}/slack",
        f"{ADDRESS}?thread_id=x",
        ADDRESS[:-20],
        ADDRESS * 20,
    ],
)
def test_any_other_address_is_refused_without_being_repeated(gm, typed):
    refusal = gm.is_refused("discord:connect", gm.campaign.id, address=typed)

    assert refusal["field"] == "address"
    assert SECRET[:20] not in refusal["message"]
    assert not Webhook.objects.exists()


def test_the_secret_reaches_no_page_no_entry_and_no_log(gm, connected, discord, caplog):
    caplog.set_level(logging.DEBUG)
    discord.answers.append(httpx.ConnectError(f"Cannot reach {ADDRESS}"))
    roll(gm)
    discord.catch_up()
    in_trouble = panel(gm)
    assert discord.catch_up(after=2)

    assert "cannot be reached" in in_trouble
    assert SECRET not in f"{in_trouble} {panel(gm)} {caplog.text} {list(Entry.objects.values())}"


def test_a_player_is_told_only_that_there_is_a_channel(gm, owner):
    assert "Discord" not in panel(owner)
    gm.does("discord:connect", gm.campaign.id, address=ADDRESS)

    assert "has connected a Discord channel" in panel(owner)
    assert f"…{NUMBER[-4:]}" in panel(gm)
    assert f"…{NUMBER[-4:]}" not in panel(owner)
