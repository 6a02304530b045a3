"""Weapons, chrome and armor."""

from collections.abc import Iterator

from sixthworld.rules.blocks import Block, Button, Do, Open, Row, Section, Text, Track
from sixthworld.rules.fields import joined, plural
from sixthworld.rules.sixth_world import chrome
from sixthworld.rules.sixth_world.equipment import armor_type, essence_paid
from sixthworld.rules.sixth_world.intents import FIRE_MODES
from sixthworld.rules.sixth_world.runner import Runner
from sixthworld.rules.sixth_world.screens import words
from sixthworld.rules.sixth_world.screens.boons import switches
from sixthworld.rules.sixth_world.screens.moves import button_for
from sixthworld.rules.sixth_world.screens.vitals import mark
from sixthworld.rules.sixth_world.sheet import Item


def item_row(item: Item, detail: str = "", aside: str = "") -> Row:
    return Row(item.name, detail, aside, tap=Open("item", {"item": item.id}), rule=item.text)


def attack_buttons(runner: Runner, item: Item) -> list[Button]:
    """One for each fire mode, so that an attack asks nothing more."""
    tags = runner.item_tags(item)
    if "empty" in tags and item.ammo:
        return [Button("Reload", Do("reload", {"item": item.id}), primary=True, spoken=f"Reload {item.name}")]
    if "attack" not in tags or "empty" in tags:
        return []
    modes = [mode for mode in FIRE_MODES if mode in item.tags][:2] or [""]
    labels = [item.damage or "Throw", *(mode.title() for mode in modes[1:])]
    return [
        button_for(runner, label, "rock-and-roll", item=item.id, choice=mode)
        for label, mode in zip(labels, modes, strict=True)
    ]


def weapon_row(runner: Runner, weapon: Item) -> Row:
    row = item_row(weapon, joined(", ".join(weapon.range), words.tag_names(weapon)))
    row.buttons, row.printed = attack_buttons(runner, weapon), weapon.damage
    if weapon.ammo:
        row.track = Track(
            f"{weapon.name} ammo", max(0, weapon.ammo - weapon.fired), weapon.ammo, mark("ammo", weapon.id)
        )
    if weapon.supply is not None:
        row.aside = f"×{weapon.supply}"
    return row


def weapons(runner: Runner) -> Section:
    carried = [
        item
        for item in runner.items
        if item.kind == "weapon" or (item.kind == "implant" and item.damage and not item.stowed)
    ]
    return Section("Weapons", [weapon_row(runner, weapon) for weapon in carried], front=True)


def implant_row(runner: Runner, implant: Item) -> Row:
    slots = (
        f"{chrome.room_used(runner.sheet.items, implant)} of {implant.capacity} slots"
        if implant.capacity
        else ""
    )
    row = item_row(
        implant,
        aside=joined(f"{essence_paid(implant)} Essence" if essence_paid(implant) else "", slots),
    )
    row.nested, row.muted = bool(implant.host), implant.stowed
    if implant.stowed:
        row.detail = (
            "awaits surgery"
            if implant.built_in
            else f"awaits {plural(chrome.surgery_days(implant), 'day')} of surgery"
        )
    elif implant.verb:
        row.buttons = [button_for(runner, implant.verb, "use", item=implant.id)]
    return row


def chrome_section(runner: Runner) -> Iterator[Section]:
    implants = runner.sheet.items_of("implant")
    direct = [implant for implant in implants if not implant.host]
    ordered = [
        each for host in direct for each in [host, *(held for held in implants if held.host == host.id)]
    ]
    if ordered:
        rows = [implant_row(runner, implant) for implant in ordered]
        yield Section("Chrome", [*rows, *switches(runner, "chrome")], half=True)


def armor_section(runner: Runner) -> Section:
    sources = [
        source for source in runner.sources if source.effect.modify == "armor" and not source.effect.tick
    ]
    counted = [part.label for part in runner.standing("armor") if part.counts]
    rows: list[Block] = []
    for armor in runner.sheet.items_of("armor"):
        counts = armor.name in counted and not armor.stowed
        state = "not worn" if armor.stowed else str(armor.armor) if counts else "does not stack"
        rows.append(
            row := item_row(armor, aside=joined(armor_type(armor) if not armor.stowed else "", state))
        )
        row.muted = not counts
    others = {
        source.name: source.effect.group
        for source in sources
        if not (source.item and source.item.kind == "armor")
    }
    for part in runner.standing("armor"):
        if part.label in others:
            state = str(part.amount) if part.counts else "does not stack"
            rows.append(Row(part.label, aside=joined(others[part.label], state), muted=not part.counts))
    return Section("Armor", rows or [Text("None. The shop has some.", muted=True)], half=True)
