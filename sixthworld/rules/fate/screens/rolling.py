"""The drawers that ask a roll's open questions, and the one for invoking afterwards."""

from collections.abc import Iterator
from dataclasses import replace
from typing import get_args

from sixthworld.rules.blocks import Block, Button, Do, Notice, Pick, Stepper, Submit, Text, Tick, Typed
from sixthworld.rules.dice.fate import Fate, Side
from sixthworld.rules.fate import exchange, invokes, kit
from sixthworld.rules.fate.commands.attacks import DEFENDS, NOBODY, Aim, Guard, Purchase
from sixthworld.rules.fate.commands.rolling import Attempt, Effort
from sixthworld.rules.fate.ladder import FAIR, odds_ahead, rung
from sixthworld.rules.fate.scene import is_npc, standing
from sixthworld.rules.fate.screens.hits import MANNERS, TRACK_NAMES, late_concession
from sixthworld.rules.fate.sheet import NO_EDGE, Fire, Seat, Sheet, Weapon
from sixthworld.rules.fate.throws import Throw
from sixthworld.rules.fields import Id, Line, fold, joined, plural, signed
from sixthworld.rules.game import Drawer
from sixthworld.rules.layouts import Panel
from sixthworld.rules.rolling import REAL_DICE, odds_of

FATE_DICE = replace(REAL_DICE, hint="From the left, such as + - 0 +")
MANNER_NOTES = {
    "nonlethal": "Its consequences are social, and an equal feat can clear them.",
    "duel": "Social until lethal: nobody dies while they have a consequence left.",
    "virtual": "Against somebody unaware. It becomes real only if it takes them out.",
}
ROLL = Button("Roll", Submit(), primary=True)


def skill_pick(sheet: Sheet, skill: str) -> Pick:
    options = {each.name: f"{each.name} {each.line}" for each in sheet.skills if each.name}
    known = next((name for name in options if fold(name) == fold(skill)), skill)
    return Pick(
        "skill", "Skill", {known: f"{known} +0"} | options if known not in options else options, known
    )


def additions(effort: Effort, sheet: Sheet, skill: str) -> Iterator[Block]:
    edge = sheet.edge_for(effort.edge)
    if edges := {each.id: f"{each.name} {each.line}" for each in sheet.edges if each.rating or each is edge}:
        yield Pick("edge", "Edge", {**edges, NO_EDGE: "None"}, edge.id if edge else NO_EDGE)
    for stunt in kit.bonus_stunts(sheet, skill):
        label = f"{stunt.name} {signed(stunt.bonus)}"
        yield Tick("stunts[]", label, stunt.id, stunt.id in effort.stunts, stunt.notes)
    yield Stepper("modifier", "Other modifier", effort.modifier, -99, 99)


def rolling(title: str, command: Do, terms: kit.Terms, blocks: list[Block], *more: Button) -> Panel:
    return Panel(
        title, [*blocks, FATE_DICE], signed(kit.total(terms)), replace(command, rolls=True), [ROLL, *more]
    )


def chances(terms: kit.Terms, against: int) -> list[Block]:
    return [
        Text(f"{kit.spelled(terms)}, against {rung(against)}", muted=True),
        odds_ahead(kit.total(terms) - against),
    ]


class RollDrawer(Attempt, Drawer):
    def draw(self, table: Seat) -> Panel:
        sheet: Sheet = table.sheet
        skill = self.skill or next((each.name for each in sheet.skills if each.name), "No skill")
        terms, against = self.terms(sheet, skill), FAIR if self.difficulty is None else self.difficulty
        blocks: list[Block] = [
            *chances(terms, against),
            *([skill_pick(sheet, skill)] if is_npc(table) else []),
            Pick(
                "action", "Action", {"overcome": "Overcome", "advantage": "Create an advantage"}, self.action
            ),
            *(
                [Typed("aspect", "The aspect", self.aspect, "In My Sights")]
                if self.action == "advantage"
                else []
            ),
            Stepper("difficulty", "Difficulty, or their total", against, -99, 99),
            *additions(self, sheet, skill),
        ]
        return rolling(skill, Do("roll", {} if is_npc(table) else {"skill": skill}), terms, blocks)


class AttackDrawer(Aim, Drawer):
    def draw(self, table: Seat) -> Panel:
        sheet: Sheet = table.sheet
        weapon, throw = self.armed(sheet)
        foes, skill = table.archive.foes(), throw.terms[0][0]
        others = [each for each in standing(table).items() if each[0] != table.id]
        opposed = [each for each in others if (each[0] in foes) != is_npc(table)]
        targets = dict([*opposed, *others, (NOBODY, "Just roll")])
        target = self.target if self.target in targets else opposed[0][0] if opposed else NOBODY
        red = f"Red {throw.rating}{'+' * throw.plus}" * bool(throw.rating or throw.plus)
        blocks: list[Block] = [
            *ammunition(weapon),
            Text(f"{joined(kit.spelled(throw.terms), red)}, if they defend at {rung(FAIR)}", muted=True),
            odds_of(Fate(throw.expression.side, Side(FAIR))),
            Pick("target", "Target", targets, target),
            Pick("manner", "Manner", {str(manner): name for manner, name in MANNERS.items()}, self.manner),
            *([Text(MANNER_NOTES[self.manner], muted=True)] if self.manner in MANNER_NOTES else []),
            *(gun_questions(weapon, throw) if weapon else [skill_pick(sheet, skill)]),
            *([] if weapon else [Pick("track", "Track", TRACK_NAMES, self.track)]),
            *additions(self, sheet, skill),
        ]
        title = weapon.name if weapon else "Attack"
        return rolling(title, Do("attack", {"weapon": self.weapon}), throw.terms, blocks)


def ammunition(weapon: Weapon | None) -> Iterator[Notice]:
    if weapon and weapon.emptied_by:
        reload = Button("Reload", Do("reload", {"weapon": weapon.id}))
        yield Notice("Out of Ammo.", "By the rules it cannot fire.", [reload])


def gun_questions(weapon: Weapon, throw: Throw) -> Iterator[Block]:
    if weapon.fire == "no ammo":
        return
    if throw.fire in kit.EMPTYING_RUN:
        rates: tuple[Fire, ...] = get_args(Fire)[1 : get_args(Fire).index(weapon.fire) + 1]
        if len(rates) > 1:
            yield Pick("fire", "Fire", {rate: rate.capitalize() for rate in rates}, throw.fire)
        run = weapon.dry_run or kit.EMPTYING_RUN.get(throw.fire)
        yield Text(
            f"{run} adjacent minuses empty it{'' if weapon.dry_run else ' (our default)'}.", muted=True
        )
    yield Pick("rounds", "Rounds", {"regular": "Regular", "gel": "Gel"}, "gel" if throw.gel else "regular")


class DefendDrawer(Guard, Drawer):
    def draw(self, table: Seat) -> Panel:
        sheet, this = table.sheet, {"hit": self.hit}
        hit = exchange.waiting(sheet, self.hit)
        terms, skill = self.raised(sheet, hit).terms, self.skill or DEFENDS[hit.track]
        blocks = [*chances(terms, hit.total), skill_pick(sheet, skill), *additions(self, sheet, skill)]
        others = (
            Button("No defense", Do("defend", {**this, "rolls": "false"})),
            late_concession(hit),
            Button("Set aside", Do("dismiss", this)),
        )
        return rolling(f"Defend against {hit.attacker}", Do("defend", this), terms, blocks, *others)


class BuyDrawer(Purchase, Drawer):
    def draw(self, table: Seat) -> Panel:
        terms = self.terms(table.sheet, DEFENDS["wealth"])
        blocks = [
            *chances(terms, self.price),
            Typed("goods", "What", self.goods, "A fake SIN"),
            Stepper("price", "Price, as the GM rates it", self.price, -99, 99),
            *additions(self, table.sheet, DEFENDS["wealth"]),
        ]
        return rolling("Buy something", Do("buy"), terms, blocks)


def priced(aspect: invokes.Invocable) -> str:
    price = f"{aspect.free} free" if aspect.free else "2 points" if aspect.cost > 1 else ""
    return joined(aspect.name, aspect.source if "/" in aspect.id else "", price)


class InvokeDrawer(Drawer):
    roll: Id
    aspect: Id = ""
    faces: Line = ""

    def draw(self, table: Seat) -> Panel:
        _, throw = exchange.open_roll(table, self.roll)
        if throw.hit:
            exchange.aimed_at(table, throw)
        points = invokes.purse(table)
        options = {each.id: priced(each) for each in invokes.invocables(table, throw) if each.cost <= points}
        aside = signed(throw.total)
        if not options:
            lack = (
                "No other aspect applies."
                if points
                else "There is no Fate point and no free invoke to spend."
            )
            return Panel("Invoke", [Text(lack)], aside)
        against = "" if throw.against is None else f" The number to beat is {signed(throw.against)}."
        blocks: list[Block] = [
            Text(f"{plural(points, 'Fate point')} to spend. Each invoke costs one, unless marked.{against}"),
            Pick("aspect", "Aspect", options, self.aspect if self.aspect in options else next(iter(options))),
            replace(FATE_DICE, label="Real dice for a reroll"),
        ]
        buttons = [
            Button("Add 2", Submit("effect", "bonus"), primary=True),
            Button("Reroll", Submit("effect", "reroll")),
        ]
        return Panel("Invoke", blocks, aside, Do("invoke", {"roll": self.roll}, rolls=True), buttons)
