"""Carries out the steps that moves, options and prices are written in."""

from collections.abc import Iterable

from sixthworld.rules.fields import Count, Id, Label
from sixthworld.rules.gizen import companions, duels, injuries, standing
from sixthworld.rules.gizen.entries import Gift, Kit, Step
from sixthworld.rules.gizen.samurai import Source, in_hand, total
from sixthworld.rules.gizen.sheet import Blow, Boon, Favor, Gear, Known, Seat, Sheet
from sixthworld.rules.table import Record
from sixthworld.rules.things import maybe

COUNTERS = {
    "honor": standing.change_honor,
    "shadow": standing.change_shadow,
    "credits": standing.change_credits,
}


class Deed(Record):
    """One use of a move: whom it is for, and the Injuries that it has yet to deal."""

    known: Id = ""
    name: Label = ""
    target: Id = ""  # with none, somebody who has no sheet
    duel: Id = ""
    strikes: Count = 0
    sweeps: bool = False  # everybody near takes one
    swept: tuple[Id, ...] = ()


def play(table: Seat, deed: Deed, steps: Iterable[Step], times: int = 1) -> None:
    for step in steps:
        for seat in seats(table, deed, step):
            if step.do in COUNTERS:
                COUNTERS[step.do](seat, step.by * times)
            else:
                take(seat, deed, step)


def seats(table: Seat, deed: Deed, step: Step) -> list[Seat]:
    if step.who == "self":
        return [table]
    present = [*table.crew] if step.who == "ally" else [table.id, *table.crew]
    ids = list(table.crew) if step.who == "allies" else [each for each in present if each == deed.target]
    return [seat for seat in map(table.seat, ids) if seat.sheet.in_play]


def take(table: Seat, deed: Deed, step: Step) -> None:
    sheet = table.sheet
    match step.do:
        case "injure":
            deed.strikes += step.by
        case "injure-all":
            deed.sweeps = True
        case "suffer":
            injuries.injure(table, Blow(id="", name=deed.name), step.by)
        case "heal":
            injuries.heal(table)
        case "shrug":
            injuries.shrug(table)
        case "tire" if known := maybe(sheet.moves, deed.known):
            known.spent = "rest"
            table.say(f"must rest before using {known.title} again")
        case "unload" if guns := [gear for gear in in_hand(sheet) if gear.has_tag("ammo")]:
            guns[0].empty = True
            table.say(f"ran out of ammo for their {guns[0].name}")
        case "boon" if step.boon:
            grant(table, step.boon, deed.name, step.by)
        case "gear" if step.gear:
            table.say(f"gained {receive(table, step.gear).name}")
        case "tag" if conjured := [gear for gear in sheet.gear if gear.until and gear.kind == "weapon"]:
            conjured[-1].tags += f", {step.name}"
            table.say(f"gave their {conjured[-1].name} a tag: {step.name}")
        case "companion":
            own_id = table.new_id() if maybe(sheet.companions, deed.known) else deed.known
            table.say(f"has a new companion: {companions.join(sheet, own_id, step).name}")
        case "favor" | "owe":
            way = "I owe them" if step.do == "owe" else "they owe me"
            sheet.favors.append(Favor(id=table.new_id(), name=step.name, way=way, text=deed.name))
            table.say("owes a favor" if step.do == "owe" else "is owed a favor")
        case "win-duel" | "lose-duel" if deed.duel:
            duels.decide(table, deed.duel, won=step.do == "win-duel")


def grant(table: Seat, gift: Gift, name: str, count: int = 1) -> None:
    boon = Boon(id=table.new_id(), name=name, count=count, **dict(gift))
    table.sheet.boons.append(boon)
    table.say(f"gained {boon_lead(boon)} from {name}")


def boon_lead(boon: Boon) -> str:
    if boon.kind == "hold":
        return f"{boon.count} hold"
    if boon.kind == "charm":
        return "1 reroll" if any(effect.modify == "reroll" for effect in boon.effects) else "1 dodge"
    return f"{sum(effect.add for effect in boon.effects):+} {boon.kind}".replace("-", "−")


def receive(table: Seat, kit: Kit) -> Gear:
    gear = Gear(id=table.new_id(), **dict(kit))
    table.sheet.gear.append(gear)
    has_one = any(each.equipped and each.kind == gear.kind for each in table.sheet.gear)
    if gear.kind != "item" and (gear.until or not has_one):
        equip(table.sheet, gear)
    return gear


def equip(sheet: Sheet, gear: Gear) -> None:
    """Whatever there is no room for is put away. Conjured armor goes over the rest."""
    rivals = [each for each in sheet.gear if each.equipped and each.kind == gear.kind and each is not gear]
    if gear.kind == "armor":
        rivals = [each for each in rivals if not (each.until or gear.until)]
    for rival in rivals[total(sheet, "hands") if gear.kind == "weapon" else 0 :]:
        rival.equipped, rival.displaced = False, bool(gear.until)
    gear.equipped, gear.displaced = True, False


def use_up(table: Seat, source: Source) -> None:
    play(table, Deed(name=source.name), source.price)
    holder = source.holder
    if isinstance(holder, Boon) and holder.kind != "ongoing" and holder in table.sheet.boons:
        table.sheet.boons.remove(holder)
        table.say(f"used {boon_lead(holder)} from {holder.name}")
    elif isinstance(holder, Known) and holder.move.once:
        holder.spent = holder.move.once
        table.say(f"used {holder.title}")


def last_honor(sheet: Sheet, steps: Iterable[Step]) -> str:
    """What to ask before steps that would end a samurai."""
    if sheet.honor + sum(step.by for step in steps if step.do == "honor" and step.who == "self") > 0:
        return ""
    return (
        f"This takes the last of your Honor, and {sheet.name or 'your samurai'} is cast out for good. Go on?"
    )
