"""What there is to search, and where a viewer can open it. `search` decides who reads what."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any
from urllib.parse import urlencode

from django.db.models import Q, QuerySet

from dossiers.models import PrivateNote
from dossiers.tables import crew_of, layout_of, roster
from sixthworld.campaigns.access import Viewer, onlooker
from sixthworld.campaigns.models import CampaignSubject, Subject
from sixthworld.jinja import url
from sixthworld.prepared import prepared
from sixthworld.rules.fields import joined
from sprawls.models import District, GameSession, Headline, Map, Node, Peril, Person, Run, Sprawl, Threat
from sprawls.queries.homebrew import listed
from sprawls.queries.search_passages import Passage, sheet_passages, threat_passage
from sprawls.queries.sight import see_peril

LABELS = {
    "notes": "GM notes",
    "shared_notes": "Shared notes",
    "draft": "Draft of the recap",
    "outcome": "Crisis",
}


@dataclass(frozen=True)
class Source:
    subject: Subject
    kind: str
    title: str
    address: str
    passages: Sequence[Passage] = ()


@prepared
def rows(campaign_id: str, *, model: type[CampaignSubject], within: str = "") -> QuerySet[Any]:
    found = model._default_manager.filter(campaign=campaign_id, binned_at=None)
    return found.filter(Q((f"{within}__binned_at", None))).select_related(within) if within else found


@prepared
def note_rows(campaign_id: str, user_id: int) -> QuerySet[PrivateNote]:
    notes = PrivateNote.objects.filter(
        author=user_id, dossier__campaign=campaign_id, dossier__binned_at=None, binned_at=None
    )
    return notes.exclude(text="").select_related("dossier").order_by("created_at")


def texts(subject: Subject, *attributes: str) -> list[Passage]:
    return [Passage(name, LABELS.get(name, name.capitalize()), getattr(subject, name)) for name in attributes]


def sources(viewer: Viewer) -> Iterator[Source]:
    for find in (
        dossiers,
        private_notes,
        people,
        sprawls,
        perils,
        districts,
        runs,
        threats,
        maps,
        news,
        homebrew,
    ):
        yield from find(viewer)


def on_table(viewer: Viewer, anchor: str) -> str:
    return f"{url('table', viewer.campaign.id)}#{anchor}"


def in_sprawl(part: Peril | District | Headline) -> str:
    return f"{url('sprawls:sprawl', part.sprawl_id)}#{part.kind()}-{part.id}"


def dossiers(viewer: Viewer) -> Iterator[Source]:
    # The players' layout, which their own taps have drawn already. A GM's only has more buttons.
    player, crew = onlooker(viewer.campaign), crew_of(viewer)
    for dossier in roster(viewer.campaign.id):
        passages = () if dossier.is_draft else sheet_passages(dossier, layout_of(player, dossier, crew))
        yield Source(dossier, "Dossier", dossier.title, url("dossiers:sheet", dossier.id), passages)


def private_notes(viewer: Viewer) -> Iterator[Source]:
    for note in note_rows(viewer.campaign.id, viewer.user_id):
        address = f"{url('dossiers:sheet', note.dossier_id)}#notes"
        yield Source(note, "Private notes", note.title, address, [Passage("text", "Notes", note.text)])


def people(viewer: Viewer) -> Iterator[Source]:
    for person in rows(viewer.campaign.id, model=Person):
        address = url("people:person", person.id) if viewer.is_gm else on_table(viewer, f"person-{person.id}")
        yield Source(person, "Person", person.title, address, texts(person, "role", "description", "notes"))


def sprawls(viewer: Viewer) -> Iterator[Source]:
    for sprawl in rows(viewer.campaign.id, model=Sprawl):
        address, passages = url("sprawls:sprawl", sprawl.id), texts(sprawl, "description", "notes")
        yield Source(sprawl, sprawl.land.name.capitalize(), sprawl.title, address, passages)


def perils(viewer: Viewer) -> Iterator[Source]:
    for peril in rows(viewer.campaign.id, model=Peril, within="sprawl"):
        address = url("sprawls:peril", peril.id) if viewer.is_gm else in_sprawl(peril)
        kind = Passage("category", "Kind", see_peril(viewer, peril).kind)
        passages = [kind, *texts(peril, "outcome", "impulse", "people", "notes")]
        yield Source(peril, "Peril", peril.title, address, passages)


def districts(viewer: Viewer) -> Iterator[Source]:
    for district in rows(viewer.campaign.id, model=District, within="sprawl"):
        land = district.sprawl.land
        address = url("sprawls:district", district.id) if viewer.is_gm else in_sprawl(district)
        tags = Passage("tags", "Tags", joined(*(tag.name for tag in land.read(district.tags))))
        passages = [tags, *texts(district, "description", "notes")]
        yield Source(district, land.area.capitalize(), district.title, address, passages)


def runs(viewer: Viewer) -> Iterator[Source]:
    for run in rows(viewer.campaign.id, model=Run):
        address = url("runs:run", run.id) if viewer.is_gm else on_table(viewer, f"run-{run.id}")
        yield Source(run, "Run", run.title, address, texts(run, "employer", "description", "result", "notes"))


def threats(viewer: Viewer) -> Iterator[Source]:
    for threat in rows(viewer.campaign.id, model=Threat):
        passages = [Passage("face", "Description", threat.seen.text), *texts(threat, "notes")]
        if viewer.is_gm:
            passages.append(threat_passage(threat))
            yield Source(threat, "Threat", threat.title, url("threats:threat", threat.id), passages)
        elif threat.in_scene:
            yield Source(threat, "Threat", threat.title, on_table(viewer, "scene"), passages)


def maps(viewer: Viewer) -> Iterator[Source]:
    for chart in rows(viewer.campaign.id, model=Map):
        yield Source(chart, chart.rules.name, chart.title, url("maps:map", chart.id), texts(chart, "notes"))
    for node in rows(viewer.campaign.id, model=Node, within="map"):
        address = f"{url('maps:map', node.map_id)}#node-{node.id}"
        yield Source(node, f"In {node.map.title}", node.title, address, texts(node, "description", "notes"))


def homebrew(viewer: Viewer) -> Iterator[Source]:
    rules = url("dossiers:rules", viewer.campaign.id)
    for entry, shelf, row in listed(viewer):
        in_rules = f"{rules}?{urlencode({'find': entry.title})}"
        address = url("homebrew:entry", entry.id) if viewer.is_gm else in_rules
        passages = [Passage("sheet", "Rule", row.detail)]
        yield Source(entry, f"Homebrew {shelf.noun.lower()}", entry.title, address, passages)


def news(viewer: Viewer) -> Iterator[Source]:
    for headline in rows(viewer.campaign.id, model=Headline, within="sprawl"):
        yield Source(headline, "Headline", headline.text, in_sprawl(headline))
    for session in rows(viewer.campaign.id, model=GameSession):
        passages = texts(session, "recap", "shared_notes", "notes")
        passages += texts(session, "draft") if session.draft != session.recap else []
        title, address = joined(session.title, session.name), url("journal:session", session.id)
        yield Source(session, "Game session", title, address, passages)
