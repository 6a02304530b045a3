"""Rolls, commands and Doom, and what comes of a body that cannot be read."""

import pytest
from django.urls import reverse

from sixthworld.campaigns.models import Action
from sixthworld.dice.models import Roll
from sprawls.models import Peril
from tests.api.bots import Bot, accepted, problem
from tests.cast import sheet_of
from tests.world import city


@pytest.fixture
def bot(owner):
    return Bot(owner)


def test_a_roll_replies_with_its_dice_and_is_in_the_journal_that_the_pages_show(bot, gm, campaign):
    reply = bot.does("roll", campaign.id, notation="2D6 − 1", faces="3 5", label="Climb")

    assert (reply["roll"]["result"]["dice"], reply["roll"]["result"]["total"]) == ([3, 5], 7)
    assert (reply["changed"], reply["event"]["actor"], reply["event"]["rolls"]) == (
        True,
        "Oksana",
        [reply["roll"]],
    )
    assert "Climb" in gm.journal()


def test_a_blind_roll_is_made_but_not_shown_to_its_roller(bot, campaign):
    reply = bot.does("roll", campaign.id, notation="2d6", audience="gm")

    assert reply == {"changed": True, "event": None, "roll": None}
    assert Roll.objects.get().audience == "gm"


def test_a_cards_follow_up_can_be_sent_just_as_it_is_given(bot, runner):
    bot.does("dossier-command", runner.id, "mark", what="prep", by=1)
    missed = bot.does("dossier-command", runner.id, "roll", move="stay-frosty", faces="3 3")["roll"]
    [prep] = [tap for tap in missed["follow_ups"] if "Prep" in tap["label"]]
    saved = accepted(bot.taps(prep))["roll"]

    assert (missed["result"]["outcome"], saved["result"]["outcome"]) == ("miss", "weak")
    assert (saved["id"], sheet_of(runner).prep, sheet_of(runner).xp) == (missed["id"], 0, 0)


def test_a_drawers_questions_are_the_arguments_of_its_command(bot, runner):
    drawer = bot.reads("dossier-drawer", runner.id, "hit")
    [stun] = [each for each in drawer["questions"] if each["label"] == "Stun"]
    [two] = [tap for tap in drawer["items"][0]["taps"] if tap["label"] == "2"]
    accepted(bot.taps(two, **{stun["argument"]: [stun["value"]]}))

    assert (stun["many"], sheet_of(runner).stun, sheet_of(runner).lethal) == (True, 2, 0)


def test_a_drawer_hands_what_it_was_opened_with_on_to_its_command(bot, runner):
    drawer = bot.reads("dossier-drawer", runner.id, "move", move="stay-frosty")

    assert accepted(bot.taps(drawer["submit"]))["roll"]["label"] == "Stay Frosty"


def test_a_call_repeated_with_its_key_counts_once_and_replies_the_same(bot, campaign):
    key = "0b9d1a52-7c3e-4f0a-9a57-3d1f6e8c2b44"
    first, again = (bot.does("roll", campaign.id, notation="9d100", retry=each) for each in (key, f'"{key}"'))

    assert (again, Roll.objects.count()) == (first, 1)
    assert problem(bot.post("roll", campaign.id, notation="1d6", retry="a b")) == (422, "Idempotency-Key")


def test_an_event_is_undone_and_a_command_that_changes_nothing_says_so(bot, campaign, runner):
    marked = bot.does("dossier-command", runner.id, "mark", what="xp", by=2.0, on=None)
    assert sheet_of(runner).xp == 2
    bot.does("undo", campaign.id, marked["event"]["id"])
    assert sheet_of(runner).xp == 0

    same = bot.does("dossier-command", runner.id, "edit", path="name", base="Tin Lily", value="Tin Lily")
    assert same == {"changed": False, "event": None, "roll": None}


def test_doom_rises_with_a_reason_for_the_gm_and_a_headline_for_the_table(gm, bot, campaign):
    peril = Peril.objects.get(id=city(gm)["peril"])
    reply = Bot(gm).does("doom", peril.id, change="mark", reason="A bribe", headline="Prices soar.")

    def lines(event):
        return [(line["kind"], line["summary"], line["aside"]) for line in event["lines"]]

    rose, headline = ("peril", f"rose to Doom {peril.marked + 1}"), ("headline", "Prices soar.", "")
    assert lines(reply["event"]) == [(*rose, "A bribe"), headline]
    assert lines(bot.reads("journal", campaign.id)["events"][-1]) == [(*rose, ""), headline]
    assert problem(Bot(gm).post("doom", peril.id, change="explode")) == (422, "change")


def test_a_commands_refusal_is_the_pages_own(bot, owner, runner):
    for name, form in (("mark", {"what": "xp", "by": "1.5"}), ("mark", {"by": "1"}), ("fly", {})):
        reply = bot.post("dossier-command", runner.id, name, **form)
        assert (reply.status_code, reply.json()) == (
            422,
            owner.is_refused("dossiers:command", runner.id, name, **form),
        )


def test_an_argument_that_a_command_does_not_take_is_refused(bot, runner):
    reply = bot.post("dossier-command", runner.id, "roll", move="stay-frosty", dice="6 6")

    assert problem(reply) == (422, "dice")
    assert "faces" in reply.json()["message"]


BAD_BODIES = {
    "misspelt": ('{"notation": "2d6", "audiance": "gm"}', 422, "audiance"),
    "bad dice": ('{"notation": "2dx"}', 422, "notation"),
    "bad faces": ('{"notation": "2d6", "faces": "7 1"}', 422, "faces"),
    "no notation": ("{}", 422, "notation"),
    "empty": ("", 400, ""),
    "a list for a text": ('{"notation": ["2d6"]}', 422, "notation"),
    "nested": ('{"notation": "2d6", "label": {"a": 1}}', 422, "label"),
    "a long list": ('{"label": [' + "1," * 200 + "1]}", 422, "label"),
    "a NUL": ('{"notation": "2d6", "label": "\\u0000"}', 422, "label"),
    "half a surrogate": ('{"notation": "2d6", "label": "\\ud800"}', 400, ""),
    "not a number": ('{"notation": NaN}', 400, ""),
    "a huge number": ('{"notation": ' + "9" * 5_000 + "}", 400, ""),
    "deep": ("[" * 100_000, 400, ""),
    "not an object": ("[]", 400, ""),
    "a form": ("notation=2d6", 400, ""),
    "UTF-16": ('{"notation": "2d6"}'.encode("utf-16"), 400, ""),
    "too large": ('{"label": "' + "x" * 1_000_000 + '"}', 413, ""),
    "too large for any page": ("x" * 3_000_000, 413, ""),
}


def test_a_bad_body_is_answered_with_its_cause_and_field_and_changes_nothing(bot, campaign):
    path = reverse("api:roll", args=[campaign.id])
    got = {name: problem(bot.send(path, body)) for name, (body, *_) in BAD_BODIES.items()}

    assert got == {name: tuple(expected) for name, (_, *expected) in BAD_BODIES.items()}
    assert not Action.objects.exists()


def test_a_body_saved_by_a_windows_editor_is_read(bot, campaign):
    body = '\ufeff{\r\n"label": "義善",\r\n"notation": "1d6"\r\n}\r\n'

    assert accepted(bot.send(reverse("api:roll", args=[campaign.id]), body))["roll"]["label"] == "義善"


def test_a_wrong_method_address_or_framing_is_answered_in_json(bot, campaign):
    path = reverse("api:roll", args=[campaign.id])

    assert problem(bot.client.get(path)) == (405, "")
    assert problem(bot.client.get("/api/v1/campaigns/")) == (404, "")
    assert problem(bot.client.get("/api/v1/campaigns/%00")) == (404, "")
    assert problem(bot.client.get("/api/v1/me?" + "a&" * 2_000)) == (400, "")
    assert problem(bot.send(f"{path}?audience=gm", {"notation": "1d6"})) == (422, "audience")
    assert problem(bot.client.generic("POST", path, headers={"Transfer-Encoding": "chunked"}))[0] == 411
