"""Showing things to the players, and taking them out of sight again."""

from collections.abc import Set

from sixthworld.campaigns.journal import Act, action
from sixthworld.campaigns.models import Entry
from sprawls.access import load
from sprawls.actions.perils import require_finished
from sprawls.models import District, Part, Peril, Reveal, Sprawl
from sprawls.models.sprawl import TOPIC

SUMMARIES = {
    Reveal.HIDDEN: "was hidden",
    Reveal.NAME: "is known by name",
    Reveal.DOOM: "has its Doom on show",
    Reveal.CRISIS: "has its Doom and its crisis on show",
}


@action
def show_sprawl(act: Act, sprawl_id: str, shown: bool) -> None:
    sprawl = load(act, Sprawl, sprawl_id)
    require_finished(sprawl)
    if not shown:
        sprawl.shown = False
        act.record(sprawl, "was hidden, with everything in it")
    elif not sprawl.shown:
        uncover(act, sprawl)


@action
def reveal_peril(act: Act, peril_id: str, level: Reveal) -> None:
    reveal(act, load(act, Peril, peril_id), level, SUMMARIES[level])


@action
def show_district(act: Act, district_id: str, shown: bool) -> None:
    level, summary = (Reveal.NAME, "is on the map") if shown else (Reveal.HIDDEN, "was hidden")
    reveal(act, load(act, District, district_id), level, summary)


def reveal(act: Act, part: Part, level: Reveal, summary: str) -> None:
    sprawl = act.watch(part.sprawl)
    require_finished(sprawl)
    uncovers = level > Reveal.HIDDEN and not sprawl.shown
    # The part is recorded first, to lead the history line, and must already count as in sight.
    part.reveal, sprawl.shown = level, sprawl.shown or uncovers
    act.record(part, summary)
    if uncovers:
        uncover(act, sprawl, along_with=part.id)


def uncover(act: Act, sprawl: Sprawl, along_with: str = "") -> None:
    """What was on show when the sprawl was hidden stays hidden: only an undo brings it all back."""
    sprawl.shown = True
    act.record(sprawl, "was revealed")
    for parts in (sprawl.perils, sprawl.districts):
        for part in parts.filter(reveal__gt=Reveal.HIDDEN, binned_at=None).exclude(id=along_with):
            act.watch(part).reveal = Reveal.HIDDEN
            act.record(part, "stays hidden", quiet=True)


def after_sprawl_change(act: Act, sprawl: Sprawl, changed: Set[str]) -> None:
    """A sprawl that goes out of sight takes the past of everything in it out of the players' history."""
    if sprawl.in_sight or not changed & {"shown", "is_draft", "binned"}:
        return
    for rows in (sprawl.perils, sprawl.districts, sprawl.headlines):
        Entry.objects.filter(subject_id__in=rows.values("id"), table_sees=True).update(table_sees=False)


def after_district_change(act: Act, district: District, changed: Set[str]) -> None:
    """The players get no history line for the peril at work, but their map follows one that they know."""
    for change in act.entries[-1].patch:
        if change["path"] == ["peril_id"] and district.sight:
            perils = district.sprawl.perils.filter(id__in=[change["before"], change["after"]], retired=False)
            if any(peril.sight for peril in perils):
                act.stale["table"].add(TOPIC)
