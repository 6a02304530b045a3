"""The lists that an archetype picks from."""

from dataclasses import dataclass, replace

from sixthworld.rules.sixth_world import chrome
from sixthworld.rules.sixth_world.catalogue import Catalogue, catalogue
from sixthworld.rules.sixth_world.entries import Archetype, Gear, Move
from sixthworld.rules.sixth_world.sheet import Draft, Sheet

STARTING_SPELLS = 4
MAGIC = ("totem", "spirits", "spells")


@dataclass(frozen=True)
class Slot:
    """One list. `count` is how many to pick; with `optional`, at most that many; 0 is no fixed number."""

    id: str
    label: str
    options: list[Gear] | list[Move]
    count: int
    step: str
    optional: bool = False


def picked(draft: Draft, slot: Slot) -> list[str]:
    offered = {option.id for option in slot.options}
    return [pick for pick in draft.picks.get(slot.id, []) if pick in offered]


def slots(book: Catalogue, archetype: Archetype, draft: Draft) -> list[Slot]:
    found = []
    for choice in archetype.choices:
        options = book.gear_named(choice.options)
        kinds = {option.kind for option in options}
        options += added_to(book, options)
        options += [invention for invention in draft.inventions if invention.kind in kinds]
        found.append(
            Slot(choice.id, choice.label, options, choice.count, "magic" if choice.id in MAGIC else "gear")
        )
    if archetype.spells:
        found.append(Slot("spells", "Spells", book.gear_of("spell"), STARTING_SPELLS, "magic"))
    found += cyberware_slots(book, archetype, draft)
    if archetype.electives:
        electives = [move for move in book.moves_of(archetype) if move.id not in archetype.moves]
        label = "One more move" if archetype.electives == 1 else "More moves"
        found.append(Slot("moves", label, electives, archetype.electives, "moves"))
    if any(choice.id == "deck" for choice in archetype.choices):
        programs = sorted(book.gear_of("program"), key=lambda program: not program.damage)  # weapons first
        found.append(Slot("programs", "Programs", programs, 0, "funds", optional=True))
    return [replace(slot, count=min(slot.count, len(slot.options))) for slot in found if slot.options]


def added_to(book: Catalogue, options: list[Gear]) -> list[Gear]:
    """A list that has every built-in entry of a kind, as a shaman's totems do, has the campaign's too."""
    listed = {option.id for option in options}
    kinds = {option.kind for option in options}
    whole = [kind for kind in kinds if all(gear.id in listed for gear in catalogue().gear_of(kind))]
    return [gear for gear in book.gear_of(*whole) if gear.id not in listed]


def cyberware_slots(book: Catalogue, archetype: Archetype, draft: Draft) -> list[Slot]:
    offer, implants = archetype.cyberware, book.gear_of("implant")
    if offer is None:
        return []
    owned = book.gear_named([*archetype.gear, *draft.picks.get("cyberware", [])])
    # One datajack is enough, whether it is given or comes with something else.
    had = {*archetype.gear, *(ref for gear in owned for ref in gear.includes)}
    implants = [implant for implant in implants if implant.id not in had]
    options = implants if offer.budget else [implant for implant in implants if implant.id in offer.options]
    found = [Slot("cyberware", "Cyberware", options, 0 if offer.budget else 1, "chrome", optional=True)]
    for implant in [implant for implant in options if implant.id in picked(draft, found[0])]:
        if count := offer.enhancements.get(implant.id):
            fitting = [each for each in implants if chrome.fits_in(each, implant.id, implant.counts_as)]
            found.append(
                Slot("enhancements", f"In your {implant.name}", fitting, count, "chrome", optional=True)
            )
    chosen = {pick for slot in found for pick in picked(draft, slot)}
    for implant in [implant for implant in implants if implant.id in chosen and implant.models]:
        found.append(
            Slot(
                "model",
                f"Your {implant.name} is a",
                chrome.gun_models(book, implant, offer.models),
                1,
                "chrome",
            )
        )
    return found


def tidy(book: Catalogue, archetype: Archetype, draft: Draft) -> None:
    """Drop the picks that an earlier choice has taken off the lists."""
    draft.picks = {
        slot.id: chosen for slot in slots(book, archetype, draft) if (chosen := picked(draft, slot))
    }
    kept = {pick for picks in draft.picks.values() for pick in picks}
    draft.inventions = [thing for thing in draft.inventions if thing.id in kept]


def looks(sheet: Sheet) -> list[str]:
    return [phrase.strip() for phrase in sheet.look.split(",") if phrase.strip()]


def suggested_looks(archetype: Archetype) -> set[str]:
    return {phrase for row in archetype.look.values() for phrase in row}


def prune(book: Catalogue, sheet: Sheet, old: Archetype | None, new: Archetype) -> None:
    """After a change of archetype. The player's own words stay; the old archetype's suggestions go."""
    assert sheet.draft
    tidy(book, new, sheet.draft)
    for slot in slots(book, new, sheet.draft):
        if slot.count and slot.id in sheet.draft.picks:
            del sheet.draft.picks[slot.id][slot.count :]
    tidy(book, new, sheet.draft)
    if old:
        gone = suggested_looks(old) - suggested_looks(new)
        sheet.look = ", ".join(phrase for phrase in looks(sheet) if phrase not in gone)
        unknown = {*old.contacts.options} - {*new.contacts.options}
        sheet.contacts = [contact for contact in sheet.contacts if contact.name not in unknown]
