"""Which rows go in a viewer's file, and how much of each. A player's is the same whatever is hidden."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from django.db.models import Q, QuerySet

from dossiers.models import PrivateNote
from sixthworld.campaigns.access import Viewer
from sixthworld.campaigns.models import Entry, Subject
from sixthworld.dice.models import Roll
from sixthworld.rules.patches import Document
from sixthworld.rules.sprawl.hexes import close_gaps
from sixthworld.rules.sprawl.map_layout import arrange
from sprawls.archives.row import Row
from sprawls.models import District, Node, Threat


def subjects_of(viewer: Viewer, row: type[Row], entries: QuerySet[Entry]) -> QuerySet[Any]:
    """All that the viewer might see, before `seen` has looked at each."""
    if row.model is PrivateNote:
        author = 0 if viewer.borrowed else viewer.user_id
        notes = PrivateNote.objects.filter(dossier__campaign=viewer.campaign, author=author)
        return notes if viewer.is_gm else notes.filter(dossier__binned_at=None)
    if row.model is Roll:
        cards = entries.filter(is_card=True).values("subject_id")
        return Roll.objects.filter(id__in=cards).defer("memory")
    subjects = row.model._default_manager.filter(Q(campaign=viewer.campaign))
    for needed in {"portrait", "sprawl", "map"} & {field.name for field in row.model._meta.fields}:
        subjects = subjects.select_related(needed)
    return subjects if viewer.is_gm else subjects.filter(binned_at=None)


def seen(viewer: Viewer, subjects: QuerySet[Any]) -> list[Any]:
    """Oldest first. Sorted here because the two databases sort ids differently."""
    found = sorted(subjects, key=lambda subject: (subject.created_at, subject.id))
    if sees_whole(viewer, subjects.model):
        return found
    found = [subject for subject in found if subject.public_fields()]
    return list(AS_PLAYERS_HAVE_THEM.get(subjects.model, iter)(found))


def sees_whole(viewer: Viewer, model: type[Subject]) -> bool:
    return viewer.is_gm or model in (Roll, PrivateNote)


def seen_columns(viewer: Viewer, row: type[Row], subject: Subject, written: Document) -> Document:
    if sees_whole(viewer, row.model):
        return written
    # Players hear that the scene has changed, but its document may hold a secret, such as a threshold.
    public = {"id", *subject.public_fields()} - {"scene"}
    return {name: value for name, value in written.items() if row.shown_by.get(name, name) in public}


def grouped(subjects: list[Any], attribute: str) -> list[list[Any]]:
    groups = defaultdict(list)
    for subject in subjects:
        groups[getattr(subject, attribute)].append(subject)
    return list(groups.values())


def districts(found: list[District]) -> Iterator[District]:
    """Pushed together, as on the players' map."""
    for city in grouped(found, "sprawl_id"):
        spots = close_gaps({district.id: (district.column, district.row) for district in city})
        for district in city:
            column, row = spots[district.id]
            top = min(other_row for other_column, other_row in spots.values() if other_column == column)
            district.spot = [column, row - min(top, 0)]
            if district.peril and district.peril.retired:
                district.peril = None
    yield from found


def nodes(found: list[Node]) -> Iterator[Node]:
    """Laid out afresh, as on the players' map."""
    for chart in grouped(found, "map_id"):
        spots = arrange(
            {node.id: [other.id for other in chart if node.is_linked_to(other)] for node in chart}
        )
        for node in chart:
            node.spot = list(spots[node.id])
    yield from found


def threats(found: list[Threat]) -> Iterator[Threat]:
    """Players know where a threat is kept only if it is a node's armor."""
    for threat in found:
        if threat.node and threat.node.armor_id != threat.id:
            threat.node = None
        if threat.in_scene:
            yield threat


AS_PLAYERS_HAVE_THEM: dict[type[Subject], Any] = {District: districts, Node: nodes, Threat: threats}
