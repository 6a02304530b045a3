"""Making, using and revoking tokens."""

import re
from datetime import timedelta

from django.test import Client
from django.urls import reverse

from sixthworld.accounts.actions import set_password
from sprawls.api import callers, tokens
from sprawls.models import ApiToken
from tests.api.bots import Bot, problem
from tests.factories import CampaignFactory

TOKEN = re.compile(r"sw_[\w-]{43}")


def me(header):
    return Client().get(reverse("api:me"), headers={"Authorization": header})


def test_a_token_is_shown_once_stored_hashed_and_by_default_reads_only_the_table(owner):
    reply = owner.post("tokens:make", name=" Stream  overlay ")
    [secret] = TOKEN.findall(reply.text)

    assert reply["Cache-Control"] == "no-store"
    assert not TOKEN.search(owner.reads("tokens:index") + str(list(ApiToken.objects.values())))
    assert me(f"bearer  {secret} ").json() == {
        "username": "Oksana",
        "token": "Stream overlay",
        "scope": "table",
        "campaign": None,
    }


def test_only_its_owner_sees_or_revokes_a_token_and_then_it_stops_at_once(gm, owner):
    bot, token = Bot(owner), ApiToken.objects.get()
    gm.does("tokens:revoke", token.id)
    assert token.id not in gm.reads("tokens:index")
    assert bot.get("me").status_code == 200

    owner.does("tokens:revoke", token.id)
    assert problem(bot.get("me")) == (401, "Authorization")


def test_the_last_use_is_shown_and_written_at_most_once_a_minute(owner):
    bot = Bot(owner)
    assert "never used" in owner.reads("tokens:index")
    bot.reads("me")
    first = ApiToken.objects.get().used_at
    bot.reads("me")
    assert ApiToken.objects.get().used_at == first
    assert "last used" in owner.reads("tokens:index")

    ApiToken.objects.update(used_at=first - timedelta(minutes=1))
    bot.reads("me")
    assert ApiToken.objects.get().used_at > first


def test_a_token_counts_only_in_the_header_and_is_never_repeated(owner):
    secret = Bot(owner).secret
    replies = [me(header) for header in (secret, f"Basic {secret}", f"Bearer {secret}é", "Bearer", "")]
    replies.append(Client().get(reverse("api:me"), {"token": secret}))

    for reply in replies:
        assert problem(reply) == (401, "Authorization")
        assert reply["WWW-Authenticate"] == "Bearer"
        assert secret not in reply.text


def test_a_token_needs_a_name_a_campaign_of_ones_own_and_room(owner, monkeypatch):
    assert owner.is_refused("tokens:make", name=" ")["field"] == "name"
    assert owner.post("tokens:make", name="Bot", campaign=CampaignFactory().id).status_code == 404
    monkeypatch.setattr(tokens, "TOKEN_LIMIT", 1)
    Bot(owner)
    assert "Revoke one" in owner.is_refused("tokens:make", name="Another")["message"]


def test_a_token_that_calls_too_often_is_told_when_to_come_back_and_others_go_on(owner, monkeypatch):
    monkeypatch.setattr(callers, "CALLS_A_MINUTE", 2)
    monkeypatch.setattr(callers, "time", lambda: 6_045)
    eager, other = Bot(owner), Bot(owner)

    replies = [eager.get("me") for _ in range(3)]
    assert [reply.status_code for reply in replies] == [200, 200, 429]
    assert replies[2]["Retry-After"] == "15"
    assert other.get("me").status_code == 200
    monkeypatch.setattr(callers, "time", lambda: 6_060)
    assert eager.get("me").status_code == 200


def test_a_page_on_another_origin_may_send_a_token_but_never_cookies(db):
    reply = Client().options(reverse("api:me"), headers={"Origin": "null"})

    assert (reply.status_code, reply["Access-Control-Allow-Origin"]) == (204, "*")
    assert "Authorization" in reply["Access-Control-Allow-Headers"]
    assert "Access-Control-Allow-Credentials" not in reply
    assert "Access-Control-Allow-Origin" not in Client().get(reverse("accounts:login"))


def test_a_new_password_revokes_that_users_tokens(owner, gm):
    mine, theirs = Bot(owner), Bot(gm)
    set_password(owner.user, "a new one, and long")
    assert (mine.get("me").status_code, theirs.get("me").status_code) == (401, 200)
