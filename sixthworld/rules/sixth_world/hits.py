"""Taking a hit, on the runner or on something of theirs: halving, then armor, then riders."""

from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Field

from sixthworld.rules.fields import Id, Input, Line
from sixthworld.rules.sixth_world import resources, spirits
from sixthworld.rules.sixth_world.runner import MACHINES, Number, Runner, Seat, is_wrecked
from sixthworld.rules.sixth_world.sheet import Item, find
from sixthworld.rules.sixth_world.situation import Situation
from sixthworld.rules.sixth_world.steps import suffer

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


def places(runner: Runner) -> dict[str, str]:
    """Where a hit can land, the likeliest first."""
    things = {item.id: item.name for item in runner.sheet.items_of(*MACHINES, "summon")}
    matrix = {runner.deck.id: runner.deck.name, MIND: "You, by biofeedback"} if runner.deck else {}
    likeliest = (
        matrix
        if "in-matrix" in runner.tags
        else {runner.machine.id: runner.machine.name}
        if runner.machine
        else {}
    )
    return {**likeliest, BODY: "You", **matrix, **things}


class Impact:
    def __init__(self, runner: Runner, hit: Hit) -> None:
        self.runner, self.hit = runner, hit
        self.place = hit.on or next(iter(places(runner)))
        self.item: Item | None = None if self.place in (BODY, MIND) else find(runner.sheet.items, self.place)
        self.situation = Situation(runner, "hit", {*hit.traits}, hit.ticks)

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
            return runner.deck_rating("hardening").value + (self.kind == MIND) * self.situation.total(
                "matrix-armor"
            )
        if self.item:
            return self.item.ratings.get("armor", 0)
        ticked = [source for source in self.situation.applied() if source.effect.tick]
        return runner.armor.value + Number(runner.parts(ticked, "armor")).value

    def halvings(self) -> int:
        thin = (
            self.item is not None and "insubstantial" in self.item.tags and "weakness" not in self.hit.traits
        )
        return (
            ("halved" in self.situation.tags)
            + thin
            + (self.kind in MACHINES and self.hit.weapon == "small-arms")
        )

    def is_immune(self) -> bool:
        if self.kind in MACHINES:
            return self.hit.weapon == "melee"
        return "poison" in self.hit.traits and "immune-to-poison" in self.runner.tags

    def harm(self, damage: int) -> Harm:
        if self.is_immune():
            return Harm(0, 0, f"{damage}, to no effect")
        through, armor, halvings = damage, max(0, self.armor()), self.halvings()
        for _ in range(halvings):
            through = -(-through // 2)
        through = max(0, through - armor)
        rider = int("forceful" in self.hit.traits and through > 0 and self.item is None)
        working = f"{damage}{' halved' * halvings}{f' − {armor} armor' if armor else ''}"
        if "stun" in self.hit.traits and self.item is None:
            return Harm(0, through + rider, working)
        return Harm(through, rider, working)


def take(table: Seat, impact: Impact, damage: int) -> None:
    harm, item = impact.harm(damage), impact.item
    working = f" ({harm.working})" if harm.working != str(harm.total) else ""
    if item is None:
        kinds = [
            *([str(harm.lethal)] if harm.lethal or not harm.stun else []),
            *([f"{harm.stun} stun"] * bool(harm.stun)),
        ]
        table.say(f"took {' and '.join(kinds)}{working}")
        suffer(table, harm.lethal, harm.stun)
    else:
        table.say(f"had {item.name} take {harm.total}{working}")
        batter(table, item, harm.total)


def batter(table: Seat, item: Item, amount: int) -> None:
    resources.adjust(table, "system", -amount, item)
    if is_wrecked(item) and item.kind == "summon":
        spirits.release(table, item, forced=True)
    elif is_wrecked(item):
        table.say(f"{item.name} is {'fried' if item.kind == 'deck' else 'wrecked'}")
