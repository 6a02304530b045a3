import logging

import pytest
from django.conf import settings
from django.db import OperationalError
from django.test import Client
from django.urls import reverse

from sixthworld import guards
from sixthworld.campaigns import access
from sixthworld.campaigns.models import Action, Invite


def test_a_form_past_the_limit_is_refused_and_changes_nothing(owner, runner):
    before, address = Action.objects.count(), reverse("dossiers:command", args=[runner.id, "edit"])

    response = owner.client.post(
        address,
        "path=notes&value=" + "a" * 2**21,
        "application/x-www-form-urlencoded",
        HTTP_HX_REQUEST="true",
    )

    assert (response.status_code, response.json()["message"]) == (
        413,
        "The server takes up to 2 MB at a time.",
    )
    assert Action.objects.count() == before


def test_only_somebody_who_is_signed_in_may_send_a_large_upload(owner, runner):
    def status(client, megabytes):
        address = reverse("dossiers:set-portrait", args=[runner.id])
        return client.post(address, {}, CONTENT_LENGTH=str(megabytes * 2**20)).status_code

    assert (status(Client(), 3), status(owner.client, 111)) == (413, 413)
    assert owner.client.post(reverse("home"), {"padding": "a" * 2**21}).status_code == 405


def test_one_sender_going_too_fast_slows_nobody_else_and_recovers(owner, teammate, monkeypatch):
    now = [0.0]
    monkeypatch.setattr(guards, "ALLOWANCE", 5)
    monkeypatch.setattr(guards, "monotonic", lambda: now[0])

    assert [owner.get("home").status_code for _ in range(6)] == [200] * 5 + [429]
    assert (teammate.get("home").status_code, owner.get("health").status_code) == (200, 200)
    now[0] += 0.02
    assert [owner.get("home").status_code for _ in range(3)] == [200, 200, 429]


@pytest.mark.parametrize(("forwarded", "status"), [("https", 200), ("", 200), ("http", 301)])
def test_the_public_address_counts_as_https_unless_the_proxy_says_otherwise(db, settings, forwarded, status):
    settings.PUBLIC_URL, settings.SECURE_SSL_REDIRECT = "https://games.example.org", True
    settings.ALLOWED_HOSTS = ["games.example.org"]
    headers = {"Host": "games.example.org", "X-Forwarded-Proto": forwarded}

    assert Client().get("/accounts/login/", headers=headers).status_code == status


def test_a_failure_is_logged_by_its_route_and_not_by_its_secret_address(gm, monkeypatch, caplog):
    gm.does("campaigns:invite", gm.campaign.id)
    token = Invite.objects.get().token

    def broken(*args):
        raise OperationalError("database or disk is full")

    monkeypatch.setattr(access.Invite.objects, "select_related", broken)
    with caplog.at_level(logging.ERROR):
        response = Client(raise_request_exception=False).get(reverse("campaigns:join", args=[token]))

    [record], [keep] = caplog.records, settings.LOGGING["handlers"]["console"]["filters"]
    assert keep(record)
    assert record.getMessage() == "GET /join/<slug:token>/ failed"
    assert (response.status_code, "nothing was saved" in response.text) == (503, True)
