"""Whatever goes wrong, a person gets one of our pages and a script gets a message."""

import pytest
from django.test import Client
from django.urls import reverse

from sixthworld import guards
from sixthworld.accounts.models import User


def unknown_host(ask, **_):
    return ask("GET", "/", HTTP_HOST="elsewhere.test")


def a_gms_page(ask, campaign, **_):
    return ask("GET", reverse("screen:page", args=[campaign.id]))


def no_such_page(ask, **_):
    return ask("GET", "/no/such/page")


def a_buttons_address(ask, **_):
    return ask("GET", reverse("campaigns:start"))


def too_large(ask, **_):
    return ask("GET", "/", CONTENT_LENGTH=str(3 * 2**20))


def too_fast(ask, monkeypatch, **_):
    monkeypatch.setattr(guards, "ALLOWANCE", 0)
    return ask("GET", "/")


def a_bug(ask, monkeypatch, **_):
    monkeypatch.setattr(User, "get_session_auth_hash", lambda user: 1 / 0)
    return ask("GET", "/")


TROUBLES = {
    unknown_host: (400, "Cannot read that"),
    a_gms_page: (403, "Not yours to change"),
    no_such_page: (404, "Nothing here"),
    a_buttons_address: (405, "Not a page"),
    too_large: (413, "Too large"),
    too_fast: (429, "Too fast"),
    a_bug: (500, "The server failed"),
}


@pytest.fixture
def client(owner):
    client = Client(enforce_csrf_checks=True, raise_request_exception=False)
    client.force_login(owner.user)
    return client


def is_ours(response, title):
    return all(part in response.text for part in (f"<h1>{title}</h1>", "css/base.css", 'href="/"'))


@pytest.mark.parametrize("trouble", TROUBLES)
def test_each_trouble_has_our_page_and_a_message_for_scripts(trouble, client, campaign, monkeypatch):
    status, title = TROUBLES[trouble]

    page = trouble(client.generic, campaign=campaign, monkeypatch=monkeypatch)
    client.defaults["HTTP_HX_REQUEST"] = "true"
    reply = trouble(client.generic, campaign=campaign, monkeypatch=monkeypatch)

    assert (page.status_code, reply.status_code) == (status, status)
    assert is_ours(page, title)
    assert reply.json()["message"] in page.text


def test_a_form_with_a_stale_token_gets_our_page(client):
    client.get("/")
    response = client.post(reverse("accounts:logout"), {"csrfmiddlewaretoken": "a" * 64})

    assert response.status_code == 403
    assert is_ours(response, "That page was stale")


def test_the_wrong_method_is_still_told_the_right_one(client):
    assert client.get(reverse("accounts:logout"))["Allow"] == "POST, OPTIONS"
