"""Where nodes stand, and how links find their way between them."""

from itertools import pairwise

from hypothesis import given
from hypothesis import strategies as st

from sixthworld.rules.sprawl.map_layout import COLUMNS, arrange, draw

SPOTS = st.tuples(st.integers(0, COLUMNS - 1), st.integers(0, 5))


def test_a_chain_runs_straight_down_and_a_fork_spreads_out():
    links = {"a": ["b"], "b": ["a", "c", "d", "e"], "c": ["b"], "d": ["b"], "e": ["b"]}
    assert arrange(links) == {"a": (1, 0), "b": (1, 1), "c": (1, 2), "d": (0, 2), "e": (2, 2)}


@given(st.lists(SPOTS, min_size=2, max_size=9, unique=True))
def test_no_link_passes_behind_a_node_that_it_does_not_join(places):
    spots = {f"n{number}": spot for number, spot in enumerate(places)}
    wires = draw(spots, {node: [other for other in spots if other != node] for node in spots}).wires

    assert len(wires) == len(places) * (len(places) - 1) // 2
    for wire in wires:
        assert [wire.points[0], wire.points[-1]] == [spots[end] for end in wire.ends]
        others = [spot for node, spot in spots.items() if node not in wire.ends]
        for (x1, y1), (x2, y2) in pairwise(wire.points):
            for x, y in ((x1 + (x2 - x1) * step / 40, y1 + (y2 - y1) * step / 40) for step in range(41)):
                assert all(max(abs(x - column), abs(y - row)) > 0.4 for column, row in others)
