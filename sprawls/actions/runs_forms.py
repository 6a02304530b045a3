"""What the pages of runs and Between sessions send."""

import re
from collections.abc import Mapping
from datetime import date
from decimal import Decimal
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field

from sixthworld.rules.fields import CURRENCY, Count, Id, Input, Label, Line, Price, Prose
from sixthworld.rules.sprawl.doom import Change

THOUSANDS = re.compile(r"(\d{1,9}(?:\.\d{1,3})?) ?k", re.IGNORECASE)
GROUPING = re.compile(r"(?<=\d)[, '](?=\d{3}\b)")
MOST = 1_000  # runners, ties or perils on one form


def read_amount(typed: Any) -> Any:
    """Beyond what any number takes: `12k`, and nothing at all for none."""
    if not isinstance(typed, str):
        return typed
    text = GROUPING.sub("", CURRENCY.sub("", typed).strip())
    short = THOUSANDS.fullmatch(text)
    return int(Decimal(short[1]) * 1000) if short else text or 0


def read_date(typed: Any) -> date:
    try:
        return date.fromisoformat(str(typed).strip())
    except ValueError:
        raise ValueError("Give a year, a month and a day, such as 2053-03-14.") from None


Amount = Annotated[Price, BeforeValidator(read_amount)]
Ids = Annotated[list[Id], Field(max_length=MOST)]


class NewRun(Input):
    name: Label = ""


class Fee(Input):
    value: Amount = 0


class Staging(Input):
    stage: Literal["planned", "under-way"]  # only closing it makes a run done


class Stake(Input):
    peril: Id
    on: bool = True


class NewDate(Input):
    today: Annotated[date, BeforeValidator(read_date)]


class Picks(Input):
    """The part of Between sessions that is tapped, and so can always be read."""

    after: Id = ""  # the latest milestone when the form was opened
    despite: Id = ""  # a later one that the GM has been told of
    seen: Id = ""  # the latest change that its preview took into account
    first: Id = ""  # the run that was chosen when it was opened
    session: bool = False
    run: Id = ""
    reveal: bool = False
    ties: Ids = []
    farewells: Ids = []  # of the dead who are to be retired
    advances: Ids = []  # of perils
    exceptions: Ids = []  # remissions for which the GM overrules whether this run counts
    changes: dict[Id, Change] = {}

    def change(self, peril_id: str) -> Change | None:
        return self.changes.get(f"changes-{peril_id}")


class Closing(Picks):
    """With what is typed. A blank takes its default."""

    name: Label = ""  # of a run that was not prepared
    result: Prose = ""
    pay: Amount | None = None
    xp: Count | None = None
    days: Count = 0
    shares: dict[Id, Amount] = {}
    awards: dict[Id, Count] = {}
    reasons: dict[Id, Line] = {}
    headlines: dict[Id, Line] = {}


def gather(sent: Mapping[str, Any]) -> dict[str, Any]:
    """Inputs such as `shares-ID` go in a group under their whole names, so that a refusal finds its input."""
    filled = {name: value for name, value in sent.items() if str(value).strip()}
    groups = {
        group: {name: value for name, value in filled.items() if name.startswith(f"{group}-")}
        for group in ("changes", "shares", "awards", "reasons", "headlines")
    }
    return filled | groups
