"""Adding, changing and deleting a campaign's homebrew, and bringing in a pack of it."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from pydantic import ValidationError

from dossiers.homebrew import homebrew_rows
from dossiers.models import Homebrew
from sixthworld.campaigns.journal import Act, action
from sixthworld.rules.fields import Id, Input, Label, Prose
from sixthworld.rules.homebrew import Brew
from sixthworld.rules.packs import fault, first_problem, parts_of
from sixthworld.rules.patches import Document
from sixthworld.rules.refusal import Refusal
from sixthworld.rules.registry import GAMES, squeezed
from sprawls.access import load
from sprawls.actions import secrets
from sprawls.models import Threat
from sprawls.queries.homebrew import bench, own_threats, threat_entry, workshop_of

LIMIT = 500


class NewEntry(Input):
    kind: Id
    name: Label = ""
    like: Id = ""  # the ref of the entry that it is a copy of


class ThreatNotes(Input):
    gm_notes: Prose = ""


def check_room(count: int) -> None:
    if count > LIMIT:
        raise Refusal(f"A campaign holds {LIMIT} homebrew entries, and that would make {count:,}.")


def shelve(act: Act, brew: Brew) -> None:
    row = Homebrew(campaign=act.campaign, game=act.campaign.game)
    row.store(brew)
    act.add(row, "was added to the homebrew", quiet=True)


@action
def add(act: Act, form: NewEntry) -> None:
    act.viewer.require_gm()
    workshop = workshop_of(act.viewer)
    if form.kind not in workshop.shelves:
        raise Refusal(f"Choose one of these kinds: {', '.join(workshop.shelves)}.", "kind")
    check_room(len(homebrew_rows(act.campaign)) + 1)
    table = bench(act.viewer, "new", workshop.blank())
    workshop.begin(table, form.kind, form.name, form.like)
    shelve(act, table.sheet)


@action
def run_command(act: Act, homebrew_id: str, name: str, arguments: Mapping[str, Any]) -> None:
    row = load(act, Homebrew, homebrew_id)
    table = bench(act.viewer, row.id, row.open())
    row.rules.run(table, name, arguments)
    row.store(table.sheet)
    act.record(row, "; ".join(table.lines.get(row.id, ())), quiet=True)


@action
def delete(act: Act, homebrew_id: str) -> None:
    row = load(act, Homebrew, homebrew_id)
    row.binned = True
    act.record(row, "was deleted from the homebrew", quiet=True)


@action
def import_pack(act: Act, pack: Document) -> None:
    """All or nothing, like any action. An entry replaces the one with its id; a threat replaces nothing."""
    act.viewer.require_gm()
    game = act.campaign.rules
    check_game(str(pack.get("game", "")), game.id)
    shelves = game.workshop.shelves if game.workshop else {}
    parts = parts_of(pack, [*(shelf.part for shelf in shelves.values()), "threats"])
    import_entries(act, {kind: parts[shelf.part] for kind, shelf in shelves.items() if parts[shelf.part]})
    import_threats(act, parts["threats"])
    if not act.entries:
        raise Refusal("That pack holds nothing that the campaign does not have already.")


def check_game(named: str, game_id: str) -> None:
    if not named:
        raise Refusal(f"A pack starts with the game that it is for: “game: {game_id}”.")
    if squeezed(named) not in map(squeezed, (game_id, GAMES[game_id].name)):
        raise Refusal(f"That pack is for “{named[:40]}”, and this campaign plays “{game_id}”.")


def import_entries(act: Act, entries: Mapping[str, Sequence[Document]]) -> None:
    if not entries:
        return
    check_room(sum(map(len, entries.values())))
    workshop, present = workshop_of(act.viewer), homebrew_rows(act.campaign)
    old = [row.open() for row in present]
    rows = {brew.ref: row for brew, row in zip(old, present, strict=True)}
    brews = workshop.unpack(entries, old)
    packed = dict(zip(rows, workshop.pack(old), strict=True))
    given = dict(zip([brew.ref for brew in brews], workshop.pack([*brews, *old]), strict=False))
    new = [brew for brew in brews if brew.ref not in rows]
    changed = [brew for brew in brews if brew.ref in rows and given[brew.ref] != packed[brew.ref]]
    check_room(len(rows) + len(new))
    if new or changed:
        counts = [f"{len(some)} {word}" for word, some in (("new", new), ("replaced", changed)) if some]
        act.mention(act.campaign, f"has homebrew from a pack: {', '.join(counts)}")
    for brew in new:
        shelve(act, brew)
    for brew in changed:
        row = act.watch(rows[brew.ref])
        row.store(brew)
        act.record(row, "was replaced from a pack", quiet=True)


def import_threats(act: Act, entries: Sequence[Document]) -> None:
    had = [threat_entry(threat) for threat in own_threats(act.viewer)]
    new = [threat for threat in read_threats(act, entries) if threat_entry(threat) not in had]
    secrets.check_room(act, Threat, len(new))
    for threat in new:
        act.add(threat, "came from a pack")


def read_threats(act: Act, entries: Sequence[Document]) -> Iterator[Threat]:
    if len(entries) > secrets.LIMIT:
        raise Refusal(f"A campaign holds {secrets.LIMIT:,} threats, and that pack has {len(entries):,}.")
    for entry in entries:
        threat = Threat(campaign=act.campaign, game=act.campaign.game)
        try:
            threat.notes = ThreatNotes(**entry).gm_notes
            foe = threat.rules.from_entry({key: value for key, value in entry.items() if key != "gm_notes"})
        except ValidationError as error:
            raise fault(entry, *first_problem(error)) from None
        except Refusal as refusal:
            raise fault(entry, [refusal.field] if refusal.field else [], refusal.message) from None
        threat.store(foe)
        yield threat
