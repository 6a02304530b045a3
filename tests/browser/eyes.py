"""What is wrong with the page that a browser is showing."""

from axe_playwright_python.sync_playwright import Axe

SMALL_PHONE, TABLET = {"width": 360, "height": 740}, {"width": 768, "height": 1024}

AXE = Axe().axe_script
FINDINGS = """async ([scope, options]) => {
  const { violations } = await axe.run(scope, { resultTypes: ["violations"], ...options });
  return violations.map((each) => `${each.id}: ${each.nodes[0].html.slice(0, 150)}`);
}"""
SIDEWAYS = "[document.documentElement, drawer].some(each => each.scrollWidth > each.clientWidth)"
# A link within a line of text is as tall as its line, and a track's boxes share the width that there is.
SMALL_TARGETS = """() =>
  [...(drawer.open ? drawer : document).querySelectorAll("a, button, summary, select, input")]
  .map((each) => each.closest("label.option") ?? each)
  .filter((each) => each.checkVisibility() && getComputedStyle(each).display !== "inline")
  .filter((each) => {
    const { width, height } = each.getBoundingClientRect();
    return height < 43.5 || width < (each.closest(".boxes") ? 23.5 : 43.5);
  })
  .map((each) => `is under 44 px: ${each.outerHTML.slice(0, 150)}`)
  .slice(0, 3)"""


def findings(page, **options):
    """Of axe. The page behind an open drawer is inert, so it is left out."""
    if page.evaluate("typeof axe") == "undefined":
        page.evaluate(AXE)
    return page.evaluate(FINDINGS, ["#drawer" if page.evaluate("drawer.open") else "html", options])


def sideways(page):
    return ["scrolls sideways"] if page.evaluate(SIDEWAYS) else []


def small_targets(page):
    return page.evaluate(SMALL_TARGETS)


def faults(page):
    return [f"{page.url} {fault}" for fault in findings(page) + sideways(page)]
