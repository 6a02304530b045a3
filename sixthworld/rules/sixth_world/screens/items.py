"""The drawers of one item: what it is, and changing it."""

from collections.abc import Iterator

from sixthworld.rules.blocks import (
    Block,
    Button,
    Buttons,
    Counter,
    Do,
    Field,
    Open,
    Option,
    Options,
    Submit,
    Text,
    Typed,
)
from sixthworld.rules.fields import Id
from sixthworld.rules.game import Drawer
from sixthworld.rules.layouts import Panel
from sixthworld.rules.sixth_world import spirits
from sixthworld.rules.sixth_world.catalogue import catalogue
from sixthworld.rules.sixth_world.entries import Gear
from sixthworld.rules.sixth_world.runner import Runner
from sixthworld.rules.sixth_world.screens import words
from sixthworld.rules.sixth_world.screens.moves import button_for
from sixthworld.rules.sixth_world.screens.vitals import mark, override_button
from sixthworld.rules.sixth_world.sheet import Item, Seat
from sixthworld.rules.things import find

NUMBERS = {
    "weapon": ["ammo"],
    "armor": ["armor"],
    "implant": ["essence", "capacity"],
    "program": ["size"],
    "spell": ["essence"],
}
WEAPON_TAGS = (
    "melee", "ranged", "gun", "handgun", "small-arms", "semiauto", "burst", "auto", "2-hand", "area",
    "arcane", "burn", "chem", "conceal", "forceful", "fuzed", "ignores-armor", "loud", "messy", "obvious",
    "reload", "shock", "stabilized", "stun", "subtle", "suppressed", "thrown", "vented",
)  # fmt: skip
TAGS = {
    "weapon": WEAPON_TAGS,
    "armor": ("worn", "inherent", "mystic", "shield", "arcane", "conceal", "obvious", "subtle"),
    "spirit": tuple(spirits.TAG_POINTS),
}


def explained(gear: Gear) -> Iterator[Text]:
    """Its text, and what each of its tags and ratings means."""
    tags = catalogue().tags
    yield from [Text(line) for line in (words.figures(gear), gear.text) if line]
    for tag in dict.fromkeys([*gear.tags, *gear.ratings]):
        if tag in tags and tag not in ("melee", "ranged", "gun"):
            yield Text(tags[tag].text, f"{tags[tag].name}.", muted=True)


class ItemDrawer(Drawer):
    item: Id

    def draw(self, table: Seat) -> Panel:
        runner = Runner(table)
        item = find(runner.items, self.item)
        supply = (
            [Counter("Supply", str(item.supply), mark("supply", item.id))] if item.supply is not None else []
        )
        blocks: list[Block] = [*supply, Buttons(list(self.uses(runner, item))), *explained(item)]
        edit = (
            [Button("Edit or remove", Open("edit-item", {"item": item.id}))]
            if item in table.sheet.items
            else []
        )
        return Panel(item.name, blocks, buttons=[*self.overrides(table, item), *edit])

    def overrides(self, table: Seat, item: Item) -> Iterator[Button]:
        if item.damage:
            yield from override_button(table, f"damage:{item.id}", "Override damage")
        if item.kind in ("spell", "spirit"):
            yield from override_button(table, f"cost:{item.id}", "Override cost")

    def uses(self, runner: Runner, item: Item) -> Iterator[Button]:
        tags, this = runner.item_tags(item), {"item": item.id}
        if "attack" in tags and "empty" not in tags:
            yield Button("Attack", Open("move", {"move": "rock-and-roll", **this}))
            if item.damage:
                yield Button("Damage only", Open("damage", this), note="they are helpless")
            if "gun" in tags and item.ammo > 1:
                yield button_for(runner, "Suppress", "suppressive-fire", item=item.id)
        if item.fired:
            yield Button("Reload", Do("reload", this))
        if item.kind == "armor":
            yield Button(
                "Put on" if item.stowed else "Take off", Do("stow", {**this, "stowed": int(not item.stowed)})
            )
        if item.kind != "summon" and (item.harm or item.fuel_used):
            yield Button("Repair and refuel" if "fuel" in item.ratings else "Repair", Open("repair", this))


class RepairDrawer(Drawer):
    item: Id

    def draw(self, table: Seat) -> Panel:
        blocks = [Typed("price", "The GM’s price", "0", numeric=True)]
        title = f"Repair {find(table.sheet.items, self.item).name}"
        return Panel(title, blocks, submits=Do("repair"), buttons=[Button("Pay", Submit(), primary=True)])


class EditItemDrawer(Drawer):
    item: Id

    def draw(self, table: Seat) -> Panel:
        item = find(table.sheet.items, self.item)
        path, this = f"items/#{item.id}", {"item": item.id}
        blocks: list[Block] = [Field("Name", f"{path}/name", item.name)]
        if item.damage or item.kind in ("weapon", "drone", "vehicle", "program"):
            blocks.append(Field("Damage", f"{path}/damage", item.damage, hint="1d8+1"))
        if item.kind == "drug":
            blocks.append(Field("Minutes", f"{path}/minutes", str(item.minutes), "number"))
        numbers = {name: getattr(item, name) for name in NUMBERS.get(item.kind, [])}
        numbers |= {f"ratings/{rating}": value for rating, value in item.ratings.items()}
        for name, value in numbers.items():
            blocks.append(
                Counter(
                    name.removeprefix("ratings/").title(), str(value), Do("nudge", {"path": f"{path}/{name}"})
                )
            )
        if tags := TAGS.get(item.kind):
            blocks.append(Options("Tags", [self.tag(item, tag) for tag in tags], compact=True))
        blocks.append(Field("Notes", f"{path}/text", item.text, "prose"))
        out = (
            [Button("Have it taken out", Do("extract", this), note="its Essence stays lost")]
            if item.kind == "implant"
            else []
        )
        return Panel(
            f"Edit {item.name}",
            blocks,
            buttons=[*out, Button("Remove", Do("discard", this), closes=True)],
            stays=True,
        )

    def tag(self, item: Item, tag: str) -> Option:
        on = tag in item.tags
        return Option(
            catalogue().tags[tag].name, Do("tag-item", {"item": item.id, "tag": tag, "on": int(not on)}), on
        )
