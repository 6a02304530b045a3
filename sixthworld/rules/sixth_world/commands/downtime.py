"""Time passing, and what a runner does with it. None of it needs the GM."""

from typing import Annotated, Literal

from pydantic import Field

from sixthworld.rules import dice
from sixthworld.rules.fields import Count, Id, Line, plural
from sixthworld.rules.game import Command
from sixthworld.rules.layouts import Card
from sixthworld.rules.refusal import Refusal
from sixthworld.rules.sixth_world import advancement, calendar, chrome, resources
from sixthworld.rules.sixth_world.kept import keep
from sixthworld.rules.sixth_world.runner import Runner
from sixthworld.rules.sixth_world.sheet import Seat
from sixthworld.rules.things import find, maybe

KICKS_THE_HABIT = 4


def report(table: Seat, ended: list[str]) -> None:
    if ended:
        table.say(f"that ended {', '.join(ended)}")


class PassTime(Command):
    span: Literal["minutes", "scene", "night", "session"]
    minutes: Annotated[Count, Field(ge=1)] = 30

    def apply(self, table: Seat) -> None:
        match self.span:
            case "minutes":
                table.say(f"let {self.minutes} minutes pass")
                report(table, calendar.pass_minutes(table, self.minutes))
            case "scene":
                table.say("ended the scene")
                report(table, calendar.end_scene(table))
            case "night":
                table.say("had a night’s rest")
                report(table, calendar.rest(table))
            case "session":
                table.say("ended the game session")
                report(table, calendar.end_session(table))


class SpendDays(Command):
    days: Annotated[Count, Field(ge=1)] = 1
    on: Literal["healing", "prep", "nothing"] = "nothing"

    def apply(self, table: Seat) -> None:
        doing = {"healing": "resting up", "prep": "training", "nothing": "on other things"}[self.on]
        table.say(f"spent {plural(self.days, 'day')} {doing}")
        ended = calendar.pass_days(table, self.days)
        if self.on == "healing":
            table.say(f"healed {calendar.recover(table, self.days)}")
        if self.on == "prep":
            table.say(f"gained {resources.adjust(table, 'prep', self.days // calendar.DAYS_A_PREP)} Prep")
        report(table, ended)


class Operate(Command):
    """Install an implant that has been bought, and spend the days that takes."""

    item: Id

    def apply(self, table: Seat) -> None:
        items = table.sheet.items
        implant = find(table.sheet.items_of("implant"), self.item)
        host = maybe(items, implant.host)
        if not implant.stowed:
            raise Refusal("That is installed already.")
        if host and host.stowed:
            raise Refusal(f"Install {host.name} first.")
        if not chrome.leaves_essence(implant, Runner(table).essence.value):
            raise Refusal(f"{implant.name} would leave you with no Essence.")
        for item in items:
            if item is implant or (item.host == implant.id and item.built_in):
                item.stowed = False
        days = chrome.surgery_days(implant)
        table.say(f"spent {plural(days, 'day')} having {implant.name} installed")
        report(table, calendar.pass_days(table, days))


class KickHabit(Command):
    habit: Id
    faces: Line = ""

    def apply(self, table: Seat) -> None:
        habit = find(table.sheet.habits, self.habit)
        if not habit.test_due:
            raise Refusal("You can try after three game sessions in a row without it.")
        rolled = table.log_roll(f"Kicking {habit.name}", dice.parse("2d6w"), self.faces)
        clean, habit.test_due = rolled.result.total >= KICKS_THE_HABIT, False
        rolled.card = Card(
            text="You are clean." if clean else "You are still hooked. Try again in three sessions."
        )
        if clean:
            table.sheet.habits.remove(habit)


class Advance(Command):
    """With neither a stat nor a move, it is the third Advance, which gives Karma."""

    stat: Id = ""
    move: Id = ""

    def apply(self, table: Seat) -> None:
        runner, sheet = Runner(table), table.sheet
        if not advancement.is_due(runner):
            raise Refusal(f"An Advance takes {runner.xp_needed.value} XP, and you have {sheet.xp}.")
        table.say(f"Advanced: {self.improve(runner)}")
        sheet.advances += 1
        if sheet.free_advances:
            sheet.free_advances -= 1
        else:
            sheet.xp = 0

    def improve(self, runner: Runner) -> str:
        if advancement.gives_karma(runner) != (not self.stat and not self.move):
            raise Refusal("Every third Advance gives Karma, and the others a stat or a move.")
        if self.stat:
            stat = next((stat for stat in advancement.raisable_stats(runner) if stat == self.stat), None)
            if stat is None:
                raise Refusal("Each stat can be raised only once.")
            runner.sheet.raised.append(stat)
            return f"+1 {stat.title()}"
        if self.move:
            move = maybe(advancement.learnable_moves(runner), self.move)
            if move is None:
                raise Refusal(
                    "That move is known already, needs Awaken, or would be a fourth from other archetypes."
                )
            runner.sheet.moves.append(move.model_copy(deep=True))
            keep(runner.table)
            return move.name
        resources.adjust(runner.table, "lasting-karma", 1)
        return "+1 Karma"
