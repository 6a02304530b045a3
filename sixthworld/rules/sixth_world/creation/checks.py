"""What a draft still lacks, and which rules it breaks."""

from collections import Counter
from collections.abc import Iterator
from itertools import zip_longest
from typing import NamedTuple

from sixthworld.rules.fields import plural, yen
from sixthworld.rules.sixth_world import spirits
from sixthworld.rules.sixth_world.catalogue import Catalogue
from sixthworld.rules.sixth_world.creation.build import preview
from sixthworld.rules.sixth_world.creation.picks import picked, slots
from sixthworld.rules.sixth_world.entries import Archetype
from sixthworld.rules.sixth_world.equipment import essence_paid
from sixthworld.rules.sixth_world.kept import book_of
from sixthworld.rules.sixth_world.runner import Runner
from sixthworld.rules.sixth_world.sheet import Draft, Seat, Sheet

STAT_POINTS, HIGHEST_START = 4, 2
SPELL_SPREAD = [2, 1, 1]


class Problem(NamedTuple):
    step: str
    text: str
    is_breach: bool = False  # otherwise something is merely left to do


def problems(table: Seat) -> list[Problem]:
    sheet, archetype = table.sheet, Runner(table).archetype
    assert sheet.draft
    found = [*identity_problems(sheet), *stat_problems(sheet)]
    if archetype:
        found += pick_problems(book_of(table), archetype, sheet.draft)
        finished = Runner(preview(table))
        found += spirit_problems(sheet.draft, finished)
        found += outfit_problems(archetype, sheet.draft, finished.sheet)
    return found


def identity_problems(sheet: Sheet) -> Iterator[Problem]:
    if not sheet.archetype:
        yield Problem("archetype", "Choose an archetype.")
    if not sheet.metatype:
        yield Problem("identity", "Choose a metatype.")
    if not sheet.name:
        yield Problem("identity", "Give your runner a street name.")


def points_left(sheet: Sheet) -> int:
    return STAT_POINTS - sum(sheet.stats.values())


def stat_problems(sheet: Sheet) -> Iterator[Problem]:
    stats, left = sheet.stats.values(), points_left(sheet)
    if any(stat > HIGHEST_START for stat in stats):
        yield Problem("stats", "No stat starts above +2.", is_breach=True)
    if sum(stat for stat in stats if stat < 0) < -1:
        yield Problem("stats", "Only one stat may start below 0, and only at −1.", is_breach=True)
    if left < 0:
        yield Problem("stats", f"The starting stats use {plural(-left, 'point')} too many.", is_breach=True)
    if left > 0:
        yield Problem("stats", f"Spend {plural(left, 'more point')}.")


def count_problem(step: str, label: str, have: int, want: int, optional: bool = False) -> Iterator[Problem]:
    if have > want:
        yield Problem(
            step, f"{label}: {have} picked at creation, where the rules give {want}.", is_breach=True
        )
    elif have < want and not optional:
        yield Problem(step, f"{label}: pick {want - have} more." if have else f"{label}: pick {want}.")


def pick_problems(book: Catalogue, archetype: Archetype, draft: Draft) -> Iterator[Problem]:
    for slot in slots(book, archetype, draft):
        if slot.count:
            yield from count_problem(
                slot.step, slot.label, len(picked(draft, slot)), slot.count, slot.optional
            )
    spread = Counter(spell.group for spell in book.gear_named(draft.picks.get("spells", [])))
    counts = sorted(spread.values(), reverse=True)
    if any(have > most for have, most in zip_longest(counts, SPELL_SPREAD, fillvalue=0)):
        yield Problem(
            "magic", "Starting spells are two of one category, and one each of two others.", is_breach=True
        )


def spirit_problems(draft: Draft, finished: Runner) -> Iterator[Problem]:
    """A totem chosen afterwards can leave a spirit over its budget."""
    for spirit in draft.inventions:
        if spirit.kind == "spirit" and spirits.points_left(finished, spirit) < 0:
            yield Problem("magic", f"{spirit.name} takes more spirit points than you have.", is_breach=True)


def outfit_problems(archetype: Archetype, draft: Draft, finished: Sheet) -> Iterator[Problem]:
    implants, offer = finished.items_of("implant"), archetype.cyberware
    if offer and offer.budget and (used := sum(map(essence_paid, implants))) > offer.budget:
        yield Problem(
            "chrome", f"The starting cyberware takes {used} Essence; the limit is {offer.budget}.", True
        )
    for implant in implants:
        needs_host = "hosted-only" in implant.tags or implant.ref in draft.picks.get("enhancements", [])
        if needs_host and not implant.host:
            yield Problem("chrome", f"{implant.name} has no host with room for it.", is_breach=True)
    if archetype.codes and not finished.code.strip():
        yield Problem("moves", "Write the code that you live by.")
    yield from count_problem("people", "Contacts", len(finished.contacts), archetype.contacts.count)
    if not draft.funds:
        yield Problem("funds", "Roll your starting funds.")
    elif finished.nuyen < 0:
        yield Problem(
            "funds", f"The starting programs cost {yen(-finished.nuyen)} more than the funds.", True
        )
