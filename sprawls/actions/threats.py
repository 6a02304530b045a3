"""Making threats, sending them into the scene, and what they do there."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from itertools import count, islice, product
from string import ascii_uppercase
from typing import Annotated, Any

from pydantic import Field

from dossiers.actions.play import seated
from dossiers.actions.saving import save_table
from dossiers.tables import Archive
from sixthworld.campaigns.journal import Act, action
from sixthworld.rules.fields import NAME_LIMIT, Count, Id, Input, Line
from sixthworld.rules.foes import Foes
from sixthworld.rules.refusal import Refusal
from sixthworld.rules.table import Table
from sprawls.access import load
from sprawls.actions.secrets import check_room
from sprawls.models import Node, Run, Threat
from sprawls.queries.threats import scene_rows, table_of

SCENE_LIMIT = 60


class Place(Input):
    """Where threats are kept. With none of these, among the GM's own."""

    scene: bool = False
    run: Id = ""
    node: Id = ""


class NewThreats(Place):
    ref: Id = ""  # in the bestiary
    like: Id = ""  # one of the campaign's; with neither, a blank one
    count: Annotated[Count, Field(ge=1, le=20)] = 1
    shown: bool = False


class Assault(Input):
    attack: Id = ""  # `threat/attack`
    runner: Id = ""
    caught: Annotated[list[Id], Field(max_length=SCENE_LIMIT)] = []  # runners in its area
    mob: Annotated[list[Id], Field(max_length=SCENE_LIMIT)] = []  # the others that join in
    faces: Line = ""


@action
def add(act: Act, form: NewThreats) -> None:
    act.viewer.require_gm()
    check_room(act, Threat, form.count)
    game = act.campaign.rules
    if form.ref and form.ref not in game.foes.bestiary():
        raise Refusal("The bestiary has no such threat.")
    model = game.foes.bestiary().get(form.ref) or game.foes.blank()
    if form.like:
        model = load(act, Threat, form.like).open()
    run, node = (load(act, kind, key) if key else None for kind, key in ((Run, form.run), (Node, form.node)))
    is_hidden_in_play = not form.shown if form.scene else bool(run or node)
    for alias in aliases(act, model.name, form.count) if is_hidden_in_play else [""] * form.count:
        threat = Threat(campaign=act.campaign, game=game.id, shown=form.shown and form.scene, alias=alias)
        threat.run_id, threat.node_id = run.id if run else None, node.id if node else None
        threat.store(game.foes.fresh(model))
        if form.scene:
            enter(act, threat)
        act.add(threat, "entered the scene" if form.scene else "was made", quiet=not form.scene)


def aliases(act: Act, name: str, wanted: int) -> list[str]:
    """Letters that no hidden twin has, wherever it waits. One that came alone has none, and counts as A."""
    twins = act.campaign.threats.filter(name=name, shown=False, binned_at=None)
    in_play = twins.exclude(in_scene=False, run=None, node=None)
    taken = {alias or f"{name} A" for alias in in_play.values_list("alias", flat=True)}
    if wanted == 1 and not taken:
        return [""]
    letters = ("".join(each) for length in count(1) for each in product(ascii_uppercase, repeat=length))
    return list(islice((alias for each in letters if (alias := f"{name} {each}") not in taken), wanted))


def enter(act: Act, threat: Threat) -> None:
    present = scene_rows(act.campaign.id)
    if len(present) >= SCENE_LIMIT:
        raise Refusal(f"A scene holds {SCENE_LIMIT} threats. Clear some out first.")
    threat.in_scene = True
    number_if_shown(threat, present)


def number_if_shown(threat: Threat, present: list[Threat]) -> None:
    """Twins get their numbers as the players meet them, so that a gap never tells of a hidden one."""
    taken = {other.name for other in present if other.shown and other.id != threat.id}
    if threat.shown and threat.name in taken:
        foe = threat.open()
        stem = foe.name.rstrip("0123456789 ")[: NAME_LIMIT - 4] or foe.name
        foe.name = next(name for number in count(2) if (name := f"{stem} {number}") not in taken)
        threat.store(foe)


@action
def send_in(act: Act, place: Place) -> None:
    """A run's or a node's prepared threats enter the scene, still hidden."""
    owner = load(act, Node, place.node).guards if place.node else load(act, Run, place.run).prepared
    waiting = list(owner.filter(binned_at=None, in_scene=False).order_by("created_at"))
    if not waiting:
        raise Refusal("No threat is waiting there.")
    for threat in waiting:
        enter(act, act.watch(threat))
        act.record(threat, "entered the scene")


@action
def reveal(act: Act, threat_id: str) -> None:
    """That one, or with no id the whole scene."""
    act.viewer.require_gm()
    for hidden in [
        each for each in scene_rows(act.campaign.id) if threat_id in ("", each.id) and not each.shown
    ]:
        act.watch(hidden).shown = True
        number_if_shown(hidden, scene_rows(act.campaign.id))
        act.record(hidden, "shows itself")


def see_off(act: Act, threat: Threat) -> None:
    with played(act, threat) as (foes, table):
        table.quiet = True
        foes.leave(table)


@action
def delete(act: Act, threat_id: str) -> None:
    threat = load(act, Threat, threat_id)
    see_off(act, threat)
    threat.binned = True
    act.record(threat, "left the scene" if threat.in_scene else "was deleted")


def clear_scene(act: Act, *, only_the_fallen: bool) -> None:
    act.viewer.require_gm()
    for threat in scene_rows(act.campaign.id):
        if only_the_fallen and not threat.seen.is_down:
            continue
        see_off(act, threat)
        if threat.node_id and not threat.seen.is_down:
            act.watch(threat).in_scene = False  # it goes on guarding its node
        else:
            act.watch(threat).binned = True
        act.record(threat, "left the scene", quiet=True)


@action
def run_command(act: Act, threat_id: str, name: str, arguments: Mapping[str, Any]) -> None:
    with played(act, load(act, Threat, threat_id)) as (foes, table):
        table.quiet = foes.run(table, name, arguments).quiet


@contextmanager
def played(act: Act, threat: Threat) -> Iterator[tuple[Foes[Any], Table[Any]]]:
    archive = Archive(act.viewer, act)
    table = table_of(act.viewer, threat, archive)
    yield threat.rules, table
    save_table(act, table, archive)


@action
def attack(act: Act, form: Assault) -> None:
    threat_id, _, attack_id = form.attack.partition("/")
    threat = load(act, Threat, threat_id)
    chosen = next((each for each in threat.rules.attacks(threat.open()) if each.id == attack_id), None)
    runners = list(dict.fromkeys(filter(None, [form.runner, *form.caught])))
    if chosen is None or not runners:
        raise Refusal("Choose an attack, and a runner for it to hit.", "runner")
    mob = [each for each in scene_rows(act.campaign.id) if each.id in form.mob and each.id != threat.id]
    if mob and not all(each.shown for each in (threat, *mob)):
        raise Refusal(
            "Reveal them all first: the mob bonus would tell the players how many there are.", "runner"
        )
    with seated(act, runners[0]) as (game, table):
        game.suffer(table, chosen, len(mob), form.faces, runners[1:])
    names = ", ".join(table.sheets[each].name for each in runners)
    act.mention(threat, f"attacked {names}: {chosen.name}")
