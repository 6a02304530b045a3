"""The scene as a player, the GM and an onlooker each see it."""

from collections.abc import Iterator
from typing import Any

from sixthworld.rules import combat
from sixthworld.rules.blocks import Block, Button, Buttons, Do, Notice, Row, Section
from sixthworld.rules.fields import joined, plural
from sixthworld.rules.shadowrun3 import pools, verdicts
from sixthworld.rules.shadowrun3.sheet import Contest, Seat
from sixthworld.rules.shadowrun3.tracker import Fighter, fighters, turn_of, up_now, yet_to_roll
from sixthworld.rules.table import Table
from sixthworld.rules.things import maybe

HAS_ANSWERED = {"answered": True}


def replies(table: Table[Any]) -> Iterator[Section]:
    """The haggles and opposed tests that this character began, once the other side has rolled."""
    if table.chair != "character":
        return
    crew = (key for key, mate in table.crew.items() if HAS_ANSWERED in mate.shares)
    notices = [
        reply(table, holder, contest)
        for holder in (*crew, *table.archive.foes())
        for contest in table.reach(holder).sheet.answered
        if contest.by_id == table.id
    ]
    if notices:
        yield Section("", notices, cue="A reply")


def reply(table: Seat, holder: str, contest: Contest) -> Notice:
    closing = verdicts.closing_button(contest, holder, leads=True)
    karma = verdicts.more_karma(contest.id) if pools.permanent(table.sheet) else None
    buttons = list(filter(None, [closing, karma, verdicts.dropping_button(contest, holder)]))
    lead = f"{contest.what or 'The deal'}, with {contest.against}."
    return Notice(lead, verdicts.standing(contest), buttons, "accent")


def row_of(fighter: Fighter, *, is_up: bool) -> Row:
    place = fighter.place
    left = plural(max(0, place.actions - place.acted), "action")
    detail = joined("GM only" if fighter.hidden else "", "out of action" if place.is_out else f"{left} left")
    badge = combat.NOW if is_up else None
    return Row(
        fighter.name, aside=detail, text=f"({fighter.score})", badge=badge, muted=not place.next_action
    )


def in_brief(rolled: list[Fighter], acting: list[Fighter]) -> Iterator[Block]:
    """A player's own rolls come below it, so it stays short."""
    if acting:
        yield Row(", ".join(each.name for each in acting), badge=combat.NOW)
    yield from combat.in_order((each.name, each.score) for each in rolled)


def gm_buttons(table: Table[Any], order: list[Fighter]) -> Iterator[Button]:
    waiting, acting = yet_to_roll(order), up_now(order)
    if any(each.id not in table.crew for each in waiting):
        yield Button("Roll for NPCs", Do("roll-for", rolls=True), primary=True)
    elif waiting:
        yield Button("Roll for the rest", Do("roll-for", {"everybody": 1}, rolls=True))
    if acting:
        yield Button("Next", Do("next", {"moment": acting[0].moment}), primary=not waiting)
    yield from combat.turn_buttons("end-combat", is_over=not (waiting or acting))


def own_buttons(table: Seat, order: list[Fighter]) -> Iterator[Button]:
    if maybe(yet_to_roll(order), table.id):
        yield Button("Roll initiative", Do("initiative", rolls=True), primary=True)
    if maybe(up_now(order), table.id):
        yield Button("End my action", Do("acted", {"acted": table.sheet.acted}), primary=True)


def order_section(table: Table[Any]) -> Iterator[Section]:
    order = fighters(table)
    turn, acting, waiting = turn_of(table, order), up_now(order), yet_to_roll(order)
    rolled = [each for each in order if each.place.score is not None]
    if not (turn or rolled):
        if table.directs:
            yield Section("", [Buttons([combat.START])])
        return
    standing = [each for each in rolled if not each.place.is_out]
    blocks: list[Block] = [row_of(each, is_up=each in acting) for each in rolled]
    if table.chair == "character":
        # Until they have rolled, nobody can say who goes before them.
        blocks = list(in_brief(standing, [] if maybe(waiting, table.id) else acting))
    blocks += combat.waiting_for(each.name for each in waiting)
    if buttons := list(gm_buttons(table, order) if table.directs else own_buttons(table, order)):
        blocks.append(Buttons(buttons))
    passes = max((each.place.actions for each in standing), default=0)
    aside = f"Pass {acting[0].place.acted + 1} of {passes}" if acting else "" if waiting else "All done"
    cue = combat.cue(must_roll=bool(maybe(waiting, table.id)), acts=bool(maybe(acting, table.id)))
    yield Section(f"Combat turn {turn or 1}", blocks, aside=aside, cue=cue)
