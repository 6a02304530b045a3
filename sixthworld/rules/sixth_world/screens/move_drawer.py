"""The drawer that asks a move's open questions."""

from collections.abc import Iterator

from sixthworld.rules.blocks import (
    Block,
    Button,
    Do,
    Open,
    Pick,
    Stepper,
    Submit,
    Text,
    Tick,
)
from sixthworld.rules.fields import joined, signed
from sixthworld.rules.game import Drawer
from sixthworld.rules.layouts import Panel
from sixthworld.rules.rolling import REAL_DICE, odds_of
from sixthworld.rules.sixth_world import resources, side_dice, wounds
from sixthworld.rules.sixth_world.attempts import Attempt
from sixthworld.rules.sixth_world.intents import NOBODY, Answers
from sixthworld.rules.sixth_world.reading import Source
from sixthworld.rules.sixth_world.runner import Runner
from sixthworld.rules.sixth_world.screens import words
from sixthworld.rules.sixth_world.screens.moves import (
    is_made,
)
from sixthworld.rules.sixth_world.screens.vitals import override_button
from sixthworld.rules.sixth_world.sheet import Seat

AMOUNTS = {"essence": "Essence", "karma": "Karma to burn", "days": "Days"}


def tick_boxes(questions: dict[str, list[Source]], ticked: list[str]) -> Iterator[Tick]:
    for label, sources in questions.items():
        gists = [words.gist(source.effect) for source in sources]
        costs = [f"1 {resources.NAMES[source.effect.cost]}" for source in sources if source.effect.cost]
        yield Tick("ticks[]", label, label, label in ticked, joined(*dict.fromkeys([*gists, *costs])))


def own_dice(attempt: Attempt) -> str:
    """Of a move with no roll: its side dice, or the damage of the spell that it sets off."""
    deals = any(step.what == "damage" for step in attempt.move.does)
    return side_dice.thrown_for(attempt) or (attempt.item.damage if attempt.item and deals else "")


def first_dying(table: Seat) -> str:
    return next((each for each in table.crew if table.seat(each).sheet.condition in wounds.DYING), "")


class MoveDrawer(Answers, Drawer):
    def draw(self, table: Seat) -> Panel:
        attempt = Attempt(Runner(table), self)
        if attempt.aims_at == "spirit" and not (self.at or attempt.item):
            self.at = next(iter(attempt.in_scene), "")
            attempt = Attempt(attempt.runner, self)
        if not self.target and any(step.what == "tend" for step in attempt.move.does):
            self.target = first_dying(table)
            attempt = Attempt(attempt.runner, self)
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
        notation = f"2d6 {signed(attempt.expression.modifier)}" if move.roll else own_dice(attempt)
        override = override_button(table, f"move:{move.id}") if move.roll else []
        make = Button("Roll" if notation else "Do it", Submit(), primary=True)
        return Panel(
            attempt.label if "{" in move.label and len(attempt.items) < 2 else move.name,
            [*blocks, *([REAL_DICE] if notation and not obstacle else []), *rule],
            aside=notation,
            submits=Do("roll", rolls=True),
            buttons=[] if obstacle else [*override, make],
        )

    def reckoning(self, attempt: Attempt) -> Iterator[Block]:
        if attempt.move.roll:
            yield odds_of(attempt.expression)
            yield from words.part_rows([part for part in attempt.modifier.parts if part.label != "Situation"])
        if attempt.move.roll in ("spell", "spirit") and attempt.item:
            yield Text(
                f"You have {attempt.runner.free_essence} free.", f"Takes {attempt.cost} Essence.", "arcane"
            )
            if f"cost:{attempt.item.id}" in attempt.runner.sheet.overrides:
                yield Text("The GM has set that cost.", muted=True)

    def questions(self, attempt: Attempt) -> Iterator[Block]:
        menus = (
            Pick(
                "item",
                "With",
                {item.id: item.name for item in attempt.items},
                attempt.item.id if attempt.item else "",
            ),
            Pick("at", "On", {**attempt.in_scene, NOBODY: "Something else"}, attempt.at or NOBODY),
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
