"""The list of maps, a map's page and drawers, and their buttons."""

from django.http import HttpRequest, HttpResponse
from django.urls import reverse

from sixthworld.accounts.access import user_of
from sixthworld.campaigns.access import subject_in
from sixthworld.campaigns.history import table_log
from sixthworld.campaigns.journal import Receipt
from sixthworld.campaigns.replies import form_of, go_to, page, reads, retry_key, show, writes
from sixthworld.rules.sprawl.maps import styles
from sprawls.access import gm_at, gm_of, member_at
from sprawls.actions import map_nodes, maps
from sprawls.actions.map_nodes import Beside, Linking, NewNode, Placing, Switch
from sprawls.forms import Choice, NameEdit, Shift
from sprawls.models import Map, Node
from sprawls.queries import maps as queries
from sprawls.queries.threats import faces
from sprawls.views.addressing import aimed_at


@page
def index(request: HttpRequest, campaign_id: str) -> HttpResponse:
    viewer = gm_of(user_of(request), campaign_id)
    charts, runs = queries.seen(viewer), queries.runs(viewer)
    run = runs.get(form_of(Choice, request).choice)
    return show(request, viewer, "maps/index.html", charts=charts, runs=runs, wanted_for=run, styles=styles())


@page
def chart(request: HttpRequest, map_id: str) -> HttpResponse:
    viewer = member_at(user_of(request), Map, map_id)
    network = queries.network(viewer, map_id)
    if viewer.is_gm:
        return show(request, viewer, "maps/map.html", network=network, runs=queries.runs(viewer))
    return show(
        request, viewer, "maps/explored.html", network=network, scene=faces(viewer), log=table_log(viewer)
    )


@reads
def new_node(request: HttpRequest, map_id: str) -> HttpResponse:
    viewer = gm_at(user_of(request), Map, map_id)
    network = queries.network(viewer, map_id)
    beside = network.nodes.get(form_of(Beside, request).beside)
    return show(request, viewer, "maps/new_node.html", network=network, beside=beside)


def node_drawer(request: HttpRequest, node_id: str, template: str) -> HttpResponse:
    viewer = gm_at(user_of(request), Node, node_id)
    network = queries.network(viewer, subject_in(viewer, Node, node_id).map_id)
    return show(request, viewer, template, network=network, node=network.nodes[node_id])


@reads
def node(request: HttpRequest, node_id: str) -> HttpResponse:
    return node_drawer(request, node_id, "maps/node.html")


@reads
def arrange(request: HttpRequest, node_id: str) -> HttpResponse:
    return node_drawer(request, node_id, "maps/arrange.html")


@writes
def create(request: HttpRequest, campaign_id: str) -> HttpResponse:
    viewer = gm_of(user_of(request), campaign_id)
    receipt = maps.create(viewer, retry_key(request), form_of(maps.NewMap, request))
    return go_to(request, reverse("maps:map", args=[receipt.subject_id]))


@writes
def set_run(request: HttpRequest, map_id: str) -> Receipt:
    return maps.set_run(*aimed_at(request, Map, map_id), form_of(Choice, request).choice)


@writes
def alert(request: HttpRequest, map_id: str) -> Receipt:
    return maps.step_alert(*aimed_at(request, Map, map_id), form_of(Shift, request).by)


@writes
def add_node(request: HttpRequest, map_id: str) -> Receipt:
    return map_nodes.add(*aimed_at(request, Map, map_id), form_of(NewNode, request))


@writes
def rename(request: HttpRequest, node_id: str) -> Receipt:
    return map_nodes.rename(*aimed_at(request, Node, node_id), form_of(NameEdit, request))


@writes
def set_kind(request: HttpRequest, node_id: str) -> Receipt:
    return map_nodes.set_kind(*aimed_at(request, Node, node_id), form_of(Choice, request).choice)


@writes
def link(request: HttpRequest, node_id: str) -> Receipt:
    return map_nodes.link(*aimed_at(request, Node, node_id), form_of(Linking, request))


@writes
def move(request: HttpRequest, node_id: str) -> Receipt:
    return map_nodes.move(*aimed_at(request, Node, node_id), form_of(Placing, request))


@writes
def armor(request: HttpRequest, node_id: str) -> Receipt:
    return map_nodes.add_armor(*aimed_at(request, Node, node_id))


@writes
def clear(request: HttpRequest, node_id: str) -> Receipt:
    return map_nodes.clear(*aimed_at(request, Node, node_id), form_of(Switch, request).on)


@writes
def reveal_linked(request: HttpRequest, node_id: str) -> Receipt:
    return map_nodes.reveal_linked(*aimed_at(request, Node, node_id))
