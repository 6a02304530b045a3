"""The dice tray on a phone."""

from playwright.sync_api import expect

from tests.browser.eyes import SMALL_PHONE, faults


def tap(page, name, role="button"):
    page.get_by_role(role, name=name, exact=True).tap()


def test_a_roll_built_by_taps_shows_its_odds_and_reaches_another_device(demo, visit):
    gm, player = demo["users"][:2]
    phone = visit(player, f"{demo['campaign']}rules/", SMALL_PHONE)
    other = visit(gm, f"{demo['campaign']}dice/", SMALL_PHONE, color_scheme="light")
    other.get_by_label("Label", exact=True).fill("half typed")
    odds, last = phone.get_by_role("region", name="Odds"), phone.get_by_role("region", name="Your last roll")

    tap(phone, "Menu")
    tap(phone, "Dice")
    tap(phone, "Move", "radio")
    tap(phone, "Modifier: one less")
    expect(odds).to_contain_text("58.3% miss")  # 21 in 36
    phone.get_by_label("Boosted").tap()
    expect(odds).to_contain_text("91.7% weak")
    phone.get_by_label("Label", exact=True).fill("Jump the gap")
    tap(phone, "Roll")

    expect(last).to_contain_text("move -1 boosted")
    expect(last).to_be_in_viewport()
    total = last.locator(".total").inner_text()
    expect(other.locator("#rolls .event").first).to_contain_text("Jump the gap")
    expect(other.locator("#rolls .total").first).to_have_text(total)
    expect(other.locator("#announcer")).to_contain_text("Jump the gap")
    expect(other.get_by_label("Label", exact=True)).to_have_value("half typed")
    assert f"Jump the gap. {total}." in phone.locator("#drawer [aria-live]", has_text="Jump").aria_snapshot()

    # A mistake is pointed at and goes once it is mended, and typing carries on while the odds arrive.
    tap(phone, "Type", "radio")
    tap(phone, "Roll")
    notation = phone.get_by_label("Notation")
    expect(notation).to_have_accessible_description(
        "Expected a roll such as 2d6+1, move +1, sr4 10, sr3 6 tn 4 or fate +3, but found nothing."
    )
    phone.keyboard.type("sr4 x")
    expect(odds.locator("mark")).to_have_text("x")
    phone.keyboard.press("Backspace")
    phone.keyboard.type("3")
    expect(odds).to_contain_text("70.4% success")  # 19 in 27
    expect(phone.get_by_role("alert")).to_have_count(0)

    # Real dice count once.
    phone.get_by_label("Real dice").fill("1 3 5")
    tap(phone, "Roll")
    expect(last).to_contain_text("entered by hand")
    expect(phone.get_by_label("Real dice")).to_have_value("")
    expect(notation).to_have_value("sr4 3")

    expect(other.locator("#rolls .event").first.locator(".die.hit")).to_have_count(1)
    assert faults(phone) + faults(other) == []
