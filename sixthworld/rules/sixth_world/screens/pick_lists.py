"""One of creation's lists, as options to tap."""

from sixthworld.rules.blocks import (
    Block,
    Button,
    Do,
    Open,
    Option,
    Options,
    Section,
    Text,
)
from sixthworld.rules.fields import joined, yen
from sixthworld.rules.sixth_world.creation.picks import Slot, picked
from sixthworld.rules.sixth_world.entries import Archetype, Gear, Move
from sixthworld.rules.sixth_world.screens import words
from sixthworld.rules.sixth_world.sheet import Draft

UNGROUPED = 8  # a longer list has headings
HINTS = {
    "spells": "Two from one category, and one each from two others.",
    "programs": "Paid from your funds. Without an attack program you deal no damage in the Matrix.",
    "enhancements": "These cost no Essence while they fit.",
}
INVENT = {"spirits": Button("Build your own", Open("spirit")), "totem": Button("Make one up", Open("totem"))}


def pick_list(archetype: Archetype, draft: Draft, slot: Slot) -> Section:
    chosen, groups = picked(draft, slot), dict[str, list[Option]]()
    for entry in slot.options:
        tap = Do("choose", {"slot": slot.id, "option": entry.id, "on": int(entry.id not in chosen)})
        group = entry.group if isinstance(entry, Gear) and len(slot.options) > UNGROUPED else ""
        price = yen(entry.price or 0) if isinstance(entry, Gear) and slot.id == "programs" else ""
        option = Option(name_of(archetype, entry), tap, entry.id in chosen, describe(entry), price)
        groups.setdefault(group, []).append(option)
    hint: list[Block] = [Text(HINTS[slot.id], muted=True)] if slot.id in HINTS else []
    menus = [
        Options("" if [*groups] == [slot.label] else group, options) for group, options in groups.items()
    ]
    count = joined("Optional" * slot.optional, f"{len(chosen)} of {slot.count}") if slot.count else ""
    return Section(slot.label, [*hint, *menus], [INVENT[slot.id]] if slot.id in INVENT else [], count)


def name_of(archetype: Archetype, entry: Gear | Move) -> str:
    return f"{entry.name}, a pair" if entry.id in archetype.paired else entry.name


def describe(entry: Gear | Move) -> str:
    lines = words.move_text(entry) if isinstance(entry, Move) else [words.figures(entry), entry.text]
    return "\n".join(filter(None, lines))
