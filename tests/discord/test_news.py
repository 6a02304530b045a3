"""What is posted, and what never is."""

import json

from dossiers.actions import play
from sixthworld.dice.models import Roll
from sprawls.models import Headline
from tests.discord.standin import ADDRESS
from tests.discord.table import labels, publish, roll
from tests.world import newest


def test_a_public_roll_is_posted_with_its_dice_and_can_neither_ping_nor_preview(owner, connected, discord):
    roll(owner, "Sneak", "move +1", "3 5")

    assert discord.catch_up() == [
        "**Oksana** · Sneak\n[3] [5] → **9 · Weak hit**\n-# move +1 · entered by hand"
    ]
    sent = json.loads(discord.requests[0].content)
    assert (sent["allowed_mentions"], sent["flags"]) == ({"parse": []}, 4)


def test_nothing_is_posted_from_before_connecting_or_from_a_secret_roll(gm, owner, discord):
    roll(owner, "Earlier")
    gm.does("discord:connect", gm.campaign.id, address=ADDRESS)
    for audience in ("me", "gm", "table"):
        roll(owner, audience, audience=audience)

    assert labels(discord.catch_up()) == ["table"]


def test_a_roll_that_changes_or_is_taken_back_is_posted_again(owner, runner, connected, discord):
    owner.command(runner, "mark", what="prep", by=1)
    owner.command(runner, "roll", move="stay-frosty", faces="3 3")
    assert "**6 · miss**" in discord.catch_up()[0]

    [spend] = [each.tap for each in Roll.objects.get().face.buttons if "Prep" in each.label]
    play.run_command(owner.viewer, "", runner.id, spend.command, spend.arguments)
    [changed] = discord.catch_up()
    assert changed.startswith("**Tin Lily** · Stay Frosty · changed\n[3] [3] → **7 · Weak hit**")

    slip = roll(owner, "Slip")
    discord.catch_up()
    owner.undo(slip)
    assert discord.catch_up() == ["~~Oksana · Slip · 7~~ was taken back"]


def test_a_headline_is_posted_unless_it_is_hidden_again_before_its_turn(gm, sprawl, connected, discord):
    for text in ("Removed in time", "The ferries have stopped."):
        gm.does("sprawls:add-headline", sprawl, headline=text)
    gm.does("sprawls:delete-headline", newest(Headline, text="Removed in time"))
    assert discord.catch_up() == ["**Word on the street:** The ferries have stopped."]

    gm.does("sprawls:add-headline", sprawl, headline="Hidden with its sprawl")
    gm.does("sprawls:show-sprawl", sprawl, shown=False)
    assert discord.catch_up() == []


def test_a_recap_is_posted_when_published_and_its_draft_never(gm, connected, discord):
    session = publish(gm, "It **rained**.")
    gm.does("journal:edit-draft", session, base="It **rained**.", value="Not ready")
    assert discord.catch_up() == ["## Session 1 · recap", "It **rained**."]

    publish(gm, "A typo")
    publish(gm, "It poured.")
    assert discord.catch_up() == ["## Session 1 · updated recap", "It poured."]


def test_a_long_recap_is_split_and_loses_no_word_to_a_pause(gm, connected, discord):
    words = [f"word{number}" for number in range(3_000)]
    publish(gm, " ".join(words))
    roll(gm, "After")
    for status in (200, 200, 429):
        discord.will_answer(status, Retry_After="3")

    _, *parts, last = discord.catch_up() + discord.catch_up(after=3)

    assert " ".join(parts).split() == words
    assert labels([last]) == ["After"]


def test_a_recap_withdrawn_half_way_stops_there(gm, connected, discord):
    session = publish(gm, "word " * 3_000)
    for status in (200, 200, 503):
        discord.will_answer(status)
    assert len(discord.catch_up()) == 2

    gm.does("journal:withdraw", session)
    assert discord.catch_up(after=2) == []


def test_a_topic_that_is_switched_off_is_left_out(gm, sprawl, connected, discord):
    gm.does("discord:switch", gm.campaign.id, topic="rolls", on=False)
    roll(gm, "Unposted")
    gm.does("sprawls:add-headline", sprawl, headline="Posted")
    assert discord.catch_up() == ["**Word on the street:** Posted"]

    gm.does("discord:switch", gm.campaign.id, topic="rolls", on=True)
    roll(gm, "Posted")
    assert labels(discord.catch_up()) == ["Posted"]


def test_a_roll_of_a_hundred_dice_shows_them_all(gm, connected, discord):
    roll(gm, "*" * 100, "100d20", "20 " * 100)

    assert "".join(discord.catch_up()).count("[20]") == 100
