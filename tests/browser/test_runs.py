"""A GM preps a run and closes it, while a player changes their sheet and a second tab waits."""

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import DESKTOP
from tests.browser.eyes import SMALL_PHONE, faults
from tests.browser.hands import follow, saved, tap, wounds


@pytest.mark.parametrize(
    ("size", "scheme"), [(SMALL_PHONE, "dark"), (DESKTOP, "light")], ids=["phone", "desktop"]
)
def test_a_run_is_prepped_and_closed_once_through_live_changes(demo, visit, size, scheme):
    gm, samurai, *_ = demo["users"]
    page = visit(gm, demo["campaign"] + "runs/", size, color_scheme=scheme)
    page.get_by_label("Today in the campaign").fill("2060-02-27")
    tap(page, "Set the date")
    page.get_by_label("A new run").fill("W" * 100)
    follow(page, "button", "Prep it")
    page.get_by_label("Fee").fill("10,001¥")
    page.get_by_label("Employer").fill("Quill")
    tap(page, "Eastside Vory", exact=False)
    tap(page, "Old Docks")
    expect(page.locator(".page-head")).to_contain_text("10,001¥")
    assert faults(page) == []

    follow(page, "link", "Close the run")
    second = visit(gm, page.url)
    lines, vory = page.locator("#lines"), page.get_by_role("group", name="Eastside Vory")
    expect(lines).to_contain_text("Tin Lily earned 2,501¥")
    page.get_by_label("Tin Lily’s share").fill("lots")
    expect(page.get_by_role("group", name="Tin Lily")).to_contain_text("Type a whole number")
    assert faults(page) == []
    page.get_by_label("Tin Lily’s share").fill("4001")
    vory.get_by_label("−2").check()
    vory.get_by_label("free Advance").check()
    page.locator("#in-days").fill("30")
    expect(lines).to_contain_text("Kestrel earned 2,000¥")
    expect(lines).to_contain_text("Tin Lily rested 30 days; healed 4")

    headline = vory.get_by_label("Headline")
    headline.press_sequentially("The Vory  leave")
    headline.press("Enter")
    wounds(visit(samurai, samurai["dossier"])).last.click()
    expect(lines).to_contain_text("Tin Lily rested 30 days; healed 3")
    page.keyboard.type(" town")
    expect(headline).to_have_value("The Vory  leave town")
    expect(lines).to_contain_text("The Vory leave town")
    expect(lines).to_contain_text("Kestrel has a free Advance")
    assert faults(page) == []

    follow(page, "button", "Apply")
    expect(page.locator(".page-head")).to_contain_text("28 March 2060")
    expect(second.locator("#overtaken")).to_be_visible()
    tap(second, "Apply")
    expect(second.locator("#error-" + second.locator("[name=despite]").get_attribute("id"))).to_be_visible()
    assert faults(page) + faults(second) == []

    page.goto(demo["campaign"] + "history/")
    saved(page)
    page.locator(".event").first.get_by_role("button", name="Undo").click()
    expect(second.locator("#overtaken")).to_be_hidden()
    expect(second.locator("#step-days")).to_contain_text("27 February 2060")
