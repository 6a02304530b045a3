"""Sixth World's homebrew, as the apps see it."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace

from pydantic import ValidationError

from sixthworld.rules.blocks import Row, Section
from sixthworld.rules.fields import fold
from sixthworld.rules.homebrew import Brew, Shelf, Workshop
from sixthworld.rules.packs import fault, first_problem
from sixthworld.rules.patches import Document
from sixthworld.rules.refusal import Refusal
from sixthworld.rules.sixth_world.catalogue import GEAR_FILES, Catalogue, catalogue
from sixthworld.rules.sixth_world.entries import Archetype, Gear, Move
from sixthworld.rules.sixth_world.kept import campaign_book
from sixthworld.rules.sixth_world.screens import reference
from sixthworld.rules.sixth_world.screens.downtime import source_name
from sixthworld.rules.sixth_world.workshop import copying, documents, recipes, wording
from sixthworld.rules.sixth_world.workshop.commands import COMMANDS
from sixthworld.rules.sixth_world.workshop.documents import Entry, check, check_size, packed, stored, unstored
from sixthworld.rules.sixth_world.workshop.drawers import DRAWERS
from sixthworld.rules.sixth_world.workshop.places import Form
from sixthworld.rules.sixth_world.workshop.references import Known
from sixthworld.rules.sixth_world.workshop.vocabulary import SOURCES
from sixthworld.rules.table import Table

RESERVED = (*SOURCES, "metatype", "spirit", "plain", "never")


class SixthWorldWorkshop(Workshop):
    name = "Homebrew"
    commands = COMMANDS
    drawers = DRAWERS
    shelves = {
        "move": Shelf("Move", "Moves", "moves"),
        **{
            kind: Shelf("Other gear" if kind == "supplies" else kind.title(), file.title(), file)
            for kind, file in GEAR_FILES.items()
        },
        "archetype": Shelf("Archetype", "Archetypes", "archetypes"),
    }

    def blank(self) -> Brew:
        return Brew(version=documents.VERSION, kind="", ref="")

    def check(self, brew: Brew) -> None:
        if brew.kind not in self.shelves:
            raise Refusal(f"Choose one of these kinds: {', '.join(self.shelves)}.", "kind")
        check_size(brew.body)
        if not documents.is_well_formed(brew.body):
            raise Refusal("This is not a stored entry: each list holds texts, or parts with ids.", "body")
        try:
            check(brew.kind, unstored(brew))
        except ValidationError as error:
            raise Refusal(first_problem(error)[1]) from None

    def catalogue(self, brews: Sequence[Brew]) -> Catalogue:
        entries = documents.resolved(brews, "play")
        book = documents.book_with(entries)
        return documents.book_with([spelt_out(book, entry) for entry in entries])

    def begin(self, table: Table[Brew], kind: str, name: str, like: str = "") -> None:
        book = campaign_book(table.homebrew)
        original = copying.originals(book, kind).get(like)
        if like and original is None:
            raise Refusal("That is no longer there to be copied.")
        name = name or (f"{original.name[:90]} (copy)" if original else "")
        if not name:
            raise Refusal("Give it a name.", "name")
        # The tail keeps it apart from an entry of the same name in anybody else's pack.
        ref = "-".join(
            [*re.findall(r"\w+", fold(original.name if original else name)[:40]), table.new_id()[:6]]
        )
        entry = copying.copy_of(book, kind, original, ref) if original else recipes.ENTRIES[kind]
        if original and is_spelt_out(book, original):
            entry.pop("text", None)
        table.sheet = stored(kind, entry | {"id": ref, "name": name})

    def rows(self, homebrew: Catalogue | None, kind: str) -> Mapping[str, Row]:
        book = campaign_book(homebrew)
        return {ref: row_for(book, entry) for ref, entry in copying.originals(book, kind).items()}

    def edit(self, table: Table[Brew]) -> Sequence[Section]:
        return Form(table).sections()

    def reference(self, homebrew: Catalogue) -> Sequence[Section]:
        return reference.reference_to(homebrew)

    def pack(self, brews: Sequence[Brew]) -> list[Document]:
        entries = documents.resolved(brews, "writing")
        return [packed(brew.kind, entry) for brew, entry in zip(brews, entries, strict=True)]

    def unpack(self, entries: Mapping[str, Sequence[Document]], present: Sequence[Brew]) -> list[Brew]:
        given = [(kind, entry) for kind, listed in entries.items() for entry in listed]
        read = [read_entry(kind, entry) for kind, entry in given]
        check_ids(given, read, {brew.ref: brew for brew in present})
        replaced = {entry.id for entry in read}
        others = [check(brew.kind, unstored(brew)) for brew in present if brew.ref not in replaced]
        known = Known(documents.book_with([*read, *others]), "reading")
        return [stored(kind, packed(kind, read_entry(kind, entry, known))) for kind, entry in given]


def read_entry(kind: str, entry: Document, known: Known | None = None) -> Entry:
    try:
        check_size(entry)
        read = check(kind, entry, known)
        check_size(stored(kind, packed(kind, read)).body)
    except ValidationError as error:
        raise fault(entry, *first_problem(error)) from None
    except Refusal as refusal:
        raise fault(entry, (), refusal.message) from None
    return read


def check_ids(
    given: Sequence[tuple[str, Document]], read: Sequence[Entry], present: Mapping[str, Brew]
) -> None:
    book, seen = catalogue(), set[str]()
    built_in = {*book.moves, *book.gear, *book.archetypes, *book.states, *RESERVED}
    for (kind, written), entry in zip(given, read, strict=True):
        if entry.id in built_in:
            raise fault(written, ["id"], f"“{entry.id}” is built in. Give it an id of its own.")
        if entry.id in seen:
            raise fault(written, ["id"], f"“{entry.id}” is in the pack twice.")
        if entry.id in present and present[entry.id].kind != kind:
            raise fault(written, ["id"], f"The campaign’s {present[entry.id].name} has that id already.")
        seen.add(entry.id)


def rule_of(book: Catalogue, entry: Entry) -> str:
    return "" if isinstance(entry, Archetype) else wording.rule_text(book, entry.effects, entry.does)[:5_000]


def spelt_out(book: Catalogue, entry: Entry) -> Entry:
    return entry if entry.text else entry.model_copy(update={"text": rule_of(book, entry)})


def is_spelt_out(book: Catalogue, entry: Entry) -> bool:
    return entry.text == rule_of(book, entry)


def row_for(book: Catalogue, entry: Entry) -> Row:
    if isinstance(entry, Move):
        return replace(reference.move_row(entry), keywords=source_name(book, entry))
    return reference.gear_row(entry) if isinstance(entry, Gear) else Row(entry.name, entry.text)
