from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest
from django.test import Client

from sixthworld.accounts.models import Attempt
from tests.clock import Clock
from tests.factories import PASSWORD, UserFactory

# Documentation addresses, which only label requests inside this process.
TABLE, ELSEWHERE = "192.0.2.1", "198.51.100.7"
IN, WRONG, WAIT = 302, 200, 429


@pytest.fixture
def users(db):
    return [UserFactory(username=name) for name in ("Oksana", "Devi")]


def attempt(name, password=PASSWORD, at=TABLE, device=None):
    form = {"username": name, "password": password}
    return (device or Client()).post("/accounts/login/", form, REMOTE_ADDR=at)


def guess(name, times, **where):
    return [attempt(name, "wrong", **where).status_code for _ in range(times)]


def test_the_eleventh_try_waits_even_if_it_is_right_and_waiting_does_not_prolong_it(users, monkeypatch):
    clock = Clock(monkeypatch)
    assert guess("Oksana", 5) + guess(" OKSANA ", 6) == [WRONG] * 10 + [WAIT]

    clock.wait(minutes=14)
    assert guess("Oksana", 10) == [WAIT] * 10
    assert "Try again in 1 minute," in attempt("Oksana").text
    clock.wait(minutes=1)
    assert attempt("Oksana").status_code == IN
    assert not Attempt.objects.exists()


def test_a_name_that_does_not_exist_is_treated_the_same_and_is_not_stored(users):
    assert guess("hunter2", 11) == [WRONG] * 10 + [WAIT]
    assert "hunter2" not in str(list(Attempt.objects.values()))


def test_signing_in_clears_only_ones_own_count(users):
    guess("Oksana", 9)
    guess("Devi", 9)
    attempt("Devi")

    assert guess("Devi", 2) + guess("Oksana", 2) == [WRONG, WRONG, WRONG, WAIT]


def test_one_phone_cannot_lock_out_the_table_however_many_names_it_tries(users):
    for number in range(11):
        guess(f"Somebody {number}", 10)

    assert guess("Somebody else", 4) == [WRONG] * 3 + [WAIT]
    assert attempt("Devi").status_code == IN


def test_guessers_in_many_places_get_fewer_tries_and_cannot_lock_the_user_out(users):
    for number in range(10):
        guess("Oksana", 10, at=f"203.0.113.{number}")

    assert guess("Oksana", 4, at=ELSEWHERE) == [WRONG] * 3 + [WAIT]
    assert attempt("Oksana").status_code == IN


def test_a_browser_that_has_signed_in_before_is_not_locked_out_by_its_own_network(users):
    hers, his = Client(), Client()
    for name, device in (("Oksana", hers), ("Devi", his)):
        attempt(name, device=device)
        device.post("/accounts/logout/")
    his.cookies[f"device-{users[0].id}"] = his.cookies[f"device-{users[1].id}"].value

    guess("Oksana", 10)
    assert attempt("Oksana", device=his).status_code == WAIT
    assert attempt("Oksana", device=hers).status_code == IN
    assert guess("Oksana", 11, device=hers) == [WRONG] * 10 + [WAIT]


@pytest.mark.parametrize(
    ("first", "second", "answer"),
    [
        ("2001:db8::1", "2001:db8::ffff", WAIT),
        ("2001:db8::1", "2001:db8:0:1::1", IN),
        (f"::ffff:{TABLE}", f"::ffff:{ELSEWHERE}", IN),
    ],
)
def test_one_ipv6_network_is_one_address(users, first, second, answer):
    guess("Oksana", 10, at=first)

    assert attempt("Oksana", at=second).status_code == answer


def test_two_processes_asked_at_once_allow_ten_tries_between_them(new_server):
    def wrong(server):
        token = "a" * 32
        form = {"username": "Oksana", "password": "wrong", "csrfmiddlewaretoken": token}
        address, headers = f"{server.url}/accounts/login/", {"Cookie": f"csrftoken={token}"}
        return httpx.post(address, data=form, headers=headers, trust_env=False, timeout=60).status_code

    one, two = new_server(), new_server(postgres="")
    two.environment = one.environment
    servers = [one.start(), two.start()]
    with ThreadPoolExecutor(4) as pool:
        answers = list(pool.map(wrong, servers * 8))
    answers += [wrong(server) for server in servers * 2]

    assert sorted(answers) == [WRONG] * 10 + [WAIT] * 10
