"""A duel as its two sides, the GM and the onlookers see it."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from sixthworld.rules.blocks import (
    Block,
    Button,
    Buttons,
    Do,
    Open,
    Pick,
    Section,
    Stepper,
    Submit,
    Text,
    Typed,
)
from sixthworld.rules.combat import YOUR_ROLL, YOUR_TURN
from sixthworld.rules.game import Drawer
from sixthworld.rules.gizen import duels
from sixthworld.rules.gizen.attempts import Answers, Attempt
from sixthworld.rules.gizen.calendar import resumed
from sixthworld.rules.gizen.commands.duelling import Terms
from sixthworld.rules.gizen.duels import Duel, Rule
from sixthworld.rules.gizen.injuries import Npc, standing
from sixthworld.rules.gizen.screens.moves import draws, roll_row, tap_for
from sixthworld.rules.gizen.sheet import Seat
from sixthworld.rules.layouts import Panel
from sixthworld.rules.rolling import REAL_DICE
from sixthworld.rules.table import Table

ENDINGS: dict[Rule, str] = {"touch": "Spare them", "cut": "Cut them", "death": "Kill them"}


def state(duel: Duel, names: dict[str, str]) -> str:
    if duel.winner:
        return f"{names[duel.winner]} has won, and decides the loser’s fate."
    if duel.undecided:
        return f"Waiting for {' and '.join(names[side] for side in duel.undecided)} to accept."
    if duel.striker:
        return f"{names[duel.striker]} has the Initiative."
    waiting = " and ".join(names[side] for side in duel.sides if side not in duel.initiative)
    return f"Waiting for {waiting} to roll for the Initiative."


def cue(duel: Duel, side: str) -> str:
    if decider := duel.winner or duel.striker:
        return YOUR_TURN if decider == side else ""
    if duel.undecided:
        return "A duel" if side in duel.undecided else ""
    return YOUR_ROLL if side in duel.sides and side not in duel.initiative else ""


def endings(duel: Duel, **arguments: str) -> Buttons:
    buttons = [
        Button(
            label,
            Do(
                "conclude",
                {"ending": ending, **arguments},
                confirm="The loser dies. Go on?" if ending == "death" else "",
            ),
            primary=ending == duel.rule,
            note="" if ending == duel.rule else "no Stakes",
        )
        for ending, label in ENDINGS.items()
    ]
    return Buttons(buttons)


def risk(table: Seat, duel: Duel | Terms) -> list[Block]:
    ruinous = duel.stakes == "honor" and duel.wager >= resumed(table.sheet).honor
    return [Text("Lose, and you are cast out.", "That is all your Honor.", "harm")] if ruinous else []


def own_part(table: Seat, duel: Duel) -> Iterator[Block]:
    if duel.winner:
        yield from [endings(duel)] if duel.winner == table.id else []
    elif table.id in duel.undecided:
        yield from risk(table, duel)
        yield Buttons(
            [
                Button("Accept", Do("accept", {"duel": duel.id}), primary=True),
                Button("Decline", Do("withdraw")),
            ]
        )
    else:
        buttons = [Button("Walk away", Do("withdraw"))]
        if duel.is_joined and duel.striker == table.id:
            attempt = Attempt(table.sheet, Answers(move=duels.DUEL_MOVE))
            yield replace(roll_row(table.sheet, attempt.known), name="Strike", tap=tap_for(attempt))
            buttons = [*draws(attempt), *buttons]
        elif duel.is_joined and not duel.striker and table.id not in duel.initiative:
            roll = Button("Roll Initiative", Do("initiative", rolls=True), primary=True)
            buttons = [roll, Button("Real dice", Open("initiative")), *buttons]
        yield Buttons(buttons)
        yield from [Text("Any other move now costs 1 Honor.", muted=True)] if duel.is_joined else []


def show(table: Table[Any]) -> list[Section]:
    directs, sections = table.directs, []
    for duel in duels.duels_in_view(table):
        names = table.cast
        blocks: list[Block] = [
            Text(duel.terms, f"{' against '.join(names[side] for side in duel.sides)},"),
            Text("", state(duel, names), "accent"),
        ]
        if table.id in duel.sides:
            blocks += own_part(table, duel)
        elif directs and duel.winner:
            blocks.append(endings(duel, side=duel.winner))
        call_off = [Button("Call off", Do("call-off", {"side": duel.sides[0]}))] if directs else []
        sections.append(Section("Duel", blocks, call_off, cue=cue(duel, table.id)))
    if directs and not sections:
        sections.append(
            Section(
                "Duel", [], [Button("Arrange", Open("duel"), spoken="Arrange a duel")], "None is being fought"
            )
        )
    return sections


def is_nameless(table: Table[Any], side: str) -> bool:
    sheet = table.reach(side).sheet
    return isinstance(sheet, Npc) and not sheet.named


def duellists(table: Table[Any]) -> dict[str, str]:
    """The likeliest first."""
    return dict(sorted(standing(table).items(), key=lambda each: is_nameless(table, each[0])))


class DuelDrawer(Terms, Drawer):
    def draw(self, table: Table[Any]) -> Panel:
        is_gm, people = table.chair == "scene", duellists(table)
        plain = [] if is_gm else [Button("Just roll", Open("move", {"move": duels.DUEL_MOVE}))]
        if not is_gm and (duel := duels.duel_of(table, table.id)):
            return Panel("Duel", [Text(state(duel, table.cast)), *own_part(table, duel)])
        challenger = self.challenger if self.challenger in people else next(iter(people), "")
        rivals = {
            each: name
            for each, name in people.items()
            if not is_gm or (each != challenger and table.crew.keys() & {each, challenger})
        }
        if not rivals:
            return Panel(
                "Duel",
                [Text("There is nobody in the scene to fight. The GM can reveal an NPC.")],
                buttons=plain,
            )
        opponent = self.opponent if self.opponent in rivals else next(iter(rivals))
        blocks: list[Block] = [Pick("challenger", "Challenger", people, challenger)] if is_gm else []
        blocks.append(Pick("opponent", "Against", rivals, opponent))
        if is_nameless(table, opponent) or (is_gm and is_nameless(table, challenger)):
            blocks.append(Text("A formal duel with them is the GM’s call.", "Not a Named NPC.", "accent"))
        blocks += [*self.terms(), *([] if is_gm else risk(table, self))]
        return Panel(
            "Duel",
            blocks,
            submits=Do("challenge"),
            buttons=[*plain, Button("Challenge", Submit(), primary=True)],
        )

    def terms(self) -> Iterator[Block]:
        yield Pick(
            "rule", "Rules", {"touch": "First touch", "cut": "First cut", "death": "To the death"}, self.rule
        )
        yield Pick(
            "stakes", "Stakes", {each: each.title() for each in ("honor", "truth", "agreement")}, self.stakes
        )
        if self.stakes == "honor":
            yield Stepper("wager", "Honor wagered", self.wager, 1, duels.WAGER_LIMIT)
        yield Typed("matter", "What it is about", self.matter, "Who leaked the route")


class InitiativeDrawer(Drawer):
    def draw(self, table: Seat) -> Panel:
        faces = Typed(REAL_DICE.name, "Your two dice", hint="3 5")
        return Panel(
            "Initiative",
            [faces],
            "2d6 + Void",
            Do("initiative", rolls=True),
            [Button("Roll", Submit(), primary=True)],
        )
