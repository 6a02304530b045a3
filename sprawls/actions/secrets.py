"""Revealing, hiding and deleting a person, a threat, a run, a map or a node."""

from collections.abc import Set

from sixthworld.campaigns.journal import Act, action
from sixthworld.campaigns.models import Entry
from sixthworld.rules.refusal import Refusal
from sprawls.access import load
from sprawls.models import Map, Node, Secret

LIMIT = 2_000  # of each kind in a campaign


def check_room(act: Act, model: type[Secret], adding: int = 1) -> None:
    if model._default_manager.filter(campaign=act.campaign, binned_at=None).count() + adding > LIMIT:
        raise Refusal(f"A campaign holds {LIMIT:,} of these. Delete some first.")


def set_shown(act: Act, secret: Secret, shown: bool) -> None:
    if shown and isinstance(secret, Node):
        set_shown(act, act.watch(secret.map), shown=True)
    secret.shown = shown
    act.record(secret, "was revealed" if shown else "was hidden")


@action
def show(act: Act, model: type[Secret], subject_id: str, shown: bool) -> None:
    set_shown(act, load(act, model, subject_id), shown)


@action
def delete(act: Act, model: type[Secret], subject_id: str) -> None:
    secret = load(act, model, subject_id)
    secret.binned = True
    act.record(secret, "was deleted")


def after_map_change(act: Act, chart: Map, changed: Set[str]) -> None:
    """A map that goes out of sight takes its nodes' past out of the players' history."""
    if not chart.in_sight and changed & {"shown", "binned"}:
        Entry.objects.filter(subject_id__in=chart.nodes.values("id"), table_sees=True).update(
            table_sees=False
        )
