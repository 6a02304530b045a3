"""Sprawls, and the campaign's time, as a file has them."""

from datetime import date
from typing import Annotated

from pydantic import Field

from sixthworld.rules.fields import Id, Line, Prose
from sixthworld.rules.refusal import Refusal
from sixthworld.rules.sprawl.catalogue import InfluenceId, catalogue, choose
from sixthworld.rules.sprawl.creation import POINTS
from sixthworld.rules.sprawl.doom import BOXES, REMISSION_RUNS, START
from sprawls.actions.chronicle import SESSION_LIMIT
from sprawls.actions.doom import HEADLINE_LIMIT
from sprawls.actions.perils import PERIL_LIMIT
from sprawls.actions.sprawls import SPRAWL_LIMIT
from sprawls.archives.ids import Ref
from sprawls.archives.row import Row, Site
from sprawls.archives.values import MergedLine, MergedName, MergedProse, within
from sprawls.forms import Coordinate
from sprawls.models import Calendar, District, GameSession, Headline, Peril, Reveal, Sprawl

Points = Annotated[int, Field(ge=0, le=POINTS)]
Boxes = Annotated[int, Field(ge=0, le=BOXES)]
Remission = Annotated[int, Field(ge=0, le=REMISSION_RUNS)]


class SprawlRow(Row):
    key, model, most = "sprawls", Sprawl, SPRAWL_LIMIT

    name: MergedName = ""
    description: Prose = ""
    notes: Prose = ""
    is_wild: bool = False
    is_draft: bool = False
    shown: bool = False
    man: Points = 0
    magic: Points = 0
    machine: Points = 0


class InSprawlRow(Row):
    home = "sprawl_id"

    sprawl: Ref


class PerilRow(InSprawlRow):
    key, model, most = "perils", Peril, PERIL_LIMIT
    shown_by = {"sprawl": "binned", **dict.fromkeys(["marked", "stalled", "in_crisis", "runs_left"], "bar")}

    name: MergedName = ""
    notes: Prose = ""
    reveal: Annotated[int, Field(ge=0, le=Reveal.CRISIS.value)] = 0
    influence: InfluenceId
    category: Id = ""
    impulse: MergedLine = ""
    people: Prose = ""
    crisis: Id = ""
    outcome: MergedLine = ""
    retired: bool = False
    marked: Boxes = START
    stalled: bool = False
    in_crisis: bool = False
    runs_left: Remission = 0

    def check(self, subject: Peril, site: Site) -> None:
        book = catalogue()
        for column, terms in (("category", book.kinds_of(self.influence)), ("crisis", book.crises)):
            if term_id := getattr(self, column):
                with within(column):
                    choose(terms, term_id)
        if self.in_crisis and self.marked < BOXES:
            raise Refusal(f"A crisis comes only at Doom {BOXES}.", "in_crisis")
        if self.stalled and (self.in_crisis or not self.marked):
            raise Refusal("A peril in crisis or in remission cannot be stalled.", "stalled")
        if self.runs_left and self.marked:
            raise Refusal("Only a peril at Doom 0 is in remission.", "runs_left")


class DistrictRow(InSprawlRow):
    key, model, unique = "districts", District, ("column", "row")
    shown_by = {"sprawl": "binned", "column": "spot", "row": "spot"}

    name: MergedName = ""
    notes: Prose = ""
    reveal: Annotated[int, Field(ge=0, le=Reveal.NAME.value)] = 0
    description: Prose = ""
    tags: Annotated[list[Id], Field(max_length=200)] = []
    peril: Ref | None = None
    column: Coordinate
    row: Coordinate

    def check(self, subject: District, site: Site) -> None:
        for number, tag in enumerate(self.tags):
            with within(f"tags[{number}]"):
                choose(catalogue().tags, tag)
        if subject.peril and subject.peril.sprawl_id != subject.sprawl_id:
            raise Refusal("That peril is in another sprawl.", "peril")


class HeadlineRow(InSprawlRow):
    key, model, most = "headlines", Headline, HEADLINE_LIMIT
    shown_by = dict.fromkeys(["sprawl", "text", "created_at"], "binned")

    text: Line


class CalendarRow(Row):
    key, model, most = "calendars", Calendar, 1
    shown_by = {"today": "day"}

    today: date

    def build(self, subject: Calendar, site: Site) -> None:
        super().build(subject, site)
        subject.binned = False  # the database allows one, in the bin or out of it


class GameSessionRow(Row):
    key, model, unique = "sessions", GameSession, ("number",)
    shown_by = dict.fromkeys(["number", "first_sequence", "created_at"], "binned")

    number: Annotated[int, Field(ge=1, le=SESSION_LIMIT)]
    first_sequence: Annotated[int, Field(ge=1, le=10**9)]  # a place in the file's history
    is_over: bool = False
    name: MergedName = ""
    shared_notes: Prose = ""
    draft: MergedProse = ""
    suggested: MergedProse = ""
    recap: MergedProse = ""
    notes: Prose = ""
