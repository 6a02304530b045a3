"""People, the table page, the search and the television, in a browser."""

from playwright.sync_api import expect

from tests.browser.conftest import DESKTOP
from tests.browser.eyes import SMALL_PHONE, faults
from tests.browser.hands import follow, saved, tap

TELEVISION = {"width": 1920, "height": 1080}


def test_a_kept_name_is_revealed_to_the_table_and_found_by_search(demo, visit):
    gm = visit(demo["users"][0], demo["campaign"] + "npcs/", SMALL_PHONE)
    table = visit(demo["users"][1], demo["campaign"], SMALL_PHONE)
    search = visit(demo["users"][2], demo["campaign"] + "search/", SMALL_PHONE, color_scheme="light")
    search.get_by_label("Search the campaign").press_sequentially("zelazna o'neil")
    expect(search.locator("#tally")).to_contain_text("Nothing matches")

    tap(gm, "Names")
    found = faults(gm)
    names = gm.locator("#panel .row b")
    first = names.all_text_contents()
    gm.get_by_role("button", name="More names").click()
    expect(names).not_to_have_text(first)
    name = names.first.text_content()
    tap(gm, f"Keep {name}")
    follow(gm, "link", f"Kept: open {name}")
    gm.get_by_label("Description").fill("Sells guns on Żelazna as O'Neil / <Ghost>.")
    tap(gm, "Halcyon Biotech", exact=False)
    tap(gm, f"Reveal {name}")

    expect(table.get_by_role("region", name="People")).to_contain_text(name)
    expect(search.locator("#hits mark")).to_have_text(["Żelazna", "O'Neil"])
    assert found + faults(gm) + faults(table) + faults(search) == []
    search.locator("#hits a").click()
    expect(search.get_by_text("Sells guns on Żelazna as O'Neil / <Ghost>.")).to_be_visible()
    saved(search)
    search.go_back()
    expect(search.locator("#hits a")).to_contain_text(name)


def open_television(gm, server, device):
    tap(gm, "Television")
    tap(gm, "Make a link")
    television = device(server.url, TELEVISION)
    television.goto(gm.get_by_label("Television link").input_value())
    saved(television)
    return television


def test_the_television_fits_a_long_order_of_turns_with_no_name_cut_short(server, visit, device):
    demo = server.demo("shadowrun4")
    campaign, client = demo["campaign"], server.sign_in(demo["users"][0])
    client.post(f"{campaign}threats/add/?ref=security-guard&scene=true&shown=true&count=7").raise_for_status()
    gm = visit(demo["users"][0], campaign + "screen/", DESKTOP)
    tap(gm, "New turn")
    television = open_television(gm, server, device)

    expect(television.locator(".dangers > .panel")).to_contain_text("Security guard 8")
    for row in television.locator(".row").all():
        expect(row).to_be_in_viewport(ratio=0.99)
        assert row.locator(".grow").evaluate("name => name.scrollWidth <= name.clientWidth"), row.inner_text()


def test_the_television_fits_six_runners_follows_play_and_ends_when_revoked(server, demo, visit, device):
    campaign, client = demo["campaign"], server.sign_in(demo["users"][0])
    for _ in range(6 - len(demo["users"][1:])):
        client.post(f"{campaign}dossiers/?way=random")
    gm = visit(demo["users"][0], campaign + "screen/", DESKTOP)
    television = open_television(gm, server, device)

    client.post(f"{campaign}threats/add/?scene=true&shown=true&count=3").raise_for_status()
    client.post(f"{campaign}dice/roll/?notation=2d6&label=For+the+room")
    expect(television.locator(".rolls .card").first).to_contain_text("For the room")
    expect(television.locator(".crew article")).to_have_count(6)
    for part in television.locator(".crew article, .row, .news p").all():
        expect(part).to_be_in_viewport(ratio=0.99)
    expect(television.get_by_role("region", name="In the scene")).to_be_visible()
    assert television.evaluate("document.documentElement.scrollHeight") == TELEVISION["height"]
    expect(television.locator("a:visible, button:visible")).to_have_count(0)
    assert faults(television) + faults(gm) == []

    tap(gm, "Revoke")
    expect(television.get_by_role("heading", name="This link has ended")).to_be_visible()
