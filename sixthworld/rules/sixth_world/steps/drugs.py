"""The steps of taking a drug."""

from sixthworld.rules.sixth_world import boons
from sixthworld.rules.sixth_world.deeds import Playing
from sixthworld.rules.sixth_world.effects import Boon, Step, halved
from sixthworld.rules.sixth_world.sheet import Habit, Seat
from sixthworld.rules.things import maybe


def dose(playing: Playing, step: Step, seat: Seat) -> None:
    drug = playing.deed.item
    if drug is None:
        return
    if habit := maybe(seat.sheet.habits, drug.ref):
        habit.clean, habit.dosed, habit.test_due = 0, True, False
    minutes = halved(drug.minutes) if step.what == "half" else drug.minutes
    high = Boon(effects=drug.effects, until="minutes", minutes=minutes)
    boons.grant(seat, high, drug.name, f"drug:{drug.ref}")
    seat.say(f"is on {drug.name}")


def hook(playing: Playing, step: Step, seat: Seat) -> None:
    drug = playing.deed.item
    if drug is None or maybe(seat.sheet.habits, drug.ref):
        return
    seat.sheet.habits.append(Habit(id=drug.ref, name=drug.name, dosed=True))
    seat.say(f"is hooked on {drug.name}")
