"""Where a map's nodes stand on a grid as narrow as a phone, and how their links run between them."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from itertools import product
from math import hypot

from sixthworld.rules.refusal import Refusal
from sixthworld.rules.sprawl.hexes import Spot

COLUMNS, ROWS = 4, 20
ABOVE_THE_MAP = (1, -1)
BOX = 0.43  # how far a node reaches from the middle of its cell
LANES = (0.0, 0.04, -0.04)  # detours take turns, so that two in one gutter stay apart

Point = tuple[float, float]
Links = Mapping[str, Sequence[str]]  # each node's neighbours


@dataclass(frozen=True)
class Wire:
    ends: tuple[str, str]
    points: list[Point]


@dataclass(frozen=True)
class Drawing:
    """In the units of the grid, where a spot is the middle of its cell."""

    columns: range
    rows: range
    nodes: dict[Spot, str]
    wires: list[Wire]


def free_spot(taken: Collection[Spot], near: Spot | None = None) -> Spot:
    """Under `near` if that is free, or else as close as can be, so that a map grows downward."""
    free = [
        (column, row) for column, row in product(range(COLUMNS), range(ROWS)) if (column, row) not in taken
    ]
    if not free:
        raise Refusal(f"The map is full: it has {COLUMNS * ROWS} places. Delete something first.")
    column, row = near or ABOVE_THE_MAP
    return min(free, key=lambda spot: hypot(spot[0] - column, 1.5 * (spot[1] - row - 0.8)))


def arrange(links: Links) -> dict[str, Spot]:
    """Spots that depend on nothing but these nodes and links, and so can tell of no others."""
    spots: dict[str, Spot] = {}
    for first in links:
        queue: list[tuple[str, Spot | None]] = [(first, None)]
        while queue:
            node, near = queue.pop(0)
            if node not in spots:
                spots[node] = free_spot(set(spots.values()), near)
                queue += [(other, spots[node]) for other in links[node]]
    return spots


def draw(spots: Mapping[str, Spot], links: Links, margin: int = 0) -> Drawing:
    """The smallest block of the grid that holds the nodes and a margin of cells round them."""
    nodes = {spot: node for node, spot in spots.items()}
    order = list(links)
    pairs = [(one, other) for n, one in enumerate(order) for other in links[one] if other in order[:n]]
    wires, detours = [], 0
    for one, other in pairs:
        start, end = spots[one], spots[other]
        points: list[Point] = [start, end]
        if any(crosses(start, end, spot) for spot in nodes if spot not in points):
            points = detour(start, end, LANES[detours % len(LANES)])
            detours += 1
        wires.append(Wire((one, other), points))
    columns, rows = [spot[0] for spot in nodes], [spot[1] for spot in nodes]
    return Drawing(span(columns, margin, COLUMNS), span(rows, margin, ROWS), nodes, wires)


def span(values: list[int], margin: int, size: int) -> range:
    return range(max(0, min(values) - margin), min(size, max(values) + margin + 1)) if values else range(0)


def crosses(start: Spot, end: Spot, spot: Spot) -> bool:
    """Whether a straight link would pass behind the node there, and so seem to join it."""
    if any(not min(ends) <= middle <= max(ends) for middle, *ends in zip(spot, start, end, strict=True)):
        return False
    across, down = end[0] - start[0], end[1] - start[1]
    aside = across * (spot[1] - start[1]) - down * (spot[0] - start[0])
    return abs(aside) < BOX * (abs(across) + abs(down))


def detour(start: Spot, end: Spot, lane: float) -> list[Point]:
    """Out by a corner, along the gutters between the cells, and in by a corner."""
    (x1, x2), (y1, y2) = (gutters(one, other, lane) for one, other in zip(start, end, strict=True))
    return [start, (x1, y1), (x2, y1), (x2, y2), end]


def gutters(start: int, end: int, lane: float) -> tuple[float, float]:
    """On one axis, the gutter beside each end that faces the other."""
    first = start + (0.5 if end >= start else -0.5)
    last = end + (-0.5 if end > start else 0.5)
    return round(first + lane, 2), round(last + lane, 2)
