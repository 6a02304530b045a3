"""A GM at a desk and a player on a small phone keep the journal together."""

from playwright.sync_api import expect

from tests.browser.conftest import DESKTOP
from tests.browser.eyes import SMALL_PHONE, faults
from tests.browser.hands import follow, make_move, saved, tap, visible

WIDE = "W" * 200
AWKWARD = f"###### Clues\n{WIDE} `{WIDE}`\n\n```\n{WIDE}\n```\n\n{'> ' * 40}deep\n\n[](/)\n\n#\n\nThe end"


def test_the_table_shares_notes_and_reads_the_recap_once_it_is_published(demo, visit):
    gm = visit(demo["users"][0], demo["campaign"] + "journal/", DESKTOP, color_scheme="light")
    player = visit(demo["users"][1], demo["campaign"] + "journal/", SMALL_PHONE)
    earlier = player.locator(".chapter").count()
    tap(gm, "Start", exact=False)
    expect(player.locator(".chapter")).to_have_count(earlier + 1)
    for page in (gm, player):
        follow(page, "link", f"Session {earlier + 1}")

    player.get_by_label("Shared notes, in Markdown").fill(AWKWARD)
    expect(visible(gm, "heading", "Clues")).to_be_visible()
    player.context.set_offline(True)
    player.keyboard.type("\n\nFrom the phone")
    gm.get_by_label("Shared notes, in Markdown").fill(f"From the desk\n\n{AWKWARD}")
    saved(gm)
    player.context.set_offline(False)
    for page in (gm, player):
        merged = f"From the desk\n\n{AWKWARD}\n\nFrom the phone"
        expect(page.get_by_label("Shared notes, in Markdown")).to_have_value(merged)

    sheet = visit(demo["users"][1], demo["users"][1]["dossier"])
    make_move(sheet, "Stay Frosty", "1 1")
    expect(player.locator("#what-happened .card")).to_have_count(1)
    tap(gm, "Draft from the log")
    expect(gm.locator("#preview")).to_contain_text("Highs and lows")
    gm.get_by_label("Draft, in Markdown").press("Control+End")
    gm.keyboard.type("\n\nIt **rained**.")
    expect(gm.locator("#preview strong").last).to_have_text("rained")
    assert "rained" not in player.content()
    gm.keyboard.type(" Hard.")
    tap(gm, "Publish")
    expect(player.locator("#recap")).to_contain_text("It rained. Hard.")
    assert faults(gm) + faults(player) == []

    gm.set_viewport_size(SMALL_PHONE)
    follow(player, "link", "All sessions")
    assert faults(gm) + faults(player) == []
    tap(gm, "Withdraw")
    expect(player.locator(".chapter").first).to_contain_text("No recap yet.")
