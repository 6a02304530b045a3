"""Making a sprawl: five points of influence, a peril for each, three starting Doom, and districts."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from sixthworld.rules.fields import plural
from sixthworld.rules.refusal import Refusal
from sixthworld.rules.sprawl.catalogue import Land, catalogue
from sixthworld.rules.sprawl.doom import START

POINTS = 5
STARTING_DOOM = 3


@dataclass(frozen=True)
class PerilPlan:
    influence: str
    name: str = ""
    category: str = ""
    crisis: str = ""
    outcome: str = ""
    doom: int = START


@dataclass(frozen=True)
class AreaPlan:
    name: str
    tags: Sequence[str] = ()


@dataclass(frozen=True)
class Plan:
    land: Land
    name: str
    points: Mapping[str, int]
    perils: Sequence[PerilPlan] = ()
    areas: Sequence[AreaPlan] = ()

    @property
    def points_left(self) -> int:
        return POINTS - sum(self.points.values())

    @property
    def doom_left(self) -> int:
        return STARTING_DOOM - sum(peril.doom - START for peril in self.perils)


@dataclass(frozen=True)
class Step:
    id: str
    label: str
    problems: list[str]


def steps(plan: Plan) -> list[Step]:
    return [
        Step("name", "Name", [] if plan.name else [f"Give the {plan.land.name} a name."]),
        Step("influence", "Points", unplaced(plan.points_left, "point")),
        Step("perils", "Perils", peril_problems(plan)),
        Step("doom", "Doom", unplaced(plan.doom_left, "Doom mark")),
        Step("districts", f"{plan.land.area.title()}s", area_problems(plan)),
    ]


def problems(plan: Plan) -> list[str]:
    return [problem for step in steps(plan) for problem in step.problems]


def unplaced(left: int, thing: str) -> list[str]:
    if left < 0:
        return [f"Take back {plural(-left, thing)}."]
    return [f"Place {plural(left, f'more {thing}')}."] if left else []


def peril_problems(plan: Plan) -> list[str]:
    found = [] if plan.perils else ["Place the points of influence first."]
    for influence in catalogue().influences:
        perils = [peril for peril in plan.perils if peril.influence == influence.id]
        if len(perils) != plan.points[influence.id]:
            found.append(f"{influence.name} needs one peril for each point. Place its points again.")
        for peril in perils:
            needs = {"a name": peril.name, "a kind": peril.category, "a crisis": peril.crisis}
            if missing := [need for need, value in needs.items() if not value]:
                found.append(f"{peril.name or f'A peril of {influence.name}'} needs {listed(missing)}.")
    return found


def area_problems(plan: Plan) -> list[str]:
    return [
        f"{area.name or f'A {plan.land.area}'} needs a tag for {listed(missing).lower()}."
        for area in plan.areas
        if (missing := plan.land.missing(area.tags))
    ]


def listed(words: list[str]) -> str:
    return " and ".join(filter(None, [", ".join(words[:-1]), words[-1]]))


def shift_point(points: Mapping[str, int], influence: str, by: int, *, draft: bool) -> int:
    """The influence's new points. Once play has begun, the total is the GM's to bend."""
    if not 0 <= points[influence] + by <= POINTS:
        raise Refusal(f"An influence has from 0 to {POINTS} points.")
    if draft and by > 0 and sum(points.values()) + by > POINTS:
        raise Refusal(f"All {POINTS} points are placed. Take one from another influence first.")
    return points[influence] + by


def shift_starting_doom(plan: Plan, doom: int, by: int) -> int:
    if doom + by < START:
        raise Refusal(f"Every peril starts with at least {START} Doom.")
    if by > 0 and (by > plan.doom_left or doom + by > START + STARTING_DOOM):
        raise Refusal(f"All {STARTING_DOOM} Doom marks are placed. Take one from another peril first.")
    return doom + by
