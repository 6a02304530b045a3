"""Taking a hit, on the runner or on something of theirs: halving, then armor, then riders."""

from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Field

from sixthworld.rules.fields import Id, Input, Line
from sixthworld.rules.refusal import Refusal
from sixthworld.rules.sixth_world import wear
from sixthworld.rules.sixth_world.effects import halved
from sixthworld.rules.sixth_world.equipment import MACHINES
from sixthworld.rules.sixth_world.runner import Runner
from sixthworld.rules.sixth_world.sheet import Item, Seat
from sixthworld.rules.sixth_world.situation import Situation
from sixthworld.rules.sixth_world.steps import suffer
from sixthworld.rules.sixth_world.totals import Number
from sixthworld.rules.things import maybe

BODY, MIND = "body", "mind"  # the second is biofeedback, through the Matrix

Trait = Literal["stun", "ignores-armor", "halved", "forceful", "mana", "weakness", "poison"]


class Hit(Input):
    """An attack as the player describes it, apart from its size."""

    on: Id = ""  # the body, the mind, or an item's id
    traits: Annotated[list[Trait], Field(max_length=10)] = []
    ticks: Annotated[list[Line], Field(max_length=100)] = []
    weapon: Literal["small-arms", "melee", "heavy"] = "small-arms"  # matters to a machine


@dataclass(frozen=True)
class Harm:
    lethal: int
    stun: int
    working: str

    @property
    def total(self) -> int:
        return self.lethal + self.stun

    def __str__(self) -> str:
        if not self.stun:
            return str(self.lethal)
        return f"{self.lethal} and {self.stun} stun" if self.lethal else f"{self.stun} stun"


def places(runner: Runner) -> dict[str, str]:
    """Where a hit can land, the likeliest first."""
    things = {item.id: item.name for item in runner.sheet.items_of(*MACHINES, "summon")}
    matrix = {runner.deck.id: runner.deck.name, MIND: "You, by biofeedback"} if runner.deck else {}
    likeliest = {}
    if "in-matrix" in runner.tags:
        likeliest = matrix
    elif runner.machine:
        likeliest = {runner.machine.id: runner.machine.name}
    return {**likeliest, BODY: "You", **matrix, **things}


class Impact:
    def __init__(self, runner: Runner, hit: Hit) -> None:
        self.runner, self.hit = runner, hit
        possible = places(runner)
        self.place = hit.on or next(iter(possible))
        if self.place not in possible:
            raise Refusal("That is no longer there to be hit.")
        self.item: Item | None = maybe(runner.sheet.items, self.place)
        if self.kind == "deck" and "stun" in hit.traits:
            self.place, self.item = MIND, None  # stun passes through the deck to the hacker
        self.situation = Situation.of(runner, "hit", {*hit.traits}, hit.ticks if self.place == BODY else ())

    @property
    def kind(self) -> str:
        return self.item.kind if self.item else self.place

    def armor(self) -> int:
        runner, traits = self.runner, self.hit.traits
        if self.item and self.kind == "summon":
            return 0 if "mana" in traits or "weakness" in traits else self.item.ratings.get("armor", 0)
        if "ignores-armor" in traits or "poison" in traits:
            return 0
        if self.kind in (MIND, "deck"):
            hardening = max(0, runner.deck_rating("hardening").value)
            return hardening + self.situation.total("matrix-armor") if self.kind == MIND else hardening
        if self.item:
            return self.item.ratings.get("armor", 0)
        ticked = [source for source in self.situation.applied if source.effect.tick]
        return runner.armor.value + Number(runner.parts(ticked, "armor")).value

    def halvings(self) -> int:
        traits = self.hit.traits
        reasons = [
            "halved" in traits,
            self.kind in MACHINES and self.hit.weapon == "small-arms",
            self.item is not None and "insubstantial" in self.item.tags and "weakness" not in traits,
            *(source.effect.grant == "halved" for source in self.situation.applied),
        ]
        return sum(reasons)

    def is_immune(self) -> bool:
        if self.kind in MACHINES:
            return self.hit.weapon == "melee"
        return self.item is None and "poison" in self.hit.traits and "immune-to-poison" in self.runner.tags

    def harm(self, damage: int) -> Harm:
        if self.is_immune():
            reason = "melee does not harm a machine" if self.item else "poison has no effect"
            return Harm(0, 0, f"{damage}, but {reason}")
        through, working = damage, str(damage)
        for _ in range(self.halvings()):
            through, working = halved(through), f"{working} halved"
        if (armor := self.armor()) > 0:
            through, working = max(0, through - armor), f"{working} − {armor} armor"
        if self.item:
            return Harm(through, 0, working)
        rider = 1 if through and "forceful" in self.hit.traits else 0
        return (
            Harm(0, through + rider, working) if "stun" in self.hit.traits else Harm(through, rider, working)
        )


def take(table: Seat, impact: Impact, damage: int) -> None:
    harm, item = impact.harm(damage), impact.item
    working = f" ({harm.working})" if harm.working != str(harm.total) else ""
    if item is None:
        table.say(f"took {harm}{working}")
        suffer(table, harm.lethal, harm.stun)
    else:
        table.say(f"had {item.name} take {harm}{working}")
        wear.batter(table, item, harm.total)
