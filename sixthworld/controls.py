"""Turns a block's tap into the attributes that the page's scripts act on."""

from functools import lru_cache
from typing import NamedTuple
from urllib.parse import urlencode

from django.urls import reverse
from markupsafe import Markup, escape

from sixthworld.rules.blocks import Arguments, Do, Open, Submit, Tap

ANY_SHEET = "any-sheet"
DISABLED = Markup('type="button" disabled')


class Controls(NamedTuple):
    """The buttons of one sheet for one viewer. Somebody who may only read can still open its drawers."""

    sheet_id: str
    editable: bool
    app: str = "dossiers"  # whose `command` and `drawer` routes serve this kind of sheet, if any do

    def allows(self, tap: Tap | None) -> bool:
        return tap is not None and bool(self.app) and (self.editable or isinstance(tap, Open))

    def address(self, tap: Do | Open) -> str:
        route, name = ("command", tap.command) if isinstance(tap, Do) else ("drawer", tap.drawer)
        return address(f"{self.app}:{route}", self.sheet_id, name, tap.arguments)

    def edit_address(self, path: str) -> str:
        return self.address(Do("edit", {"path": path}))

    def __call__(self, tap: Tap | None) -> Markup:
        if tap is None or not self.allows(tap):
            return DISABLED
        if isinstance(tap, Submit):
            return Markup('type="submit" name="{}" value="{}"').format(tap.name, tap.value) + asking(
                tap.confirm
            )
        if isinstance(tap, Open):
            return opening(self.address(tap))
        return posting(self.address(tap), tap.rolls, tap.confirm)


def address(route: str, sheet_id: str, name: str, arguments: Arguments) -> str:
    return any_sheets(route, name, tuple(arguments.items())).replace(ANY_SHEET, sheet_id, 1)


@lru_cache(maxsize=5_000)
def any_sheets(route: str, name: str, arguments: tuple[tuple[str, str | int], ...]) -> str:
    """Most buttons are the same on every sheet but for its id."""
    path = reverse(route, args=[ANY_SHEET, name])
    return f"{path}?{urlencode(arguments)}" if arguments else path


def opening(url: str) -> Markup:
    return Markup(f'type="button" data-open="{escape(url)}"')


def posting(url: str, rolls: bool, confirm: str) -> Markup:
    return Markup(f'type="button" data-post="{escape(url)}"{" data-now" * rolls}{asking(confirm)}')


def asking(question: str) -> Markup:
    return Markup(f' data-confirm="{escape(question)}"' if question else "")
