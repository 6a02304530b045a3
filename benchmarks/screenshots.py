"""Takes the README's pictures from the demo: `python -m benchmarks.screenshots`."""

import shutil
import tempfile
from io import BytesIO
from pathlib import Path
from typing import Any

from PIL import Image
from playwright.sync_api import Browser, Page, sync_playwright

from tests.server import Server

PICTURES = Path(__file__).parent.parent / "docs" / "pictures"
GAP = 24


def visit(browser: Browser, server: Any, user: dict[str, str], path: str, width: int) -> Page:
    viewport: Any = {"width": width, "height": 900 if width > 900 else 844}
    context = browser.new_context(viewport=viewport, color_scheme="dark", has_touch=width < 900)
    cookies = server.sign_in(user).cookies.items()
    context.add_cookies([{"name": name, "value": value, "url": server.url} for name, value in cookies])
    page = context.new_page()
    page.goto(server.url + path, wait_until="networkidle")
    return page


def shot(page: Page) -> bytes:
    page.wait_for_timeout(600)  # for a drawer to slide in
    return page.screenshot()


def save(name: str, *pictures: bytes) -> None:
    """Side by side, if there are several."""
    images = [Image.open(BytesIO(picture)) for picture in pictures]
    strip = Image.new("RGBA", ((images[0].width + GAP) * len(images) - GAP, images[0].height))
    for place, image in enumerate(images):
        strip.paste(image, ((image.width + GAP) * place, 0))
    strip.save(PICTURES / f"{name}.webp", quality=88)


def phones(page: Page) -> list[bytes]:
    moves = shot(page)
    page.get_by_role("button", name="Read Rock & Roll").click()
    drawer = shot(page)
    page.keyboard.press("Escape")
    page.get_by_role("link", name="Gear", exact=True).click()
    return [moves, drawer, shot(page)]


def main() -> None:
    PICTURES.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as folder, Server(Path(folder)) as server, sync_playwright() as driver:
        demo = server.demo()
        gm, player = demo["users"][:2]
        server.start()
        browser = driver.chromium.launch(executable_path=shutil.which("chromium"))
        save("sheet", shot(visit(browser, server, player, player["dossier"], 1440)))
        save("phones", *phones(visit(browser, server, player, player["dossier"], 390)))
        save("gm-screen", shot(visit(browser, server, gm, f"{demo['campaign']}screen/", 1440)))
        save("sprawl", shot(visit(browser, server, gm, f"{demo['campaign']}sprawls/", 1440)))


if __name__ == "__main__":
    main()
