"""Campaigns, sheets, sprawls and the journal."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from sixthworld.campaigns.queries import shelf_of
from sixthworld.controls import Controls
from sixthworld.rules.blocks import Stat
from sprawls.api.shapes.blocks import items_of
from sprawls.models import Peril
from tests.api.bots import Bot, problem
from tests.world import city, fight


@pytest.fixture
def bot(owner):
    return Bot(owner)


def rolls(person, *labels, **form):
    for label in labels:
        person.does("dice:roll", person.campaign.id, notation="1d6", label=label, **form)


def labels(page):
    return "".join(roll["label"] for event in page["events"] for roll in event["rolls"])


def test_a_token_lists_the_campaigns_that_it_reaches(gm, campaign):
    shelf = shelf_of(gm.user.id)

    def listed(bot):
        return [(each["id"], each["gm"], each["shelf"]) for each in bot.reads("campaigns")["campaigns"]]

    assert listed(Bot(gm)) == [(campaign.id, True, False), (shelf.id, True, True)]
    assert listed(Bot(gm, campaign=campaign.id)) == [(campaign.id, True, False)]
    assert listed(Bot(gm, "table")) == [(campaign.id, False, False)]
    assert problem(Bot(gm, "table").get("campaign", shelf.id)) == (404, "")


def test_a_sheet_gives_its_derived_values_as_numbers_and_follows_each_change(bot, owner, runner):
    assert bot.reads("dossier", runner.id)["values"]["hard"]["number"] == 0
    owner.command(runner, "nudge", path="stats/hard", by=-1)
    owner.command(runner, "mark", what="lethal", by=2)
    owner.command(runner, "mark", what="stun", by=1)
    sheet = bot.reads("dossier", runner.id)

    assert (sheet["values"]["hard"]["number"], sheet["values"]["hard"]["text"]) == (-1, "−1")
    assert [sheet["values"]["wounds"][key] for key in ("number", "hatched", "size")] == [3, 1, 8]
    [move] = [each for each in sheet["rolls"] if each["label"] == "Rock & Roll"]
    assert move["number"] == -1
    assert move["odds"] == pytest.approx({"strong": 3 / 36, "weak": 12 / 36, "miss": 21 / 36}, abs=1e-6)
    assert sheet["stored"]["xp"] == 0


@pytest.mark.parametrize(
    ("figure", "number", "numbers"),
    [
        ("+2", 2, [2]),
        ("−2,350¥", -2350, [-2350]),
        ("5.4", 5.4, [5.4]),
        ("4 (6)", None, [4, 6]),
        ("3-5", None, [3, 5]),
        ("9M", None, [9]),
        ("None", None, []),
    ],
)
def test_a_figure_is_given_as_the_numbers_in_it(figure, number, numbers):
    [item] = items_of(Controls("", editable=False), [Stat("Figure", figure)])

    assert (item.number, item.numbers, item.text) == (number, numbers, figure)


def test_a_campaign_says_who_plays_whom_with_their_vitals(bot, campaign, runner, crewmate):
    roster = bot.reads("campaign", campaign.id)

    assert [(each["username"], each["gm"], each["dossiers"]) for each in roster["members"]] == [
        ("Marlowe", True, []),
        ("Oksana", False, [runner.id]),
        ("Devi", False, [crewmate.id]),
    ]
    assert [
        (each["name"], each["mine"], each["values"]["wounds"]["size"]) for each in roster["dossiers"]
    ] == [
        ("Tin Lily", True, 8),
        ("Kestrel", False, 8),
    ]


def test_a_sheet_offers_commands_only_to_a_token_that_could_run_them(bot, owner, teammate, runner):
    def offers(reader):
        return '"kind":"command"' in reader.get("dossier", runner.id).text

    assert [offers(each) for each in (bot, Bot(owner, "read"), Bot(teammate))] == [True, False, False]


def test_a_peril_shows_a_player_as_much_as_has_been_revealed(bot, gm):
    ids = city(gm)
    marked = Peril.objects.get(id=ids["peril"]).marked

    def seen(reader, level):
        gm.does("sprawls:reveal-peril", ids["peril"], level=level)
        perils = [
            each for each in reader.reads("sprawl", ids["sprawl"])["perils"] if each["id"] == ids["peril"]
        ]
        return [
            (each["doom"] and each["doom"]["marked"], bool(each["crisis"]), each["gm"]) for each in perils
        ]

    assert [seen(bot, level) for level in range(4)] == [
        [],
        [(None, False, None)],
        [(marked, False, None)],
        [(marked, True, None)],
    ]
    assert seen(Bot(gm), 0) == [(marked, True, {"table_sees": "hidden", "notes": ""})]


def test_a_player_gets_only_the_faces_of_revealed_threats(bot, gm, campaign):
    fight(gm)
    gm.does("threats:add", campaign.id, ref="goblin", scene=True)

    def seen(reader):
        return [
            (each["name"], bool(each["vitals"])) for each in reader.reads("scene", campaign.id)["threats"]
        ]

    assert seen(bot) == [("Ghoul", False)]
    assert seen(Bot(gm)) == [("Ghoul", True), ("Goblin", True)]


def test_the_journal_pages_backward_and_forward_with_no_gap_or_repeat(bot, gm, campaign):
    rolls(gm, *"abcde")

    def walk(page, direction, cursor):
        pages = [page]
        while pages[-1]["more"]:
            pages.append(bot.reads("journal", campaign.id, limit=2, **{direction: pages[-1][cursor]}))
        return [labels(each) for each in pages]

    assert walk(bot.reads("journal", campaign.id, limit=2), "before", "older") == ["de", "bc", "a"]
    assert walk(bot.reads("journal", campaign.id, limit=2, after="start"), "after", "newer") == [
        "ab",
        "cd",
        "e",
    ]


def test_polling_gives_what_is_new_and_does_not_stir_for_a_secret(bot, gm, campaign):
    empty = bot.reads("journal", campaign.id)
    rolls(gm, "a")
    first = bot.reads("journal", campaign.id, after=empty["newer"])
    quiet = bot.reads("journal", campaign.id, after=first["newer"], limit=1)
    rolls(gm, "x", "y", audience="gm")
    assert bot.reads("journal", campaign.id, after=first["newer"], limit=1) == quiet

    rolls(gm, "b")
    assert (labels(first), labels(bot.reads("journal", campaign.id, after=quiet["newer"]))) == ("a", "b")


def test_a_cursor_from_elsewhere_and_a_misspelt_argument_are_refused(bot, gm, stranger, campaign):
    elsewhere = stranger.user.memberships.get().campaign_id
    foreign = Bot(stranger).does("roll", elsewhere, notation="1d6")["event"]["id"]
    mistakes = [{"after": foreign}, {"before": "x", "after": "start"}, {"limit": 101}, {"seenby": "table"}]

    for query in (*mistakes, {"seen_by": "players"}):
        assert problem(bot.get("journal", campaign.id, **query)) == (422, next(iter(query)))


def test_a_longer_page_of_the_journal_takes_no_more_queries(bot, gm, campaign):
    def count():
        rolls(gm, *"abc")
        with CaptureQueriesContext(connection) as queries:
            bot.reads("journal", campaign.id)
        return len(queries)

    bot.reads("me")
    assert count() >= count()
