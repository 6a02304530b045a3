"""Making a move, and every later tap on its card."""

from sixthworld.rules.fields import Id, Line
from sixthworld.rules.game import Command
from sixthworld.rules.layouts import Card
from sixthworld.rules.refusal import Refusal
from sixthworld.rules.sixth_world import boons, costs, damage, rolls, side_dice, spending
from sixthworld.rules.sixth_world.attempts import Attempt
from sixthworld.rules.sixth_world.effects import Boon, Effect
from sixthworld.rules.sixth_world.foes import striking
from sixthworld.rules.sixth_world.intents import Answers
from sixthworld.rules.sixth_world.memory import Memory
from sixthworld.rules.sixth_world.reading import Source
from sixthworld.rules.sixth_world.runner import Runner
from sixthworld.rules.sixth_world.screens.cards import card_for
from sixthworld.rules.sixth_world.sheet import Seat
from sixthworld.rules.sixth_world.steps import in_play
from sixthworld.rules.sixth_world.totals import Part
from sixthworld.rules.table import Rolled
from sixthworld.rules.things import find


def keep(table: Seat, rolled: Rolled, memory: Memory) -> None:
    rolled.memory, rolled.card = memory.document(), card_for(table, rolled, memory)


class Roll(Answers, Command):
    faces: Line = ""
    prompt: Id = ""  # the reminder that this answers

    def apply(self, table: Seat) -> None:
        attempt = Attempt(Runner(table), self)
        if obstacle := attempt.obstacle():
            raise Refusal(obstacle)
        table.sheet.prompts = [prompt for prompt in table.sheet.prompts if prompt.id != self.prompt]
        if attempt.move.roll:
            self.roll(table, attempt)
        elif attempt.move.does:
            self.use(table, attempt)
        else:
            raise Refusal(f"{attempt.move.name} needs no roll: it applies by itself.")

    def roll(self, table: Seat, attempt: Attempt) -> None:
        expression = attempt.expression
        memory, _ = rolls.begin(table, attempt, rolls.deed_of(attempt))
        rolled = table.log_roll(attempt.label, expression, self.faces)
        memory.deed.by_hand = rolled.by_hand
        rolls.settle(table, rolled, memory)
        keep(table, rolled, memory)

    def use(self, table: Seat, attempt: Attempt) -> None:
        deed, amount = rolls.deed_of(attempt), side_dice.thrown_for(attempt)
        rolled = side_dice.throw_first(table, deed, amount, attempt.label, self.faces) if amount else None
        _, playing = rolls.begin(table, attempt, deed)
        if rolled:
            rolled.card = Card(terms=rolled.notation, notes=playing.notes)
        if "damage" in playing.offers:
            keep(
                table, *damage.deal(table, damage.Blow(Runner(table), deed, ()), "" if rolled else self.faces)
            )
        elif not rolled:
            table.lines[table.id] = [f"used {attempt.label}", *table.lines.get(table.id, []), *playing.notes]


def own_roll(table: Seat, roll_id: str) -> tuple[Rolled, Memory]:
    rolled = table.own_roll(roll_id)
    return rolled, Memory(**rolled.memory)


def check_improvable(rolled: Rolled, memory: Memory) -> None:
    if not spending.can_improve(rolled, memory):
        raise Refusal("Nothing that is added to that roll can change it.")


class Pick(Command):
    roll: Id
    option: Id

    def apply(self, table: Seat) -> None:
        rolled, memory = own_roll(table, self.roll)
        rolls.pick(table, rolled, memory, self.option)
        keep(table, rolled, memory)


class ThrowSideDice(Command):
    roll: Id
    faces: Line = ""

    def apply(self, table: Seat) -> None:
        rolled, memory = own_roll(table, self.roll)
        side_dice.throw_owed(table, rolled, memory, self.faces)
        keep(table, rolled, memory)


class Spend(Command):
    """Hold, Prep or Karma, after the dice have been seen."""

    roll: Id
    key: Id
    faces: Line = ""

    def apply(self, table: Seat) -> None:
        rolled, memory = own_roll(table, self.roll)
        if table.archive.latest_roll(table.id) != rolled.id:
            raise Refusal("Only your latest roll can still be added to.")
        check_improvable(rolled, memory)
        source = spending.spends(table, rolled, memory).get(self.key)
        if source is None:
            raise Refusal("You have none of that left for this roll. A roll takes only one Prep.")
        costs.pay_for(table, [source], memory.paid)
        if memory.move:
            spending.raise_total(
                table, rolled, memory, Part(spending.spend_name(source), int(source.effect.add))
            )
        else:
            damage.add_to(table, rolled, memory, source, self.faces)
            striking.land(table, rolled, memory)
        keep(table, rolled, memory)


class GiveHold(Command):
    """A point of shared hold goes on a crewmate's latest roll, or waits for their next."""

    active: Id
    to: Id
    forward: bool = False

    def apply(self, table: Seat) -> None:
        hold = find(table.sheet.actives, self.active)
        if not hold.shared:
            raise Refusal("That hold is for your own rolls.")
        if self.to == table.id:
            raise Refusal("Choose a crewmate.", "to")
        ally, name = in_play(table, self.to), f"{hold.name}, from {table.sheet.name}"
        source = Source(hold.name, Effect(cost="hold", once=hold.one_at_a_time), active=hold)
        if self.forward:
            key = f"given:{hold.key}" if hold.one_at_a_time else table.new_id()
            waiting = [costs.receipt_for(source)] if boons.keyed(ally, key) else []
            costs.pay_for(table, [source], waiting)
            boons.grant(ally, Boon(effects=(Effect(modify="roll", add=1),)), name, key)
            return ally.say(f"gained {name}")
        rolled, memory = latest_move(ally)
        check_improvable(rolled, memory)
        costs.pay_for(table, [source], memory.paid)
        spending.raise_total(ally, rolled, memory, Part(name, 1))
        keep(ally, rolled, memory)


def latest_move(table: Seat) -> tuple[Rolled, Memory]:
    if latest := table.archive.latest_roll(table.id):
        rolled = table.roll(latest)
        memory = Memory(**rolled.memory) if rolled.memory else None
        if memory and memory.move:
            return rolled, memory
    raise Refusal(f"{table.sheet.name}’s latest roll is not a move. Give it as a forward instead.")
