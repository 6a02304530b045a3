"""What the tray sends beside its dice, and the roll log's filters."""

from typing import Annotated, Literal

from pydantic import AfterValidator

from sixthworld.campaigns.forms import Paging
from sixthworld.dice.tray import BUILDERS
from sixthworld.dice.wording import name_of
from sixthworld.rules.fields import Input, Label

KINDS = {kind: tab.label for kind, tab in BUILDERS.items()}
OUTCOMES = ("strong", "weak", "miss", "success", "tie", "failure")
FLAGS = ("snake-eyes", "glitch", "critical-glitch", "botch")
VERDICTS = {key: name_of(key).capitalize() for key in (*OUTCOMES, *FLAGS)}


def blank_or_one_of(options: dict[str, str]) -> AfterValidator:
    def check(value: str) -> str:
        if value and value not in options:
            raise ValueError(f"Choose one of {', '.join(options)}.")
        return value

    return AfterValidator(check)


class Throw(Input):
    label: Label = ""
    audience: Literal["table", "me", "gm"] = "table"
    faces: str = ""  # the dice engine limits and checks these


class Filters(Paging):
    roller: Label = ""
    kind: Annotated[str, blank_or_one_of(KINDS)] = ""
    outcome: Annotated[str, blank_or_one_of(VERDICTS)] = ""
    text: Label = ""

    @property
    def chosen(self) -> dict[str, str]:
        return self.model_dump(exclude={"before"}, exclude_defaults=True)
