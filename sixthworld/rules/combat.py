"""The words and buttons of a fight that goes by initiative. The game's scene has `new-turn` to begin one."""

import re
from collections.abc import Iterable, Iterator
from typing import Any

from sixthworld.rules.blocks import Button, Chip, Do, Text
from sixthworld.rules.fields import joined
from sixthworld.rules.table import Table

MOVED_ON = "The order has moved on."
ENDED, REORDERED = "is out of combat", "has a change in the order of turns"
YOUR_TURN, YOUR_ROLL = "Your turn", "Your roll"
NOW = Chip("Now")
GM_ONLY = Chip("GM only", tone="arcane")
START = Button("Start combat", Do("new-turn", rolls=True))


def npcs(table: Table[Any]) -> list[Table[Any]]:
    """The chair of each one in the order. Only the GM's order has the hidden in it."""
    revealed = [table.reach(each) for each in table.archive.foes()]
    return revealed + (table.hidden_foes() if table.directs else [])


def turn_buttons(end: str, *, is_over: bool) -> list[Button]:
    return [
        Button("New turn", START.tap, primary=is_over),
        Button("New turn, real dice", Do("new-turn", {"npcs_roll": "false"})),
        Button("End combat", Do(end)),
    ]


def in_order(fighters: Iterable[tuple[str, str]]) -> Iterator[Text]:
    """Names and scores on one line. A score is in brackets, as an NPC's name can end in a number."""
    entries = (f"{name} ({score})" for name, score in fighters)
    if listed := joined(*(re.sub(r" (?=\(?\d)", "\u00a0", entry) for entry in entries)):
        yield Text(listed, "Order:", muted=True)


def waiting_for(names: Iterable[str]) -> Iterator[Text]:
    if listed := ", ".join(names):
        yield Text(f"Yet to roll: {listed}.", muted=True)


def cue(*, must_roll: bool, acts: bool) -> str:
    return YOUR_ROLL if must_roll else YOUR_TURN if acts else ""
