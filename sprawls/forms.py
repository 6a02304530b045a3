"""What the sprawl pages send."""

from typing import Annotated, Literal

from pydantic import AfterValidator, BeforeValidator, Field

from sixthworld.rules.fields import Id, Input, Label, Line, Name, Prose, not_blank, read_number
from sixthworld.rules.sprawl.catalogue import InfluenceId
from sixthworld.rules.sprawl.doom import Change
from sixthworld.rules.sprawl.hexes import SIZE
from sprawls.models import Reveal

Step = Annotated[Literal[-1, 1], BeforeValidator(read_number)]
Coordinate = Annotated[int, Field(ge=0, lt=SIZE), BeforeValidator(read_number)]


class Landscape(Input):
    wild: bool = False


class NewSprawl(Landscape):
    way: Literal["guided", "random"] = "guided"


class Position(Input):
    step: Id = ""


class ProseEdit(Input):
    base: Prose = ""
    value: Prose = ""


class LineEdit(ProseEdit):
    value: Line = ""


class NameEdit(ProseEdit):
    value: Label = ""


class Shift(Input):
    by: Step


class NewPeril(Input):
    influence: InfluenceId


class PointShift(Shift):
    influence: InfluenceId


class Showing(Input):
    shown: bool


class Revealing(Input):
    level: Reveal


class Choice(Input):
    choice: Id = ""


class Retirement(Input):
    retired: bool


class DoomChange(Input):
    change: Change
    reason: Line = ""
    headline: Line = ""


class NewHeadline(Input):
    headline: Annotated[Line, AfterValidator(not_blank)]


class NewDistrict(Input):
    name: Name


class Tagging(Input):
    tag: Id
    on: bool = True


class Move(Input):
    column: Coordinate
    row: Coordinate


class Holding(Input):
    district: Id = ""


class Publishing(Input):
    secrets: bool = False  # the GM has seen which lines tell of something hidden
