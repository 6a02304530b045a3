"""Making a move, and every later tap on its card."""

from dataclasses import replace

from sixthworld.rules import dice
from sixthworld.rules.fields import Count, Id, Line
from sixthworld.rules.game import Command
from sixthworld.rules.gizen import calendar, duels, injuries
from sixthworld.rules.gizen.attempts import NOBODY, Answers, Attempt, bearing
from sixthworld.rules.gizen.entries import Choice, Step
from sixthworld.rules.gizen.rolls import Memory, Throw
from sixthworld.rules.gizen.samurai import Source, obstacle
from sixthworld.rules.gizen.sheet import Blow, Seat
from sixthworld.rules.gizen.standing import change_credits, require_in_play
from sixthworld.rules.gizen.steps import Deed, last_honor, play, use_up
from sixthworld.rules.refusal import Refusal


def duelling_price(table: Seat, attempt: Attempt) -> list[Step]:
    duel = duels.duel_of(table, table.id)
    is_free = attempt.move.id == duels.DUEL_MOVE or attempt.move.source in ("plain", "family")
    return [Step(do="honor", by=-1)] if duel and duel.is_joined and not is_free else []


def duel_at_stake(table: Seat, attempt: Attempt) -> str:
    duel = duels.duel_of(table, table.id)
    if duel is None or attempt.move.id != duels.DUEL_MOVE:
        return ""
    if not duel.is_joined or duel.striker != table.id:
        raise Refusal(
            "The duel is decided." if duel.winner else "You do not have the Initiative in this duel."
        )
    return duel.id


def victim(table: Seat, target: str) -> Seat:
    if target not in injuries.standing(table):
        raise Refusal("They are no longer in the fight.", "target")
    return table.reach(target)


class Roll(Answers, Command):
    """Any move, with dice or without. `sure` says that the player has been warned about their last Honor."""

    faces: Line = ""
    option: Count | None = None
    sure: bool = False

    def apply(self, table: Seat) -> None:
        calendar.resume(table)
        attempt = Attempt(table.sheet, self)
        known, move, surcharge = attempt.known, attempt.move, duelling_price(table, attempt)
        require_in_play(table.sheet)
        if why := obstacle(table.sheet, known) or ("" if attempt.is_made else "It applies by itself"):
            raise Refusal(f"{known.title}: {why}.")
        if last_honor(table.sheet, [*surcharge, *attempt.price * self.amount]) and not self.sure:
            raise Refusal("That would take the last of your Honor. Open the move to go ahead.")
        option = self.picked(attempt)
        deed = Deed(known=known.id, name=known.title, target=self.target or table.id)
        deed.duel, expression = duel_at_stake(table, attempt), attempt.expression
        if not attempt.stat:
            table.say(f"used {known.title}{f' ({option.text})' if option else ''}")
        if surcharge:
            table.say("made another move during a duel")
        play(table, deed, [*surcharge, *known.price])
        for source in attempt.counted:
            use_up(table, source)
        known.spent = move.once or known.spent
        if attempt.stat:
            play(table, deed, move.does)
            memory = Memory(move=move, stat=attempt.stat, deed=deed, parts=attempt.parts)
            Throw.make(table, attempt.label, expression, self.faces, memory)
        else:
            self.without_dice(table, attempt, deed, option)

    def picked(self, attempt: Attempt) -> Choice | None:
        """A move with no dice has its option picked beforehand."""
        options = () if attempt.stat else attempt.move.options
        if not options:
            return None
        if self.option is None or self.option >= len(options):
            raise Refusal("Pick one of the move’s options.")
        return options[self.option]

    def without_dice(self, table: Seat, attempt: Attempt, deed: Deed, option: Choice | None) -> None:
        play(table, deed, [*attempt.move.does, *(option.does if option else ())], self.amount)
        if deed.strikes and self.target not in ("", NOBODY):
            pierces = any(bearing(table.sheet, attempt.move, None, "pierce"))
            blow = Blow(id="", name=table.known_as, pierces=pierces)
            injuries.injure(victim(table, self.target), blow, deed.strikes)


class OnCard(Command):
    roll: Id

    def apply(self, table: Seat) -> None:
        throw = Throw.recall(table, self.roll)
        self.change(throw)
        throw.keep()

    def change(self, throw: Throw) -> None:
        raise NotImplementedError


def chosen(offered: list[Source], holder_id: str) -> Source:
    for source in offered:
        if source.holder.id == holder_id:
            return source
    raise Refusal("That can no longer be used on this roll.")


class Settle(OnCard):
    def change(self, throw: Throw) -> None:
        throw.settle()


class Pick(OnCard):
    option: Count

    def change(self, throw: Throw) -> None:
        throw.require_open()
        memory, choice = throw.memory, throw.choices.get(self.option)
        if self.option in memory.picks:
            raise Refusal("That is picked already. Undo takes it back.")
        if choice is None or choice.then == "reroll" or not throw.picks_left():
            raise Refusal("That is no longer on offer.")
        if len(memory.picks) >= throw.outcome.picks:
            for source in throw.bearing("picks"):
                throw.pay(source)
        throw.settle()
        memory.picks.append(self.option)
        play(throw.table, memory.deed, choice.does)
        if choice.then == "succeed":
            memory.bought, memory.settled, memory.picks = True, False, []
            throw.settle()


class Spend(OnCard):
    def change(self, throw: Throw) -> None:
        throw.require_open()
        offered = throw.improvements("credits")
        if not offered:
            raise Refusal("Credits can no longer change that roll.")
        throw.pay(min(offered, key=lambda source: len(source.price)))
        change_credits(throw.table, -1)
        throw.add("from credits", 1)
        throw.settle_unless_open()


class Reroll(OnCard):
    """With a `source`, the same roll afresh. Without, the move's own, which drops one-use bonuses."""

    source: Id = ""
    faces: Line = ""

    def change(self, throw: Throw) -> None:
        old = throw.memory
        throw.require_open()
        if self.source:
            throw.pay(chosen(throw.improvements("reroll"), self.source))
        elif not (throw.picks_left() and any(choice.then == "reroll" for choice in throw.choices.values())):
            raise Refusal("That roll stands.")
        parts = [part for part in old.parts if self.source or not part.one_use]
        fresh = Memory(move=old.move, stat=old.stat, deed=old.deed, parts=parts, second_try=bool(self.source))
        fresh = fresh.model_copy(deep=True)
        old.settled = old.replaced = True
        thrown = dice.parse(throw.rolled.notation)
        assert isinstance(thrown, dice.Move)
        expression = replace(thrown, modifier=sum(part.amount for part in parts))
        Throw.make(throw.table, throw.rolled.label, expression, self.faces, fresh)


class Press(OnCard):
    """Makes the blow that is about to land a heavier one."""

    source: Id

    def change(self, throw: Throw) -> None:
        source = chosen(throw.bearing("injuries") if throw.memory.deed.strikes else [], self.source)
        throw.memory.extra += throw.extra_injuries(source)
        throw.pay(source)


class Strike(OnCard):
    target: Id
    subdue: bool = False

    def change(self, throw: Throw) -> None:
        table, memory, deed = throw.table, throw.memory, throw.memory.deed
        if self.target == NOBODY:
            deed.strikes, deed.sweeps = 0, False
            return
        if deed.sweeps and self.target not in deed.swept:
            deed.swept = (*deed.swept, self.target)
        elif deed.strikes:
            deed.strikes -= 1
            if throw.bearing("spread"):
                deed.sweeps, deed.swept = True, (*deed.swept, self.target)
        else:
            raise Refusal("That roll has no Injury left for them.")
        struck = victim(table, self.target)
        if self.subdue and isinstance(struck.sheet, injuries.Npc) and (ways := throw.bearing("subdue")):
            throw.pay(ways[0])
            injuries.fell_npc(table.reach(self.target), "is left helpless")
        else:
            blow = Blow(id="", name=table.known_as, pierces=bool(throw.bearing("pierce")))
            injuries.injure(struck, blow, 1 + memory.extra)
        memory.landed.append(f"{struck.known_as} {table.lines[self.target][-1]}.")
        memory.extra = 0
