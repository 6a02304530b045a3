"""Building a map node by node, and opening it up as the hacker or quester goes."""

from typing import Annotated

from django.http import Http404
from pydantic import BeforeValidator, Field

from sixthworld.campaigns.journal import Act, action
from sixthworld.rules.clashes import merge_line
from sixthworld.rules.fields import Id, Input, Label, clean_line, read_number
from sixthworld.rules.refusal import Refusal
from sixthworld.rules.sprawl.catalogue import choose
from sixthworld.rules.sprawl.map_layout import COLUMNS, ROWS, free_spot
from sprawls.access import load
from sprawls.actions.secrets import check_room, set_shown
from sprawls.forms import NameEdit
from sprawls.models import Map, Node, Threat


class Beside(Input):
    beside: Id = ""  # the node that a new one is linked to


class NewNode(Beside):
    kind: Id
    name: Label = ""


class Switch(Input):
    on: bool


class Linking(Switch):
    other: Id


class Placing(Input):
    column: Annotated[int, Field(ge=0, lt=COLUMNS), BeforeValidator(read_number)]
    row: Annotated[int, Field(ge=0, lt=ROWS), BeforeValidator(read_number)]


def load_node(act: Act, node_id: str) -> Node:
    node = load(act, Node, node_id)
    if node.map.binned:
        raise Http404
    return node


def node_on(chart: Map, node_id: str) -> Node:
    node = chart.standing.filter(id=node_id).first()
    if node is None:
        raise Refusal(f"That {chart.rules.place} is not on this map. Pick another.")
    return node


def add_node(act: Act, chart: Map, kind: str, name: str, beside: Node | None) -> Node:
    check_room(act, Node)
    node = Node(campaign=act.campaign, map=chart, name=name, category=choose(chart.rules.kinds, kind).id)
    node.spot = list(free_spot({other.place for other in chart.standing}, beside.place if beside else None))
    node.links = [beside.id] if beside else []
    act.add(node, "was added", quiet=True)
    return node


@action
def add(act: Act, map_id: str, form: NewNode) -> None:
    chart = load(act, Map, map_id)
    add_node(act, chart, form.kind, form.name, node_on(chart, form.beside) if form.beside else None)


@action
def link(act: Act, node_id: str, form: Linking) -> None:
    node = load_node(act, node_id)
    other = act.watch(node_on(node.map, form.other))
    if other.id == node.id:
        raise Refusal(f"{node.title} cannot be linked to itself. Pick another.")
    older, newer = sorted((node, other), key=lambda each: (each.created_at, each.id))
    newer.relink(sorted({*newer.links, older.id} if form.on else {*newer.links} - {older.id}))
    # No line for the players, because it would go on naming the other end after that was hidden.
    act.record(
        newer, f"is {'now' if form.on else 'no longer'} linked to {older.title}", quiet=True, secret=True
    )


@action
def move(act: Act, node_id: str, form: Placing) -> None:
    node = load_node(act, node_id)
    node.spot = [form.column, form.row]
    node.check_spot()
    act.record(node, "was moved on the map", quiet=True)


@action
def set_kind(act: Act, node_id: str, kind: str) -> None:
    node = load_node(act, node_id)
    node.category = choose(node.map.rules.kinds, kind).id
    act.record(node, f"is of a new kind: {node.sort.name}", quiet=True)


@action
def rename(act: Act, node_id: str, edit: NameEdit) -> None:
    """Its armor follows, unless that has a name of its own or would tell the players a hidden one."""
    node = load_node(act, node_id)
    armor, before = node.armor, node.title
    node.name = merge_line(node.name, clean_line(edit.base), edit.value)
    act.record(node, "has a new name", quiet=True)
    if armor and not armor.binned and armor.name == before and (node.in_sight or not armor.in_sight):
        act.watch(armor).store(armor.open().model_copy(update={"name": node.title}))
        act.record(armor, "has a new name", quiet=True)


@action
def add_armor(act: Act, node_id: str) -> None:
    """A node's wounds are a threat that never attacks, so that damage reaches it as it does any other."""
    node = load_node(act, node_id)
    if not node.map.rules.armored:
        raise Refusal(f"A {node.map.rules.place} cannot be armored. Add a threat to it instead.")
    if node.armor and not node.armor.binned:
        raise Refusal(f"{node.title} is armored already.")
    check_room(act, Threat)
    armor = Threat(campaign=act.campaign, game=act.campaign.game, node=node)
    armor.store(armor.rules.barrier(node.title))
    act.add(armor, f"has {armor.seen.toughness} {armor.seen.track.lower()}", quiet=True)
    node.armor = armor
    act.record(node, "is armored", quiet=True)


@action
def clear(act: Act, node_id: str, cleared: bool) -> None:
    node = load_node(act, node_id)
    node.cleared = cleared
    act.record(node, f"{'was' if cleared else 'is no longer'} {node.map.rules.cleared}")


@action
def reveal_linked(act: Act, node_id: str) -> None:
    node = load_node(act, node_id)
    hidden = [other for other in node.map.standing if node.is_linked_to(other) and not other.in_sight]
    if not hidden:
        raise Refusal(f"Nothing hidden is linked to {node.title}.")
    for other in hidden:
        set_shown(act, act.watch(other), shown=True)
