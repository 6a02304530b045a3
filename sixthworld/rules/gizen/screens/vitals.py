"""What stays in view, and the drawers behind it."""

from collections.abc import Iterator

from sixthworld.rules.blocks import (
    Block,
    Button,
    Buttons,
    Chip,
    Chips,
    Counter,
    Do,
    Field,
    Open,
    Option,
    Options,
    Pick,
    Row,
    Stat,
    Stepper,
    Submit,
    Text,
    Tick,
    Track,
    Typed,
)
from sixthworld.rules.fields import Id
from sixthworld.rules.forms import inputs
from sixthworld.rules.game import Drawer
from sixthworld.rules.gizen import samurai
from sixthworld.rules.gizen.commands.body import DEATH, DODGE, AddBoon
from sixthworld.rules.gizen.entries import Step
from sixthworld.rules.gizen.screens import words
from sixthworld.rules.gizen.sheet import Blow, Seat, Sheet
from sixthworld.rules.gizen.steps import boon_lead, last_honor
from sixthworld.rules.layouts import Panel, Summary
from sixthworld.rules.things import find

FATES = {"dead": "Dead", "retired": "Retired", "monster": "A monster"}


def mark(what: str) -> Do:
    return Do("mark", {"what": what})


def dying(sheet: Sheet) -> str:
    return f"{sheet.name or 'Your samurai'} dies. Go on?"


def chips(sheet: Sheet) -> Iterator[Chip]:
    if sheet.fate or not sheet.honor:
        yield Chip(FATES.get(sheet.fate, "Disgraced"), "", Open("fate" if sheet.fate else "honor"), "harm")
        return
    if sheet.blows:
        yield Chip("Injury to mark", "", Open("injuries"), "harm")
    for box in samurai.marked(sheet):
        yield Chip(box.name, "damaged" if box.armor else "", Open("injuries"), "harm")
    if samurai.is_doomed(sheet):
        yield Chip("Doomed", "", Open("fate"), "arcane")
    if sheet.reckonings:
        yield Chip("Questions", "to answer", Open("questions"))
    for boon in sheet.boons:
        yield Chip(boon_lead(boon), boon.name, Open("boon", {"boon": boon.id}), "good")


def summary(sheet: Sheet) -> Summary:
    if sheet.is_draft:
        return Summary("Being made", [])
    taken, size = len(samurai.marked(sheet)), len(samurai.boxes(sheet))
    wounds = Track(
        "Injuries", taken, size, Do("mark-injuries"), caption=f"/ {size}", tone="harm", shape="large"
    )
    wounds.explain, wounds.button = Open("injuries"), Button("Take an Injury", Open("injuries"))
    room = max(samurai.ADVANCING_HONOR, sheet.honor)
    vitals: list[Block] = [
        wounds,
        Track("Honor", sheet.honor, room, mark("honor"), shape="round", explain=Open("honor")),
        Stat("Shadow", str(sheet.shadow), Open("shadow"), "arcane"),
        Stat("Credits", f"{sheet.credits:,}".replace("-", "−"), Open("credits"), "chrome"),
        Chips("In effect", list(chips(sheet)), Button("+", Open("add-boon"), spoken="Add an effect")),
    ]
    return Summary(words.subtitle(sheet), vitals)


def ways_to_take(sheet: Sheet, blow: Blow) -> list[Button]:
    def take(box: str, confirm: str = "") -> Do:
        return Do("take-injury", {"box": box, "blow": blow.id}, confirm=confirm)

    free = samurai.free_boxes(sheet, blow)
    buttons = [Button(box.name, take(box.id), primary=box is free[0]) for box in free]
    dodges = [Button(f"Avoid it: {each.name}", take(DODGE)) for each in samurai.sources(sheet, "dodge")]
    return [*(buttons or [Button("Die", take(DEATH, dying(sheet)))]), *dodges[:1]]


class InjuriesDrawer(Drawer):
    def draw(self, table: Seat) -> Panel:
        sheet = table.sheet
        blow = sheet.blows[0] if sheet.blows else Blow(id="")
        blocks: list[Block] = [Buttons(ways_to_take(sheet, blow), "Take an Injury")]
        for box in samurai.marked(sheet):
            verb = "Repair" if box.armor else "Heal"
            mend = Button(verb, Do("heal", {"box": box.id}), spoken=f"{verb} {box.name}")
            blocks.append(Row(box.name, box.text, buttons=[mend]))
        pauses = [
            Button("The fight is over", Do("recover", {"after": "fight"})),
            Button("Rest", Do("recover", {"after": "rest"})),
        ]
        hint = (
            "A fight’s end restores ammo, and ends what was conjured. A rest also clears the lesser wounds."
        )
        return Panel("Injuries", [*blocks, Buttons(pauses, "Afterwards"), Text(hint, muted=True)])


class HonorDrawer(Drawer):
    def draw(self, table: Seat) -> Panel:
        sheet = table.sheet
        note = f"End a session on {samurai.ADVANCING_HONOR} for an advancement"
        buttons = [Button("Swear an oath", Open("oath"))]
        if sheet.honor == 1:
            warning = last_honor(sheet, [Step(do="honor", by=-1)])
            buttons.append(
                Button("Lose the last", Do("mark", {"what": "honor", "by": -1, "sure": 1}, confirm=warning))
            )
        rules = [Text(line, muted=True) for line in words.screen_text("honor")]
        blocks: list[Block] = [
            Counter("Honor", str(sheet.honor), mark("honor"), note),
            Buttons(buttons),
            *rules,
        ]
        return Panel("Honor", blocks, stays=True)


class ShadowDrawer(Drawer):
    def draw(self, table: Seat) -> Panel:
        sheet = table.sheet
        note = f"The next Shadow move comes at {samurai.next_threshold(sheet)}"
        doom = f"{samurai.shadow_moves(sheet)} of the {samurai.SAFE_SHADOW_MOVES} that you can bear"
        blocks: list[Block] = [
            Counter("Shadow", str(sheet.shadow), mark("shadow"), note),
            Row("Shadow moves", doom),
        ]
        return Panel(
            "Shadow", [*blocks, *(Text(line, muted=True) for line in words.screen_text("shadow"))], stays=True
        )


class CreditsDrawer(Drawer):
    to: Id = ""
    amount: Id = "1"

    def draw(self, table: Seat) -> Panel:
        blocks = [
            Counter("In hand", f"{table.sheet.credits:,}", mark("credits")),
            *inputs(table.sheet, "credits"),
        ]
        if not table.crew:
            return Panel("Energy credits", blocks, stays=True)
        crew = {each: mate.name for each, mate in table.crew.items()}
        blocks += [
            Pick("to", "Hand some to", crew, self.to or next(iter(crew))),
            Typed("amount", "How many", self.amount, numeric=True),
        ]
        return Panel(
            "Energy credits", blocks, "", Do("give-credits"), [Button("Hand over", Submit())], stays=True
        )


class FateDrawer(Drawer):
    def draw(self, table: Seat) -> Panel:
        sheet = table.sheet
        turning = f"The GM takes {sheet.name or 'your samurai'} over, as a monster. Go on?"
        ends = [
            Button("Die", Do("meet-fate", {"fate": "dead"}, confirm=dying(sheet))),
            Button("Turn monster", Do("meet-fate", {"fate": "monster"}, confirm=turning)),
        ]
        buttons = (
            [Button("Back into play", Do("meet-fate"))]
            if sheet.fate
            else ends[: 1 + samurai.is_doomed(sheet)]
        )
        return Panel("Your fate", [Text(line) for line in words.screen_text("fate")], buttons=buttons)


class BoonDrawer(Drawer):
    boon: Id
    target: Id = ""

    def draw(self, table: Seat) -> Panel:
        boon = find(table.sheet.boons, self.boon)
        blocks: list[Block] = [
            Text(words.scope(effect)) for effect in boon.effects if effect.modify == "roll"
        ]
        if table.crew and any(step.who == "target" for each in boon.options for step in each.does):
            crew = {each: mate.name for each, mate in table.crew.items()}
            blocks.append(Pick("target", "If it is for an ally", crew, self.target or next(iter(crew))))
        if boon.kind == "hold":
            labels = [each.text for each in boon.options] or ["Spend it"]
            blocks.append(
                Options(
                    "Spend 1", [Option(each, Submit("option", str(at))) for at, each in enumerate(labels)]
                )
            )
        blocks.append(Field("Name, or whom it concerns", f"boons/#{boon.id}/name", boon.name))
        remove = Button("Remove", Do("drop-boon", {"boon": boon.id}))
        return Panel(
            boon_lead(boon),
            blocks,
            submits=Do("spend-hold") if boon.kind == "hold" else None,
            buttons=[remove],
        )


class AddBoonDrawer(AddBoon, Drawer):
    def draw(self, table: Seat) -> Panel:
        blocks: list[Block] = [
            Pick("kind", "Kind", {kind: kind.title() for kind in ("forward", "ongoing", "hold")}, self.kind),
            Stepper("amount", "Amount", self.amount, -9, 9),
            Typed("name", "From what", self.name, "High ground"),
            Tick("asks", "Ask before each roll whether it applies", checked=self.asks),
        ]
        return Panel(
            "Add an effect", blocks, submits=Do("add-boon"), buttons=[Button("Add", Submit(), primary=True)]
        )
