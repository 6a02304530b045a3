"""The list of moves, and the drawers that ask a move's questions."""

from collections.abc import Iterator
from dataclasses import replace

from sixthworld.rules import dice
from sixthworld.rules.blocks import (
    Block,
    Button,
    Buttons,
    Do,
    Field,
    Open,
    Option,
    Options,
    Pick,
    RollRow,
    Row,
    Section,
    Stat,
    Stepper,
    Submit,
    Text,
    Tick,
    Typed,
)
from sixthworld.rules.fields import Id, joined, signed
from sixthworld.rules.game import Drawer
from sixthworld.rules.gizen import injuries
from sixthworld.rules.gizen.attempts import NOBODY, Answers, Attempt
from sixthworld.rules.gizen.calendar import resumed
from sixthworld.rules.gizen.catalogue import catalogue
from sixthworld.rules.gizen.commands.rolling import duelling_price
from sixthworld.rules.gizen.entries import STATS, StatName
from sixthworld.rules.gizen.rolls import Throw
from sixthworld.rules.gizen.samurai import learned, move_of, moves_of, obstacle, stat_of
from sixthworld.rules.gizen.screens import words
from sixthworld.rules.gizen.sheet import Known, Seat, Sheet
from sixthworld.rules.gizen.steps import COUNTERS, last_honor
from sixthworld.rules.layouts import Panel
from sixthworld.rules.rolling import REAL_DICE, odds_of


def arguments_of(attempt: Attempt) -> dict[str, str]:
    stat = attempt.answers.stat
    return {"move": attempt.known.id, **({"stat": stat} if stat else {})}


def tap_for(attempt: Attempt) -> Do | Open:
    """One tap rolls, unless there is something to ask or to pay."""
    asks = attempt.questions or attempt.helps or attempt.price or obstacle(attempt.sheet, attempt.known)
    if asks or not attempt.stat:
        return Open("move", arguments_of(attempt))
    return Do("roll", arguments_of(attempt), rolls=True)


def roll_row(sheet: Sheet, known: Known, stat: StatName | None = None) -> RollRow:
    attempt, move = Attempt(sheet, Answers(move=known.id, stat=stat)), known.move
    tap = Open(move.drawer) if move.drawer else tap_for(attempt)
    row = RollRow(attempt.label, "", tap, Open("move", arguments_of(attempt)), also_called=move.name)
    row.text = () if stat else words.known_text(known)
    notes = [move.name if known.title != move.name else "", known.variant]
    if attempt.stat:
        (first, *others), expression = attempt.parts, attempt.expression
        terms = [first.label, *(f"{signed(part.amount)} {part.label}" for part in others)]
        notes.append(", ".join([*terms, *["d8"] * expression.d8, *["advantage"] * expression.advantage]))
        row.modifier, row.odds = signed(expression.modifier), odds_of(expression)
    elif move.source != "basic":
        notes.append(catalogue().lists.get(move.source, ""))
    row.note = joined(*notes, words.price(attempt.price), obstacle(sheet, known))
    return row


def move_sections(sheet: Sheet) -> list[Section]:
    basic = [known for known in moves_of(sheet) if known.move.source == "basic"]
    own = learned(sheet)
    made = [known for known in own if Attempt(sheet, Answers(move=known.id)).is_made]
    groups = [
        ("Your moves", made, True),
        ("Basic moves", [known for known in basic if not known.move.bookkeeping], False),
        ("Always on", [known for known in own if known not in made], True),
        ("Honor and fate", [known for known in basic if known.move.bookkeeping], False),
    ]
    return [
        Section(
            title,
            [roll_row(sheet, known, stat) for known in group for stat in (None, *known.move.or_roll)],
            prints=is_own,
            front=is_own,
        )
        for title, group, is_own in groups
        if group
    ]


def stat_tiles(sheet: Sheet) -> list[Stat]:
    return [
        Stat(stat.title(), signed(stat_of(sheet, stat)), tap_for(Attempt(sheet, Answers(move=stat))))
        for stat in STATS
    ]


def draws(attempt: Attempt) -> list[Button]:
    return [Button(f"Draw {gear.name}", Do("equip", {"gear": gear.id})) for gear in attempt.stowed]


def real_dice(expression: dice.Move) -> Typed:
    faces = " ".join(str(len(shape) - at - 1) for at, shape in enumerate(expression.shapes))
    return replace(REAL_DICE, hint=f"Such as {faces}{', with the d8 first' if expression.d8 else ''}")


class MoveDrawer(Answers, Drawer):
    def draw(self, table: Seat) -> Panel:
        attempt = Attempt(table.sheet, self)
        known, move = attempt.known, attempt.move
        rule = [Text(line, muted=bool(attempt.stat)) for line in words.known_text(known)]
        restyle = [Button("Restyle", Open("style", {"move": known.id}))] if move.source != "plain" else []
        if why := obstacle(table.sheet, known):
            return Panel(known.title, [Text("", f"{why}.", "harm"), *rule], buttons=restyle)
        if not attempt.is_made:
            onward = [Button("Open", Open(move.drawer), primary=True)] if move.drawer else []
            return Panel(known.title, rule, buttons=[*restyle, *onward])
        surcharge = duelling_price(table, attempt)
        warning = last_honor(resumed(table.sheet), [*surcharge, *attempt.price * self.amount])
        submits = Do("roll", {"sure": 1} if warning else {}, rolls=bool(attempt.stat), confirm=warning)
        questions = [*self.questions(table, attempt)]
        if surcharge:
            questions.insert(0, Text("This move costs 1 more Honor.", "You are in a duel.", "accent"))
        if attempt.stat:
            expression = attempt.expression
            blocks = [odds_of(expression), *self.parts(attempt), *questions, real_dice(expression)]
            blocks += [*([Buttons(draws(attempt))] if attempt.stowed else []), *rule]
            aside, verb = f"{words.handful(expression)} {signed(expression.modifier)}", "Roll"
        else:
            told = [line for line in rule if not (move.options and line.text.startswith("•"))]
            blocks, aside, verb = [*told, *questions], words.price(attempt.price), "Do it"
        if move.options and not attempt.stat:
            options = [Option(each.text, Submit("option", str(at))) for at, each in enumerate(move.options)]
            return Panel(known.title, [*blocks, Options("", options)], aside, submits, restyle)
        return Panel(attempt.label, blocks, aside, submits, [*restyle, Button(verb, Submit(), primary=True)])

    def parts(self, attempt: Attempt) -> Iterator[Row]:
        raised = sum(advance.stat == attempt.stat for advance in attempt.sheet.advances)
        for at, part in enumerate(attempt.parts[: -1 if self.situation else None]):
            detail = f"{signed(raised)} of it from an advancement" if raised and not at else ""
            yield Row(part.label, detail, signed(part.amount))

    def questions(self, table: Seat, attempt: Attempt) -> Iterator[Block]:
        if attempt.helps or attempt.strikes_at_once:
            crew = {table.id: "Yourself"} if "target" in attempt.helps else {}
            crew |= {each: mate.name for each, mate in table.crew.items()}
            people = (crew if attempt.helps else injuries.standing(table)) | {NOBODY: "Somebody else"}
            first = next(each for each in people if each not in table.crew)
            yield Pick("target", "Who", people, self.target if self.target in people else first)
        for source in attempt.questions:
            effect = source.effect
            gain = f"{signed(attempt.worth(source))} {source.name}" if effect.modify == "roll" else ""
            note, holder_id = joined(gain, words.price(source.price)), source.holder.id
            yield Tick("ticks[]", effect.ask or source.name, holder_id, holder_id in self.ticks, note)
        if attempt.stat:
            yield Stepper("situation", "Situation", self.situation, -9, 9)
        elif counted := {step.do for step in attempt.move.steps} & COUNTERS.keys():
            what = f" {counted.pop().title()}" if counted in ({"honor"}, {"shadow"}) else ""
            yield Stepper("amount", f"How much{what} (1, unless the GM says more)", self.amount, 1, 20)


class StyleDrawer(Drawer):
    move: Id

    def draw(self, table: Seat) -> Panel:
        known = move_of(table.sheet, self.move)
        path, move = f"moves/#{known.id}", known.move
        blocks: list[Block] = [
            Field("Your name for it", f"{path}/name", known.name, hint=move.name),
            Field("How it looks when you do it", f"{path}/style", known.style, "prose"),
        ]
        if move.variants:
            options = [
                Option(each, Do("edit", {"path": f"{path}/variant", "value": each}), each == known.variant)
                for each in move.variants
            ]
            blocks.insert(0, Options("Which", options, compact=True))
        blocks += [Text(line, muted=True) for line in words.move_text(move)]
        return Panel(move.name, blocks, stays=True)


class RerollDrawer(Drawer):
    roll: Id

    def draw(self, table: Seat) -> Panel:
        rolled = Throw.recall(table, self.roll).rolled
        faces = Typed(REAL_DICE.name, REAL_DICE.label, hint="Leave this empty to have them rolled for you")
        again = Button("Roll", Submit(), primary=True)
        return Panel(f"{rolled.label}, again", [faces], submits=Do("reroll", rolls=True), buttons=[again])


class StrikeDrawer(Drawer):
    roll: Id
    subdue: bool = False

    def draw(self, table: Seat) -> Panel:
        throw = Throw.recall(table, self.roll)
        deed = throw.memory.deed
        targets = [
            Option(table.cast[each], Submit("target", each), aside="a samurai" * (each in table.crew))
            for each in throw.targets
        ]
        if deed.strikes or deed.sweeps:
            targets.append(Option("Nobody more" if deed.swept else "Somebody else", Submit("target", NOBODY)))
        blocks: list[Block] = [
            Tick("subdue", "Leave an NPC helpless instead", checked=self.subdue, note=source.name)
            for source in throw.bearing("subdue")[:1]
        ]
        blocks.append(Options("", targets) if targets else Text("There is nobody left to Injure."))
        return Panel("Who is Injured?", blocks, submits=Do("strike"), stays=deed.sweeps)
