"""A roll that has been made: what it remembers, what may still be done with it, and its card."""

from collections.abc import Iterator
from dataclasses import replace

from sixthworld.rules import dice
from sixthworld.rules.blocks import Button, Do, Open, Option, Tap
from sixthworld.rules.dice.move import band
from sixthworld.rules.fields import Id
from sixthworld.rules.gizen import duels, injuries
from sixthworld.rules.gizen.attempts import Part, bearing, terms
from sixthworld.rules.gizen.entries import Choice, Move, Outcome, StatName
from sixthworld.rules.gizen.samurai import Source, in_hand, stat_of
from sixthworld.rules.gizen.sheet import Seat
from sixthworld.rules.gizen.standing import require_in_play
from sixthworld.rules.gizen.steps import Deed, last_honor, play, use_up
from sixthworld.rules.layouts import Card
from sixthworld.rules.refusal import Refusal
from sixthworld.rules.table import Record, Rolled

MISS = "The GM says what goes wrong."
COUNTS = {1: "one", 2: "two", 3: "three", 4: "four"}


class Memory(Record):
    move: Move
    stat: StatName
    deed: Deed
    parts: list[Part]
    settled: bool = False  # its outcome has happened, so the total can no longer change
    bought: bool = False  # a weak hit that was made a success
    replaced: bool = False  # by a later roll
    second_try: bool = False
    picks: list[int] = []
    extra: int = 0  # Injuries added to its blow
    landed: list[str] = []  # what its blows did, for the card
    paid: list[Id] = []
    forebears: int = 0  # how many its samurai had, which tells their rolls from an heir's


def close_latest(table: Seat) -> None:
    """Its card keeps what was picked, and offers nothing more."""
    if roll_id := table.archive.latest_roll(table.id):
        rolled = table.roll(roll_id)
        picked = [option for option in rolled.card.options if option.chosen]
        rolled.card = replace(rolled.card, prompt="", options=picked, buttons=[], pending=False)


class Throw:
    """Changes to it are stored by `keep`."""

    def __init__(self, table: Seat, rolled: Rolled, memory: Memory) -> None:
        self.table, self.sheet, self.rolled, self.memory = table, table.sheet, rolled, memory

    @classmethod
    def recall(cls, table: Seat, roll_id: str) -> "Throw":
        rolled = table.own_roll(roll_id)
        memory = Memory(**rolled.memory)
        if memory.forebears != len(table.sheet.forebears):
            raise Refusal("That roll was your forebear’s, and died with them.")
        return cls(table, rolled, memory)

    @classmethod
    def make(cls, table: Seat, label: str, expression: dice.Move, faces: str, memory: Memory) -> None:
        memory.forebears = len(table.sheet.forebears)
        throw = cls(table, table.log_roll(label, expression, faces), memory)
        throw.rolled.result = replace(throw.rolled.result, flags=())  # double ones are nothing special here
        throw.settle_unless_open()
        throw.keep()

    @property
    def band(self) -> str:
        return "strong" if self.memory.bought else str(self.rolled.result.outcome)

    @property
    def outcome(self) -> Outcome:
        return self.memory.move.outcome(self.band)

    def bearing(self, kind: str) -> list[Source]:
        return list(bearing(self.sheet, self.memory.move, self.memory.stat, kind, band=self.band))

    def improvements(self, kind: str) -> list[Source]:
        closed = self.memory.settled or self.band == "strong" or (kind == "reroll" and self.memory.second_try)
        return [] if closed else self.bearing(kind)

    def require_open(self) -> None:
        """For all but a blow that has been won already, which lands even as its samurai falls."""
        require_in_play(self.sheet)
        duel = duels.duel_of(self.table, self.table.id)
        if self.memory.deed.duel and not (duel and duel.id == self.memory.deed.duel and duel.is_joined):
            raise Refusal("That duel is over.")

    def settle_unless_open(self) -> None:
        """An outcome waits while the player could still change it."""
        can_buy = self.improvements("credits") and self.sheet.credits > 0
        if self.outcome.does and not (can_buy or self.improvements("reroll")):
            self.settle()

    def settle(self) -> None:
        if not self.memory.settled:
            self.memory.settled = True
            play(self.table, self.memory.deed, self.outcome.does)

    def pay(self, source: Source) -> None:
        if source.holder.id not in self.memory.paid:
            self.memory.paid.append(source.holder.id)
            use_up(self.table, source)

    def add(self, label: str, amount: int) -> None:
        parts, total = self.memory.parts, self.rolled.result.total + amount
        earlier = parts.pop().amount if parts[-1].label == label else 0
        parts.append(Part(label=label, amount=earlier + amount, one_use=True))
        self.rolled.result = replace(self.rolled.result, total=total, outcome=band(total))

    def picks_left(self, *, owed: bool = False) -> int:
        extras = self.bearing("picks")
        more = [each.effect.add for each in extras if not (owed and (each.effect.optional or each.price))]
        allowed = min(self.outcome.picks + sum(more), len(self.choices))
        return 0 if self.memory.replaced else max(0, allowed - len(self.memory.picks))

    @property
    def choices(self) -> dict[int, Choice]:
        return {
            number: choice
            for number, choice in enumerate(self.outcome.options or self.memory.move.options)
            if number in self.memory.picks
            or not choice.needs
            or any(gear.has_tag(choice.needs) for gear in in_hand(self.sheet))
        }

    def extra_injuries(self, source: Source) -> int:
        stat = source.effect.add_stat
        return max(0, stat_of(self.sheet, stat) if stat else source.effect.add)

    @property
    def is_waiting(self) -> bool:
        return bool(self.outcome.does) and not self.memory.settled

    @property
    def targets(self) -> list[str]:
        """Whom this roll could still Injure."""
        deed = self.memory.deed
        others = injuries.standing(self.table) if deed.strikes or deed.sweeps else {}
        return [each for each in others if deed.strikes or each not in deed.swept]

    @property
    def owes_a_blow(self) -> bool:
        """With no NPC on show, the table is telling the fight aloud."""
        deed = self.memory.deed
        is_owed = deed.strikes or (deed.sweeps and not deed.swept)
        return bool(is_owed) and any(each not in self.table.crew for each in self.targets)

    def keep(self) -> None:
        self.rolled.memory, self.rolled.card = self.memory.document(), self.card()

    def card(self) -> Card:
        memory, left, owed = self.memory, self.picks_left(), self.picks_left(owed=True)
        options = [
            Option(choice.text, self.tap_for(number, choice), number in memory.picks)
            for number, choice in self.choices.items()
            if left or number in memory.picks
        ]
        count = COUNTS.get(left, str(left))
        return Card(
            terms=terms(memory.parts),
            text="Rolled again." if memory.replaced else self.outcome.text or MISS,
            prompt=f"Pick {count}:" if owed else f"You may pick {count}:" if left else "",
            options=options,
            notes=["Honor made it a success."] * memory.bought + memory.landed,
            buttons=[*self.blows(), *self.second_thoughts()],
            pending=bool(owed) or self.is_waiting or self.owes_a_blow,
        )

    def tap(self, command: str, **arguments: str | int) -> Do:
        return Do(command, {"roll": self.rolled.id, **arguments})

    def tap_for(self, number: int, choice: Choice) -> Tap:
        if choice.then == "reroll":
            return self.reroll_tap()
        return replace(self.tap("pick", option=number), confirm=last_honor(self.sheet, choice.does))

    def reroll_tap(self, **arguments: str) -> Tap:
        tap = replace(self.tap("reroll", **arguments), rolls=True)
        return Open("reroll", tap.arguments) if self.rolled.by_hand else tap

    def second_thoughts(self) -> Iterator[Button]:
        if self.is_waiting and not self.picks_left(owed=True):  # a pick takes the result too
            yield Button("Take this result", self.tap("settle"), primary=True)
        if self.improvements("credits"):
            yield Button("+1 for a credit", self.tap("spend"))
        for source in self.improvements("reroll"):
            yield Button(f"Reroll: {source.name}", self.reroll_tap(source=source.holder.id))

    def blows(self) -> Iterator[Button]:
        deed = self.memory.deed
        for source in self.bearing("injuries") if deed.strikes else ():
            if extra := self.extra_injuries(source):
                yield Button(f"{source.name}: +{extra}", self.tap("press", source=source.holder.id))
        others = self.targets
        npcs = [each for each in others if each not in self.table.crew]
        label = f"Deal {injuries.injuries(1 + self.memory.extra)}"
        choose = Open("strike", {"roll": self.rolled.id})
        if len(npcs) == 1 and not self.bearing("subdue"):
            yield Button(label, self.tap("strike", target=npcs[0]), primary=True)
            yield Button("To somebody else", choose)
        elif others:
            yield Button(label, choose, primary=bool(npcs))
