"""Making a map, giving it to a run, and stepping its alert."""

from collections.abc import Sequence

from sixthworld.campaigns.journal import Act, action
from sixthworld.rules.fields import Id, Input, Label
from sixthworld.rules.refusal import Refusal
from sixthworld.rules.sprawl.catalogue import choose
from sixthworld.rules.sprawl.maps import NodePlan, styles
from sprawls.access import load
from sprawls.actions.map_nodes import add_node
from sprawls.actions.secrets import check_room
from sprawls.models import Map, Node, Run


class NewMap(Input):
    style: Id
    starter: Id = ""  # with none, a blank map
    name: Label = ""
    run: Id = ""


@action
def create(act: Act, form: NewMap) -> None:
    act.viewer.require_gm()
    check_room(act, Map)
    style = choose(styles(), form.style)
    plans = choose(style.starters, form.starter).nodes if form.starter else ()
    # Never named after its starter, which would tell the players how large it is.
    chart = Map(campaign=act.campaign, style=style.id, name=form.name)
    chart.run = load(act, Run, form.run) if form.run else None
    act.add(chart, "was made", quiet=True)
    lay_out(act, chart, plans)


def lay_out(act: Act, chart: Map, plans: Sequence[NodePlan]) -> None:
    nodes: list[Node] = []
    for plan in plans:
        nodes.append(
            add_node(act, chart, plan.kind, plan.name, nodes[plan.after - 1] if plan.after else None)
        )


@action
def set_run(act: Act, map_id: str, run_id: str) -> None:
    chart = load(act, Map, map_id)
    chart.run = load(act, Run, run_id) if run_id else None
    act.record(chart, f"belongs to {chart.run.title if chart.run else 'no run'}", quiet=True)


@action
def step_alert(act: Act, map_id: str, by: int) -> None:
    chart = load(act, Map, map_id)
    levels = chart.rules.alerts
    if not levels:
        raise Refusal(f"{chart.title} has no alert levels.")
    if not 0 <= chart.alert + by < len(levels):
        raise Refusal(f"The alert goes no {'higher' if by > 0 else 'lower'} than {levels[chart.alert].name}.")
    chart.alert += by
    act.record(chart, f"is on {levels[chart.alert].name} alert")
