"""Debts, favors and contacts."""

from collections.abc import Iterator

from sixthworld.rules.blocks import (
    Block,
    Button,
    Buttons,
    Chip,
    Counter,
    Do,
    Field,
    Open,
    Pick,
    Row,
    Section,
    Submit,
    Text,
    Typed,
)
from sixthworld.rules.fields import Id, joined, plural
from sixthworld.rules.game import Drawer
from sixthworld.rules.layouts import Panel
from sixthworld.rules.sixth_world.crew import living
from sixthworld.rules.sixth_world.intents import NOBODY
from sixthworld.rules.sixth_world.runner import Runner
from sixthworld.rules.sixth_world.screens.moves import button_for
from sixthworld.rules.sixth_world.sheet import Bond, Contact, Seat
from sixthworld.rules.things import find

KINDS = {"debt": "Debt: I owe them", "favor": "Favor: they owe me"}


def bond_row(runner: Runner, bond: Bond) -> Row:
    name = bond.shown_name(runner.table.crew)
    badge = Chip(bond.kind.title(), tone="accent" if bond.kind == "debt" else "chrome")
    resolve = Button(
        "Resolve", Do("resolve-bond", {"bond": bond.id}), spoken=f"Resolve the {bond.kind} with {name}"
    )
    buttons = [] if runner.sheet.is_draft else [resolve]
    return Row(name, text=bond.text, badge=badge, tap=Open("bond", {"bond": bond.id}), buttons=buttons)


def bonds_section(runner: Runner) -> Section:
    sheet, crew = runner.sheet, runner.table.crew
    totals = {bond.person: f"{bond.shown_name(crew)} {sheet.bond_with(bond.person)}" for bond in sheet.bonds}
    rows: list[Block] = [bond_row(runner, bond) for bond in sheet.bonds]
    hint = "Each one with a crewmate is +1 to Aid them, and XP for you both when it is resolved."
    aside = f"Bond: {', '.join(totals.values())}" if totals else ""
    return Section(
        "Debts & favors",
        rows or [Text(hint, muted=True)],
        [Button("Add", Open("add-bond"), spoken="Add a debt or favor")],
        aside,
        front=True,
    )


def contact_row(runner: Runner, contact: Contact) -> Row:
    state = joined(
        f"away for {plural(contact.away, 'day')}" if contact.away else "",
        f"you owe {plural(contact.favors, 'favor')}" if contact.favors else "",
        f"turned you down {plural(contact.failures, 'time')}" if contact.failures else "",
    )
    row = Row(
        contact.name,
        joined(contact.notes, state),
        tap=Open("contact", {"contact": contact.id}),
        muted=bool(contact.away),
    )
    if not contact.away and not runner.sheet.is_draft:
        row.buttons = [button_for(runner, "Pull Strings", "pull-strings", target=contact.id)]
        row.buttons[0].spoken = f"Pull Strings with {contact.name}"
    return row


def contacts_section(runner: Runner) -> Section:
    rows: list[Block] = [contact_row(runner, contact) for contact in runner.sheet.contacts]
    return Section(
        "Contacts",
        rows or [Text("Nobody yet.", muted=True)],
        [Button("Add", Open("add-contact"), spoken="Add a contact")],
    )


def people_sections(runner: Runner) -> Iterator[Section]:
    sheet = runner.sheet
    yield bonds_section(runner)
    yield contacts_section(runner)
    about = [Text(text, f"{label}.") for label, text in (("Look", sheet.look), ("Code", sheet.code)) if text]
    if about:
        yield Section("Who you are", about)


class AddBondDrawer(Drawer):
    runner: Id = ""
    prompt: str = ""

    def draw(self, table: Seat) -> Panel:
        archetype = Runner(table).archetype
        people = living(table) | {NOBODY: "Somebody not here yet"}
        person = self.runner if self.runner in people else next(iter(people))
        prompts = {
            f"{each.kind}:{each.text}": f"{each.kind.title()}: … {each.text}"
            for each in (archetype.bonds if archetype else ())
        }
        blocks: list[Block] = [Pick("runner", "With", people, person)] if len(people) > 1 else []
        if person == NOBODY:
            blocks.append(Typed("name", "Their name"))
        if prompts:
            blocks.append(Pick("prompt", "Why", {"": "In my own words", **prompts}, self.prompt))
        if self.prompt not in prompts:
            blocks += [
                Pick("kind", "Kind", KINDS, "debt"),
                Typed("text", "What happened", hint="… drove back for me."),
            ]
        return Panel(
            "A debt or a favor",
            blocks,
            submits=Do("add-bond"),
            buttons=[Button("Add", Submit(), primary=True)],
        )


class BondDrawer(Drawer):
    bond: Id

    def draw(self, table: Seat) -> Panel:
        bond = find(table.sheet.bonds, self.bond)
        blocks: list[Block] = [
            Text(KINDS[bond.kind], muted=True),
            Field("What happened", f"bonds/#{bond.id}/text", bond.text),
        ]
        buttons = [Button("Strike out", Do("forget", {"id": bond.id}), note="no XP")]
        if bond.runner not in table.crew:
            links = [
                Button(name, Do("link-bond", {"bond": bond.id, "runner": each}))
                for each, name in living(table).items()
            ]
            if links:
                blocks.append(Buttons(links, "Link it to a crewmate"))
        return Panel(bond.shown_name(table.crew), blocks, buttons=buttons)


class AddContactDrawer(Drawer):
    def draw(self, table: Seat) -> Panel:
        blocks = [Typed("name", "Who they are", hint="Arms dealer"), Typed("notes", "Name and notes")]
        return Panel(
            "A contact", blocks, submits=Do("add-contact"), buttons=[Button("Add", Submit(), primary=True)]
        )


class ContactDrawer(Drawer):
    contact: Id

    def draw(self, table: Seat) -> Panel:
        contact = find(table.sheet.contacts, self.contact)
        path = f"contacts/#{contact.id}"
        numbers = {"away": "Days away", "favors": "Favors you owe", "failures": "Times they turned you down"}
        blocks: list[Block] = [
            Field("Who they are", f"{path}/name", contact.name),
            Field("Name and notes", f"{path}/notes", contact.notes),
        ]
        blocks += [
            Counter(label, str(getattr(contact, name)), Do("nudge", {"path": f"{path}/{name}"}))
            for name, label in numbers.items()
        ]
        return Panel(
            contact.name,
            blocks,
            buttons=[Button("Cut ties", Do("forget", {"id": contact.id}), closes=True)],
            stays=True,
        )
