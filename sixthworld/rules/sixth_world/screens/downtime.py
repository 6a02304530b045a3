"""Time passing, downtime and the Advance."""

from collections.abc import Iterator

from sixthworld.rules.blocks import (
    Block,
    Button,
    Buttons,
    Counter,
    Do,
    Filter,
    Open,
    Pick,
    Row,
    Section,
    Stepper,
    Submit,
    Text,
)
from sixthworld.rules.fields import Count, Id, plural, signed
from sixthworld.rules.game import Drawer
from sixthworld.rules.layouts import Panel
from sixthworld.rules.sixth_world import advancement, calendar, chrome
from sixthworld.rules.sixth_world.catalogue import COMMON, Catalogue, catalogue
from sixthworld.rules.sixth_world.entries import Move
from sixthworld.rules.sixth_world.runner import Runner
from sixthworld.rules.sixth_world.screens import words
from sixthworld.rules.sixth_world.screens.vitals import mark
from sixthworld.rules.sixth_world.sheet import Seat

PURSUITS = {"healing": "Resting up", "prep": "Training", "nothing": "Something else"}


def days_to_heal(runner: Runner) -> int:
    return max(0, runner.sheet.lethal * calendar.DAYS_A_BOX - runner.sheet.care)


def downtime_sections(runner: Runner) -> Iterator[Section]:
    sheet = runner.sheet
    spans = [
        Button("End the scene", Do("pass-time", {"span": "scene"})),
        *(
            Button(words.duration(minutes), Do("pass-time", {"span": "minutes", "minutes": minutes}))
            for minutes in (15, 60)
        ),
        Button("A night’s rest", Do("pass-time", {"span": "night"})),
        Button("End the session", Do("pass-time", {"span": "session"})),
    ]
    rest = Text("Rest clears stun, restores spent Essence and gives back 1 Karma.", muted=True)
    yield Section("Time passes", [Buttons(spans), rest], prints=False)
    yield Section("Days off", list(pursuits(runner)), [Button("Spend days", Open("days"))], prints=False)
    advance = Row(
        "Advance",
        f"{sheet.xp} of {runner.xp_needed.value} XP",
        f"{sheet.advances} taken",
        buttons=[Button("Advance", Open("advance"))],
    )
    yield Section(
        "Advancement",
        [advance, Counter("Prep", str(sheet.prep), mark("prep"), "+1 on a roll, after you see it")],
    )
    scars: list[Block] = [
        Row(catalogue().injuries[each].name, catalogue().injuries[each].text) for each in sheet.injuries
    ]
    scars += [
        Row(f"Hooked on {habit.name}", f"{habit.clean} of {calendar.CLEAN_SESSIONS} clean sessions")
        for habit in sheet.habits
    ]
    if scars:
        yield Section("Injuries and habits", scars)


def pursuits(runner: Runner) -> Iterator[Block]:
    if days := days_to_heal(runner):
        rest = Button(f"Rest {plural(days, 'day')}", Do("spend-days", {"days": days, "on": "healing"}))
        yield Row("Heal up", "Two days for each wound box", buttons=[rest])
    for implant in runner.sheet.items_of("implant"):
        if implant.stowed and not implant.built_in:
            operate = Button(
                plural(chrome.surgery_days(implant), "day"),
                Do("operate", {"item": implant.id}),
                spoken=f"Install {implant.name}",
            )
            yield Row(f"Install {implant.name}", "Surgery and recovery", buttons=[operate])
    train = Button("Train 2 days", Do("spend-days", {"days": calendar.DAYS_A_PREP, "on": "prep"}))
    yield Row("Hit the Books", "1 Prep for every two days", buttons=[train])


class DaysDrawer(Drawer):
    days: Count = 1
    on: Id = "healing"

    def draw(self, table: Seat) -> Panel:
        sheet = table.sheet
        healed = min(sheet.lethal, (sheet.care + self.days) // calendar.DAYS_A_BOX)
        gain = {
            "healing": f"Heals {healed} of {plural(sheet.lethal, 'wound')}." if sheet.lethal else "",
            "prep": f"Earns {self.days // calendar.DAYS_A_PREP} Prep.",
        }
        blocks: list[Block] = [
            Stepper("days", "Days", self.days, 1, 365),
            Pick("on", "On", PURSUITS, self.on),
        ]
        blocks.append(
            Text(
                "Stun, Essence and Karma come back, drugs wear off, and contacts calm down.",
                gain.get(self.on, ""),
            )
        )
        return Panel(
            "Spend days",
            blocks,
            submits=Do("spend-days"),
            buttons=[Button("Let them pass", Submit(), primary=True)],
        )


class AdvanceDrawer(Drawer):
    def draw(self, table: Seat) -> Panel:
        runner = Runner(table)
        if not advancement.is_due(runner):
            short = Text(f"You have {runner.sheet.xp}.", f"An Advance takes {runner.xp_needed.value} XP.")
            return Panel("Advance", [short, Text(runner.moves["advance"].text, muted=True)])
        if advancement.gives_karma(runner):
            third = Text("Every third Advance raises your Karma by 1.")
            return Panel("Advance", [third], buttons=[Button("Take +1 Karma", Do("advance"), primary=True)])
        stats = [
            Button(
                stat.title(), Do("advance", {"stat": stat}), note=f"to {signed(runner.stats[stat].value + 1)}"
            )
            for stat in advancement.raisable_stats(runner)
        ]
        groups: dict[str, list[Block]] = {}
        for move in advancement.learnable_moves(runner):
            groups.setdefault(source_name(runner.book, move), []).append(self.row(runner, move))
        sections = [Section(title, rows) for title, rows in groups.items()]
        return Panel(
            "Advance", [Buttons(stats, "Raise a stat"), Filter("Or find a move to learn"), *sections]
        )

    def row(self, runner: Runner, move: Move) -> Row:
        basis = advancement.missing_basis(runner, move)
        detail = move.text + (f" It does little without {basis.name}, which you lack." if basis else "")
        return Row(
            move.name,
            detail,
            buttons=[Button("Learn", Do("advance", {"move": move.id}), spoken=f"Learn {move.name}")],
        )


def source_name(book: Catalogue, move: Move) -> str:
    if archetype := book.archetypes.get(move.source):
        return f"{archetype.name} moves"
    return f"{move.source.title()} moves" if move.source in (*COMMON, "metatype") else "Homebrew moves"
