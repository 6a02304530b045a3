"""The lists that a new samurai picks from, and the sheet that the picks make."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from sixthworld.rules.fields import signed
from sixthworld.rules.gizen.catalogue import Topic, catalogue
from sixthworld.rules.gizen.learning import learn
from sixthworld.rules.gizen.samurai import STAT_PAIRS
from sixthworld.rules.gizen.screens import words
from sixthworld.rules.gizen.sheet import Draft, Seat, Sheet
from sixthworld.rules.gizen.steps import receive

OWN_BODY, OWN_FOCUS = "own", "own-focus"
STARTING_MOVES = 2


@dataclass(frozen=True)
class Slot:
    id: str
    label: str
    options: dict[str, Topic]
    count: int = 1


def pair_id(focus: int, vigilance: int) -> str:
    return f"{focus},{vigilance}"


def only(draft: Draft, slot_id: str) -> str:
    return next(iter(draft.picks.get(slot_id, ())), "")


def move_topics(lists: Iterable[str], taken: Iterable[str] = ()) -> dict[str, Topic]:
    return {
        move.id: Topic(name=move.name, text="\n".join(words.move_text(move)))
        for move in catalogue().moves_in(*lists)
        if move.repeats or move.id not in taken
    }


def slots(draft: Draft) -> Iterator[Slot]:
    """Each is worked out from the picks before it, as they stand when it is reached."""
    book = catalogue()
    yield Slot("playbook", "Playbook", {key: words.playbook(each) for key, each in book.playbooks.items()})
    if playbook := book.playbooks.get(only(draft, "playbook")):
        yield Slot("moves", book.lists[playbook.learns], move_topics([playbook.learns]), STARTING_MOVES)
    yield Slot("clan", "Clan", {key: words.clan(each) for key, each in book.clans.items()})
    if clan := book.clans.get(only(draft, "clan")):
        yield Slot("gear", "Clan gear", {offer[0]: words.bundle(offer) for offer in clan.offers}, clan.picks)
    yield Slot("body", "Body", {key: words.body(each) for key, each in book.bodies.items()})
    if body := book.bodies.get(only(draft, "body")):
        yield Slot("body-move", "Body move", move_topics(body.learns, draft.picks.get("moves", ())))
    focuses = {move.id: Topic(name=move.name, text=move.text) for move in book.moves_in("family")}
    yield Slot("family", "Family focus", focuses)
    pairs = {
        pair_id(focus, vigilance): Topic(name=f"Focus {signed(focus)}, Vigilance {signed(vigilance)}")
        for focus, vigilance in STAT_PAIRS
    }
    yield Slot(
        "stats", "Focus and Vigilance", {key: each for key, each in pairs.items() if key != draft.barred}
    )


def tidy(draft: Draft) -> None:
    """Drop the picks that an earlier choice has taken off the lists."""
    for slot in slots(draft):
        kept = [pick for pick in draft.picks.pop(slot.id, ()) if pick in slot.options][-slot.count :]
        if kept:
            draft.picks[slot.id] = tuple(kept)
    draft.picks = {slot.id: draft.picks[slot.id] for slot in slots(draft) if slot.id in draft.picks}


def problems(sheet: Sheet, draft: Draft) -> dict[str, str]:
    """By slot or field."""
    found = {
        slot.id: f"{slot.label}: pick {missing}{' more' if missing < slot.count else ''}."
        for slot in slots(draft)
        if (missing := slot.count - len(draft.picks.get(slot.id, ()))) > 0
    }
    written = {"name": "Give your samurai a name.", "giri": "Write your Giri.", "ninjo": "Write your Ninjo."}
    if only(draft, "body") == OWN_BODY and not sheet.body.strip():
        found["body"] = "Say what your body is called."
    if only(draft, "family") == OWN_FOCUS and not draft.own_focus.strip():
        found["family"] = "Say what your family rewards."
    return found | {field: text for field, text in written.items() if not getattr(sheet, field).strip()}


def suggest(table: Seat, field: str) -> None:
    taken = {getattr(table.sheet, field), *(mate.name for mate in table.crew.values())}
    ideas = catalogue().ideas[field]
    setattr(table.sheet, field, table.source.choice([idea for idea in ideas if idea not in taken] or ideas))


def fill_in(table: Seat, draft: Draft) -> None:
    for slot in slots(draft):
        chosen = draft.picks.get(slot.id, ())
        spare = [each for each in slot.options if each not in (*chosen, OWN_BODY, OWN_FOCUS)]
        if slot.id == "moves":
            spare = [each for each in spare if each != only(draft, "body-move")]
        draft.picks[slot.id] = (*chosen, *table.source.sample(spare, max(0, slot.count - len(chosen))))
    for field in catalogue().ideas:
        if not getattr(table.sheet, field).strip():
            suggest(table, field)


def fill_in_variants(table: Seat) -> None:
    for known in table.sheet.moves:
        if known.move.variants:
            known.variant = table.source.choice(known.move.variants)


def build(table: Seat, draft: Draft) -> None:
    """Turn the draft into a sheet, with whatever has been picked so far."""
    book, sheet = catalogue(), table.sheet
    tidy(draft)
    sheet.draft, sheet.playbook, sheet.clan = None, only(draft, "playbook"), only(draft, "clan")
    if (body := book.bodies.get(only(draft, "body"))) and only(draft, "body") != OWN_BODY:
        sheet.body = body.name
    if pair := only(draft, "stats"):
        sheet.focus, sheet.vigilance = map(int, pair.split(","))
    playbook, clan = book.playbooks.get(sheet.playbook), book.clans.get(sheet.clan)
    picked = [pick for slot in ("moves", "body-move", "family") for pick in draft.picks.get(slot, ())]
    for move_id in [*(origin.move for origin in (playbook, clan) if origin), *picked]:
        known = learn(table, book.moves[move_id])
        known.style = draft.own_focus if move_id == OWN_FOCUS else ""
    if clan:
        sheet.credits += clan.credits
        offers = [ref for offer in clan.offers if offer[0] in draft.picks.get("gear", ()) for ref in offer]
        # A weapon with an effect goes first, so that it is the one in hand.
        for ref in sorted([*clan.gear, *offers], key=lambda ref: not book.gear[ref].effects):
            receive(table, book.gear[ref])


def preview(table: Seat) -> Sheet:
    """A copy of the sheet, as it would be if it were finished now."""
    copy = replace(table, sheets={table.id: table.sheet.model_copy(deep=True)}, lines={})
    if copy.sheet.draft:
        build(copy, copy.sheet.draft)
    return copy.sheet
