"""Most of a page is the same after a tap as before it. So a part is drawn once for its inputs, and is not
sent to a browser that still has it."""

from base64 import urlsafe_b64encode
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from functools import partial
from hashlib import blake2b
from typing import Any, NamedTuple

from markupsafe import Markup

from sixthworld.controls import Controls
from sixthworld.latest import FEW, MANY, Latest, fingerprint
from sixthworld.rules.blocks import Block, Section

MARK = " data-part>"  # ends the opening tag of a part that is one element


class Part(NamedTuple):
    html: Markup
    name: str = ""  # a hash of the HTML, since one of the inputs might give a secret away
    stand_in: Markup = Markup()


# Apart, so that on a busy server the sheets' sections do not push the log's lines out.
LARGE: Latest[Part] = Latest(20 * FEW)
SMALL: Latest[Part] = Latest(3 * MANY)
KEPT: ContextVar[frozenset[str]] = ContextVar("kept", default=frozenset())


@contextmanager
def leaving_out(names: str) -> Iterator[None]:
    before = KEPT.set(frozenset(names.split()))
    try:
        yield
    finally:
        KEPT.reset(before)


def remembered(*inputs: object, caller: Callable[[], str], place: Hashable = None) -> Markup:
    """`{% call remembered(a, b) %}`, where those inputs are all that its body reads. Of a large part, only
    the latest drawing for each `place` is worth keeping."""
    if place:
        return part(LARGE, place, caller, inputs)
    return part(SMALL, fingerprint(inputs), caller)


def remembered_each(macro: Callable[..., str], things: Iterable[Any], *arguments: object) -> Markup:
    """`macro(thing, *arguments)` for each, whose `look(*arguments)` is all that the macro reads."""
    parts = (
        part(SMALL, fingerprint(each.look(*arguments)), partial(macro, each, *arguments)) for each in things
    )
    return Markup("".join(parts))


def draw_each(macros: Mapping[str, Callable[..., str]], blocks: Iterable[Block], ui: Controls) -> Markup:
    """A template's own loop takes longer over each call than a remembered block does."""
    return Markup("".join(macros[type(block).__name__](block, ui) for block in blocks))


def remembering(macro: Callable[[Any, Controls], str]) -> Callable[[Block, Controls], Markup]:
    """The same for a macro that draws a kind of block."""

    def draw(block: Block, ui: Controls) -> Markup:
        if isinstance(block, Section):
            return part(LARGE, (block.fingerprint, ui), lambda: macro(block, ui))
        return part(SMALL, (fingerprint(block), ui), lambda: macro(block, ui))

    return draw


def part(store: Latest[Part], key: Hashable, draw: Callable[[], str], inputs: object = None) -> Markup:
    found = store.find(key, inputs) or store.put(key, inputs, drawn(draw))
    return found.stand_in if found.name in KEPT.get() else found.html


def drawn(draw: Callable[[], str]) -> Part:
    with leaving_out(""):  # a part that is remembered must hold its own parts whole
        html = str(draw())
    if not html[: html.find(">") + 1].endswith(MARK):
        return Part(Markup(html))
    name = urlsafe_b64encode(blake2b(html.encode(), digest_size=6).digest()).decode()
    named = html.replace(MARK, f' data-part="{name}">', 1)
    return Part(Markup(named), name, Markup(f'<i data-kept="{name}"></i>'))
