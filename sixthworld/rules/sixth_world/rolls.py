"""A move from the dice on: its outcome and its picks."""

from dataclasses import dataclass

from sixthworld.rules.refusal import Refusal
from sixthworld.rules.sixth_world import boons
from sixthworld.rules.sixth_world.attempts import Attempt
from sixthworld.rules.sixth_world.costs import pay_for
from sixthworld.rules.sixth_world.deeds import Deed, Playing
from sixthworld.rules.sixth_world.effects import Effect, Step, holds
from sixthworld.rules.sixth_world.entries import Choice
from sixthworld.rules.sixth_world.foes import striking
from sixthworld.rules.sixth_world.memory import OUTCOME, Memory, carry_out, take_back
from sixthworld.rules.sixth_world.reading import Source
from sixthworld.rules.sixth_world.runner import Runner
from sixthworld.rules.sixth_world.sheet import Seat
from sixthworld.rules.sixth_world.steps import play
from sixthworld.rules.sixth_world.totals import Number
from sixthworld.rules.table import Rolled

EXCEPTIONAL = 12
MARK_XP = Step(do="gain", what="xp", when=("miss", "!detached", "!no-xp", "!setting:quick-xp"))


@dataclass(frozen=True)
class Menu:
    """Options of which the player picks a number."""

    count: int
    options: dict[str, Choice]
    owed: bool
    can_wait: bool  # questions are asked aloud, without a tap


def deed_of(attempt: Attempt) -> Deed:
    return Deed(
        key=attempt.move.id,
        name=attempt.move.name,
        tags=sorted(attempt.situation.tags),
        item=attempt.item.model_copy(deep=True) if attempt.item else None,
        target=attempt.target,
        target_name=attempt.targets.get(attempt.target, ""),
        foe=attempt.at if attempt.aims_at == "spirit" else "",
        choice=attempt.choice,
        choice_name=attempt.choices.get(attempt.choice, ""),
        amount=attempt.amount,
        cost=attempt.cost if attempt.move.roll else 0,
        calls=list(attempt.called.items()),
    )


def begin(table: Seat, attempt: Attempt, deed: Deed) -> tuple[Memory, Playing]:
    """Everything that happens whatever the dice say."""
    situation = attempt.situation
    memory = Memory(deed=deed, move=attempt.move, parts=attempt.modifier.parts)
    memory.triggers = [
        (source.name, source.effect) for source in situation.switched_on() if is_trigger(source.effect)
    ]
    applied = situation.applied
    pay_for(table, applied, memory.paid)
    boons.consume(table, applied)
    playing = Playing(table, memory.deed)
    play(playing, attempt.move.does)
    if playing.item and "empty" in Runner(table).item_tags(playing.item):
        memory.deed.tags.append("empty")
    return memory, playing


def is_trigger(effect: Effect) -> bool:
    return bool(effect.does or effect.offers or effect.modify == "picks")


def result_tags(rolled: Rolled, memory: Memory) -> set[str]:
    result = rolled.result
    tags = {*memory.deed.tags, *result.flags, *(f"picked:{pick.partition('/')[2]}" for pick in memory.picks)}
    if memory.move:
        tags.add(str(result.outcome))
        if result.outcome != "miss":
            tags.add("hit")
        if result.total >= EXCEPTIONAL:
            tags.add("12+")
    return tags


def triggered(rolled: Rolled, memory: Memory) -> list[Source]:
    tags = result_tags(rolled, memory)
    return [Source(name, effect) for name, effect in memory.triggers if holds(effect.when, tags)]


def settle(table: Seat, rolled: Rolled, memory: Memory) -> None:
    """Apply the outcome that the total now gives, in place of any earlier one."""
    assert memory.move
    picks = unpick(table, memory, 0)
    if OUTCOME in memory.applied:
        take_back(table, memory.applied[OUTCOME])
    outcome = memory.move.outcome(str(rolled.result.outcome))
    effects = [step for source in triggered(rolled, memory) for step in source.effect.does]
    steps = [MARK_XP, *outcome.does, *effects]
    memory.applied[OUTCOME] = carry_out(table, memory.deed, result_tags(rolled, memory), steps)
    make_picks(table, rolled, memory, picks)
    striking.banish(table, memory, outcome.does)


def menus(table: Seat, rolled: Rolled, memory: Memory) -> list[Menu]:
    """The move's own options, and those of any move that joins in."""
    if memory.move is None:
        return []
    sources, runner, tags = triggered(rolled, memory), Runner(table), result_tags(rolled, memory)
    offered = dict.fromkeys(
        source.effect.offers for source in sources if source.effect.offers != memory.move.id
    )
    joined = list(filter(None, (runner.moves.get(move) or runner.book.moves.get(move) for move in offered)))
    found = []
    for move in [memory.move, *joined]:
        count = move.outcome(str(rolled.result.outcome)).picks if move.roll else 1
        options = {f"{move.id}/{option.id}": option for option in move.options if holds(option.when, tags)}
        if count and options:
            asks = "questions" in move.tags
            if asks and "picked:forgo" in tags:
                continue
            extra = Number(runner.parts(sources, "picks")).value if asks else 0
            owed = move is memory.move or "must-pick" in move.tags
            found.append(Menu(min(count + extra, len(options)), options, owed, can_wait=asks))
    return found


def menu_with(table: Seat, rolled: Rolled, memory: Memory, key: str) -> Menu | None:
    return next((menu for menu in menus(table, rolled, memory) if key in menu.options), None)


def owes_a_pick(offered: list[Menu], memory: Memory) -> bool:
    """Only a choice that can change something is waited for."""
    return any(
        sum(key in memory.picks for key in menu.options) < menu.count
        and any(option.does or option.when for option in menu.options.values())
        for menu in offered
        if menu.owed and not menu.can_wait
    )


def pick(table: Seat, rolled: Rolled, memory: Memory, key: str) -> None:
    """Choose an option, or take back one that was chosen."""
    if memory.dealt:
        raise Refusal("The damage has been dealt. Undo that to choose again.")
    menu = menu_with(table, rolled, memory, key)
    if menu is None:
        raise Refusal("This roll does not offer that.")
    chosen = [each for each in memory.picks if each in menu.options]
    if key in chosen:
        return drop_pick(table, rolled, memory, key)
    if len(chosen) >= menu.count > 1:
        raise Refusal(f"You have picked {menu.count}. Tap one of them to change your mind.")
    if chosen and menu.count == 1:
        drop_pick(table, rolled, memory, chosen[0])
    make_picks(table, rolled, memory, [key])


def drop_pick(table: Seat, rolled: Rolled, memory: Memory, key: str) -> None:
    """Later picks may rest on this one, so they are taken back first and then made again."""
    _, *later = unpick(table, memory, memory.picks.index(key))
    make_picks(table, rolled, memory, later)


def unpick(table: Seat, memory: Memory, start: int) -> list[str]:
    """Take back the picks from this place on, and return them."""
    memory.picks, dropped = memory.picks[:start], memory.picks[start:]
    for key in reversed(dropped):
        take_back(table, memory.applied.pop(key))
    return dropped


def make_picks(table: Seat, rolled: Rolled, memory: Memory, keys: list[str]) -> None:
    """Those that are no longer on offer are left out."""
    for key in keys:
        if menu := menu_with(table, rolled, memory, key):
            memory.picks.append(key)
            steps = list(menu.options[key].does)
            memory.applied[key] = carry_out(table, memory.deed, result_tags(rolled, memory), steps)


def offers(rolled: Rolled, memory: Memory) -> list[str]:
    """The follow-ups on the card: `damage`, a hit to take, or a move."""
    offered = dict.fromkeys(offer for applied in memory.applied.values() for offer in applied.offers)
    armed = memory.deed.item is not None and bool(memory.deed.item.damage)
    if memory.dealt or not armed or "picked:forgo" in result_tags(rolled, memory):
        offered.pop("damage", None)
    return list(offered)
