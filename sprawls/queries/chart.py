"""Lays out Doom over time as stepped lines, one step across for each action that moved any or ended a run."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from datetime import datetime

from sixthworld.rules.sprawl.doom import BOXES
from sprawls.queries.doom import Past
from sprawls.queries.sight import SeenPeril

LEFT, RIGHT, TOP, BOX_HEIGHT = 26, 456, 14, 26
SPREAD = 12  # the band within which lines at the same Doom are held apart
PATTERNS = 4
LABEL_WIDTH = 54


@dataclass(frozen=True)
class Trace:
    peril: SeenPeril
    path: str
    pattern: int  # tells apart the perils of one influence, which share a colour
    values: list[int]


@dataclass(frozen=True)
class Chart:
    traces: list[Trace]
    began: datetime
    levels: dict[int, int]  # Doom: its height
    runs: dict[int, float]  # the number of each that has room for a label: how far across it ended


def height(doom: int) -> int:
    return TOP + (BOXES - doom) * BOX_HEIGHT


def chart(pasts: Collection[Past], endings: Sequence[datetime] = ()) -> Chart | None:
    """A retired peril is left out. With no change of Doom yet, there is no chart."""
    drawn = [past for past in pasts if not past.peril.retired]
    changes = {turn.at for past in drawn for turn in past.turns}
    if not changes:
        return None
    times = sorted({*changes, *endings})
    stride = (RIGHT - LEFT) / (len(times) + 1)
    across = {at: LEFT + stride * step for step, at in enumerate(times, 1)}
    seen: Counter[str] = Counter()
    traces = []
    for position, past in enumerate(drawn):
        missed = sum(past.since is None or at < past.since for at in times)
        start = LEFT + stride * (missed + 0.5) if missed else LEFT
        nudge = SPREAD * ((position + 0.5) / len(drawn) - 0.5)
        values = [past.turns[0].before if past.turns else past.now, *(turn.after for turn in past.turns)]
        steps = "".join(f"H{across[turn.at]:.1f}V{height(turn.after) + nudge:.1f}" for turn in past.turns)
        path = f"M{start:.1f} {height(values[0]) + nudge:.1f}{steps}H{RIGHT}V{height(past.now) + nudge:.1f}"
        traces.append(Trace(past.peril, path, seen[past.peril.influence.id] % PATTERNS, values))
        seen[past.peril.influence.id] += 1
    levels = {doom: height(doom) for doom in range(BOXES + 1)}
    return Chart(traces, times[0], levels, run_labels([across[at] for at in endings]))


def run_labels(places: list[float]) -> dict[int, float]:
    """The latest run, and each earlier one that is clear of the last label."""
    labels: dict[int, float] = {}
    free = float(RIGHT + LABEL_WIDTH)
    for number, place in reversed(list(enumerate(places, 1))):
        middle = min(place, RIGHT - LABEL_WIDTH / 2)
        if free - middle >= LABEL_WIDTH:
            labels[number] = free = middle
    return dict(reversed(labels.items()))
