import re

import pytest
from django.test import Client

from sixthworld.accounts.models import User
from sixthworld.campaigns.live import hub
from tests.cast import Person
from tests.factories import PASSWORD

NEW = " staple 電池 horse "


@pytest.fixture
def host(gm):
    User.objects.filter(id=gm.user.id).update(is_owner=True)
    return gm


def has_password(person, password):
    return User.objects.get(id=person.user.id).check_password(password)


def link_for(host, person):
    page = host.post("accounts:reset-links", other=person.user.id, password=PASSWORD).text
    return re.search(r'value="http://testserver(/accounts/reset/[^"]+)"', page)[1]


def test_a_new_password_keeps_this_device_and_signs_out_the_others(owner, monkeypatch):
    other_device, news = Person(owner.user, owner.campaign), []
    monkeypatch.setattr(hub, "publish", news.append)
    owner.post("accounts:account", password=PASSWORD, new_password=NEW)

    assert has_password(owner, NEW)
    assert (owner.get("home").status_code, other_device.get("home").status_code) == (200, 302)
    assert news == [hub.News(dismiss=owner.user.id)]


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("a guess", NEW, "not your password"),
        (PASSWORD, "short", "too short"),
        (PASSWORD, "password123", "too common"),
        (PASSWORD, "x" * 201, "at most 200"),
    ],
)
def test_a_bad_change_says_why_and_never_sends_the_old_password_back(owner, old, new, message):
    page = owner.post("accounts:account", password=old, new_password=new).text

    assert message in page
    assert old not in page
    assert has_password(owner, PASSWORD)


def test_a_phone_left_signed_in_is_no_way_to_guess_the_password(owner):
    for _ in range(10):
        owner.post("bin:delete-account", password="a guess")

    assert "Too many" in owner.post("accounts:account", password=PASSWORD, new_password=NEW).text
    assert has_password(owner, PASSWORD)


def test_a_reset_link_survives_a_preview_and_a_typo_and_then_works_once(host, teammate, client):
    link = link_for(host, teammate)
    assert "Devi" in Client().get(link).text
    assert "too short" in client.post(link, {"new_password": "short"}).text

    assert "Rust Belt Blues" in client.post(link, {"new_password": NEW}, follow=True).text
    assert teammate.get("home").status_code == 302
    assert Client().post(link, {"new_password": PASSWORD}).status_code == 404
    assert has_password(teammate, NEW)


def test_a_reset_link_is_for_one_user_and_for_three_days(host, teammate, client, settings):
    link = link_for(host, teammate)
    for other in (host.user.id, 10**30):
        assert client.get(link.replace(f"/{teammate.user.id}/", f"/{other}/")).status_code == 404

    assert settings.PASSWORD_RESET_TIMEOUT == 3 * 24 * 60 * 60
    settings.PASSWORD_RESET_TIMEOUT = -1
    assert "has expired" in client.get(link).text


def test_only_the_owner_makes_links_and_only_with_their_password(host, teammate):
    assert teammate.post("accounts:reset-links", other=host.user.id, password=PASSWORD).status_code == 404

    page = host.post("accounts:reset-links", other=teammate.user.id, password="a guess").text
    assert "not your password" in page
    assert f"/accounts/reset/{teammate.user.id}/" not in page


@pytest.mark.parametrize("other", ["", "0", "Devi", "9" * 30, "\0"])
def test_the_server_cannot_be_handed_to_nobody(host, other):
    assert 'id="other-error"' in host.post("accounts:hand-over", other=other, password=PASSWORD).text
    assert User.objects.get(is_owner=True) == host.user


def test_handing_the_server_over_moves_the_owners_pages(host, teammate):
    host.post("accounts:hand-over", other=teammate.user.id, password=PASSWORD)

    assert (host.get("backups:index").status_code, teammate.get("backups:index").status_code) == (404, 200)
