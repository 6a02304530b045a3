"""Initiative: a score's passes, and who acts next.

Each sheet keeps its own score, so that a hidden NPC's changes nothing that players can see change."""

from dataclasses import dataclass

from sixthworld.rules import dice
from sixthworld.rules.blocks import Block, Button, Do, Submit, Text
from sixthworld.rules.combat import MOVED_ON
from sixthworld.rules.fields import Count, Line, plural
from sixthworld.rules.game import Command, Drawer
from sixthworld.rules.layouts import Card, Panel
from sixthworld.rules.refusal import Refusal
from sixthworld.rules.rolling import REAL_DICE
from sixthworld.rules.shadowrun3 import wounds
from sixthworld.rules.shadowrun3.sheet import Seat, Sheet, is_npc
from sixthworld.rules.table import Crewmate

PASS = 10


def actions_for(score: int) -> int:
    return 0 if score < 0 else max(1, (score + PASS - 1) // PASS)


def initiative_code(sheet: Sheet) -> str:
    return f"{sheet.initiative_base}+{sheet.initiative_dice}D6"


@dataclass(frozen=True)
class Place:
    score: int | None = None
    acted: int = 0
    is_out: bool = False

    @property
    def actions(self) -> int:
        return 0 if self.score is None else actions_for(self.score)

    @property
    def next_action(self) -> tuple[int, int] | None:
        """Lower goes sooner, and equals go together."""
        return None if self.is_out or self.acted >= self.actions else (self.acted, -(self.score or 0))


def place_of(sheet: Sheet) -> Place:
    return Place(sheet.initiative, sheet.acted, bool(wounds.condition(sheet)))


def shared_place(mate: Crewmate) -> Place:
    return Place(**mate.shares[0]) if mate.shares else Place()


def wake_the_table(table: Seat) -> None:
    """Players' pages do not follow an NPC's sheet, but they do follow the scene."""
    if table.chair == "foe":
        table.scene.beat += 1


class Initiative(Command, Drawer):
    quiet = True

    faces: Line = ""
    again: bool = False  # in place of this turn's score

    def expression(self, sheet: Sheet) -> dice.Expression:
        if not sheet.initiative_dice:
            raise Refusal("This sheet has no initiative dice. Give it some in Edit.")
        return dice.parse(f"{sheet.initiative_dice}d6{sheet.initiative_base - wounds.penalty(sheet):+}")

    def terms(self, sheet: Sheet) -> str:
        penalty = wounds.penalty(sheet)
        return initiative_code(sheet) + (f", −{penalty} wounds" if penalty else "")

    def apply(self, table: Seat) -> None:
        sheet = table.sheet
        if sheet.initiative is not None and not self.again:
            raise Refusal(f"Initiative for this combat turn has been rolled already: {sheet.initiative}.")
        rolled = table.log_roll("Initiative", self.expression(sheet), self.faces)
        sheet.initiative = score = rolled.result.total
        text = f"{plural(actions_for(score), 'action')} this turn." if score >= 0 else "No action this turn."
        rolled.card = Card("" if is_npc(table) else self.terms(sheet), text)
        if not is_npc(table):
            table.say(f"has initiative {score}")
        wake_the_table(table)

    def draw(self, table: Seat) -> Panel:
        chances: dict[int, float] = {}
        for total, chance in dice.odds(self.expression(table.sheet)).totals.items():
            chances[actions_for(total)] = chances.get(actions_for(total), 0) + float(chance)
        odds = " · ".join(f"{plural(count, 'action')} {chance:.0%}" for count, chance in chances.items())
        blocks: list[Block] = [Text(odds), Text("Sixes are not rolled again.", muted=True), REAL_DICE]
        again = table.sheet.initiative is not None
        if again:
            blocks.insert(0, Text(f"Another roll replaces this turn’s score of {table.sheet.initiative}."))
        command = Do("initiative", {"again": int(again)}, rolls=True)
        roll = Button("Roll again" if again else "Roll", Submit(), primary=True)
        return Panel("Initiative", blocks, self.terms(table.sheet), command, [roll])


class Acted(Command):
    quiet = True

    acted: Count | None = None  # as the button knew it, so that two taps at once cost one action

    def apply(self, table: Seat) -> None:
        if self.acted not in (None, table.sheet.acted):
            raise Refusal(MOVED_ON)
        if place_of(table.sheet).next_action is None:
            raise Refusal("No action is left in this combat turn.")
        table.sheet.acted += 1
        if not is_npc(table):
            table.say(f"acted in pass {table.sheet.acted}")
        wake_the_table(table)
