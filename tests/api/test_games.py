"""The API on every game's sample campaign: replies as the schema describes them, and never a crash."""

from random import Random

import pytest
from django.urls import reverse

from sixthworld.rules.registry import GAMES
from sprawls.api import callers
from tests.api.bots import Bot
from tests.api.described import as_described
from tests.cast import rolled_back
from tests.group import seeded_dice
from tests.samples import gathered
from tests.thorough import THOROUGH

pytestmark = [pytest.mark.django_db, pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)]

ODD = [
    *("", " ", "0", "-1", "−3", "2,350¥", "1d6", "6 6", "義善", "a/b/#c", "\x00", "\n", "x" * 500, "%s{0}'"),
    *(0, 1, -1, 99, 10**30, 1.5, 1e308, True, False, None, [], ["1"], [1, "x"], [[1]], {"a": 1}),
]


@pytest.fixture
def bot(game, monkeypatch):
    seeded_dice(monkeypatch)
    monkeypatch.setattr(callers, "CALLS_A_MINUTE", 10**6)
    (gm, *_), _ = gathered(game)
    bot = Bot(gm)
    bot.campaign = gm.viewer.campaign.id
    return bot


def taps_in(reply):
    if isinstance(reply, dict) and {"path", "arguments", "chosen"} <= set(reply):
        yield reply
    elif isinstance(reply, dict | list):
        for part in reply.values() if isinstance(reply, dict) else reply:
            yield from taps_in(part)


def sheets_of(bot):
    dossiers = as_described(bot.get("campaign", bot.campaign))["dossiers"]
    return [as_described(bot.get("dossier", each["id"])) for each in dossiers]


def tried(call, *arguments, **more):
    with rolled_back():
        response = call(*arguments, **more)
    assert response.status_code in (200, 422), (arguments, more, response.text)
    return response


def test_every_reply_is_as_described_and_a_tap_of_each_sort_can_be_sent_as_it_is_given(game, bot):
    for call in (("me",), ("games",), ("game", game.id), ("campaigns",), ("journal", bot.campaign)):
        assert "message" not in as_described(bot.get(*call))
    for sprawl in as_described(bot.get("sprawls", bot.campaign))["sprawls"]:
        assert as_described(bot.get("sprawl", sprawl["id"]))["name"] == sprawl["name"]

    assert set(bot.reads("game", game.id)["dossier"]["commands"]) == set(game.commands)
    for sheet in (sheets := sheets_of(bot)):
        assert len([each for each in sheet["values"].values() if each["number"] is not None]) >= 3
        assert any(taps_in(sheet["rolls"]))

    replies, seen = [*sheets, as_described(bot.get("scene", bot.campaign))], set()
    for reply in replies:
        for tap in taps_in(reply):
            if (sort := (tap["path"].split("/")[3], tap["kind"], tap["name"], *tap["arguments"])) not in seen:
                seen.add(sort)
                replies.append(as_described(tried(bot.taps, tap)))
                assert "no argument of that name" not in replies[-1].get("message", ""), tap

    assert sum(bool(reply.get("changed")) for reply in replies) > 5


def values_for(schema, chance):
    """Mostly what its schema allows, so that a call gets past validation and into the rules."""
    fitting = [*schema.get("enum", ()), *(schema[key] for key in ("minimum", "maximum") if key in schema)]
    return chance.choice(fitting if fitting and chance.random() < 0.8 else ODD)


def test_generated_arguments_never_crash_a_command_or_a_drawer(game, bot):
    chance, rules = Random(8), bot.reads("game", game.id)
    threat = bot.reads("scene", bot.campaign)["threats"][0]["id"]
    ids = {"dossier": sheets_of(bot)[0]["id"], "threat": threat, "scene": bot.campaign}
    for sheet, sheet_id in ids.items():
        for kind in ("command", "drawer") if rules[sheet] else ():
            for name, schema in [*rules[sheet][f"{kind}s"].items()] * (2 if THOROUGH else 1):
                arguments = {
                    key: values_for(each, chance)
                    for key, each in schema["properties"].items()
                    if key in schema.get("required", ()) or chance.random() < 0.3
                }
                if kind == "drawer":
                    arguments = {key: str(value) for key, value in arguments.items()}
                path = reverse(f"api:{sheet}-{kind}", args=[sheet_id, name])
                tried(bot.taps, {"kind": kind, "path": path, "arguments": arguments})
