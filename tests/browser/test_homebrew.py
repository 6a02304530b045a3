"""A GM makes an implant through the forms, and its bonus shows in a player's roll."""

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import DESKTOP
from tests.browser.eyes import SMALL_PHONE, faults
from tests.browser.hands import at_rest, card, follow, leave_shop, make_move, open_tab, saved, tap
from tests.homebrew.brewery import CLINIC


@pytest.mark.parametrize(
    ("size", "scheme"), [(SMALL_PHONE, "dark"), (DESKTOP, "light")], ids=["phone", "desktop"]
)
def test_a_homebrew_implants_bonus_shows_in_a_roll(demo, visit, size, scheme):
    gm = visit(demo["users"][0], f"{demo['campaign']}threats/", size, color_scheme=scheme)
    player = visit(demo["users"][1], demo["users"][1]["dossier"])
    follow(gm, "link", "Homebrew")
    found = faults(gm)
    tap(gm, "Implant")
    gm.get_by_label("Name", exact=True).fill("Ice Veins")
    found += faults(gm)
    follow(gm, "button", "Start a new one")

    gm.get_by_label("Price").fill("2,350¥")
    tap(gm, "Add an effect to Effects")
    tap(gm, "A bonus or penalty to rolls")
    tap(gm, "Add to rolls: one more")
    expect(gm.locator("#drawer")).to_contain_text("+2 to all rolls")
    found += faults(gm)
    tap(gm, "Choose: On which moves")
    gm.locator("#drawer").get_by_role("searchbox").fill("frosty")
    tap(gm, "Choose: Stay Frosty")
    expect(gm.get_by_role("button", name="Remove: Stay Frosty")).to_be_visible()
    found += faults(gm)
    tap(gm, "Back")
    tap(gm, "Done")
    expect(gm.locator("#drawer")).to_be_hidden()
    expect(gm.locator(".reference")).to_contain_text("+2 to Stay Frosty.")
    saved(gm)
    assert found + faults(gm) == []

    open_tab(player, "Gear")
    tap(player, "Shop")
    tap(player, "Ice Veins", exact=False)
    expect(player.locator("#drawer")).to_contain_text("2,350¥")
    tap(player, "I have it", exact=False)
    leave_shop(player)
    make_move(player, "Stay Frosty", "3 4")
    expect(card(player)).to_contain_text("+2 Ice Veins")


def test_a_pack_is_imported_or_refused_beside_its_field(demo, visit):
    gm = visit(demo["users"][0], f"{demo['campaign']}homebrew/")

    def choose(pack):
        file = {"name": "clinic.yaml", "mimeType": "application/yaml", "buffer": pack}
        gm.get_by_label("Import a pack").set_input_files(file)
        at_rest(gm)

    choose(CLINIC.replace(b"[gut-check]", b"[gut-chek]"))
    expect(gm.locator("main .error")).to_contain_text("“Adrenal Pump”, effects 1")
    choose(CLINIC)
    follow(gm, "link", "Edit Night Doc")
    assert faults(gm) == []
