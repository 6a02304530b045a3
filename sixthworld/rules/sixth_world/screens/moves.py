"""The list of moves, and the buttons that make one."""

from functools import lru_cache

from sixthworld.rules.blocks import (
    Button,
    Do,
    Open,
    RollRow,
    Section,
    Stat,
)
from sixthworld.rules.fields import signed
from sixthworld.rules.rolling import odds_of
from sixthworld.rules.sixth_world import side_dice
from sixthworld.rules.sixth_world.attempts import Attempt
from sixthworld.rules.sixth_world.effects import holds
from sixthworld.rules.sixth_world.entries import Move
from sixthworld.rules.sixth_world.intents import Answers
from sixthworld.rules.sixth_world.runner import Runner
from sixthworld.rules.sixth_world.screens import words


@lru_cache(maxsize=5_000)
def answers_for(move: str, *answers: tuple[str, str]) -> Answers:
    return Answers.model_validate({"move": move, **dict(answers)})


def attempt_of(runner: Runner, move: str, **answers: str) -> Attempt:
    return Attempt(runner, answers_for(move, *answers.items()))


def is_made(move: Move) -> bool:
    """Otherwise it applies by itself."""
    return bool(move.roll or move.does)


def tap_for(attempt: Attempt, **more: str) -> Do | Open:
    """One tap makes the move, unless it has something to ask or to explain."""
    move = attempt.move
    if move.drawer:
        return Open(move.drawer)
    arguments = {
        name: str(getattr(attempt.answers, name)) for name in sorted(attempt.answers.model_fields_set)
    } | more
    if not is_made(move) or attempt.obstacle() or attempt.must_ask():
        return Open("move", arguments)
    return Do("roll", arguments, rolls=True)


def button_for(runner: Runner, label: str, move: str, *, primary: bool = False, **answers: str) -> Button:
    prompt = {"prompt": answers.pop("prompt")} if "prompt" in answers else {}
    attempt = attempt_of(runner, move, **answers)
    return Button(
        label,
        tap_for(attempt, **prompt),
        primary,
        spoken=f"{label}: {attempt.item.name}" if attempt.item else "",
    )


def roll_row(runner: Runner, move: Move) -> RollRow:
    attempt = attempt_of(runner, move.id)
    row = RollRow(
        move.name, "", tap_for(attempt), Open("move", {"move": move.id}), text=words.move_text(move)
    )
    row.also_called = " ".join(move.aliases)
    parts = [part for part in attempt.modifier.parts if part.counts] if move.roll else []
    if move.roll and (attempt.stat or not attempt.obstacle()):
        expression = attempt.expression
        clamps = ["boosted" if expression.boosted else "", "glitched" if expression.glitched else ""]
        row.note = ", ".join(filter(None, [parts[0].label if parts else "", words.terms(parts[1:]), *clamps]))
        row.modifier, row.odds = signed(expression.modifier), odds_of(expression)
    else:
        row.note = attempt.obstacle() if move.roll else side_dice.thrown_for(attempt)
        row.note = row.note or ("No roll" if move.does or move.drawer else "")
    return row


def move_sections(runner: Runner) -> list[Section]:
    moves = runner.moves.values()
    given = [
        move
        for move in moves
        if "listed" in move.tags and all(holds(need.when, runner.tags) for need in move.needs)
    ]
    own = [*runner.own_moves, *given]
    common = [move for move in moves if "learned" not in move.tags]
    sections = [
        (runner.archetype.name if runner.archetype else "Own moves", [m for m in own if is_made(m)], True),
        ("Core moves", [move for move in common if move.source == "core"], False),
        ("Secondary moves", [move for move in common if move.source == "secondary"], False),
        ("Always on", [move for move in own if not is_made(move)], True),
    ]
    return [
        Section(title, [roll_row(runner, move) for move in group], prints=is_own, front=is_own)
        for title, group, is_own in sections
        if group
    ]


def stat_tiles(runner: Runner) -> list[Stat]:
    return [
        Stat(stat.title(), signed(number.value), tap_for(attempt_of(runner, "plain-roll", choice=stat)))
        for stat, number in runner.stats.items()
    ]
