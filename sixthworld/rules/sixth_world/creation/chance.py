"""Fills whatever a draft still lacks with legal picks."""

from collections.abc import Callable

from sixthworld.rules import dice, names
from sixthworld.rules.sixth_world.creation.checks import HIGHEST_START, points_left, problems
from sixthworld.rules.sixth_world.creation.picks import Slot, picked, slots, tidy
from sixthworld.rules.sixth_world.effects import STATS
from sixthworld.rules.sixth_world.entries import Archetype
from sixthworld.rules.sixth_world.kept import book_of, keep
from sixthworld.rules.sixth_world.sheet import Contact, Seat

SPREADS = [(2, 1, 1, 0, 0), (2, 2, 1, 0, -1), (2, 1, 1, 1, -1), (2, 2, 0, 0, 0)]
EXTRAS = 4  # picks to try from a list with no fixed number


def suggest_name(table: Seat) -> None:
    table.sheet.name = names.street_name(table.source, taken=[mate.name for mate in table.crew.values()])


def suggest_real_name(table: Seat) -> None:
    table.sheet.real_name = names.personal_name(table.source)


def suggest_stats(table: Seat) -> None:
    archetype = book_of(table).archetypes.get(table.sheet.archetype)
    best_first = archetype.stats if archetype else STATS
    table.sheet.stats = dict(zip(best_first, table.source.choice(SPREADS), strict=True))


SUGGESTIONS: dict[str, Callable[[Seat], None]] = {
    "name": suggest_name,
    "real_name": suggest_real_name,
    "stats": suggest_stats,
}


def fill_in(table: Seat) -> None:
    sheet, chance, book = table.sheet, table.source, book_of(table)
    assert sheet.draft
    sheet.archetype = sheet.archetype or chance.choice(list(book.archetypes))
    sheet.metatype = sheet.metatype or chance.choice(list(book.metatypes))
    archetype = book.archetypes[sheet.archetype]
    for field, suggest in SUGGESTIONS.items():
        if not getattr(sheet, field):
            suggest(table)
    for stat in archetype.stats:
        base = sheet.stats.get(stat, 0)
        sheet.stats[stat] = base + max(0, min(points_left(sheet), HIGHEST_START - base))
    sheet.look = sheet.look or ", ".join(chance.choice(row) for row in archetype.look.values())
    if archetype.codes and not sheet.code.strip():
        sheet.code = chance.choice(archetype.codes)
    # Chrome costs Essence for good, and whoever has rolled their funds has already been past it.
    declined = {"cyberware"} if sheet.draft.funds else set()
    sheet.draft.funds = sheet.draft.funds or table.throw(dice.parse("3d6")).total
    known = {contact.name for contact in sheet.contacts}
    strangers = [name for name in archetype.contacts.options if name not in known]
    wanted = max(0, archetype.contacts.count - len(sheet.contacts))
    for name in chance.sample(strangers, min(wanted, len(strangers))):
        sheet.contacts.append(Contact(id=table.new_id(), name=name, notes=names.personal_name(chance)))
    fill_slots(table, archetype, declined)
    keep(table)


def fill_slots(table: Seat, archetype: Archetype, declined: set[str]) -> None:
    draft, done = table.sheet.draft, set(declined)
    assert draft
    # One pick can open another list, so the lists are asked for again after each.
    while slot := next(
        (slot for slot in slots(book_of(table), archetype, draft) if slot.id not in done), None
    ):
        done.add(slot.id)
        if slot.count or not picked(draft, slot):
            fill_slot(table, archetype, slot)


def fill_slot(table: Seat, archetype: Archetype, slot: Slot) -> None:
    draft = table.sheet.draft
    assert draft
    options = [option for option in slot.options if option.id not in picked(draft, slot)]
    table.source.shuffle(options)
    if slot.id == "programs":
        options.sort(key=lambda program: not getattr(program, "damage", ""))  # a weapon first
    breaches = count_breaches(table)
    for option in options:
        before = picked(draft, slot)
        if len(before) >= (slot.count or EXTRAS):
            break
        draft.picks[slot.id] = [*before, option.id]
        if count_breaches(table) > breaches:
            draft.picks[slot.id] = before
    tidy(book_of(table), archetype, draft)


def count_breaches(table: Seat) -> int:
    return sum(problem.is_breach for problem in problems(table))
