"""A move before the dice: what it adds, what it costs, and whether it can be made."""

from sixthworld.rules import dice
from sixthworld.rules.lazy import lazy
from sixthworld.rules.sixth_world import spirits
from sixthworld.rules.sixth_world.effects import STATS, StatName, holds
from sixthworld.rules.sixth_world.intents import NOBODY, Intent
from sixthworld.rules.sixth_world.reading import Source
from sixthworld.rules.sixth_world.sheet import Condition
from sixthworld.rules.sixth_world.situation import Situation
from sixthworld.rules.sixth_world.totals import Number, Part

OUT_OF_ACTION: dict[Condition, str] = {
    "out": "You are knocked out.",
    "down": "You are down, and need First Aid.",
    "bleeding": "You are Bleeding Out.",
    "stable": "You are out of the action until you heal or get up.",
    "lost": "You are dying.",
    "dead": "You are dead.",
}
ASTRAL_KINDS = ("spell", "spirit", "summon", "talisman")
SPELL_STATS: dict[str, StatName] = {
    "Combat": "hard",
    "Detection": "sharp",
    "Health": "skilled",
    "Illusion": "smooth",
    "Manipulation": "steady",
}


class Attempt(Intent):
    def spirit_tags(self) -> set[str]:
        """Spirits that are called together share one roll, so what is true of any of them bears on it."""
        tags: set[str] = set()
        for spirit in self.items:
            essence = self.called.get(spirit.id, 0)
            if essence:
                tags |= self.runner.item_tags(spirit)
            if essence > 1:
                tags |= {"ample", *(f"ample:{tag}" for tag in spirit.tags)}
        return tags

    @lazy
    def situation(self) -> Situation:
        move = self.move
        tags = {f"move:{move.id}", f"move:{move.counts_as}", *move.tags, *self.item_tags}
        tags |= {f"target:{self.target}", f"choice:{self.choice}", f"amount:{self.amount}"}
        if self.at and self.at in self.nodes:
            tags |= {"node", f"node:{self.nodes[self.at].kind}"}
        if move.roll == "spirit":
            tags |= self.spirit_tags()
        if "detached" in move.tags or not move.roll:
            # A spirit or a drone rolls without its owner's modifiers, and a move with no roll has none.
            return Situation(self.runner, tags, [])
        sources = [*self.runner.sources_for("roll", move.id, move.counts_as), *self.from_patient()]
        return Situation(self.runner, tags, sources, self.answers.ticks)

    def from_patient(self) -> list[Source]:
        if self.target not in self.runner.table.crew:
            return []
        return [
            source
            for source in self.runner.shared(self.target)
            if source.effect.scope == "carer" and source.effect.bears_on(self.move.id, self.move.counts_as)
        ]

    @lazy
    def stats(self) -> list[str]:
        """The stats that the roll may use, best first."""
        natural = self.natural_stat()
        if natural is None:
            return []
        swaps = [source.effect for source in self.situation.applied if source.effect.swap]
        forced = [str(swap.swap) for swap in swaps if swap.forced]
        legal = forced or [natural, *(str(swap.swap) for swap in swaps)]
        return sorted(dict.fromkeys(legal), key=lambda stat: -self.runner.stats[stat].value)

    def natural_stat(self) -> str | None:
        match self.move.roll:
            case "spell" if self.item:
                return SPELL_STATS.get(self.item.group, "skilled")
            case "spirit" if self.item:
                stats = [spirits.nature_of(spirit).stat for spirit in self.items if spirit.id in self.called]
                return min(stats, key=lambda stat: self.runner.stats[stat].value)
            case "choice":
                return self.choice
        return self.move.roll if self.move.roll in STATS else None

    @property
    def stat(self) -> str:
        return self.answers.stat if self.answers.stat in self.stats else next(iter(self.stats), "")

    @lazy
    def modifier(self) -> Number:
        situation = [Part("Situation", self.answers.situation)] if self.answers.situation else []
        standing = self.runner.number(f"move:{self.move.id}", [*self.base(), *self.situation.parts("roll")])
        return Number([*standing.parts, *situation])

    def base(self) -> list[Part]:
        roll = self.move.roll
        if self.stat:
            return [Part(self.stat.title(), self.runner.stats[self.stat].value)]
        if roll == "bond" and self.target:
            return [Part(f"Bond with {self.targets[self.target]}", self.runner.sheet.bond_with(self.target))]
        if roll == "karma":
            return [Part("Karma burned", self.amount)]
        return [Part(roll.title(), self.item.ratings.get(roll, 0))] if self.item else []

    @lazy
    def expression(self) -> dice.Move:
        boosted, glitched = "boosted" in self.situation.tags, "glitched" in self.situation.tags
        if boosted and glitched and self.runner.table.settings.get("boost-cancels-glitch"):
            boosted = glitched = False
        return dice.Move(max(-99, min(self.modifier.value, 99)), boosted, glitched)

    @lazy
    def cost(self) -> int:
        """The Essence that a spell or a conjuring takes."""
        if self.item is None:
            return 0
        listed = sum(self.called.values()) if self.asker.amount == "essence" else self.item.essence
        parts = [Part(self.item.name, listed), *self.situation.parts("cost")]
        return max(0, self.runner.number(f"cost:{self.item.id}", parts).value)

    @property
    def label(self) -> str:
        name = self.move.name
        if self.move.label and (self.item or self.choice):
            item = self.item.name if self.item else ""
            name = self.move.label.format(item=item, choice=self.choices.get(self.choice, ""))
        if self.at and self.at in self.in_scene:
            return f"{name} → {self.in_scene[self.at]}"
        if self.target in ("", NOBODY, self.runner.table.id):
            return name
        return f"{name} → {self.targets[self.target]}"

    def must_ask(self) -> bool:
        answers = self.answers
        return (
            (not answers.item and len(self.items) > 1)
            or (len(self.choices) > 1 and not answers.choice)
            or (len(self.targets) > 1 and not answers.target and self.asker.target != "optional")
            or bool(self.asker.amount)
            or (self.aims_at == "spirit" and not answers.item)
            or self.situation.must_ask()
        )

    def takes_a_body(self) -> bool:
        """On the astral, a runner fights bare-handed or with what is magical."""
        if "detached" in self.move.tags:
            return False
        if self.item and self.item.kind not in ASTRAL_KINDS:
            is_focus = any(item.subject == f"item:{self.item.id}" for item in self.runner.items)
            return not is_focus and self.item_tags.isdisjoint({"unarmed", "arcane"})
        return "physical" in self.move.tags

    def obstacle(self) -> str:
        """Why the move cannot be made, if it cannot."""
        answers, condition = self.answers, self.runner.sheet.condition
        if condition and "detached" not in self.move.tags and "last-resort" not in self.move.tags:
            return OUT_OF_ACTION[condition]
        if "projecting" in self.runner.tags and self.takes_a_body():
            return "You are projecting, and your body lies helpless. Return to it first."
        if self.item is None and self.move.lacking:
            return self.move.lacking
        if self.asker.target == "bonded" and not self.targets:
            return "You need a debt or a favor with a crewmate first. Add one under People."
        if self.asker.choices_from not in ("", "fire-modes") and not self.choices:
            return "You have nothing that it could be made for."
        if (
            self.move.roll == "karma"
            and not self.amount
            and "setting:last-chance-free" not in self.runner.tags
        ):
            return "You have no Karma to burn."
        for need in self.move.needs:
            if not holds(need.when, self.situation.tags):
                return need.otherwise
        lost_item = answers.item and self.named_item() is None
        lost_aim = self.at and self.at not in self.in_scene
        if lost_item or lost_aim or (self.targets and answers.target not in ("", self.target)):
            return "What you chose for that move is no longer available."
        return ""
