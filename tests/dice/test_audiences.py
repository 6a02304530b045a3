"""Who learns of a roll."""

import pytest
from django.urls import reverse

from sixthworld.campaigns.live import hub
from sixthworld.dice.models import Roll
from tests.dice.rolling import labels, log_page, roll, tray

# A total that nothing else on a page could spell, with or without its comma.
NOTATION, FACES, TOTALS = "1d1000 x 1000", "737", ("737000", "737,000", ">737<")
PAGES = ("dice:page", "dice:tray", "table", "campaigns:log", "campaigns:history")


def everything(person):
    return "".join(person.reads(route, person.campaign.id) for route in PAGES)


def shows_the_result(text):
    return any(total in text for total in TOTALS)


@pytest.mark.parametrize(
    ("audience", "seen_by"),
    [("table", [True, True, True]), ("me", [True, True, False]), ("gm", [True, False, False])],
)
def test_a_players_result_reaches_its_audience_alone(gm, owner, teammate, audience, seen_by):
    roll(owner, NOTATION, FACES, audience=audience)
    assert [shows_the_result(everything(person)) for person in (gm, owner, teammate)] == seen_by


def test_a_gm_sees_their_own_secret_roll_in_the_tray(gm, owner):
    roll(gm, NOTATION, FACES, audience="gm")
    assert shows_the_result(tray(gm))
    assert not shows_the_result(everything(owner))


def test_a_blind_roll_is_acknowledged_without_its_result_even_on_a_retry(owner, campaign):
    form = {"notation": NOTATION, "faces": FACES, "audience": "gm", "label": "Spot the tail", "key": "tap"}
    for _ in range(2):
        reply = owner.post("dice:roll", campaign.id, at=reverse("dice:page", args=[campaign.id]), **form)
        assert "Sent to the GM" in reply.headers["Receipt"]
        assert "Roll again: Spot the tail" in reply.text
        assert not shows_the_result(reply.text + str(reply.headers))


def test_a_blind_rolls_outcome_cannot_be_found_by_filtering(gm, owner):
    roll(owner, "move +0", "1 1", audience="gm", label="Sneak")
    assert "snake eyes" not in tray(owner)
    for outcome in ("miss", "snake-eyes"):
        assert labels(log_page(gm, outcome=outcome)) == ["Sneak"]
        assert labels(log_page(owner, outcome=outcome)) == []


def test_undoing_a_blind_roll_does_not_reveal_it(gm, owner, campaign):
    roll(owner, NOTATION, FACES, audience="gm")
    action = campaign.actions.get()
    assert owner.post("campaigns:undo", campaign.id, action.id).status_code == 404
    gm.does("campaigns:undo", campaign.id, action.id)
    assert not shows_the_result(everything(owner))


@pytest.mark.parametrize("audience", ["me", "gm"])
def test_other_players_get_no_sign_of_a_private_roll(gm, owner, teammate, audience, monkeypatch):
    def view():
        return teammate.viewer.cursor, log_page(teammate), tray(teammate)

    before, published = view(), []
    monkeypatch.setattr(hub, "publish", published.append)
    roll(owner, "2d6", audience=audience)
    assert view() == before
    [news] = published
    assert set(news.stale) & set(gm.viewer.audiences)
    assert not set(news.stale) & set(teammate.viewer.audiences)


def test_the_gm_can_tell_a_shared_roll_from_a_blind_one(gm, owner):
    roll(owner, "2d6", audience="gm")
    assert "Oksana sees this too" not in log_page(gm)
    roll(owner, "2d6", audience="me")
    assert "Oksana sees this too" in log_page(gm)


def test_an_outsider_finds_no_tray(stranger, campaign):
    for route in ("dice:page", "dice:tray", "dice:odds"):
        assert stranger.get(route, campaign.id).status_code == 404
    assert stranger.post("dice:roll", campaign.id, notation="2d6").status_code == 404
    assert not Roll.objects.exists()
