"""What a roll shows in the log."""

from collections.abc import Iterator

from sixthworld.rules.blocks import Button, Do, Open
from sixthworld.rules.dice.faces import FATE_SYMBOLS
from sixthworld.rules.fate import kit
from sixthworld.rules.fate.ladder import adjective, rung
from sixthworld.rules.fate.throws import COLOURS, Throw
from sixthworld.rules.fields import joined, plural, signed
from sixthworld.rules.layouts import Card


def card(roll_id: str, throw: Throw) -> Card:
    owed = not throw.ending and bool(throw.hit or throw.aspect)
    return Card(
        terms=terms(throw),
        text=throw.ending or verdict(throw),
        notes=list(notes(throw)),
        buttons=list(buttons(roll_id, throw)),
        pending=owed or throw.is_offered,
    )


def terms(throw: Throw) -> str:
    if throw.npc:
        return throw.terms[0][0]
    coloured = f"{COLOURS[throw.action].title()} {throw.rating}{'+' * throw.plus}" if throw.rating else ""
    return joined(kit.spelled(throw.terms), coloured)


def verdict(throw: Throw) -> str:
    shifts = throw.shifts
    if shifts is None or throw.against is None:
        return f"{throw.opponent} must defend." if throw.hit else f"{adjective(throw.total)}."
    if throw.hit:
        return f"{throw.standing}, unless somebody invokes."
    if throw.has_style:
        return f"Beats {rung(throw.against)} by {shifts}: success with style."
    if shifts == 0:
        return f"Ties {rung(throw.against)}: {'a boost' if throw.aspect else 'success at a minor cost'}."
    return f"{'Beats' if shifts > 0 else 'Misses'} {rung(throw.against)} by {abs(shifts)}."


def notes(throw: Throw) -> Iterator[str]:
    earlier = iter(throw.rerolled)
    for name, bonus in throw.invokes:
        if bonus:
            yield f"Invoked {name} for {signed(bonus)}."
        else:
            yield f"Invoked {name} to reroll {' '.join(FATE_SYMBOLS[face] for face in next(earlier))}."
    if throw.emptied:
        yield "Out of Ammo once this action is over."
    if throw.fire in kit.EMPTYING_RUN and (run := kit.longest_run(throw.faces)) > 1:
        yield f"{run} adjacent minuses on {throw.fire}."
    if throw.is_offered:
        yield "Dice this bad earn a Fate point: narrate how it goes wrong."
    if throw.offer == "taken":
        yield "Took a Fate point for the bad dice."


def free_invokes(throw: Throw) -> int:
    return 2 if throw.has_style else 1


def buttons(roll_id: str, throw: Throw) -> Iterator[Button]:
    this = {"roll": roll_id}
    if throw.is_offered:
        yield Button("Take the Fate point", Do("answer-offer", {**this, "take": "true"}), primary=True)
        yield Button("Decline", Do("answer-offer", {**this, "take": "false"}))
    if throw.ending:
        return
    if throw.aspect:
        yield Button(placing(throw), Do("place", this), primary=True)
    if throw.action == "overcome" and throw.has_style:
        yield Button("Take a boost", Do("place", this))
    if throw.hit and throw.action == "defend":
        yield settling(throw)
    yield Button("Invoke", Open("invoke", this))
    if throw.can_ease:
        yield Button("Trade a shift for a boost", Do("ease-off", this))
    for slot, name in throw.clearable:
        yield Button(f"Clear {name} instead", Do("even-the-score", {**this, "slot": slot}))


def settling(throw: Throw) -> Button:
    if throw.stress:
        return Button("Pay" if throw.buying else "Absorb", Open("absorb", {"hit": throw.hit}), primary=True)
    unharmed = Do("absorb", {"hit": throw.hit, "expected": 0})
    return Button("Buy it" if throw.buying else "Finish", unharmed, primary=True)


def placing(throw: Throw) -> str:
    if (throw.shifts or 0) < 0:
        return "Let it go"
    return (
        "Take the boost" if throw.shifts == 0 else f"Place it, {plural(free_invokes(throw), 'free invoke')}"
    )
