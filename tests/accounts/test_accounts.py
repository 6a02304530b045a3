import pytest
from django.urls import reverse

from sixthworld.accounts.access import first_account_token
from sixthworld.accounts.models import User
from tests.factories import PASSWORD, UserFactory

pytestmark = pytest.mark.django_db


def first_link():
    return reverse("accounts:first", args=[first_account_token()])


def test_the_first_link_makes_the_owner_and_then_stops_working(client):
    link = first_link()
    response = client.post(link, {"username": "Marlowe", "password": PASSWORD}, follow=True)

    assert "Your campaigns" in response.text
    assert User.objects.get().is_owner
    assert client.post(link, {"username": "Second", "password": PASSWORD}).status_code == 404
    assert User.objects.count() == 1


def test_a_guessed_first_link_makes_no_account(client):
    response = client.post(
        reverse("accounts:first", args=["0" * 32]), {"username": "Eve", "password": PASSWORD}
    )

    assert response.status_code == 404
    assert not User.objects.exists()


def test_the_demos_users_do_not_use_up_the_first_link(client):
    UserFactory()
    assert "First account" in client.get(first_link()).text


@pytest.mark.parametrize(
    ("username", "password", "message"),
    [
        ("Marlowe", "short", "too short"),
        ("Marlowe", "password123", "too common"),
        ("tomás", PASSWORD, "already has that name"),
        ("M" * 41, PASSWORD, "at most 40"),
        ("Mar\x07lowe", PASSWORD, "control character"),
    ],
)
def test_a_bad_sign_up_says_why_and_keeps_what_was_typed(client, username, password, message):
    UserFactory(username="TOMÁS")
    page = client.post(first_link(), {"username": username, "password": password}).text

    assert message in page
    assert f'value="{username}"' in page
    assert User.objects.count() == 1


@pytest.mark.parametrize("typed", ["Tomás Vega", "tomás vega", "  TOMA\u0301S   VEGA "])
def test_a_name_signs_in_however_a_phone_capitalises_it(client, typed):
    UserFactory(username="Tomás Vega")
    response = client.post("/accounts/login/", {"username": typed, "password": PASSWORD}, follow=True)

    assert "Sign out" in response.text


def test_a_wrong_password_does_not_sign_in(client):
    UserFactory(username="Marlowe")
    response = client.post("/accounts/login/", {"username": "Marlowe", "password": PASSWORD.upper()})

    assert "do not match" in response.text
    assert client.get("/").status_code == 302


def test_pages_allow_no_script_or_style_from_elsewhere_and_are_not_cached(client):
    headers = client.get("/accounts/login/").headers

    assert "default-src 'self'" in headers["Content-Security-Policy"]
    assert "unsafe" not in headers["Content-Security-Policy"]
    assert "no-store" in headers["Cache-Control"]


def test_the_health_check_is_one_query_even_for_somebody_signed_in(client, gm, django_assert_num_queries):
    for asker in (client, gm.client):
        with django_assert_num_queries(1):
            assert asker.get("/healthz").text == "ok\n"
