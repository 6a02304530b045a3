"""Dealing damage: the weapon's dice, what adds to them, and the riders that go with the total."""

from collections.abc import Collection
from dataclasses import replace

from sixthworld.rules import dice
from sixthworld.rules.sixth_world import boons
from sixthworld.rules.sixth_world.costs import pay_for
from sixthworld.rules.sixth_world.deeds import Deed, Playing
from sixthworld.rules.sixth_world.effects import halved
from sixthworld.rules.sixth_world.memory import OUTCOME, Applied, Memory
from sixthworld.rules.sixth_world.reading import Source
from sixthworld.rules.sixth_world.runner import Runner
from sixthworld.rules.sixth_world.sheet import Seat
from sixthworld.rules.sixth_world.situation import Situation, sources_in
from sixthworld.rules.sixth_world.steps import play
from sixthworld.rules.sixth_world.totals import Number, Part
from sixthworld.rules.table import Rolled

RIDERS = {
    "ignores-armor": "Ignores armor.",
    "forceful": "Forceful: 1 stun more if any gets through.",
    "area": "Hits everything in the area.",
    "insubstantial": "Insubstantial: it deals half, rounded up.",
    "twice": "The higher of two rolls counts.",
    "foe:robust": "Its target is robust: the lower of two rolls counts.",
}


class Blow:
    """Damage about to be rolled for a deed that has an armed item."""

    def __init__(
        self, runner: Runner, deed: Deed, tags: Collection[str], ticks: Collection[str] = ()
    ) -> None:
        assert deed.item
        self.deed, self.weapon = deed, deed.item
        all_tags = {*deed.tags, *tags}
        sources = sources_in(runner, "damage", all_tags)
        if "detached" in deed.tags:
            # Of its owner's effects, a spirit or a drone shares only those of a pick on its own card.
            sources = [each for each in sources if "picked:" in "".join(each.effect.when)]
        self.situation = Situation(runner, all_tags, sources, ticks)

    @property
    def bonuses(self) -> list[Source]:
        adding = [source for source in self.situation.applied if source.effect.modify == "damage"]
        return list({source.effect.group or id(source): source for source in adding}.values())

    @property
    def bonus(self) -> Number:
        """Those that are not dice."""
        flat = [Part(each.name, each.effect.add) for each in self.bonuses if isinstance(each.effect.add, int)]
        return self.situation.runner.number(f"damage:{self.weapon.id}", flat)

    @property
    def extra_dice(self) -> list[Source]:
        return [source for source in self.bonuses if isinstance(source.effect.add, str)]

    @property
    def notation(self) -> str:
        thrown = "+".join([self.weapon.damage, *(str(source.effect.add) for source in self.extra_dice)])
        return str(dice.parse(f"{thrown}{flat:+}")) if (flat := self.bonus.value) else thrown

    def notes(self) -> list[str]:
        tags, pierce = self.situation.tags, self.situation.total("pierce")
        stun = ["Stun damage."] if "stun" in tags and "lethal" not in tags else []
        piercing = [f"Ignores {pierce} armor, but not a spirit’s."] if pierce else []
        return [*stun, *(text for tag, text in RIDERS.items() if tag in tags), *piercing]


def deal(table: Seat, blow: Blow, faces: str) -> tuple[Rolled, Memory]:
    situation, expression = blow.situation, dice.parse(blow.notation)
    deed = blow.deed.model_copy(update={"tags": sorted(situation.tags), "by_hand": False})
    parts = [part for part in blow.bonus.parts if part.counts]
    memory, playing = Memory(deed=deed, parts=parts), Playing(table, deed, notes=blow.notes())
    memory.pierce, applied = situation.total("pierce"), situation.applied
    pay_for(table, applied, memory.paid)
    boons.consume(table, applied)
    play(playing, [step for source in applied for step in source.effect.does])
    rolled = table.log_roll(f"{blow.weapon.name} damage", expression, faces)
    best, worst = "twice" in situation.tags, "foe:robust" in situation.tags
    if best != worst and not faces:
        both = [rolled.result, table.throw(expression)]
        other, rolled.result = sorted(both, key=lambda result: result.total, reverse=worst)
        playing.notes.append(f"The other came to {other.total}.")
    rolled.result = floored(rolled.result)
    if "insubstantial" in situation.tags:
        rolled.result = replace(rolled.result, total=halved(rolled.result.total))
    memory.applied[OUTCOME] = Applied(notes=playing.notes)
    return rolled, memory


def add_to(table: Seat, rolled: Rolled, memory: Memory, source: Source, faces: str) -> None:
    """A Karma die or a point of hold, after the damage has been seen."""
    add = source.effect.add
    more = table.throw(dice.parse(add), faces).dice if isinstance(add, str) else ()
    expression = dice.parse(f"{rolled.notation}+{add}")
    rolled.notation = str(expression)
    rolled.result = floored(dice.read(expression, " ".join(map(str, rolled.result.dice + more))))
    if isinstance(add, int):
        memory.parts.append(Part(source.name, add))


def floored(result: dice.Result) -> dice.Result:
    return replace(result, total=max(0, result.total))
