"""The scene as a player, the GM and an onlooker each see it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from sixthworld.rules import combat
from sixthworld.rules.blocks import Block, Button, Buttons, Chip, Do, Open, RollRow, Row, Section
from sixthworld.rules.dice import outcomes
from sixthworld.rules.dice.sr4 import Sr4
from sixthworld.rules.fields import joined, signed
from sixthworld.rules.rolling import odds_against, odds_of
from sixthworld.rules.shadowrun4.calls import Answering
from sixthworld.rules.shadowrun4.scene import Asked, Call, Contest, names, scene_of
from sixthworld.rules.shadowrun4.screens.asking import roll_buttons
from sixthworld.rules.shadowrun4.screens.order import order_section
from sixthworld.rules.shadowrun4.testing import Resisting, may_resist, open_contests
from sixthworld.rules.shadowrun4.throws import hits
from sixthworld.rules.table import Table


def show(table: Table[Any]) -> Sequence[Section]:
    if table.directs:
        return [*for_the_gm(table), *order_section(table)]
    waiting = list(yours(table) if table.chair == "character" else for_onlookers(table))
    order = list(order_section(table))
    if order and table.chair == "scene":  # a television has room for one column
        return [replace(order[0], blocks=[*waiting, *order[0].blocks])]
    cue = combat.YOUR_ROLL if table.chair == "character" else ""
    return [*([Section(cue or "Tests", waiting, cue=cue)] if waiting else []), *order]


def yours(table: Table[Any]) -> Iterator[Block]:
    for call in scene_of(table).calls:
        if table.id in unanswered(call):
            pool, arguments = Answering().pool(table, call), {"call": call.id}
            yield RollRow(
                call.notation,
                "The GM asks, with a hidden threshold" if call.hidden else "The GM asks",
                Do("answer", arguments, rolls=True),
                Open("answer", arguments),
                str(pool.dice),
                None if call.hidden else odds_of(Sr4(pool.dice, call.threshold)),
            )
    for contest in open_contests(table):
        if not contest.tied_with and may_resist(table, contest):
            (_, _, pool), arguments = Resisting(contest=contest.id).side(table), {"contest": contest.id}
            yield RollRow(
                pool.name,
                f"Against {hits(contest.hits)} by {table.cast[contest.actor]}",
                Do("resist", arguments, rolls=True),
                Open("resist", arguments),
                str(pool.dice),
                odds_against(Sr4(pool.dice), contest.hits),
            )


def unanswered(call: Call) -> list[str]:
    return [asked.id for asked in call.asked if not asked.roll]


def for_onlookers(table: Table[Any]) -> Iterator[Block]:
    for call in scene_of(table).calls:
        if waiting := names(table, unanswered(call)):
            yield Row(call.notation, f"Waiting for {waiting}", badge=Chip("Test", tone="chrome"))
    yield from (contest_row(table, contest) for contest in open_contests(table))


def contest_row(table: Table[Any], contest: Contest, *buttons: Button) -> Row:
    state = "a stalemate" if contest.tied_with else f"waiting for {contest.test.name}"
    sides = f"{table.cast[contest.actor]} against {names(table, contest.against)}"
    return Row(sides, joined(hits(contest.hits), state), buttons=buttons)


def for_the_gm(table: Table[Any]) -> Iterator[Section]:
    buttons = [Button("Call for a test", Open("call", {"test": "Perception"}), primary=True)]
    if not scene_of(table).turn:
        buttons.append(combat.START)
    contests = [contest_row(table, each, *contest_buttons(each)) for each in open_contests(table)]
    yield Section("", [Buttons(buttons), *contests])
    yield from (call_section(table, call) for call in scene_of(table).calls)


def contest_buttons(contest: Contest) -> list[Button]:
    arguments, dismiss = {"contest": contest.id}, Do("dismiss", {"test": contest.id})
    if contest.tied_with:
        return [Button("Defender wins", Do("break-tie", arguments)), Button("Leave it", dismiss)]
    return [*roll_buttons("resist", arguments, "the other side"), Button("Dismiss", dismiss)]


def call_section(table: Table[Any], call: Call) -> Section:
    blocks: list[Block] = [asked_row(table, call, each) for each in call.asked if each.id in table.cast]
    if call.hidden:
        blocks.insert(0, Row(f"Threshold {call.threshold}", badge=combat.GM_ONLY))
    if any(each.roll for each in call.asked):
        blocks.append(
            Buttons([Button("Announce the result", Do("announce", {"call": call.id}), primary=True)])
        )
    dismiss = Button("Dismiss", Do("dismiss", {"test": call.id}), spoken=f"Dismiss {call.notation}")
    return Section(call.notation, blocks, [dismiss], signed(call.modifier) if call.modifier else "")


def asked_row(table: Table[Any], call: Call, asked: Asked) -> Row:
    name = table.cast[asked.id]
    if asked.roll:
        return Row(
            name, aside=joined(hits(asked.hits), outcomes.against_threshold(asked.hits, call.threshold))
        )
    return Row(name, "Yet to roll", buttons=roll_buttons("answer", {"call": call.id, "who": asked.id}, name))
