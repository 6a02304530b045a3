"""The drawers that take the faces of dice thrown at the table."""

from sixthworld.rules.blocks import (
    Button,
    Buttons,
    Do,
    Submit,
    Typed,
)
from sixthworld.rules.fields import Id
from sixthworld.rules.game import Drawer
from sixthworld.rules.layouts import Panel
from sixthworld.rules.rolling import REAL_DICE
from sixthworld.rules.sixth_world import side_dice
from sixthworld.rules.sixth_world.commands.rolling import own_roll
from sixthworld.rules.sixth_world.sheet import Seat
from sixthworld.rules.things import find


def asking(title: str, notation: str, command: str) -> Panel:
    faces = Typed(REAL_DICE.name, "The faces that you threw", hint="Or leave it empty to have them rolled")
    return Panel(title, [faces], notation, Do(command, rolls=True), [Button("Roll", Submit(), primary=True)])


class FundsDrawer(Drawer):
    def draw(self, table: Seat) -> Panel:
        return asking("Starting funds", "3d6", "roll-funds")


class HabitDrawer(Drawer):
    habit: Id

    def draw(self, table: Seat) -> Panel:
        return asking(f"Kicking {find(table.sheet.habits, self.habit).name}", "2d6w", "kick-habit")


class SideDiceDrawer(Drawer):
    roll: Id

    def draw(self, table: Seat) -> Panel:
        rolled, memory = own_roll(table, self.roll)
        return asking(rolled.label, side_dice.owed(table, memory), "side-dice")


class ExtraDieDrawer(Drawer):
    """A Karma die for somebody who throws their own."""

    roll: Id
    key: Id

    def draw(self, table: Seat) -> Panel:
        faces = Buttons(
            [Button(str(face), Submit("faces", str(face))) for face in range(1, 7)], "It shows", keypad=True
        )
        return Panel(
            "One more d6",
            [faces],
            submits=Do("spend", rolls=True),
            buttons=[Button("Roll it for me", Submit())],
        )
