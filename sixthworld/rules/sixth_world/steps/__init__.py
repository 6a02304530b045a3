"""Carries out the steps that the catalogues attach to moves, outcomes, options and items."""

from collections.abc import Callable, Iterable
from dataclasses import replace

from sixthworld.rules.refusal import Refusal
from sixthworld.rules.sixth_world import wounds
from sixthworld.rules.sixth_world.crew import living
from sixthworld.rules.sixth_world.deeds import Deed, Playing
from sixthworld.rules.sixth_world.effects import Step, holds
from sixthworld.rules.sixth_world.runner import Runner
from sixthworld.rules.sixth_world.sheet import Seat
from sixthworld.rules.sixth_world.situation import Situation
from sixthworld.rules.sixth_world.steps import drugs, everyday, magic


def play(playing: Playing, steps: Iterable[Step]) -> None:
    tags = {*playing.deed.tags, *playing.tags}
    for step in steps:
        if not holds(step.when, tags):
            continue
        if playing.waits_for_dice(step):
            playing.waiting.append(step)
        else:
            for seat in seats(playing, step):
                STEPS[step.do](playing, step, seat)


def seats(playing: Playing, step: Step) -> list[Seat]:
    """Whose sheets a step acts on. An NPC has none, and a draft is not yet in play."""
    table, target = playing.table, playing.deed.target
    if step.to == "self":
        return [table]
    if step.to == "target":
        return [in_play(table, target)] if target == table.id or target in table.crew else []
    crew = [seat for seat in map(table.seat, living(table)) if not seat.sheet.is_draft]
    return [table, *crew] if step.to == "everyone" else crew


def in_play(table: Seat, runner_id: str) -> Seat:
    seat = table.seat(runner_id)
    if seat.sheet.is_draft:
        raise Refusal(f"{seat.sheet.name} is still being made.")
    return seat


def use_item(playing: Playing, step: Step, seat: Seat) -> None:
    if item := playing.deed.item:
        deed = playing.deed.model_copy(update={"key": item.ref or item.id, "name": item.name})
        play(replace(playing, deed=deed), item.does)


def hurt(playing: Playing, step: Step, seat: Seat) -> None:
    """`what` is stun or lethal, which no armor stops, or `armored`."""
    amount = playing.evaluate(step.amount)
    if step.what == "armored":
        amount = max(0, amount - Runner(seat).armor.value)
    take_damage(seat, amount, stun=step.what == "stun")


def take_damage(seat: Seat, amount: int, *, stun: bool) -> None:
    if stun:
        seat.say(f"took {amount} stun")
        suffer(seat, 0, amount)
    else:
        seat.say(f"took {amount} damage")
        suffer(seat, amount, 0)


def suffer(seat: Seat, lethal: int, stun: int) -> None:
    """Mark wounds, and set off whatever waits for the runner to be hurt."""
    wounds.wound(seat, lethal, stun)
    if lethal + stun and not seat.sheet.condition:
        for source in Situation.of(Runner(seat), "hit", set()).applied:
            play(Playing(seat, Deed(key=source.name, name=source.name)), source.effect.does)


STEPS: dict[str, Callable[[Playing, Step, Seat], None]] = {
    "spend": everyday.change_resource,
    "lose": everyday.change_resource,
    "gain": everyday.change_resource,
    "hurt": hurt,
    "heal": everyday.heal,
    "ladder": everyday.ladder,
    "apply": everyday.apply,
    "end": everyday.end,
    "days": everyday.days,
    "note": everyday.note,
    "prompt": everyday.prompt,
    "offer": everyday.offer,
    "contact": everyday.trouble_contact,
    "set-mode": everyday.set_mode,
    "item": use_item,
    "make": magic.make,
    "crumble": magic.crumble,
    "summon": magic.summon,
    "fewer-services": magic.fewer_services,
    "sustain": magic.sustain,
    "attune": magic.attune,
    "dose": drugs.dose,
    "hook": drugs.hook,
}
