"""The one filter on what a viewer sees of maps. Only a GM's results have the `row` they were made from."""

from dataclasses import dataclass

from django.db.models import QuerySet
from django.http import Http404

from sixthworld.campaigns.access import Viewer, onlooker, subject_in
from sixthworld.jinja import url
from sixthworld.prepared import prepared
from sixthworld.rules import table
from sixthworld.rules.fields import joined
from sixthworld.rules.layouts import Face
from sixthworld.rules.sprawl.map_layout import Drawing, arrange, draw
from sixthworld.rules.sprawl.maps import NodeKind, Style
from sprawls.models import Map, Node, Run, Stage, Threat
from sprawls.queries.runs import newest_runs


@dataclass(frozen=True)
class SeenMap:
    id: str
    title: str
    style: str  # its name
    alert: str  # its name, or empty in a style without alert levels
    row: Map | None

    @property
    def caption(self) -> str:
        """A map with no name goes by its style's, which need not be said twice."""
        return joined(self.style if self.style != self.title else "", self.alert and f"{self.alert} alert")


@dataclass(frozen=True)
class SeenNode:
    id: str
    title: str
    kind: NodeKind
    description: str
    cleared: bool
    links: list[str]
    armor: Face | None
    guards: list[Threat]  # for a GM: those kept here or sent from here, its armor aside
    row: Node | None


@dataclass(frozen=True)
class Network:
    """A map with everything on it."""

    map: SeenMap
    style: Style
    nodes: dict[str, SeenNode]

    def drawing(self, margin: int = 0) -> Drawing:
        links = {node.id: node.links for node in self.nodes.values()}
        placed = {node.id: node.row.place for node in self.nodes.values() if node.row}
        # Players never get the GM's spots, whose gaps would tell of the hidden nodes.
        return draw(placed or arrange(links), links, margin)

    def neighbours(self, node: SeenNode) -> list[SeenNode]:
        return [self.nodes[other] for other in node.links]


@prepared
def map_rows(campaign_id: str) -> QuerySet[Map]:
    return Map.objects.filter(campaign=campaign_id, binned_at=None).order_by("created_at", "id")


def seen(viewer: Viewer) -> list[SeenMap]:
    rows = map_rows(viewer.campaign.id)
    return [see_map(viewer, row) for row in rows if viewer.is_gm or row.in_sight]


@prepared
def current_rows(campaign_id: str) -> QuerySet[Map]:
    maps = Map.objects.filter(campaign=campaign_id, binned_at=None).select_related("run")
    return maps.filter(run__ended_at=None).order_by("created_at", "id")


def in_play(viewer: Viewer) -> list[SeenMap]:
    """The revealed, until their run is done. A GM also has those that wait in a run under way."""

    def is_waiting(row: Map) -> bool:
        return viewer.is_gm and bool(row.run and row.run.stage == Stage.UNDER_WAY and not row.run.binned)

    rows = current_rows(viewer.campaign.id)
    return [see_map(viewer, row) for row in rows if row.in_sight or is_waiting(row)]


def sheet_links(viewer: Viewer) -> list[tuple[str, str]]:
    """The newest map of each style that the table is exploring."""
    newest = {chart.style: chart for chart in in_play(onlooker(viewer.campaign))}
    return [(chart.title, url("maps:map", chart.id)) for chart in newest.values()]


def see_map(viewer: Viewer, row: Map) -> SeenMap:
    style = row.rules
    alert = style.alerts[row.alert].name if style.alerts else ""
    return SeenMap(row.id, row.title, style.name, alert, row if viewer.is_gm else None)


def network(viewer: Viewer, map_id: str) -> Network:
    row = subject_in(viewer, Map, map_id)
    if not (viewer.is_gm or row.in_sight):
        raise Http404
    nodes = [node for node in row.standing if viewer.is_gm or node.in_sight]
    guards = Threat.objects.filter(node__map=row, binned_at=None).order_by("created_at", "id")
    known = [guard for guard in guards if viewer.is_gm or (guard.in_sight and guard.in_scene)]
    seen_nodes = {node.id: see_node(viewer, node, nodes, known) for node in nodes}
    return Network(see_map(viewer, row), row.rules, seen_nodes)


def see_node(viewer: Viewer, node: Node, nodes: list[Node], guards: list[Threat]) -> SeenNode:
    here = {guard.id: guard for guard in guards if guard.node_id == node.id}
    armor = here.pop(node.armor_id or "", None)
    return SeenNode(
        id=node.id,
        title=node.title,
        kind=node.sort,
        description=node.description,
        cleared=node.cleared,
        links=[other.id for other in nodes if node.is_linked_to(other)],
        armor=armor.seen if armor else None,
        guards=list(here.values()) if viewer.is_gm else [],
        row=node if viewer.is_gm else None,
    )


def runs(viewer: Viewer) -> dict[str, Run]:
    """Those that a map may belong to, newest first."""
    viewer.require_gm()
    return {run.id: run for run in newest_runs(viewer)}


def hackable(campaign_id: str) -> list[table.Node]:
    """The revealed nodes that are yet to be hacked, of the systems in play."""
    systems = [row for row in current_rows(campaign_id) if row.style == "matrix"]
    nodes = Node.objects.filter(map__in=systems, cleared=False)
    ordered = nodes.select_related("map").order_by("-map__created_at", "created_at")
    return [table.Node(node.id, node.title, node.category) for node in ordered if node.in_sight]
