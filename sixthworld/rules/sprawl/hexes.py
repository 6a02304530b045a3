"""The map of districts: flat-topped hexes in columns, with each odd column half a hex lower."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from itertools import groupby, product

from sixthworld.rules.refusal import Refusal

SIZE = 10
MIDDLE = 4

Spot = tuple[int, int]  # column, row


@dataclass(frozen=True)
class Column:
    is_low: bool  # it starts half a hex below the top
    spots: list[Spot]


def distance(one: Spot, other: Spot) -> int:
    across = one[0] - other[0]
    down = (one[1] - one[0] // 2) - (other[1] - other[0] // 2)
    return max(abs(across), abs(down), abs(across + down))


def free_spot(taken: Collection[Spot]) -> Spot:
    """The one nearest to the rest, so that a map nobody arranges still grows as a cluster."""
    free = [(column, row) for column, row in product(range(SIZE), repeat=2) if (column, row) not in taken]
    if not free:
        raise Refusal(f"The map is full: it has {SIZE * SIZE} places. Delete one first.")
    return min(free, key=lambda spot: sum(distance(spot, other) for other in taken or [(MIDDLE, MIDDLE)]))


def close_gaps(spots: Mapping[str, Spot]) -> dict[str, Spot]:
    """Push the hexes together, keeping only their order, so that no hole shows where one was left out."""
    ordered = sorted(spots, key=spots.__getitem__)
    columns = [list(keys) for _, keys in groupby(ordered, lambda key: spots[key][0])]
    return {
        key: (column, MIDDLE + row - (len(keys) - 1 + column % 2) // 2)
        for column, keys in enumerate(columns)
        for row, key in enumerate(keys)
    }


def depth(spot: Spot) -> int:
    """How far down the map it is, in half hexes."""
    return 2 * spot[1] + spot[0] % 2


def frame(spots: Collection[Spot], margin: int = 0) -> list[Column]:
    """The smallest block of the map that holds these spots and a margin of hexes round them."""
    if not spots:
        return []
    left, right = min(spots)[0] - margin, max(spots)[0] + margin
    top, bottom = max(0, min(map(depth, spots)) - 2 * margin), max(map(depth, spots)) + 2 * margin
    return [
        Column(
            is_low=(column - top) % 2 == 1,
            spots=[(column, row) for row in range(SIZE) if top <= depth((column, row)) <= bottom],
        )
        for column in range(max(0, left), min(SIZE, right + 1))
    ]
