"""The steps of spells, spirits, foci and fetishes."""

from sixthworld.rules.fields import plural
from sixthworld.rules.sixth_world import boons, resources, spirits, wear
from sixthworld.rules.sixth_world.deeds import Playing
from sixthworld.rules.sixth_world.effects import Boon, Effect, Step
from sixthworld.rules.sixth_world.kept import book_of
from sixthworld.rules.sixth_world.runner import Runner
from sixthworld.rules.sixth_world.sheet import Item, Seat, own
from sixthworld.rules.sixth_world.situation import Situation
from sixthworld.rules.things import maybe

SUSTAINING = Boon(effects=(Effect(grant="sustaining"),), until="knocked-out")


def make(playing: Playing, step: Step, seat: Seat) -> None:
    gear = book_of(seat).gear.get(playing.deed.choice)
    if gear is None:
        return
    item = own(gear, seat.new_id())
    if step.what:
        item.tags = (*item.tags, step.what)
    seat.sheet.items.append(item)
    seat.say(f"made a {item.name}")


def crumble(playing: Playing, step: Step, seat: Seat) -> None:
    if playing.item:
        boons.discard(seat, playing.item)


def commit_spent(seat: Seat, essence: int) -> int:
    """Turn Essence that was spent before the roll into committed Essence. What has come back since, because
    a miss was lifted late, is paid again."""
    resources.spend(seat, "essence", max(0, essence - seat.sheet.essence_spent))
    seat.sheet.essence_spent -= essence
    return essence


def summon(playing: Playing, step: Step, seat: Seat) -> None:
    deed, rogue = playing.deed, step.what == "rogue"
    unclaimed = 0 if rogue else deed.cost
    deed.summoned = []
    for spirit_id, essence in deed.calls:
        if spirit := maybe(seat.sheet.items, spirit_id):
            summoned = embodied(spirit, seat.new_id(), rogue)
            summoned.ratings = spirits.as_summoned(Runner(seat), spirit)
            services = essence if rogue else essence + extra_services(playing, spirit)
            summoned.services = min(services, resources.MOST_SERVICES)
            summoned.committed = commit_spent(seat, min(essence, unclaimed))
            unclaimed -= summoned.committed
            seat.sheet.items.append(summoned)
            deed.summoned.append(summoned.id)
            verb = "let loose" if rogue else "conjured"
            seat.say(f"{verb} {spirit.name}, with {plural(summoned.services, 'service')}")


def embodied(spirit: Item, item_id: str, rogue: bool) -> Item:
    tags = [tag for tag in spirit.tags if not tag.startswith("stored")]
    if rogue:
        tags.append("rogue")
    return spirit.model_copy(update={"id": item_id, "kind": "summon", "tags": tuple(tags)}, deep=True)


def extra_services(playing: Playing, spirit: Item) -> int:
    at_home = {"at-home"}.intersection(playing.deed.tags)
    tags = {"move:conjure", *spirit.tags, *at_home}
    return Situation.of(Runner(playing.table), "roll", tags).total("services")


def fewer_services(playing: Playing, step: Step, seat: Seat) -> None:
    """Of several spirits, the one that owes the most."""
    if present := [item for item in seat.sheet.items if item.id in playing.deed.summoned]:
        wear.change(seat, "services", -1, max(present, key=lambda spirit: spirit.services))


def sustain(playing: Playing, step: Step, seat: Seat) -> None:
    committed = commit_spent(seat, playing.deed.cost)
    active = boons.grant(seat, SUSTAINING, playing.word("Sustaining {item}"), f"sustain:{seat.new_id()}")
    active.committed = committed


def attune(playing: Playing, step: Step, seat: Seat) -> None:
    deed, focus = playing.deed, playing.item
    assert step.boon
    if focus is None:
        return
    boons.end_keyed(seat, focus.id)
    essence = deed.amount + 1 if "weak" in focus.tags else deed.amount
    resources.check_enough(seat, "essence", essence)
    boon = step.boon.bound(choice=deed.choice)
    active = boons.grant(seat, boon, f"{focus.name}: {deed.choice_name}".removesuffix(": "), focus.id)
    active.hold = active.refill = deed.amount
    active.committed, active.item, focus.subject = essence, focus.id, deed.choice
    seat.say(f"attuned {active.name} with {essence} Essence")
