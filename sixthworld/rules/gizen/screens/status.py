"""The drawers behind the vitals."""

from sixthworld.rules.blocks import (
    Block,
    Button,
    Buttons,
    Counter,
    Do,
    Field,
    Open,
    Option,
    Options,
    Pick,
    Row,
    Stepper,
    Submit,
    Text,
    Tick,
    Typed,
)
from sixthworld.rules.fields import Id
from sixthworld.rules.game import Drawer
from sixthworld.rules.gizen import samurai
from sixthworld.rules.gizen.commands.body import AddBoon
from sixthworld.rules.gizen.entries import Step
from sixthworld.rules.gizen.screens import words
from sixthworld.rules.gizen.screens.notices import ending
from sixthworld.rules.gizen.screens.vitals import dying, mark, ways_to_take
from sixthworld.rules.gizen.sheet import Seat
from sixthworld.rules.gizen.steps import boon_lead, last_honor
from sixthworld.rules.layouts import Panel
from sixthworld.rules.things import find


class InjuriesDrawer(Drawer):
    def draw(self, table: Seat) -> Panel:
        sheet = table.sheet
        blow = samurai.next_blow(sheet)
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
        note = "Type a large sum, or a debt, under Edit"
        blocks: list[Block] = [Counter("In hand", f"{table.sheet.credits:,}", mark("credits"), note)]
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
        buttons = ends if samurai.is_doomed(sheet) else ends[:1]
        if sheet.fate:
            buttons = [Button("Back into play", Do("meet-fate")), *ending(sheet).buttons]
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
