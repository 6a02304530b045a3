"""What every test shares: the drawer that asks for pool dice and Karma, and the throw itself."""

from abc import abstractmethod
from collections.abc import Iterator
from typing import ClassVar

from sixthworld.rules.blocks import Block, Button, Do, Pick, Stepper, Submit, Text
from sixthworld.rules.dice import Expression, limits
from sixthworld.rules.dice.sr3 import LOWEST_TARGET
from sixthworld.rules.editions import dice_words
from sixthworld.rules.fields import Line, Signed, joined, signed
from sixthworld.rules.game import Command, Drawer
from sixthworld.rules.layouts import Panel
from sixthworld.rules.refusal import Refusal
from sixthworld.rules.rolling import REAL_DICE, odds_against, odds_of
from sixthworld.rules.shadowrun3 import contests, pools, wounds
from sixthworld.rules.shadowrun3.plans import Plan
from sixthworld.rules.shadowrun3.sheet import PoolOrNone, Rating, Seat, Sheet, is_npc
from sixthworld.rules.shadowrun3.throws import Throw, expression_for, values_of, within_limits
from sixthworld.rules.shadowrun3.verdicts import open_prospects, prospects


def chances(plan: Plan, test: Expression) -> Block:
    if plan.target is None:
        return open_prospects(test)
    if plan.contest and plan.part == "answer":
        return prospects(plan.contest, test)
    return odds_against(test, plan.rival) if plan.rival else odds_of(test)


class Attempt(Command, Drawer):
    """A command and the drawer that asks for it go by one name, and take the same arguments."""

    name: ClassVar[str]
    quiet = True

    modifier: Signed = 0
    extra: Signed = 0
    pool: PoolOrNone = ""
    pool_dice: Rating = 0
    karma_dice: Rating = 0
    burn: Rating = 0
    faces: Line = ""

    @abstractmethod
    def plan(self, table: Seat) -> Plan: ...

    @abstractmethod
    def questions(self, table: Seat, plan: Plan) -> Iterator[Block]: ...

    def chosen_pool(self, sheet: Sheet, plan: Plan) -> PoolOrNone:
        return self.pool or next(iter(plan.usable(sheet)), "")

    def dice(self, sheet: Sheet, plan: Plan) -> dict[str, int]:
        pool = f"{self.chosen_pool(sheet, plan).title()} Pool"
        added = {pool: self.pool_dice, "Karma": self.karma_dice, "other": self.extra}
        return plan.bonus | added

    def modifiers(self, sheet: Sheet, plan: Plan) -> dict[str, int]:
        return plan.all_modifiers(sheet) | {"situation": self.modifier, "burned Karma": -self.burn}

    def figures(self, sheet: Sheet, plan: Plan) -> tuple[int, int | None, int]:
        """The dice, the target number, and what an open test adds to its highest die."""
        count = plan.trait.rating + sum(self.dice(sheet, plan).values())
        penalty = sum(self.modifiers(sheet, plan).values())
        if plan.target is None:
            return count, None, -penalty
        return count, within_limits(plan.target + penalty), 0

    def terms(self, sheet: Sheet, plan: Plan, *, veiled: bool) -> str:
        base = [f"{plan.trait.name} {plan.trait.rating}"] if plan.trait.rating else []
        added = [f"{signed(count)} {name}" for name, count in self.dice(sheet, plan).items() if count]
        changes = [f"{signed(by)} {name}" for name, by in self.modifiers(sheet, plan).items() if by]
        _, target, _ = self.figures(sheet, plan)
        if target is None:
            aim = "open" + (f" (penalty {', '.join(changes)})" if changes else "")
        elif veiled:
            aim = ", ".join(["TN known to the GM", *changes])
        else:
            aim = f"TN {target}" + (f" ({', '.join([str(plan.target), *changes])})" if changes else "")
        return joined(", ".join([*base, *added]), aim)

    def check(self, sheet: Sheet, plan: Plan) -> None:
        pool, rating = self.chosen_pool(sheet, plan), plan.trait.rating
        if self.pool_dice:
            if not pool or pool not in plan.usable(sheet):
                raise Refusal("This sheet has no such pool to add to this test.", "pool_dice")
            if self.pool_dice > pools.left(sheet, pool):
                raise Refusal(f"The {pools.name_of(pool)} has {pools.left(sheet, pool)} left.", "pool_dice")
            if self.pool_dice > plan.most_from(sheet, pool):
                raise Refusal(f"{plan.trait.name} {rating} takes at most {rating} from a pool.", "pool_dice")
        if self.karma_dice > rating:
            raise Refusal(f"Karma buys at most {rating} more dice for this test.", "karma_dice")
        lowered = plan.target and plan.target + sum(self.modifiers(sheet, plan).values())
        if self.burn and lowered is not None and lowered < LOWEST_TARGET and not plan.veiled:
            raise Refusal(f"A target number stops at {LOWEST_TARGET}, so burn less.", "burn")
        count, _, _ = self.figures(sheet, plan)
        if not 1 <= count <= limits.DICE:
            raise Refusal(f"A test takes 1 to {limits.DICE} dice, and this has {count}.", "extra")

    def pay(self, table: Seat, plan: Plan) -> None:
        sheet = table.sheet
        if self.pool_dice and (pool := self.chosen_pool(sheet, plan)):
            pools.spend(sheet, pool, self.pool_dice)
            table.say(f"spent {self.pool_dice} from the {pools.name_of(pool)}")
        if self.karma_dice:
            pools.spend_karma(sheet, self.karma_dice, "karma_dice")
            table.say(f"bought {dice_words(self.karma_dice)} with Karma")
        if self.burn:
            pools.burn(sheet, self.burn, "burn")
            table.say(f"burned {self.burn} Karma Pool for a lower target number")

    def apply(self, table: Seat) -> None:
        sheet, plan = table.sheet, self.plan(table)
        self.check(sheet, plan)
        self.pay(table, plan)
        count, target, modifier = self.figures(sheet, plan)
        rolled = table.log_roll(plan.label, expression_for(count, target, modifier), self.faces)
        terms = self.terms(sheet, plan, veiled=plan.veiled)
        if is_npc(table) or plan.veiled:
            rolled.notation = f"{count}d6"
        throw = Throw(
            target=target,
            modifier=modifier,
            terms=dice_words(count) if is_npc(table) else terms,
            veiled=plan.veiled,
            values=values_of(rolled.result),
            botch="stands" if rolled.result.flags else "",
            karma_left=pools.karma_left(sheet),
            has_karma=pools.permanent(sheet) > 0,
            contest=plan.contest,
            holder=plan.holder,
            part=plan.part,
        )
        if throw.contest and plan.part == "lead":
            throw.contest.id = rolled.id
        contests.keep(table, rolled, throw)

    def draw(self, table: Seat) -> Panel:
        sheet, plan = table.sheet, self.plan(table)
        count, target, modifier = self.figures(sheet, plan)
        veiled = plan.veiled and not table.is_gm
        blocks: list[Block] = [Text(self.terms(sheet, plan, veiled=veiled), muted=True)]
        if 1 <= count <= limits.DICE and not veiled:
            blocks.append(chances(plan, expression_for(count, target, modifier)))
        if (state := wounds.condition(sheet)) and plan.feels_wounds:
            blocks.append(Text(f"{table.sheet.name} is {state}, and cannot act.", tone="harm"))
        blocks += [*self.questions(table, plan), *self.additions(sheet, plan), REAL_DICE]
        warning = f"Burn {self.burn} Karma Pool for good?" if self.burn else ""
        roll = Button("Roll", Submit(confirm=warning), primary=True)
        return Panel(plan.label, blocks, dice_words(count), Do(self.name, rolls=True), [roll])

    def additions(self, sheet: Sheet, plan: Plan) -> Iterator[Block]:
        usable = plan.usable(sheet)
        if pool := self.chosen_pool(sheet, plan):
            if len(usable) > 1:
                options = {str(each): f"{each.title()} {pools.left(sheet, each)}" for each in usable}
                yield Pick("pool", "Pool", options, pool)
            most = plan.most_from(sheet, pool)
            yield Stepper("pool_dice", f"{pools.name_of(pool)} (max {most})", self.pool_dice, 0, most)
        if not plan.typed_target or self.modifier:
            yield Stepper("modifier", "TN modifier", self.modifier, -20, 20)
        yield Stepper("extra", "Other dice", self.extra, -20, 20)
        if (most := min(pools.karma_left(sheet), plan.trait.rating)) or self.karma_dice:
            yield Stepper("karma_dice", f"Karma dice (max {most})", self.karma_dice, 0, most)
        if (most := pools.permanent(sheet)) or self.burn:
            yield Stepper("burn", "Burn Karma for good: −1\N{NO-BREAK SPACE}TN", self.burn, 0, most)
