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
from sixthworld.rules.sixth_world.sheet import Seat


class FundsDrawer(Drawer):
    def draw(self, table: Seat) -> Panel:
        faces = Typed(REAL_DICE.name, "Your three dice", hint="2 4 5")
        return Panel(
            "Starting funds",
            [faces],
            submits=Do("roll-funds", rolls=True),
            buttons=[Button("Use these", Submit(), primary=True)],
        )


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
