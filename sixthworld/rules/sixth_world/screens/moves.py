"""The list of moves, and the drawer that asks a move's open questions."""

from collections.abc import Iterator
from functools import lru_cache

from sixthworld.rules.blocks import (
    Block,
    Button,
    Do,
    Open,
    Pick,
    RollRow,
    Section,
    Stat,
    Stepper,
    Submit,
    Text,
    Tick,
)
from sixthworld.rules.fields import joined, signed
from sixthworld.rules.game import Drawer
from sixthworld.rules.layouts import Panel
from sixthworld.rules.rolling import REAL_DICE, odds_of
from sixthworld.rules.sixth_world import resources
from sixthworld.rules.sixth_world.attempts import Attempt
from sixthworld.rules.sixth_world.effects import holds
from sixthworld.rules.sixth_world.entries import Move
from sixthworld.rules.sixth_world.intents import Answers
from sixthworld.rules.sixth_world.reading import Source
from sixthworld.rules.sixth_world.runner import Runner
from sixthworld.rules.sixth_world.screens import words
from sixthworld.rules.sixth_world.sheet import Seat

AMOUNTS = {"essence": "Essence", "karma": "Karma to burn", "days": "Days"}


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
        row.note = attempt.obstacle() if move.roll else "No roll" if move.does or move.drawer else ""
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


def tick_boxes(questions: dict[str, list[Source]], ticked: list[str]) -> Iterator[Tick]:
    for label, sources in questions.items():
        gists = [words.gist(source.effect) for source in sources]
        costs = [f"1 {resources.NAMES[source.effect.cost]}" for source in sources if source.effect.cost]
        yield Tick("ticks[]", label, label, label in ticked, joined(*dict.fromkeys([*gists, *costs])))


class MoveDrawer(Answers, Drawer):
    def draw(self, table: Seat) -> Panel:
        attempt = Attempt(Runner(table), self)
        move, obstacle = attempt.move, attempt.obstacle()
        rule = [Text(line, muted=bool(move.roll)) for line in words.move_text(move)]
        if move.drawer or not is_made(move):
            return Panel(move.name, rule, buttons=[Button("Open", Open(move.drawer))] if move.drawer else [])
        blocks = [
            *self.reckoning(attempt),
            *self.questions(attempt),
            *([Text("", obstacle, "harm")] if obstacle else []),
        ]
        if attempt.item and attempt.asker is attempt.item and attempt.item.text:
            rule.insert(0, Text(attempt.item.text, f"{attempt.item.name}."))
        override = (
            [Button("Override", Open("number", {"number": f"move:{move.id}"}))]
            if table.is_gm and move.roll
            else []
        )
        return Panel(
            attempt.label if "{" in move.label and len(attempt.items) < 2 else move.name,
            [*blocks, *rule],
            aside=f"2d6 {signed(attempt.expression.modifier)}" if move.roll else "",
            submits=Do("roll", rolls=True),
            buttons=[]
            if obstacle
            else [*override, Button("Roll" if move.roll else "Do it", Submit(), primary=True)],
        )

    def reckoning(self, attempt: Attempt) -> Iterator[Block]:
        if attempt.move.roll:
            yield odds_of(attempt.expression)
            yield from words.part_rows([part for part in attempt.modifier.parts if part.label != "Situation"])
        if attempt.move.roll in ("spell", "spirit") and attempt.item:
            yield Text(
                f"You have {attempt.runner.free_essence} free.", f"Takes {attempt.cost} Essence.", "arcane"
            )

    def questions(self, attempt: Attempt) -> Iterator[Block]:
        menus = (
            Pick(
                "item",
                "With",
                {item.id: item.name for item in attempt.items},
                attempt.item.id if attempt.item else "",
            ),
            Pick("choice", "Which", attempt.choices, attempt.choice),
            Pick("target", "Who", attempt.targets, attempt.target),
            Pick("stat", "Stat", {stat: stat.title() for stat in attempt.stats}, attempt.stat),
        )
        yield from (menu for menu in menus if len(menu.options) > 1)
        if attempt.asker.amount and attempt.amount:
            yield Stepper("amount", AMOUNTS[attempt.asker.amount], attempt.amount, 1, 99)
        for spirit in attempt.others:
            yield Stepper(
                "shares[]", f"Also {spirit.name}", attempt.called.get(spirit.id, 0), 0, 9, spirit.id
            )
        yield from tick_boxes(attempt.situation.questions(), self.ticks)
        if attempt.move.roll:
            yield Stepper("situation", "Situation", self.situation, -9, 9)
            yield REAL_DICE
