"""Contacts, debts and favors."""

from typing import Literal

from sixthworld.rules.fields import Id, Label, Line, Name
from sixthworld.rules.game import Command
from sixthworld.rules.refusal import Refusal
from sixthworld.rules.sixth_world import resources
from sixthworld.rules.sixth_world.sheet import Bond, Contact, Seat
from sixthworld.rules.things import find, maybe


class AddContact(Command):
    for_drafts = None

    name: Name
    notes: Line = ""

    def apply(self, table: Seat) -> None:
        table.sheet.contacts.append(Contact(id=table.new_id(), name=self.name, notes=self.notes))
        table.say(f"has a new contact: {self.name}")


class AddBond(Command):
    for_drafts = None

    kind: Literal["debt", "favor"] = "debt"
    runner: Id = ""
    name: Label = ""  # for somebody who has no dossier here
    text: Line = ""
    prompt: Line = ""  # one of the archetype's, as `kind:text`, for want of their own words

    def apply(self, table: Seat) -> None:
        kind, _, suggested = self.prompt.partition(":")
        if not self.text and kind in ("debt", "favor"):
            self.kind, self.text = "debt" if kind == "debt" else "favor", suggested
        name = table.crew[self.runner].name if self.runner in table.crew else self.name
        if not name:
            raise Refusal("Say who it is with.", "name")
        linked = self.runner if self.runner in table.crew else ""
        table.sheet.bonds.append(
            Bond(id=table.new_id(), kind=self.kind, runner=linked, name=name, text=self.text)
        )
        table.say(f"owes {name} a debt" if self.kind == "debt" else f"is owed a favor by {name}")


class LinkBond(Command):
    """Tie a bond that was written with a bare name to a crewmate's dossier."""

    for_drafts = None

    bond: Id
    runner: Id

    def apply(self, table: Seat) -> None:
        bond = find(table.sheet.bonds, self.bond)
        if self.runner not in table.crew:
            raise Refusal("That runner is no longer in the crew.")
        bond.runner, bond.name = self.runner, table.crew[self.runner].name
        table.say(f"linked a {bond.kind} to {bond.name}")


class ResolveBond(Command):
    bond: Id

    def apply(self, table: Seat) -> None:
        bond = maybe(table.sheet.bonds, self.bond)
        if bond is None:
            raise Refusal("That has been resolved already.")
        table.sheet.bonds.remove(bond)
        table.say(f"resolved a {bond.kind} with {bond.shown_name(table.crew)}")
        if resources.adjust(table, "xp", 1):
            table.say("marked XP")
        if bond.runner in table.crew:
            other = table.seat(bond.runner)
            if not other.sheet.is_draft and resources.adjust(other, "xp", 1):
                other.say(f"marked XP for a bond with {table.sheet.name}")


class Forget(Command):
    """Strike out a contact, a bond or an addiction, with no XP."""

    for_drafts = None

    id: Id

    def apply(self, table: Seat) -> None:
        sheet = table.sheet
        if contact := maybe(sheet.contacts, self.id):
            sheet.contacts.remove(contact)
            table.say(f"lost a contact: {contact.name}")
        elif bond := maybe(sheet.bonds, self.id):
            sheet.bonds.remove(bond)
            table.say(f"struck out a {bond.kind} with {bond.shown_name(table.crew)}")
        elif habit := maybe(sheet.habits, self.id):
            sheet.habits.remove(habit)
            table.say(f"is no longer hooked on {habit.name}")
