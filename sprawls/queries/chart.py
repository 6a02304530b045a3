"""Lays out Doom over time as stepped lines, with one step across for each action that changed any."""

from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass
from datetime import datetime

from sixthworld.rules.sprawl.doom import BOXES
from sprawls.queries.doom import Past
from sprawls.queries.sight import SeenPeril

LEFT, RIGHT, TOP, BOX_HEIGHT = 26, 456, 14, 26
SPREAD = 12  # the band within which lines at the same Doom are held apart
PATTERNS = 4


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


def height(doom: int) -> int:
    return TOP + (BOXES - doom) * BOX_HEIGHT


def chart(pasts: Collection[Past]) -> Chart | None:
    """A retired peril is left out. With no change of Doom yet, there is no chart."""
    drawn = [past for past in pasts if not past.peril.retired]
    times = dict(sorted({turn.sequence: turn.at for past in drawn for turn in past.turns}.items()))
    if not times:
        return None
    stride = (RIGHT - LEFT) / (len(times) + 1)
    across = {sequence: LEFT + stride * step for step, sequence in enumerate(times, 1)}
    seen: Counter[str] = Counter()
    traces = []
    for position, past in enumerate(drawn):
        missed = sum(past.since is None or at < past.since for at in times.values())
        start = LEFT + stride * (missed + 0.5) if missed else LEFT
        nudge = SPREAD * ((position + 0.5) / len(drawn) - 0.5)
        values = [past.turns[0].before if past.turns else past.now, *(turn.after for turn in past.turns)]
        steps = "".join(
            f"H{across[turn.sequence]:.1f}V{height(turn.after) + nudge:.1f}" for turn in past.turns
        )
        path = f"M{start:.1f} {height(values[0]) + nudge:.1f}{steps}H{RIGHT}V{height(past.now) + nudge:.1f}"
        traces.append(Trace(past.peril, path, seen[past.peril.influence.id] % PATTERNS, values))
        seen[past.peril.influence.id] += 1
    return Chart(traces, min(times.values()), {doom: height(doom) for doom in range(BOXES + 1)})
