"""A game's blocks as data: numbers as numbers, and each button as the call that it stands for."""

import re
from collections.abc import Iterable, Iterator
from typing import Any, Literal

from sixthworld.controls import Controls
from sixthworld.jinja import url
from sixthworld.rules import blocks
from sixthworld.rules.blocks import Block, Button, Do, Open
from sixthworld.rules.fields import fold, joined
from sprawls.api.shapes.base import Shape

WORD = re.compile(r"\w+")
NUMBER = re.compile(r"(?:(?<!\w)[-−])?\d{1,15}(?:,\d{3}(?!\d)){0,4}(?:\.\d+)?")


class Tap(Shape):
    """A button. POST a command's `arguments` to `path` as JSON; GET a drawer's as the query string."""

    label: str
    kind: Literal["command", "drawer"]
    name: str
    path: str
    arguments: dict[str, str | int | list[str]]
    chosen: bool = False


class Item(Shape):
    """One thing on a sheet. `kind` says what it is drawn as, and more kinds may come.

    `number` is its figure, or a roll's modifier, if that is a single number; `numbers` are all that the
    figure holds, as in "4 (6)". A track's is its marked boxes, out of `size`, and `hatched` of those are of
    a second sort, such as stun. `odds` gives each outcome's chance from 0 to 1."""

    kind: str
    label: str
    text: str = ""
    number: int | float | None = None
    numbers: list[int | float] = []
    size: int | None = None
    hatched: int | None = None
    odds: dict[str, float] | None = None
    taps: list[Tap] = []
    items: list["Item"] = []


def taps_of(ui: Controls, label: str, tap: blocks.Tap | None, *, chosen: bool = False) -> list[Tap]:
    """None, if the caller could not use it."""
    if not (isinstance(tap, Do | Open) and ui.allows(tap)):
        return []
    kind: Any
    kind, name = ("command", tap.command) if isinstance(tap, Do) else ("drawer", tap.drawer)
    path = url(f"api:{ui.app.removesuffix('s')}-{kind}", ui.sheet_id, name)
    arguments: dict[str, Any] = dict(tap.arguments)
    if kind == "command":
        arguments = {
            key.removesuffix("[]"): [str(value)] if key.endswith("[]") else value
            for key, value in arguments.items()
        }
    return [Tap(label=label, kind=kind, name=name, path=path, arguments=arguments, chosen=chosen)]


def buttons_of(ui: Controls, buttons: Iterable[Button | None]) -> list[Tap]:
    return [tap for each in buttons if each for tap in taps_of(ui, each.spoken or each.label, each.tap)]


def options_of(ui: Controls, options: Iterable[blocks.Option]) -> list[Tap]:
    return [tap for each in options for tap in taps_of(ui, each.label, each.tap, chosen=each.chosen)]


def steps_of(ui: Controls, step: Do | None) -> list[Tap]:
    if step is None:
        return []
    steps = {"One more": 1, "One less": -1}
    return buttons_of(
        ui, (Button(label, Do(step.command, {**step.arguments, "by": by})) for label, by in steps.items())
    )


def counted(text: str) -> dict[str, Any]:
    written = [each.replace(",", "").replace("−", "-") for each in NUMBER.findall(text)]
    numbers = [float(each) if "." in each else int(each) for each in written]
    alone = len(numbers) == 1 and not WORD.search(NUMBER.sub("", text))
    return {"number": numbers[0] if alone else None, "numbers": numbers}


def chances(odds: blocks.Odds | None) -> dict[str, float] | None:
    return {outcome: round(chance / 100, 6) for outcome, chance in odds.chances} if odds else None


def items_of(ui: Controls, drawn: Iterable[Block | blocks.Chip | None]) -> list[Item]:
    return [Item(kind=type(block).__name__.lower(), **parts) for block in drawn if (parts := read(ui, block))]


def read(ui: Controls, block: Block | blocks.Chip | None) -> dict[str, Any]:
    """Nothing for a form's inputs, which a drawer lists by themselves."""
    match block:
        case blocks.Stat(label, value, tap):
            return figure(label, value, taps_of(ui, label, tap))
        case blocks.Counter(label, value, step):
            return figure(label, value, steps_of(ui, step))
        case blocks.Field(label, path, value):
            return figure(label, value, taps_of(ui, label, Do("edit", {"path": path, "base": value})))
        case blocks.Track(label=label, hatched=hatched):
            taps = (
                steps_of(ui, block.mark) + buttons_of(ui, [block.button]) + taps_of(ui, label, block.explain)
            )
            return figure(label, str(block.filled + hatched), taps) | {"size": block.size, "hatched": hatched}
        case blocks.RollRow(name, note, tap, about):
            taps = taps_of(ui, name, tap) + taps_of(ui, f"Read {name}", about)
            return words(name, note, taps) | counted(block.modifier) | {"odds": chances(block.odds)}
        case blocks.Row(name, detail, aside, text):
            taps = taps_of(ui, name, block.tap) + buttons_of(ui, block.buttons)
            within = items_of(ui, [block.badge, block.track])
            return words(name, joined(text, detail, aside), taps) | counted(aside) | {"items": within}
        case blocks.Chip(lead, text, tap):
            return words(lead, text, taps_of(ui, lead, tap))
        case blocks.Chips(label, chips, add):
            return words(label, "", buttons_of(ui, [add])) | {"items": items_of(ui, chips)}
        case blocks.Text(text, lead):
            return words(lead, text, [])
        case blocks.Notice(lead, text, buttons):
            return words(lead, text, buttons_of(ui, buttons))
        case blocks.Buttons(buttons, label):
            return words(label, "", buttons_of(ui, buttons))
        case blocks.Options(label, options):
            return words(
                label, joined(*(each.label for each in options if each.chosen)), options_of(ui, options)
            )
        case blocks.Odds():
            return {"label": "Odds", "odds": chances(block)}
        case blocks.Section(title, within, buttons, aside):
            return words(title, aside, buttons_of(ui, buttons)) | {"items": items_of(ui, within)}
    return {}


def words(label: str, text: str, taps: list[Tap]) -> dict[str, Any]:
    return {"label": label, "text": text, "taps": taps}


def figure(label: str, text: str, taps: list[Tap]) -> dict[str, Any]:
    return words(label, text, taps) | counted(text)


def unfolded(items: Iterable[Item]) -> Iterator[Item]:
    """Out of their sections, but not out of their rows: a gun's ammo is no number of the character's."""
    for item in items:
        yield from unfolded(item.items) if item.kind == "section" else [item]


def values_in(items: Iterable[Item]) -> dict[str, Item]:
    """The stats, tracks and counters, by their labels in lower case. Of two alike, the first counts."""
    values: dict[str, Item] = {}
    for item in unfolded(items):
        if item.kind in ("stat", "track", "counter") and item.label:
            values.setdefault("_".join(WORD.findall(fold(item.label))), item)
    return values
