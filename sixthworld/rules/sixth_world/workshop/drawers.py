"""The drawers of an entry's page: one part of a list, and a long list of options."""

from sixthworld.rules.blocks import Block, Button, Do, Filter, Open, Option, Options, Row, Section, Text
from sixthworld.rules.fields import Id
from sixthworld.rules.game import Drawer
from sixthworld.rules.homebrew import Brew
from sixthworld.rules.layouts import Panel
from sixthworld.rules.sixth_world.workshop.places import Form, drawn
from sixthworld.rules.sixth_world.workshop.questions import Conditions, OneOf
from sixthworld.rules.table import Table


def way_out(prefix: str) -> list[Button]:
    """Back to the drawer of the part that this belongs to, if it is not the entry itself."""
    if prefix:
        return [Button("Back", Open("part", {"path": prefix.removesuffix("/")}), primary=True)]
    return [Button("Done", Do("done"), primary=True, closes=True)]


class PartDrawer(Drawer):
    path: Id

    def draw(self, table: Table[Brew]) -> Panel:
        place, _, part = Form(table).member(self.path)
        parts = place.question
        if part is None:
            options = [
                Option(label, Do("add", {"path": self.path, "recipe": label}))
                for label in parts.on_offer(place.value)
            ]
            back = way_out(place.prefix) if place.prefix else []
            return Panel(f"Add {parts.noun}", [Options("", options)], buttons=back, stays=True)
        blocks = [
            Text("", parts.describe(part), "accent"),
            *drawn(parts.questions(part), part, f"{self.path}/"),
        ]
        return Panel(parts.label, blocks, buttons=way_out(place.prefix), stays=True)


class OptionsDrawer(Drawer):
    path: Id

    def draw(self, table: Table[Brew]) -> Panel:
        place = Form(table).find(self.path, OneOf)
        question, value = place.question, place.value
        offered, chosen = question.offered(value), question.chosen(value)

        def button(label: str, answer: str) -> Button:
            return Button(
                label, question.choose(self.path, answer, value), spoken=f"{label}: {offered[answer]}"
            )

        def choices(answer: str) -> list[Button]:
            if not isinstance(question, Conditions):
                return [button("Choose", answer)]
            pairs = (("If", answer), ("Unless", f"!{answer}"))
            tap = question.choose
            return [
                Button(label, tap(self.path, each, value), spoken=offered[each])
                for label, each in pairs
                if each in offered
            ]

        taken: list[Block] = [
            Row(offered[each], buttons=[button("Remove", each)] * question.removable) for each in chosen
        ]
        others: list[Block] = [
            Row(name[:1].upper() + name[1:], buttons=choices(each))
            for each, name in question.options.items()
            if each not in chosen and f"!{each}" not in chosen
        ]
        blocks: list[Block] = [
            Section("Chosen", taken or [Text(question.hint, muted=True)]),
            Filter("Search"),
            Section("", others),
        ]
        return Panel(question.label, blocks, buttons=way_out(place.prefix), stays=True)


DRAWERS: dict[str, type[Drawer]] = {"part": PartDrawer, "options": OptionsDrawer}
