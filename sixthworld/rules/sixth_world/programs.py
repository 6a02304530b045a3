"""Which programs fit in a deck's Storage."""

from sixthworld.rules.sixth_world.runner import Runner
from sixthworld.rules.sixth_world.sheet import Item, Seat


def loaded(runner: Runner) -> list[Item]:
    return [program for program in runner.sheet.items_of("program") if not program.stowed]


def storage_left(runner: Runner) -> int:
    storage = runner.deck.ratings.get("storage", 0) if runner.deck else 0
    return storage - sum(program.size for program in loaded(runner))


def cannot_load(runner: Runner, program: Item) -> str:
    if runner.deck is None:
        return "You need a deck to load it on."
    if program.ref and any(other.ref == program.ref for other in loaded(runner)):
        return f"A copy of {program.name} is running already."
    if program.size > (left := storage_left(runner)):
        return f"{program.name} takes {program.size} Storage, and {runner.deck.name} has {left} free."
    return ""


def unload_excess(table: Seat) -> None:
    """After a change to a smaller deck, or to none."""
    while storage_left(Runner(table)) < 0 and (running := loaded(Runner(table))):
        running[-1].stowed = True
        table.say(f"unloaded {running[-1].name}")
