"""What a person does on a page."""

from playwright.sync_api import expect


def saved(page):
    expect(page.locator("#status")).to_have_text("Live · saved")


def visible(scope, role, name, exact=True):
    return scope.get_by_role(role, name=name, exact=exact).locator("visible=true").first


def tap(page, name, exact=True):
    """In the drawer if one is open, and then on the raised card, as a finger would."""
    drawer, card = page.locator("#drawer[open]"), page.locator("#raised:visible")
    on_card = card.count() and card.get_by_role("button", name=name, exact=exact).count()
    if card.count() and not on_card and not drawer.count():
        page.keyboard.press("Escape")
    button = visible(drawer if drawer.count() else card if on_card else page, "button", name, exact)
    opens = button.get_attribute("data-open")
    if opens:
        with page.expect_response(lambda response: opens.split("?")[0] in response.url):
            button.click()
        expect(page.locator("#drawer-title")).to_be_visible()
    else:
        button.click()
    at_rest(page)


def at_rest(page):
    expect(page.locator(".htmx-request, .htmx-swapping, .htmx-settling, [aria-busy]")).to_have_count(0)
    expect(page.locator("#status")).not_to_have_text("Saving…")


def press(page, scope, name, exact=True):
    visible(scope, "button", name, exact).click()
    at_rest(page)


def follow(page, role, name):
    with page.expect_navigation():
        visible(page, role, name).click()
    saved(page)


def choose(page, label):
    page.locator("#drawer label", has_text=label).first.click()
    at_rest(page)


def open_tab(page, name):
    page.keyboard.press("Escape")
    visible(page, "link", name).click()


def leave_shop(page):
    """It is open again after a purchase."""
    expect(page.locator("#drawer-title")).to_have_text("Shop")
    page.keyboard.press("Escape")


def throw(page, faces, button="Roll"):
    """Finish the open drawer with real dice."""
    if not page.locator("#in-faces").is_visible():
        page.locator("#drawer summary").click()
    page.locator("#in-faces").fill(faces)
    tap(page, button)
    expect(page.locator("#drawer")).to_be_hidden()


def make_move(page, move, faces, *choices):
    open_tab(page, "Moves")
    tap(page, f"Read {move}")
    for label in choices:
        choose(page, label)
    throw(page, faces)


def wounds(page):
    return page.locator(".vitals .boxes.large :is([aria-pressed=true], .filled, i.hatched)")


def vital(page, label):
    return page.locator(".vitals :is(.heading, .stat)", has_text=label).locator("b")


def card(page):
    """The newest roll in the log."""
    return page.locator("#log .card").first
