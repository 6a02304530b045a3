"""Who owes whom, laid out as a ring of runners with an arrow from each debtor."""

from collections import Counter
from dataclasses import dataclass
from math import cos, hypot, pi, sin

from dossiers.queries import crew
from dossiers.tables import crew_of, reading
from sixthworld.campaigns.access import Viewer
from sixthworld.rules.game import Tie

Point = tuple[float, float]

CENTRE, RADII = (200, 150), (140, 115)
CLEARANCE, BOW = 36, 22  # from a name to an arrow's end, and how far it bends to clear the one coming back


@dataclass(frozen=True)
class Arrow:
    path: str
    middle: Point
    count: int


@dataclass(frozen=True)
class Web:
    names: list[tuple[str, Point]]
    arrows: list[Arrow]
    ties: list[tuple[str, Tie]]  # each with the name of the runner whose sheet it is on


def web(viewer: Viewer) -> Web:
    runners, mates = crew(viewer), crew_of(viewer)
    names = {dossier.id: dossier.title for dossier in runners}
    ties = [(each, tie) for each in runners for tie in each.rules.ties(reading(viewer, each, crew=mates))]
    debts = Counter(
        (dossier.id, tie.other_id) if tie.owes else (tie.other_id, dossier.id)
        for dossier, tie in ties
        if tie.other_id in names
    )
    spots = {runner_id: spot(number, len(names)) for number, runner_id in enumerate(names)}
    return Web(
        [(name, spots[runner_id]) for runner_id, name in names.items()],
        [arrow(spots[debtor], spots[creditor], count) for (debtor, creditor), count in debts.items()],
        [(dossier.title, tie) for dossier, tie in ties],
    )


def spot(number: int, total: int) -> Point:
    angle = 2 * pi * number / total
    return round(CENTRE[0] + RADII[0] * sin(angle)), round(CENTRE[1] - RADII[1] * cos(angle))


def arrow(start: Point, end: Point, count: int) -> Arrow:
    length = hypot(end[0] - start[0], end[1] - start[1]) or 1
    across, down = (end[0] - start[0]) / length, (end[1] - start[1]) / length

    def along(distance: float, aside: float) -> Point:
        return round(start[0] + across * distance - down * aside), round(
            start[1] + down * distance + across * aside
        )

    points = [along(CLEARANCE, 5), along(length / 2, BOW), along(length - CLEARANCE, 5)]
    return Arrow(
        "M{} {}Q{} {} {} {}".format(*(n for point in points for n in point)), along(length / 2, BOW), count
    )
