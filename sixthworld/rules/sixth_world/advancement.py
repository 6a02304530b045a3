"""Which Advances are legal."""

from sixthworld.rules.sixth_world.catalogue import COMMON, OPEN
from sixthworld.rules.sixth_world.effects import STATS, StatName
from sixthworld.rules.sixth_world.entries import Move
from sixthworld.rules.sixth_world.runner import Runner

FOREIGN_MOVES = 3
KARMA_EVERY = 3


def is_due(runner: Runner) -> bool:
    return runner.sheet.free_advances > 0 or runner.sheet.xp >= runner.xp_needed.value


def gives_karma(runner: Runner) -> bool:
    return (runner.sheet.advances + 1) % KARMA_EVERY == 0


def raisable_stats(runner: Runner) -> list[StatName]:
    return [stat for stat in STATS if stat not in runner.sheet.raised]


def foreign_moves(runner: Runner) -> list[Move]:
    archetype, free = runner.archetype, (runner.sheet.archetype, OPEN, *COMMON)
    named = (*archetype.moves, *archetype.more_moves) if archetype else ()
    return [move for move in runner.sheet.moves if move.source not in free and move.id not in named]


def learnable_moves(runner: Runner) -> list[Move]:
    """Their archetype's first, then Awaken and those of no archetype, then the others'."""
    book, awakened = runner.book, "awakened" in runner.tags
    awaken = [move for move in book.moves.values() if "learned" in move.tags and not awakened]
    room = len(foreign_moves(runner)) < FOREIGN_MOVES
    others = book.moves_from(*(book.archetypes.keys() - {runner.sheet.archetype})) if room else []
    own = book.moves_of(runner.archetype) if runner.archetype else []
    moves = {move.id: move for move in [*own, *awaken, *book.moves_from(OPEN), *others]}
    return [
        move
        for move in moves.values()
        if f"knows:{move.id}" not in runner.tags and (awakened or "arcane" not in move.tags)
    ]


def missing_basis(runner: Runner, move: Move) -> Move | None:
    return None if move.builds_on in runner.moves else runner.book.moves.get(move.builds_on)
