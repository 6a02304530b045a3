"""Keeps a contest and the cards of its rolls in step, until it is settled or called off."""

from collections.abc import Iterator

from sixthworld.rules.refusal import Refusal
from sixthworld.rules.shadowrun3.sheet import WAITING_LIMIT, Contest, Seat, Side
from sixthworld.rules.shadowrun3.throws import Throw
from sixthworld.rules.shadowrun3.turns import wake_the_table
from sixthworld.rules.shadowrun3.verdicts import card_of, has_missed, judged, standing, wound_of
from sixthworld.rules.table import Rolled
from sixthworld.rules.things import maybe


def write(rolled: Rolled, throw: Throw) -> None:
    rolled.memory, rolled.card = throw.document(), card_of(rolled.id, throw)
    rolled.result = judged(rolled.result, throw)


def waiting_on(table: Seat, contest_id: str = "") -> Contest:
    """With no id, the one that has waited longest."""
    for contest in table.sheet.waiting:
        if contest_id in ("", contest.id):
            return contest
    raise Refusal("That has been settled already.")


def post(holder: Seat, contest: Contest) -> None:
    if len(holder.sheet.waiting) >= WAITING_LIMIT:
        raise Refusal(f"{holder.known_as} has {WAITING_LIMIT} rolls to answer. Settle some first.")
    holder.sheet.waiting.append(contest)


def keep(table: Seat, rolled: Rolled, throw: Throw) -> None:
    """After a throw, or Karma spent on one: the other side learns its successes."""
    if throw.contest and throw.part == "lead":
        throw.contest.successes = throw.successes
    write(rolled, throw)
    if not (throw.contest and throw.holder) or (throw.part == "lead" and has_missed(throw.contest)):
        return
    holder = table.reach(throw.holder)
    if throw.part == "lead" and maybe(holder.sheet.waiting, rolled.id) is None:
        post(holder, throw.contest)
    contest = waiting_on(holder, throw.contest.id)
    if throw.part == "lead":
        contest.successes = throw.successes
    else:
        setattr(contest, throw.part, Side(roll=rolled.id, successes=throw.successes))
    if contest.is_answered:
        wake_the_table(holder)
    for each, its in throws_of(table, contest):
        write(each, its.model_copy(update={"contest": contest}))
    table.rolls[rolled.id] = table.rolls.pop(rolled.id)  # the last one is the card that the roller is shown


def throws_of(table: Seat, contest: Contest) -> Iterator[tuple[Rolled, Throw]]:
    """A character who changes campaigns leaves their rolls behind."""
    for roll_id in (contest.id, *(side.roll for side in (contest.dodge, contest.answer) if side)):
        if rolled := table.rolls.get(roll_id) or table.archive.roll(roll_id):
            yield table.rolls.setdefault(roll_id, rolled), Throw.model_validate(rolled.memory)


def end(holder: Seat, contest: Contest, how: str) -> None:
    holder.sheet.waiting.remove(contest)
    if contest.is_answered:
        wake_the_table(holder)
    for rolled, throw in throws_of(holder, contest):
        write(rolled, throw.model_copy(update={"ended": how}))


def end_the_harmless(holder: Seat) -> None:
    """An attack that was stopped altogether has nothing left to wait for."""
    for contest in [each for each in holder.sheet.waiting if each.kind == "attack" and not wound_of(each)]:
        end(holder, contest, standing(contest))


def own_throw(table: Seat, roll_id: str) -> tuple[Rolled, Throw]:
    rolled = table.own_roll(roll_id)
    return rolled, Throw.model_validate(rolled.memory)
