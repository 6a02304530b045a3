"""A viewer's choices, checked against what they may see, and the document that they come to."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import islice
from typing import TypeVar

from django.http import Http404
from django.urls import reverse

from dossiers.models import Dossier
from dossiers.printing import forms
from dossiers.printing.documents import Part, Printout, imprint
from dossiers.printing.dossier import dossier_part
from dossiers.queries import living_crew
from dossiers.tables import crew_of
from sixthworld.campaigns.access import Viewer, onlooker
from sixthworld.rules.blocks import Section
from sixthworld.rules.layouts import Layout
from sixthworld.rules.refusal import Refusal
from sixthworld.rules.sprawl.catalogue import SPRAWL, WILD
from sprawls.models import Run
from sprawls.models.run import Stage
from sprawls.printing.blank import blank_part
from sprawls.printing.forms import Choices, Version
from sprawls.printing.pack import crew_part, threats_parts
from sprawls.printing.rulebook import blank_table, moves_part, playbook_part
from sprawls.printing.sprawl import sprawl_part
from sprawls.queries import sight
from sprawls.queries.runs import newest_runs
from sprawls.queries.sight import SeenSprawl

Named = TypeVar("Named", Run, SeenSprawl)


def among(things: Iterable[Named], thing_id: str) -> Named:
    for thing in things:
        if thing.id == thing_id:
            return thing
    raise Http404


class Order:
    def __init__(self, viewer: Viewer, choices: Choices, paper: str, server: str) -> None:
        self.viewer, self.choices, self.paper, self.server = viewer, choices, paper, server
        self.campaign, self.game = viewer.campaign, viewer.campaign.rules
        self.imprint = imprint(self.game, self.campaign)

    @cached_property
    def crew(self) -> list[Dossier]:
        return living_crew(self.viewer)

    @cached_property
    def playbooks(self) -> Mapping[str, Layout]:
        return self.game.playbooks(blank_table(self.viewer, self.game))

    @cached_property
    def crib(self) -> Sequence[Section]:
        return self.game.crib(blank_table(self.viewer, self.game))

    @cached_property
    def sprawls(self) -> list[SeenSprawl]:
        return [each for each in sight.sprawls(self.viewer) if not (each.row and each.row.is_draft)]

    @cached_property
    def sprawl(self) -> SeenSprawl | None:
        wanted = self.choices.sprawl
        return among(self.sprawls, wanted) if wanted else next(iter(self.sprawls), None)

    @cached_property
    def versions(self) -> dict[Version, str]:
        """Of the sprawl sheet, fullest first."""
        found: dict[Version, str] = {}
        if self.sprawl and self.sprawl.row:
            found["gm"] = "The GM’s"
        if self.sprawl and (self.sprawl.row is None or self.sprawl.row.in_sight):
            found["handout"] = "Players’ handout"
        return found | {"blank": "Blank", "wild": "Blank wild"}

    @property
    def version(self) -> Version:
        """A version that cannot be had gives way to the next, and so never to one with more in it."""
        wanted = self.choices.version or "gm"
        return wanted if wanted in self.versions else "handout" if "handout" in self.versions else "blank"

    @cached_property
    def runs(self) -> list[Run]:
        if not self.viewer.is_gm:
            return []
        runs = newest_runs(self.viewer)
        return [run for run in runs if run.stage != Stage.DONE or run.id == self.choices.run]

    @cached_property
    def run(self) -> Run | None:
        if self.choices.run is None:
            return next((run for run in self.runs if run.stage == Stage.UNDER_WAY), None)
        return among(self.runs, self.choices.run) if self.choices.run and self.viewer.is_gm else None

    def address(self, route: str, subject_id: str = "") -> str:
        return self.server + reverse(route, args=[subject_id or self.campaign.id])

    def parts(self) -> Iterator[Part]:
        makers = {
            "pack": self.pack,
            "playbooks": self.blanks,
            "moves": self.moves,
            "sprawl": self.sprawl_sheet,
        }
        return makers[self.choices.document]()

    def printout(self) -> Printout:
        parts = list(self.parts())
        if self.choices.document == "pack":
            return Printout(f"{self.campaign.name} game-night pack", self.paper, parts)
        title = parts[0].title if len(parts) == 1 else f"{self.game.name} playbooks"
        return Printout(title, self.paper, parts)

    def sample(self) -> Printout:
        """The part that is previewed, without making those after it."""
        *_, part = islice(self.parts(), self.choices.part + 1)
        return Printout(part.title, self.paper, [part])

    def pack(self) -> Iterator[Part]:
        viewer, table = self.viewer, self.address("table")
        as_marked, marks = forms.Choices(boxes=self.choices.boxes), self.choices.boxes == "marked"
        mates = crew_of(viewer)
        for dossier in self.crew:
            yield replace(dossier_part(viewer, dossier, as_marked, self.server, mates), whole_leaves=True)
        yield crew_part(viewer, self.crew, self.imprint, table, marks=marks)
        if self.sprawl:
            yield self.city(self.sprawl, for_gm=viewer.is_gm)
        yield from threats_parts(viewer, self.run, self.imprint, table, marks=marks)

    def blanks(self) -> Iterator[Part]:
        wanted = self.choices.playbook
        if wanted and wanted not in self.playbooks:
            raise Refusal(f"Choose one of these playbooks: {', '.join(self.playbooks)}.", "playbook")
        rules = self.address("dossiers:rules")
        for name in [wanted] if wanted else self.playbooks:
            part = playbook_part(name, self.game.words.blank, self.playbooks[name], self.imprint, rules)
            yield replace(part, whole_leaves=not wanted)

    def moves(self) -> Iterator[Part]:
        if not self.crib:
            raise Http404
        house_rules = [each for each in self.game.settings if self.campaign.settings.get(each.id)]
        yield moves_part(
            self.game.words.crib, self.crib, house_rules, self.imprint, self.address("dossiers:rules")
        )

    def sprawl_sheet(self) -> Iterator[Part]:
        if self.sprawl and self.version in ("gm", "handout"):
            yield self.city(self.sprawl, for_gm=self.version == "gm")
        else:
            yield blank_part(
                WILD if self.version == "wild" else SPRAWL, self.imprint, self.address("sprawls:index")
            )

    def city(self, sprawl: SeenSprawl, *, for_gm: bool) -> Part:
        seen = sight.city(self.viewer if for_gm else onlooker(self.campaign), sprawl.id)
        return sprawl_part(seen, self.imprint, self.address("sprawls:sprawl", sprawl.id))
