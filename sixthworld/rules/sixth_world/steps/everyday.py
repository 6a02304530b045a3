"""The steps that any move or item can take."""

from typing import cast

from sixthworld.rules.fields import plural
from sixthworld.rules.sixth_world import boons, calendar, resources, wear, wounds
from sixthworld.rules.sixth_world.deeds import Playing
from sixthworld.rules.sixth_world.effects import Resource, Step, filled, halved
from sixthworld.rules.sixth_world.runner import Runner
from sixthworld.rules.sixth_world.sheet import Prompt, Seat
from sixthworld.rules.things import maybe


def holder(playing: Playing, what: Resource) -> resources.Holder:
    match what:
        case "fuel":
            return Runner(playing.table).machine
        case "system":
            return Runner(playing.table).deck
        case "hold":
            return next(iter(boons.keyed(playing.table, source_key(playing))), None)
    return playing.item


def source_key(playing: Playing) -> str:
    return f"{playing.deed.key}:{playing.table.id}"


def change_resource(playing: Playing, step: Step, seat: Seat) -> None:
    """`spend` refuses if there is too little; `lose` and `gain` go as far as they can."""
    what, amount = cast(Resource, step.what), playing.evaluate(step.amount)
    owner = holder(playing, what)
    if step.do == "spend":
        resources.check_enough(seat, what, amount, owner)
    wear.change(seat, what, amount if step.do == "gain" else -amount, owner)


def heal(playing: Playing, step: Step, seat: Seat) -> None:
    seat.say(f"healed {wounds.heal(seat, playing.evaluate(step.amount))}")


def ladder(playing: Playing, step: Step, seat: Seat) -> None:
    wounds.RUNGS[step.what](seat)


def apply(playing: Playing, step: Step, seat: Seat) -> None:
    assert step.boon
    deed, giver = playing.deed, playing.table
    boon = step.boon.bound(target=deed.target, choice=deed.choice)
    name = playing.word(boon.name) or deed.name
    if seat is not giver:
        name = f"{name}, from {giver.sheet.name}"
    key = seat.new_id() if step.what == "stacked" else boon.key or source_key(playing)
    hold = playing.evaluate(step.hold)
    if step.what == "pooled":
        hold += sum(earlier.hold for earlier in boons.keyed(seat, key))
    active = boons.grant(seat, boon, name, key)
    active.hold = hold
    if step.what == "linked" and deed.item:
        active.item = deed.item.id
    if step.what == "borne":
        boons.tie_to_spell(giver, seat, active)
    seat.say(f"holds {hold} ({name})" if hold else playing.word(step.text) or f"gained {name}")


def end(playing: Playing, step: Step, seat: Seat) -> None:
    for active in boons.keyed(seat, filled(step.what, target=playing.deed.target)):
        seat.say(step.text or f"lost {active.name}")
        boons.end(seat, active)


def days(playing: Playing, step: Step, seat: Seat) -> None:
    amount = playing.evaluate(step.amount)
    seat.say(f"spent {plural(amount, 'day')}")
    calendar.pass_days(seat, amount)


def note(playing: Playing, step: Step, seat: Seat) -> None:
    text = playing.word(step.text, max(1, playing.evaluate(step.amount)))
    if text not in playing.notes:
        playing.notes.append(text)


def prompt(playing: Playing, step: Step, seat: Seat) -> None:
    text = playing.word(step.text, playing.evaluate(step.amount))
    seat.sheet.prompts = [each for each in seat.sheet.prompts if each.text != text]
    seat.sheet.prompts.append(Prompt(id=seat.new_id(), text=text, what=step.what))


def offer(playing: Playing, step: Step, seat: Seat) -> None:
    playing.offers.append(step.what)


def trouble_contact(playing: Playing, step: Step, seat: Seat) -> None:
    contact = maybe(seat.sheet.contacts, playing.deed.target)
    if contact and step.what == "favor":
        contact.favors += 1
        seat.say(f"owes {contact.name} a favor")
    elif contact:
        away = playing.evaluate(step.amount)
        contact.away = halved(away) if "forgiven-quickly" in playing.deed.tags else away
        contact.failures += 1
        seat.say(f"cannot reach {contact.name} for {plural(contact.away, 'day')}")


def set_mode(playing: Playing, step: Step, seat: Seat) -> None:
    if drone := playing.item:
        drone.subject, drone.services = playing.deed.choice, playing.evaluate(step.amount)
        seat.say(f"set {drone.name} loose for {plural(drone.services, 'move')}")
