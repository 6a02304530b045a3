"""With no pointer at all: every control is reached by Tab, in sight, and every result is read out."""

import re

from playwright.sync_api import expect

from tests.browser.conftest import DESKTOP
from tests.browser.hands import at_rest, saved, visible, vital, wounds

MOST_TABS = 150
# Where Tab leads from here: 0 if the element has the focus.
WAY = """(element) => element === document.activeElement ? 0
  : document.activeElement.compareDocumentPosition(element) & Node.DOCUMENT_POSITION_FOLLOWING ? 1 : -1"""
IN_SIGHT = """(element) => {
  const { x, y, width, height } = element.getBoundingClientRect();
  const ringed = getComputedStyle(element.closest("label") ?? element).outlineStyle !== "none";
  return ringed && element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
}"""


def reach(page, control):
    element = control.element_handle()
    for _ in range(MOST_TABS):
        if not (way := element.evaluate(WAY)):
            assert element.evaluate(IN_SIGHT), f"The focus on {control} cannot be seen"
            return
        page.keyboard.press("Tab" if way > 0 else "Shift+Tab")
    raise AssertionError(f"Tab does not reach {control}")


def press(page, name):
    """The button whose name begins so."""
    button = visible(page, "button", re.compile(f"^{re.escape(name)}"))
    reach(page, button)
    page.keyboard.press("Enter")
    at_rest(page)
    return button


def leave_by(page, role, name):
    reach(page, visible(page, role, name))
    with page.expect_navigation():
        page.keyboard.press("Enter")
    saved(page)


def fill(page, label, text):
    reach(page, page.get_by_label(label))
    page.keyboard.type(text)


def pick(page, *names):
    for name in names:
        press(page, name)
        assert page.evaluate("document.activeElement !== document.body"), f"{name} lost the focus"
    leave_by(page, "link", "Next")


def test_a_runner_is_created_rolls_and_takes_damage(demo, visit):
    page = visit(demo["users"][1], demo["campaign"], DESKTOP)
    leave_by(page, "button", "Build step by step")
    pick(page, "Street Samurai")
    fill(page, "Street name", "Anvil")
    pick(page, "Ork")
    pick(page, *["Hard: one more", "Steady: one more"] * 2, "Sharp: one more", "Smooth: one less")
    pick(page, "Ballistic Vest", "Katana", "Ares Predator", "HK227", "Combat Knife")
    pick(page, "Cybereyes", "Smartlink", "Dermal Plating")
    fill(page, "What you will always do", "Pay my debts.")
    pick(page, "CQC Expert")
    pick(page, "Arms dealer", "Bartender")
    pick(page, "Roll 3d6")
    leave_by(page, "button", "Finish")
    expect(vital(page, "Armor")).to_have_text("3")

    page.keyboard.press("/")
    page.keyboard.type("drop science")
    move = press(page, "Recall")
    expect(page.locator("#announcer")).to_contain_text("Anvil · Recall")
    expect(move).to_be_focused()

    opener = press(page, "Take a hit")
    press(page, "5 takes 2")
    expect(page.locator("#announcer")).to_contain_text("Anvil took 2")
    expect(opener).to_be_focused()

    box = visible(page, "button", "Wounds 3")
    reach(page, box)
    page.keyboard.press("Space")
    saved(page)
    expect(wounds(page)).to_have_count(3)
    expect(box).to_be_focused()
