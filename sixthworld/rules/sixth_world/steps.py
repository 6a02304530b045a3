"""Carries out the steps that the catalogues attach to moves, outcomes, options and items."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Any, cast

from sixthworld.rules import dice
from sixthworld.rules.fields import plural
from sixthworld.rules.sixth_world import boons, calendar, resources, spirits, wounds
from sixthworld.rules.sixth_world.catalogue import catalogue
from sixthworld.rules.sixth_world.effects import STATS, Amount, Boon, Effect, Resource, Step, holds
from sixthworld.rules.sixth_world.runner import Runner, Seat
from sixthworld.rules.sixth_world.sheet import Contact, Habit, Item, Prompt, maybe, own
from sixthworld.rules.sixth_world.situation import Situation
from sixthworld.rules.table import Record

NAME = re.compile(r"[a-z]{4,}")  # longer than any part of dice notation
DICE = re.compile(r"\dd\d")


class Deed(Record):
    """What a move was made with. It is kept with the roll, so that later taps on the card follow from it."""

    key: str  # the move's id
    name: str
    tags: list[str] = []
    item: Item | None = None
    target: str = ""
    target_name: str = ""
    choice: str = ""
    choice_name: str = ""
    amount: int = 1
    cost: int = 0
    called: dict[str, int] = {}
    side_rolls: dict[str, int] = {}  # so that a changed pick does not throw them again


@dataclass
class Playing:
    """A deed being played out, and what it leaves for the card."""

    table: Seat
    deed: Deed
    tags: set[str] = field(default_factory=set)
    notes: list[str] = field(default_factory=list)
    offers: list[str] = field(default_factory=list)

    @property
    def item(self) -> Item | None:
        return maybe(self.table.sheet.items, self.deed.item.id) if self.deed.item else None

    def play(self, steps: Iterable[Step]) -> None:
        for step in steps:
            if holds(step.when, {*self.deed.tags, *self.tags}):
                for seat in self.seats(step):
                    STEPS[step.do](self, step, seat)

    def seats(self, step: Step) -> list[Seat]:
        table, target = self.table, self.deed.target
        ids = {
            "self": [table.id],
            "target": [target],
            "crew": [*table.crew],
            "everyone": [table.id, *table.crew],
        }
        return [table.seat(each) for each in ids[step.to] if each == table.id or each in table.crew]

    def evaluate(self, amount: Amount) -> int:
        if isinstance(amount, int):
            return amount
        deed = self.deed
        if amount not in deed.side_rolls:
            names = {str(stat): Runner(self.table).stats[stat].value for stat in STATS if stat in amount}
            values = {"amount": deed.amount, "halfamount": deed.amount // 2, "cost": deed.cost, **names}
            text = NAME.sub(lambda name: str(values[name[0]]), amount).replace("+-", "-")
            rolled = self.table.throw(dice.parse(text)).total if DICE.search(text) else None
            deed.side_rolls[amount] = (
                sum(map(int, re.findall(r"[+-]?\d+", text))) if rolled is None else rolled
            )
        return deed.side_rolls[amount]

    def word(self, text: str, amount: int = 0) -> str:
        deed = self.deed
        item = deed.item.name if deed.item else ""
        name, days = self.table.sheet.name, plural(amount, "day")
        return text.format(
            amount=amount, days=days, item=item, target=deed.target_name, choice=deed.choice_name, name=name
        )


def holder(playing: Playing, what: Resource) -> resources.Holder:
    runner = Runner(playing.table)
    match what:
        case "fuel":
            return runner.machine
        case "system":
            return runner.deck
        case "hold":
            key = f"{playing.deed.key}:{playing.table.id}"
            return next((active for active in runner.sheet.actives if active.key == key), None)
    return playing.item


def change_resource(playing: Playing, step: Step, seat: Seat) -> None:
    what, amount = cast(Resource, step.what), playing.evaluate(step.amount)
    owner = holder(playing, what)
    if step.do == "spend":
        resources.spend(seat, what, amount, owner)
        change = -amount
    else:
        change = resources.adjust(seat, what, amount if step.do == "gain" else -amount, owner)
    if change:
        seat.say(resources.describe(what, change, owner))
    if isinstance(owner, Item) and owner.kind == "summon" and not owner.services:
        spirits.release(seat, owner)


def hurt(playing: Playing, step: Step, seat: Seat) -> None:
    """`what` is stun or lethal, which no armor stops, or `armored`."""
    amount = playing.evaluate(step.amount)
    if step.what == "armored":
        amount = max(0, amount - Runner(seat).armor.value)
    seat.say(f"took {amount} {'stun' if step.what == 'stun' else 'damage'}")
    suffer(seat, *((0, amount) if step.what == "stun" else (amount, 0)))


def suffer(seat: Seat, lethal: int, stun: int) -> None:
    """Mark wounds, and set off whatever waits for the runner to be hurt."""
    wounds.wound(seat, lethal, stun)
    if lethal + stun:
        for source in Situation(Runner(seat), "hit", set()).applied():
            Playing(seat, Deed(key=source.name, name=source.name)).play(source.effect.does)


def heal(playing: Playing, step: Step, seat: Seat) -> None:
    seat.say(f"healed {wounds.heal(seat, playing.evaluate(step.amount))}")


def ladder(playing: Playing, step: Step, seat: Seat) -> None:
    wounds.RUNGS[step.what](seat)


def apply(playing: Playing, step: Step, seat: Seat) -> None:
    assert step.boon
    deed, giver = playing.deed, playing.table
    boon = step.boon.bound(target=deed.target, choice=deed.choice, item=deed.item.id if deed.item else "")
    name = playing.word(boon.name) or deed.name
    name = name if seat is giver else f"{name}, from {giver.sheet.name}"
    active = boons.grant(seat, boon, name, f"{deed.key}:{giver.id}")
    active.hold = playing.evaluate(step.hold)
    if step.what == "linked" and deed.item:
        active.item = deed.item.id
    if step.what == "borne":
        # The other half of the spell that has just been sustained, which ends with it.
        sustained = next(each for each in reversed(giver.sheet.actives) if each.key.startswith("sustain"))
        sustained.partner, active.key = seat.id, f"{sustained.id}:borne"
    seat.say(f"holds {active.hold} ({name})" if active.hold else f"gained {name}")


def end(playing: Playing, step: Step, seat: Seat) -> None:
    if any(active.key == step.what for active in seat.sheet.actives):
        boons.end_keyed(seat, step.what)
        seat.say(step.text)


def days(playing: Playing, step: Step, seat: Seat) -> None:
    amount = playing.evaluate(step.amount)
    seat.say(f"spent {plural(amount, 'day')}")
    calendar.pass_days(seat, amount)


def note(playing: Playing, step: Step, seat: Seat) -> None:
    playing.notes.append(playing.word(step.text, max(1, playing.evaluate(step.amount))))


def prompt(playing: Playing, step: Step, seat: Seat) -> None:
    text = playing.word(step.text, playing.evaluate(step.amount))
    seat.sheet.prompts = [each for each in seat.sheet.prompts if each.text != text]
    seat.sheet.prompts.append(Prompt(id=seat.new_id(), text=text, what=step.what))


def offer(playing: Playing, step: Step, seat: Seat) -> None:
    playing.offers.append(step.what)


def use_item(playing: Playing, step: Step, seat: Seat) -> None:
    if item := playing.deed.item:
        deed = playing.deed.model_copy(update={"key": item.ref or item.id, "name": item.name})
        Playing(seat, deed, playing.tags, playing.notes, playing.offers).play(item.does)


def make(playing: Playing, step: Step, seat: Seat) -> None:
    item = own(catalogue().gear[playing.deed.choice], seat.new_id())
    item.tags = (*item.tags, step.what) if step.what else item.tags
    seat.sheet.items.append(item)
    seat.say(f"made a {item.name}")


def crumble(playing: Playing, step: Step, seat: Seat) -> None:
    if playing.item:
        boons.discard(seat, playing.item)


def summon(playing: Playing, step: Step, seat: Seat) -> None:
    """The Essence was spent before the roll. A spirit that obeys turns it into committed Essence."""
    deed, rogue = playing.deed, step.what == "rogue"
    unclaimed = 0 if rogue else min(deed.cost, seat.sheet.essence_spent)
    for index, (spirit_id, essence) in enumerate(deed.called.items()):
        spirit = maybe(seat.sheet.items, spirit_id)
        if spirit is None:
            continue
        committed = min(essence, unclaimed)
        unclaimed, seat.sheet.essence_spent = unclaimed - committed, seat.sheet.essence_spent - committed
        services = essence + (0 if rogue else extra_services(playing, spirit, first=not index))
        tags = tuple(tag for tag in spirit.tags if tag != "stored") + (("rogue",) if rogue else ())
        state = {"id": seat.new_id(), "kind": "summon", "services": min(services, 30), "committed": committed}
        seat.sheet.items.append(spirit.model_copy(update={**state, "tags": tags, "verb": ""}, deep=True))
        seat.say(f"{'let loose' if rogue else 'conjured'} {spirit.name}, with {plural(services, 'service')}")


def extra_services(playing: Playing, spirit: Item, first: bool) -> int:
    runner = Runner(playing.table)
    at_home = {"generous"} & {*playing.deed.tags} if first else set()
    return Situation(runner, "roll", {"move:conjure", *spirit.tags, *at_home}).total("services")


def fewer_services(playing: Playing, step: Step, seat: Seat) -> None:
    if conjured := seat.sheet.items_of("summon")[-len(playing.deed.called) :]:
        seat.say(
            resources.describe("services", resources.adjust(seat, "services", -1, conjured[0]), conjured[0])
        )


def sustain(playing: Playing, step: Step, seat: Seat) -> None:
    deed = playing.deed
    boon = Boon(effects=(Effect(grant="sustaining"),), until="knocked-out")
    active = boons.grant(seat, boon, f"Sustaining {playing.word('{item}')}", f"sustain:{seat.new_id()}")
    active.committed = min(deed.cost, seat.sheet.essence_spent)
    seat.sheet.essence_spent -= active.committed


def attune(playing: Playing, step: Step, seat: Seat) -> None:
    assert step.boon
    deed, focus = playing.deed, playing.item
    assert focus
    boons.end_keyed(seat, focus.id)
    essence = deed.amount + ("weak" in focus.tags)
    resources.spend(seat, "essence", essence)
    seat.sheet.essence_spent -= essence
    active = boons.grant(
        seat, step.boon.bound(choice=deed.choice), f"{focus.name}: {deed.choice_name}", focus.id
    )
    active.hold = active.refill = deed.amount
    active.committed, active.item, focus.subject = essence, focus.id, deed.choice
    seat.say(f"attuned {active.name} with {essence} Essence")


def dose(playing: Playing, step: Step, seat: Seat) -> None:
    drug = playing.deed.item
    assert drug
    if habit := maybe(seat.sheet.habits, drug.ref):
        habit.clean, habit.dosed = 0, True
    minutes = -(-drug.minutes // 2) if step.what == "half" else drug.minutes
    boons.grant(
        seat, Boon(effects=drug.effects, until="minutes", minutes=minutes), drug.name, f"drug:{drug.ref}"
    )
    seat.say(f"is on {drug.name}")


def hook(playing: Playing, step: Step, seat: Seat) -> None:
    drug = playing.deed.item
    assert drug
    seat.sheet.habits.append(Habit(id=drug.ref, name=drug.name, dosed=True))
    seat.say(f"is hooked on {drug.name}")


def trouble_contact(playing: Playing, step: Step, seat: Seat) -> None:
    contact: Contact | None = maybe(seat.sheet.contacts, playing.deed.target)
    if contact and step.what == "favor":
        contact.favors += 1
        seat.say(f"owes {contact.name} a favor")
    elif contact:
        away = playing.evaluate(step.amount)
        contact.away = -(-away // 2) if "forgiven-quickly" in playing.deed.tags else away
        contact.failures += 1
        seat.say(f"cannot reach {contact.name} for {plural(contact.away, 'day')}")


def set_mode(playing: Playing, step: Step, seat: Seat) -> None:
    if drone := playing.item:
        drone.subject, drone.services = playing.deed.choice, playing.evaluate(step.amount)
        seat.say(f"set {drone.name} loose for {plural(drone.services, 'move')}")


STEPS: dict[str, Callable[[Playing, Step, Seat], Any]] = {
    "spend": change_resource,
    "lose": change_resource,
    "gain": change_resource,
    "hurt": hurt,
    "heal": heal,
    "ladder": ladder,
    "apply": apply,
    "end": end,
    "days": days,
    "note": note,
    "prompt": prompt,
    "offer": offer,
    "item": use_item,
    "make": make,
    "crumble": crumble,
    "summon": summon,
    "fewer-services": fewer_services,
    "sustain": sustain,
    "attune": attune,
    "dose": dose,
    "hook": hook,
    "contact": trouble_contact,
    "set-mode": set_mode,
}
