"""Getting each message there once and in order, whatever Discord answers."""

import httpx
import pytest
from django.db import connection

from sixthworld.campaigns.journal import rehearse
from sixthworld.dice.actions import throw
from sixthworld.dice.forms import Throw
from sixthworld.rules import dice
from sprawls.discord import delivery
from tests.cast import Person
from tests.discord.standin import ADDRESS
from tests.discord.table import labels, panel, roll
from tests.factories import MemberFactory


@pytest.fixture
def two_rolls(gm, connected):
    roll(gm, "First")
    roll(gm, "Second")


def test_a_tap_never_speaks_to_discord(gm, connected, discord):
    roll(gm)
    assert discord.requests == []

    delivery.deliver()
    assert len(discord.requests) == 1


def test_only_news_that_is_committed_rings_the_bell(gm, django_capture_on_commit_callbacks):
    with django_capture_on_commit_callbacks() as rung:
        roll(gm)  # with no webhook
    assert rung == []

    gm.does("discord:connect", gm.campaign.id, address=ADDRESS)
    with django_capture_on_commit_callbacks() as rung:
        rehearse(gm.viewer, lambda act: throw.__wrapped__(act, dice.parse("1d6"), Throw()))
        roll(gm, audience="gm")
    assert rung == []

    with django_capture_on_commit_callbacks() as rung:
        roll(gm)
    assert rung == [delivery.CHORE.bell.set]


@pytest.mark.django_db(transaction=True)
def test_no_transaction_is_open_while_discord_answers(two_rolls, discord):
    open_ones = []
    discord.meanwhile = lambda: open_ones.append(connection.in_atomic_block)
    discord.catch_up()

    assert open_ones == [False, False]


def test_a_second_process_leaves_a_claimed_webhook_alone(two_rolls, discord):
    discord.meanwhile = delivery.deliver

    assert labels(discord.catch_up()) == ["First", "Second"]


def test_a_message_whose_process_died_is_sent_by_the_next(two_rolls, discord):
    discord.answers.append(SystemExit())
    with pytest.raises(SystemExit):
        delivery.deliver()

    assert discord.catch_up(after=100) == []
    assert labels(discord.catch_up(after=20)) == ["First", "Second"]


def test_a_429_is_waited_out_for_as_long_as_it_says(gm, two_rolls, discord):
    discord.will_answer(429, Retry_After="20")

    assert discord.catch_up() == []
    assert 15 < delivery.CHORE.seconds <= 20
    assert "asked for a pause" in panel(gm)
    assert discord.catch_up(after=12) == []
    assert labels(discord.catch_up(after=8)) == ["First", "Second"]
    assert "asked for a pause" not in panel(gm)


def test_an_empty_bucket_is_waited_out_before_discord_has_to_say_so(two_rolls, discord):
    discord.will_answer(200, X_RateLimit_Remaining="0", X_RateLimit_Reset_After="20.5")

    assert labels(discord.catch_up()) == ["First"]
    assert labels(discord.catch_up(after=20.5)) == ["Second"]


@pytest.mark.parametrize(
    ("headers", "meanwhile"), [({}, ["Elsewhere"]), ({"X_RateLimit_Global": "true"}, [])]
)
def test_only_a_global_429_holds_up_other_campaigns(two_rolls, discord, headers, meanwhile):
    member = MemberFactory(is_gm=True)
    other = Person(member.user, member.campaign)
    other.does("discord:connect", member.campaign_id, address=ADDRESS)
    roll(other, "Elsewhere")
    discord.will_answer(429, Retry_After="60", **headers)

    assert labels(discord.catch_up()) == meanwhile


@pytest.mark.parametrize("wait", ["", "soon", "-1", "nan", "inf"])
def test_a_429_with_a_senseless_wait_is_still_a_pause_with_an_end(two_rolls, discord, wait):
    discord.will_answer(429, Retry_After=wait)
    delivery.deliver()

    assert delivery.CHORE.seconds > delivery.BUSY_SECONDS
    assert labels(discord.catch_up(after=86_400)) == ["First", "Second"]


def test_a_400_leaves_out_that_message_alone_and_tells_the_gm(gm, two_rolls, discord):
    discord.will_answer(400)

    assert labels(discord.catch_up()) == ["Second"]
    assert "1 message refused" in panel(gm)


def test_after_a_404_the_address_is_not_tried_again_and_a_new_one_gets_what_waited(gm, two_rolls, discord):
    discord.will_answer(404)
    discord.catch_up()
    roll(gm, "Third")
    discord.catch_up(after=86_400)

    assert len(discord.requests) == 1
    assert "Paste a new address" in panel(gm)
    assert "3 waiting" in panel(gm)
    gm.does("discord:connect", gm.campaign.id, address=ADDRESS.replace("Zq7", "New"))
    assert labels(discord.catch_up()) == ["First", "Second", "Third"]


def test_an_outage_or_a_redirect_loses_nothing_and_is_tried_less_and_less_often(two_rolls, discord):
    discord.answers.append(httpx.ReadTimeout("slow"))
    discord.will_answer(307, Location="https://example.invalid/")
    for status in (403, 500, 502, 503, 503):
        discord.will_answer(status)
    discord.catch_up()

    for tries, wait in enumerate((2, 4, 8, 16, 32, 60, 60), start=1):
        assert (len(discord.requests), discord.posted) == (tries, [])
        discord.catch_up(after=wait)
    assert labels(discord.posted) == ["First", "Second"]
    assert {request.url.host for request in discord.requests} == {"discord.com"}


@pytest.mark.parametrize("route", ["discord:disconnect", "campaigns:delete"])
def test_disconnecting_or_deleting_the_campaign_stops_what_was_waiting(gm, two_rolls, discord, route):
    gm.does(route, gm.campaign.id)

    assert discord.catch_up() == []


def test_the_test_message_is_sent_once_and_names_the_campaign(gm, connected, discord):
    gm.does("campaigns:rename", gm.campaign.id, base=gm.campaign.name, value="Rust_Belt")
    gm.does("discord:test", gm.campaign.id)

    assert discord.catch_up() == ["**Rust\\_Belt** is connected. This is a test from Sixth World."]
    assert "Last posted" in panel(gm)
