"""Runs Typst. One thread owns the compiler, and only a few requests may wait for it."""

import json
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from threading import BoundedSemaphore
from typing import TYPE_CHECKING, Any, TypeVar

from sixthworld.resources import resource_folder
from sixthworld.rules.refusal import Refusal

if TYPE_CHECKING:
    from typst import Compiler, Fonts

T = TypeVar("T")

SOURCES = resource_folder("templates") / "print"
PREVIEW_PPI = 110
JOBS_CACHED = 10  # by Typst
QUEUE_LIMIT = 6  # of the server's eight threads, so that two are always left for pages

PRESS = ThreadPoolExecutor(1, "press")
PLACES = BoundedSemaphore(QUEUE_LIMIT)


def pdf(document: str) -> bytes:
    """templates/print/document.typ reads the JSON `document` as data and never as code."""
    printed: bytes = in_turn(lambda: typeset(document, format="pdf"))
    return printed


def pictures(document: str, ppi: int = PREVIEW_PPI) -> list[bytes]:
    """A PNG of each page."""
    pages = in_turn(lambda: typeset(document, format="png", ppi=ppi))
    return pages if isinstance(pages, list) else [pages]


def page_count(document: str) -> int:
    return len(pictures(document, ppi=1))


def without_glyphs(characters: list[str]) -> list[str]:
    """Those that neither a bundled font nor one of the system's can draw."""
    inputs = {"characters": json.dumps(characters)}
    found = in_turn(lambda: new_compiler("glyphs", inputs).query("<missing>", field="value", one=True))
    return list(json.loads(found))


def forget() -> None:
    """Empties Typst's cache. It has no call for that, but drops what the last few jobs did not use."""
    for _ in range(JOBS_CACHED + 1):
        PRESS.submit(lambda: new_compiler("glyphs", {"characters": "[]"}).compile())


def in_turn(job: Callable[[], T]) -> T:
    if not PLACES.acquire(blocking=False):
        raise Refusal("Several others are printing just now. Try again in a moment.")
    try:
        return PRESS.submit(job).result()
    finally:
        PLACES.release()


def typeset(document: str, **options: Any) -> Any:
    return compiler().compile(sys_inputs={"document": document}, **options)


@cache
def compiler() -> "Compiler":
    return new_compiler("document", {})


def new_compiler(source: str, inputs: dict[str, str]) -> "Compiler":
    import typst  # a large library, which a server that never prints need not load

    return typst.Compiler(SOURCES / f"{source}.typ", root=SOURCES, font_paths=fonts(), sys_inputs=inputs)


@cache
def fonts() -> "Fonts":
    import typst

    return typst.Fonts(include_embedded_fonts=False, font_paths=[SOURCES / "fonts"])
