"""A move after the dice. Its outcome and each pick are applied at once and remembered as patches, so that a
later spend or a changed mind can take them back."""

from collections.abc import Iterable
from dataclasses import dataclass

from sixthworld.rules import dice, patches
from sixthworld.rules.refusal import Refusal
from sixthworld.rules.sixth_world import boons, resources
from sixthworld.rules.sixth_world.attempts import Attempt
from sixthworld.rules.sixth_world.catalogue import catalogue
from sixthworld.rules.sixth_world.effects import Effect, Phase, Step, holds
from sixthworld.rules.sixth_world.entries import Choice, Move
from sixthworld.rules.sixth_world.runner import Part, Runner, Seat, Source
from sixthworld.rules.sixth_world.sheet import Sheet
from sixthworld.rules.sixth_world.situation import Situation, can_pay
from sixthworld.rules.sixth_world.steps import Deed, Playing
from sixthworld.rules.table import Record, Rolled

OUTCOME = "outcome"
MARK_XP = Step(do="gain", what="xp", when=("miss", "!detached", "!no-xp", "!setting:quick-xp"))


class Applied(Record):
    changes: dict[str, list[patches.Change]] = {}  # by runner
    notes: list[str] = []
    offers: list[str] = []


class Memory(Record):
    """Kept with a roll. A damage roll has no move."""

    deed: Deed
    move: Move | None = None
    parts: list[Part] = []
    triggers: list[tuple[str, Effect]] = []  # effects that wait for the outcome, with their sources' names
    paid: list[str] = []
    applied: dict[str, Applied] = {}  # the outcome, and each pick as `move/option`
    picks: list[str] = []  # in the order made
    dealt: bool = False

    @property
    def phase(self) -> Phase:
        return "roll" if self.move else "damage"


@dataclass(frozen=True)
class Menu:
    """Options of which the player picks a number."""

    count: int
    options: dict[str, Choice]
    owed: bool


def deed_of(attempt: Attempt) -> Deed:
    return Deed(
        key=attempt.move.id,
        name=attempt.move.name,
        tags=sorted(attempt.situation.tags),
        item=attempt.item.model_copy(deep=True) if attempt.item else None,
        target=attempt.target,
        target_name=attempt.targets.get(attempt.target, ""),
        choice=attempt.choice,
        choice_name=attempt.choices.get(attempt.choice, ""),
        amount=attempt.amount,
        cost=attempt.cost if attempt.move.roll else 0,
        called=attempt.called,
    )


def pay_for(table: Seat, sources: Iterable[Source], paid: list[str]) -> None:
    """Pay for ticked boxes or a tapped button, and add what was paid to `paid`."""
    for name, effect, item, active in sources:
        if effect.cost:
            receipt = receipt_for(Source(name, effect, item, active))
            if effect.once and receipt in paid:
                raise Refusal(f"A roll takes only one {resources.NAMES[effect.cost]} like that.")
            resources.spend(table, effect.cost, 1, item or active)
            table.say(resources.describe(effect.cost, -1, item or active))
            paid.append(receipt)


def receipt_for(source: Source) -> str:
    return f"hold:{source.name}" if source.effect.cost == "hold" else str(source.effect.cost)


def begin(table: Seat, attempt: Attempt) -> tuple[Memory, Playing]:
    """Everything that happens whatever the dice say."""
    if obstacle := attempt.obstacle():
        raise Refusal(obstacle)
    situation = attempt.situation
    waiting = [
        source for source in situation.candidates if situation.is_on(source) and is_trigger(source.effect)
    ]
    memory = Memory(deed=deed_of(attempt), move=attempt.move, parts=attempt.modifier.parts)
    memory.triggers = [(source.name, source.effect) for source in waiting]
    applied = situation.applied()
    pay_for(table, applied, memory.paid)
    boons.consume(table, applied)
    playing = Playing(table, memory.deed)
    playing.play(attempt.move.does)
    if playing.item and "empty" in Runner(table).item_tags(playing.item):
        memory.deed.tags.append("empty")
    return memory, playing


def is_trigger(effect: Effect) -> bool:
    return bool(effect.does or effect.offers or effect.modify == "picks")


def result_tags(rolled: Rolled, memory: Memory) -> set[str]:
    result = rolled.result
    tags = {*memory.deed.tags, *result.flags, *(f"picked:{pick.partition('/')[2]}" for pick in memory.picks)}
    if memory.move:
        tags |= {
            str(result.outcome),
            *(["hit"] if result.outcome != "miss" else []),
            *(["12+"] * (result.total >= 12)),
        }
    return tags


def triggered(rolled: Rolled, memory: Memory) -> list[Source]:
    tags = result_tags(rolled, memory)
    return [Source(name, effect) for name, effect in memory.triggers if holds(effect.when, tags)]


def settle(table: Seat, rolled: Rolled, memory: Memory) -> None:
    """Apply the outcome that the total now gives, in place of any earlier one."""
    assert memory.move
    for key in [*reversed(memory.picks), *([OUTCOME] if OUTCOME in memory.applied else [])]:
        take_back(table, memory, key)
    outcome = memory.move.outcome(str(rolled.result.outcome))
    effects = [step for source in triggered(rolled, memory) for step in source.effect.does]
    carry_out(table, rolled, memory, OUTCOME, [MARK_XP, *outcome.does, *effects])


def carry_out(table: Seat, rolled: Rolled, memory: Memory, key: str, steps: list[Step]) -> None:
    before = {runner_id: sheet.document() for runner_id, sheet in table.sheets.items()}
    playing = Playing(table, memory.deed, result_tags(rolled, memory))
    for seat in {seat.id: seat for step in steps for seat in playing.seats(step)}.values():
        before.setdefault(seat.id, seat.sheet.document())
    playing.play(steps)
    changes = {
        runner_id: patches.diff(document, table.sheets[runner_id].document())
        for runner_id, document in before.items()
    }
    changed = {runner_id: patch for runner_id, patch in changes.items() if patch}
    memory.applied[key] = Applied(changes=changed, notes=playing.notes, offers=playing.offers)


def take_back(table: Seat, memory: Memory, key: str) -> None:
    for runner_id, patch in memory.applied.pop(key, Applied()).changes.items():
        seat = table.seat(runner_id)
        try:
            seat.sheet = Sheet(**patches.revert(seat.sheet.document(), patch))
        except patches.Conflict:
            raise Refusal(f"Too late: {seat.sheet.name}’s sheet has moved on from that result.") from None
        only_xp = [change["path"] for change in patch] == [["xp"]]
        seat.say("gave the miss’s XP back" if only_xp else "had the earlier result taken back")
    if key in memory.picks:
        memory.picks.remove(key)


def menus(table: Seat, rolled: Rolled, memory: Memory) -> list[Menu]:
    """The move's own options, and those of any move that joins in."""
    if memory.move is None:
        return []
    sources, runner = triggered(rolled, memory), Runner(table)
    extra = sum(part.amount for part in runner.parts(sources, "picks") if part.counts)
    joined = [
        runner.moves.get(source.effect.offers) or catalogue().moves[source.effect.offers]
        for source in sources
        if source.effect.offers
    ]
    found = []
    for move in [memory.move, *joined]:
        count = move.outcome(str(rolled.result.outcome)).picks if move.roll else 1
        tags = result_tags(rolled, memory)
        options = {f"{move.id}/{option.id}": option for option in move.options if holds(option.when, tags)}
        if count and options:
            count += extra if "questions" in move.tags else 0
            found.append(Menu(min(count, len(options)), options, owed=move is memory.move))
    return found


def owes_a_pick(offered: list[Menu], memory: Memory) -> bool:
    """Questions can be asked aloud without a tap, so only a choice that changes something is waited for."""
    return any(
        menu.owed
        and sum(key in memory.picks for key in menu.options) < menu.count
        and any(option.does or option.when for option in menu.options.values())
        for menu in offered
    )


def pick(table: Seat, rolled: Rolled, memory: Memory, key: str) -> None:
    """Choose an option, or take back one that was chosen."""
    if memory.dealt:
        raise Refusal("The damage has been dealt. Undo that to choose again.")
    menu = next((menu for menu in menus(table, rolled, memory) if key in menu.options), None)
    if menu is None:
        raise Refusal("This roll does not offer that.")
    chosen = [each for each in memory.picks if each in menu.options]
    if key in chosen:
        return take_back(table, memory, key)
    if len(chosen) >= menu.count > 1:
        raise Refusal(f"You have picked {menu.count}. Tap one of them to change your mind.")
    if chosen and menu.count == 1:
        take_back(table, memory, chosen[0])
    memory.picks.append(key)
    carry_out(table, rolled, memory, key, list(menu.options[key].does))


def offers(rolled: Rolled, memory: Memory) -> list[str]:
    """The follow-ups on the card: `damage`, a hit to take, or a move."""
    offered = dict.fromkeys(offer for applied in memory.applied.values() for offer in applied.offers)
    armed = memory.deed.item is not None and bool(memory.deed.item.damage)
    if memory.dealt or not armed or "picked:forgo" in result_tags(rolled, memory):
        offered.pop("damage", None)
    return list(offered)


def spend_name(source: Source) -> str:
    return source.name if source.active or source.effect.cost is None else resources.NAMES[source.effect.cost]


def spends(table: Seat, rolled: Rolled, memory: Memory) -> dict[str, Source]:
    """What the runner could still add, by a key that a button can carry."""
    if "detached" in memory.deed.tags or memory.dealt:
        return {}
    runner = Runner(table)
    matching = Situation(runner, memory.phase, result_tags(rolled, memory)).matching()
    return {
        source.active.id if source.active else str(source.effect.cost): source
        for source in matching
        if source.effect.after
        and can_pay(runner, source)
        and not (source.effect.once and receipt_for(source) in memory.paid)
    }


def raise_total(table: Seat, rolled: Rolled, memory: Memory, part: Part) -> None:
    """Add to a move's total after the fact, and apply the new outcome if it has changed."""
    move, before = dice.parse(rolled.notation), rolled.result
    assert isinstance(move, dice.Move)
    raised = dice.Move(move.modifier + part.amount, move.boosted, move.glitched)
    rolled.notation, rolled.result = str(raised), dice.read(raised, " ".join(map(str, before.dice)))
    memory.parts.append(part)
    if (rolled.result.outcome, rolled.result.total >= 12) != (before.outcome, before.total >= 12):
        settle(table, rolled, memory)
