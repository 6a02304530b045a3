"""A campaign in memory with homebrew, and a GM who fills in its forms by their labels."""

from dataclasses import replace
from pathlib import Path

from sixthworld.rules.blocks import Button, Counter, Do, Field, Option, Options
from sixthworld.rules.packs import read_pack, write_pack
from sixthworld.rules.table import Table
from tests.rules.sixth_world.party import GAME, Party, stored
from tests.screens import within

WORKSHOP = GAME.workshop
CLINIC = Path(__file__).with_name("clinic.yaml").read_bytes()


class Brewery(Party):
    def __init__(self, seed=0):
        super().__init__(seed)
        self.brews, self.book = {}, None

    def table(self, sheet_id, is_gm=False):
        return replace(super().table(sheet_id, is_gm), homebrew=self.book)

    def put(self, *brews):
        for brew in brews:
            WORKSHOP.check(brew)
        self.brews |= {brew.ref: WORKSHOP.open(stored(brew.document())) for brew in brews}
        self.book = WORKSHOP.catalogue(list(self.brews.values())) if self.brews else None

    def delete(self, *refs):
        self.brews = {ref: brew for ref, brew in self.brews.items() if ref not in refs}
        self.put()

    def take(self, pack):
        """The bytes of a pack, or its parts."""
        parts = read_pack(pack if isinstance(pack, bytes) else write_pack(pack).encode())
        entries = {kind: parts.get(shelf.part, []) for kind, shelf in WORKSHOP.shelves.items()}
        self.put(*WORKSHOP.unpack(entries, list(self.brews.values())))
        return self

    @property
    def pack(self):
        parts, brews = {}, list(self.brews.values())
        for brew, entry in zip(brews, WORKSHOP.pack(brews), strict=True):
            parts.setdefault(WORKSHOP.shelves[brew.kind].part, []).append(entry)
        return parts

    def bench(self, brew):
        return Table("entry", {"entry": brew.model_copy(deep=True)}, self, self.dice, homebrew=self.book)

    def start(self, kind, name="", like=""):
        table = self.bench(WORKSHOP.blank())
        WORKSHOP.begin(table, kind, name, like)
        self.put(table.sheet)
        return Editor(self, table.sheet.ref)


class Editor:
    """On an entry's page, or in the drawer that is open over it."""

    def __init__(self, brewery, ref):
        self.brewery, self.ref, self.drawer = brewery, ref, None

    @property
    def table(self):
        return self.brewery.bench(self.brewery.brews[self.ref])

    @property
    def screen(self):
        if self.drawer is None:
            return WORKSHOP.edit(self.table)
        return WORKSHOP.draw(self.table, self.drawer.drawer, self.drawer.arguments)

    def follow(self, tap):
        if not isinstance(tap, Do):
            self.drawer = tap
            return self
        table = self.table
        WORKSHOP.run(table, tap.command, tap.arguments)
        self.brewery.put(table.sheet)
        return self

    def tap(self, *labels):
        for label in labels:
            found = within(self.screen, Button, Option)
            self.follow(next(each for each in found if label in (each.label, getattr(each, "spoken", 0))).tap)
        return self

    def choose(self, question, label):
        menu = next(each for each in within(self.screen, Options) if each.label == question)
        return self.follow(next(each for each in menu.options if each.label == label).tap)

    def type(self, label, text):
        field = next(each for each in within(self.screen, Field) if each.label == label)
        return self.follow(Do("edit", {"path": field.path, "base": field.value, "value": text}))

    def step(self, label, by):
        counter = next(each for each in within(self.screen, Counter) if each.label == label)
        return self.follow(Do("nudge", {**counter.step.arguments, "by": by}))

    def close(self):
        self.drawer = None
        return self
