"""What a GM does to a runner's sheet from their own screen: time, rewards and threats' attacks."""

from collections.abc import Sequence
from typing import get_args

from sixthworld.rules import dice
from sixthworld.rules.fields import plural
from sixthworld.rules.game import Reward, Span
from sixthworld.rules.layouts import Card
from sixthworld.rules.refusal import Refusal
from sixthworld.rules.sixth_world import calendar, hits, resources, wounds
from sixthworld.rules.sixth_world.catalogue import catalogue
from sixthworld.rules.sixth_world.commands.boons import Switch
from sixthworld.rules.sixth_world.commands.downtime import report
from sixthworld.rules.sixth_world.commands.rolling import keep
from sixthworld.rules.sixth_world.commands.shopping import Pay
from sixthworld.rules.sixth_world.effects import holds
from sixthworld.rules.sixth_world.equipment import MACHINES
from sixthworld.rules.sixth_world.foes.sheet import FoeAttack
from sixthworld.rules.sixth_world.memory import OUTCOME, Memory
from sixthworld.rules.sixth_world.runner import Runner
from sixthworld.rules.sixth_world.sheet import Seat
from sixthworld.rules.sixth_world.steps import in_play


def pass_time(table: Seat, span: Span, amount: int) -> None:
    if span == "days":
        return pass_days(table, amount)
    if span == "minutes":
        ended = calendar.pass_minutes(table, amount)
    else:
        ended = calendar.end_scene(table) if span == "scene" else calendar.end_session(table)
    if ended:
        table.say(f"no longer has {', '.join(ended)}")
    if span == "session":
        for habit in table.sheet.habits:
            off = f"has been off {habit.name} for {plural(habit.clean, 'session')}"
            table.say(f"may try to kick {habit.name}" if habit.test_due else off)


def pass_days(table: Seat, days: int) -> None:
    sheet = table.sheet
    if sheet.condition == "dead":
        return
    if sheet.condition in (*wounds.DYING, "lost") or sheet.gut_check:
        raise Refusal(
            f"{sheet.name} is dying or owes a Gut Check. Settle that on their sheet before days pass.", "days"
        )
    before = sheet.wounds
    ended = calendar.pass_days(table, days)
    calendar.recover(table, days)
    table.say(f"rested {plural(days, 'day')}")
    if before > sheet.wounds:
        table.say(f"healed {before - sheet.wounds}")
    report(table, ended)


def reward(table: Seat, earned: Reward) -> None:
    if earned.pay:
        Pay(amount=earned.pay, note=earned.note).apply(table)
    if earned.xp:
        marked = resources.adjust(table, "xp", earned.xp)
        table.say(resources.describe("xp", marked) if marked else "has no room for more XP")
    if earned.free_advance:
        table.sheet.free_advances += 1
        table.say("has a free Advance")


def suffer(table: Seat, attack: FoeAttack, mob: int, faces: str, others: Sequence[str]) -> None:
    """One roll, with +1 for each that joins in. Its lines never name the threat, which may be hidden."""
    seats = [in_play(table, runner_id) for runner_id in (table.id, *others)]
    if not attack.damage:
        for seat in seats:
            inflict(seat, attack)
        return
    for seat in seats:
        settle_offered_hit(seat)
    rolled = table.log_roll("Under attack", dice.parse(f"{attack.damage}+{mob}"), faces)
    notes = [land(seat, attack, max(0, rolled.result.total)) for seat in seats]
    rolled.card = Card(terms=f"{attack.damage}, +{mob} mob" if mob else "", notes=list(filter(None, notes)))


def settle_offered_hit(table: Seat) -> None:
    """A card that owes damage keeps its buttons, and must not offer the hit that the GM is now dealing."""
    latest = table.archive.latest_roll(table.id)
    rolled = table.archive.roll(latest) if latest else None
    if rolled is None or not rolled.card.pending:
        return
    memory = Memory(**rolled.memory)
    outcome = memory.applied.get(OUTCOME)
    if outcome and "hit" in outcome.offers:
        outcome.offers = [offer for offer in outcome.offers if offer != "hit"]
        outcome.notes = [*outcome.notes, "The GM has rolled that attack."]
        keep(table, table.rolls.setdefault(rolled.id, rolled), memory)


def land(table: Seat, attack: FoeAttack, damage: int) -> str:
    """A hit that changes no sheet gets no line in the journal, so it returns a note for the card."""
    impact = hits.Impact(Runner(table), hit_of(table, attack))
    harm = impact.harm(damage)
    if not harm.total:
        return f"Nothing gets through to {(impact.item or table.sheet).name}: {harm.working}."
    hits.take(table, impact, damage)
    if impact.kind not in MACHINES:
        inflict(table, attack)
    return ""


def inflict(table: Seat, attack: FoeAttack) -> None:
    state = catalogue().states.get(attack.inflicts)
    if state and holds(state.needs, Runner(table).tags):
        Switch(state=state.id).apply(table)


def hit_of(table: Seat, attack: FoeAttack) -> hits.Hit:
    """Somebody who has jumped into a machine is hit in that."""
    runner = Runner(table)
    place = runner.machine.id if runner.machine else hits.BODY
    if "matrix" in attack.tags:
        if runner.deck is None or "in-matrix" not in runner.tags:
            raise Refusal(f"That is a Matrix attack, and {table.sheet.name} is not in the Matrix.", "runner")
        place = hits.MIND if "biofeedback" in attack.tags else runner.deck.id
    # A poisoned bite is still a bite: armor stops it, and so does nobody's immunity.
    traits = [trait for trait in get_args(hits.Trait) if trait in attack.tags and trait != "poison"]
    hit = hits.Hit(on=place, traits=traits)
    if "area" in attack.tags:
        hit.weapon = "heavy"
    elif attack.range == ["close"]:
        hit.weapon = "melee"
    return hit
