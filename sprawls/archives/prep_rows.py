"""The GM's people, runs, maps and threats, as a file has them."""

from dataclasses import asdict
from typing import Annotated

from pydantic import Field

from sixthworld.rules.fields import Count, Id, Label, Price, Prose
from sixthworld.rules.layouts import Face
from sixthworld.rules.patches import Document
from sixthworld.rules.refusal import Refusal
from sixthworld.rules.sprawl.catalogue import choose
from sixthworld.rules.sprawl.map_layout import COLUMNS, ROWS
from sixthworld.rules.sprawl.maps import styles
from sprawls.actions.runs_forms import MOST
from sprawls.actions.secrets import LIMIT
from sprawls.archives.crew_rows import FROM_THE_FILE, FROM_THE_SHEET, read_sheet, write_sheet
from sprawls.archives.ids import Ref, Refs
from sprawls.archives.loose import understood
from sprawls.archives.row import Row, Site
from sprawls.archives.values import MergedLine, MergedName, Moment, Stored, Written, within
from sprawls.models import Map, Node, Peril, Person, Run, Stage, Threat

Links = Annotated[list[Ref], Field(max_length=MOST)]


class SecretRow(Row):
    most = LIMIT

    shown: bool = False
    notes: Prose = ""


class PersonRow(SecretRow):
    key, model = "people", Person

    name: MergedName = ""
    role: MergedLine = ""
    description: Prose = ""
    peril: Ref | None = None
    district: Ref | None = None


class RunRow(SecretRow):
    key, model, lists = "runs", Run, {"perils": Peril}
    shown_by = dict.fromkeys(["district", "perils", "ended_at"], "binned")

    name: MergedName = ""
    employer: MergedLine = ""
    fee: Price = 0
    description: Prose = ""
    district: Ref | None = None
    perils: Links = []
    stage: Stage = Stage.PLANNED
    result: Prose = ""
    began_at: Moment | None = None
    ended_at: Moment | None = None

    def check(self, subject: Run, site: Site) -> None:
        if (self.stage == Stage.DONE) != bool(self.ended_at):
            raise Refusal("A run has this when it is done, and only then.", "ended_at")


class MapRow(SecretRow):
    key, model = "maps", Map
    shown_by = {"style": "binned"}

    name: MergedName = ""
    style: Id
    alert: Count = 0
    run: Ref | None = None

    def build(self, subject: Map, site: Site) -> None:
        super().build(subject, site)
        with within("style"):
            highest = max(len(choose(styles(), self.style).alerts) - 1, 0)
        if self.alert > highest:
            raise Refusal(f"The highest allowed is {highest}.", "alert")


class NodeRow(SecretRow):
    key, model, lists = "nodes", Node, {"links": Node}
    home, unique = "map_id", ("place",)
    shown_by = dict.fromkeys(["map", "links", "spot", "armor"], "binned")

    map: Ref
    name: MergedName = ""
    category: Id
    description: Prose = ""
    cleared: bool = False
    links: Links = []
    spot: tuple[Annotated[int, Field(ge=0, lt=COLUMNS)], Annotated[int, Field(ge=0, lt=ROWS)]]
    armor: Ref | None = None

    def build(self, subject: Node, site: Site) -> None:
        super().build(subject, site)
        subject.spot = list(self.spot)

    def check(self, subject: Node, site: Site) -> None:
        with within("category"):
            choose(subject.map.rules.kinds, self.category)
        for other in (site.subjects[ref] for ref in self.links):
            if other.map_id != subject.map_id or (other.created_at, other.id) >= (
                subject.created_at,
                subject.id,
            ):
                raise Refusal("A node links only to older nodes of its own map.", "links")
        if subject.armor and subject.armor.node_id != subject.id:
            raise Refusal("That threat is not kept at this node.", "armor")


class Seen(Written):
    name: Label
    text: Prose
    harm: Count
    toughness: Count
    track: Label = Face.track
    out: bool | None = None


class ThreatRow(SecretRow):
    """A player's file has its `face` in place of its `sheet`."""

    key, model = "threats", Threat
    left_out = {"game": FROM_THE_FILE, "name": FROM_THE_SHEET}
    own_way = {"sheet", "face"}
    shown_by = {"node": "binned"}

    alias: MergedName = ""
    in_scene: bool = False
    run: Ref | None = None
    node: Ref | None = None
    face: Seen | None = None
    sheet: Stored | None = None

    @classmethod
    def write(cls, subject: Threat, refs: Refs) -> Document:
        return super().write(subject, refs) | {
            "face": asdict(subject.seen),
            "sheet": write_sheet(subject.rules, subject.sheet, refs),
        }

    def build(self, subject: Threat, site: Site) -> None:
        super().build(subject, site)
        subject.game = site.campaign.game
        if self.sheet is not None:
            foe = read_sheet(subject.rules, self.sheet, site)
            with within("sheet"), understood():
                subject.store(foe)
        elif self.face:
            subject.store(subject.rules.blank().model_copy(update={"name": self.face.name}))
            subject.face = asdict(Face(**self.face.model_dump()))
        else:
            raise Refusal("This is missing.", "sheet")
