"""The drawers behind the vitals and the aspects."""

from collections.abc import Iterator

from sixthworld.rules.blocks import (
    Block,
    Button,
    Buttons,
    Counter,
    Do,
    Field,
    Open,
    Pick,
    Row,
    Submit,
    Text,
    Typed,
)
from sixthworld.rules.dice.fate import Side
from sixthworld.rules.fate import kit, stress
from sixthworld.rules.fate.calendar import ENDS_TO_HEAL
from sixthworld.rules.fate.screens import vitals
from sixthworld.rules.fate.screens.hits import TRACK_NAMES
from sixthworld.rules.fate.sheet import Consequence, Seat, Sheet, Slot
from sixthworld.rules.fields import Id, Label, joined, plural
from sixthworld.rules.game import Drawer
from sixthworld.rules.layouts import Panel
from sixthworld.rules.things import find, maybe

HEALS_WITH = {2: "scene", 4: "session"}
ON_YOURSELF = 2


def recovery(held: Consequence) -> Text:
    worth = stress.worth(held.id)
    span = HEALS_WITH.get(worth)
    if not held.healing:
        roll = f"Treating it is a roll to overcome +{worth}, or +{worth + ON_YOURSELF} on yourself."
        return Text(f"{roll} Then it clears {f'after a whole {span}' if span else 'at a breakthrough'}.")
    which = "the next" if held.healing == ENDS_TO_HEAL else "this"
    when = f"when {which} {span} ends" if span else "at a breakthrough"
    return Text(f"It clears {when}.", "Treated.", "good")


def compels(aspect_id: str, *, primary: bool) -> list[Button]:
    return [
        Button("Accept a compel", Do("fate-points", {"by": 1, "compel": aspect_id}), primary, "+1"),
        Button("Refuse one", Do("fate-points", {"by": -1, "compel": aspect_id}), note="−1"),
    ]


def condition_rows(sheet: Sheet) -> Iterator[Row]:
    for each in sheet.conditions:
        label = "Clear" if each.marked else "Mark"
        switch = Do("set-condition", {"condition": each.id, "marked": str(not each.marked)})
        button = Button(label, switch, spoken=f"{label} {each.name}")
        yield Row(each.name, each.notes, "marked" * each.marked, buttons=[button], muted=not each.marked)


def exits(sheet: Sheet) -> Buttons:
    death = Button(
        "Dead", Do("set-standing", {"out": "dead"}, confirm=f"Is {sheet.name or 'this character'} dead?")
    )
    if sheet.out:
        back = Button("Back in the action", Do("set-standing"))
        return Buttons([back, *[death] * (sheet.out != "dead")], sheet.out.capitalize())
    taken_out = Button("Taken out", Do("set-standing", {"out": "taken out"}))
    return Buttons([Button("Concede", Do("concede")), taken_out, death], "Leave the conflict")


class StressDrawer(Drawer):
    def draw(self, table: Seat) -> Panel:
        sheet: Sheet = table.sheet
        sizes = "3 boxes at +0, 4 from +1 and 6 from +3, as in Fate Condensed. Edit can change them."
        blocks: list[Block] = [*vitals.stress_rows(sheet), Text(sizes, muted=True)]
        blocks += [*vitals.consequences(sheet).blocks, *condition_rows(sheet), exits(sheet)]
        return Panel("Stress", blocks, stays=True)


class ConsequenceDrawer(Drawer):
    slot: Slot
    name: Label = ""
    kind: Id = "physical"

    def draw(self, table: Seat) -> Panel:
        this, worth = {"slot": self.slot}, stress.worth(self.slot)
        title = f"{stress.slot_name(self.slot).capitalize()} consequence"
        if (held := maybe(table.sheet.consequences, self.slot)) is None:
            kinds = TRACK_NAMES | {"social": "Social"}
            asked: list[Block] = [Typed("name", "Name", self.name), Pick("kind", "Kind", kinds, self.kind)]
            return Panel(
                title, asked, str(worth), Do("suffer", this), [Button("Take it", Submit(), primary=True)]
            )
        blocks: list[Block] = [
            Field("Name", f"consequences/#{held.id}/name", held.name),
            recovery(held),
        ]
        if held.id == "extreme":
            blocks.append(Text("Rewrite an aspect to match it. That stays when the slot clears."))
        if held.kind == "social":
            blocks.append(
                Text(
                    "An equal feat clears it too: a nonlethal attack for as much stress on whoever dealt it."
                )
            )
        if not held.virtual:
            blocks.append(Buttons(compels(held.id, primary=False)))
        treat = Button("Treated", Do("recover", {**this, "treated": "true"}), primary=True)
        buttons = [*[treat] * (not held.healing), Button("Clear now", Do("recover", this))]
        return Panel(title, blocks, str(worth), buttons=buttons)


class FateDrawer(Drawer):
    def draw(self, table: Seat) -> Panel:
        sheet: Sheet = table.sheet
        owed = f"{sheet.owed} more when the scene ends" * bool(sheet.owed)
        counter = Counter(
            "Fate points", str(sheet.fate), Do("fate-points"), joined(f"Refresh {sheet.refresh}", owed)
        )
        return Panel("Fate points", [counter], stays=True)


def conversion(rating: int) -> str:
    side = Side(0, rating=rating)
    return f"{plural(side.automatic, 'automatic shift')} and {side.coloured} dice" if side.automatic else ""


class ArmorDrawer(Drawer):
    def draw(self, table: Seat) -> Panel:
        terms = kit.blue_dice(table.sheet)
        blocks: list[Block] = [Row(name, aside=f"+{dice}") for name, dice in terms]
        if converted := conversion(kit.total(terms)):
            blocks.append(Text(f"Past four, that is {converted}."))
        blocks.append(Text("On a defense, each blue die that shows − absorbs 1 stress.", muted=True))
        return Panel("Blue dice", blocks, str(kit.total(terms)))


class AspectDrawer(Drawer):
    aspect: Id

    def draw(self, table: Seat) -> Panel:
        aspect = find(table.sheet.aspects, self.aspect)
        buttons = [
            *compels(aspect.id, primary=True),
            Button("Edit", Open("thing", {"path": f"aspects/#{aspect.id}"})),
        ]
        how = Text("To invoke it, roll first and tap Invoke on the card. A compel makes trouble out of it.")
        return Panel(aspect.name or "Aspect", [how], buttons=buttons)
