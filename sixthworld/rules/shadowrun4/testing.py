"""A sheet's own tests: against a threshold, against others, and the other side's answer."""

from dataclasses import replace
from typing import Any

from sixthworld.rules.dice import outcomes
from sixthworld.rules.dice.sr4 import Sr4
from sixthworld.rules.fields import Id, Input, Label, Line, Signed, joined
from sixthworld.rules.forms import title_of
from sixthworld.rules.game import Command
from sixthworld.rules.refusal import Refusal
from sixthworld.rules.shadowrun4.aids import Aided
from sixthworld.rules.shadowrun4.catalogue import catalogue, key_of, listed_skill
from sixthworld.rules.shadowrun4.pools import Plus, Pool, Test, best_of
from sixthworld.rules.shadowrun4.scene import (
    AVERAGE_THRESHOLD,
    Contest,
    Ids,
    Threshold,
    check_room,
    names,
    scene_of,
)
from sixthworld.rules.shadowrun4.throws import count_hits, hits, throw
from sixthworld.rules.table import Rolled, Table
from sixthworld.rules.things import maybe

BOTH_SIDES = "on both sides"


class Choosing(Input):
    test: Label = ""
    plus: Plus = ""
    modifier: Signed = 0

    @property
    def chosen(self) -> Test:
        if not self.test:
            raise Refusal("Choose a skill or an attribute.", "test")
        return Test(lead=self.test, plus=self.plus)


class Judging(Choosing):
    threshold: Threshold = 1
    average: bool = False

    @property
    def needed(self) -> int:
        return AVERAGE_THRESHOLD if self.average else self.threshold


class Attempt(Judging, Aided):
    """What the roll and its drawer both know."""

    using: Id = ""  # a weapon or a spell
    opposed: bool = False
    against: Ids = []
    their_test: Label = ""
    their_plus: Plus = ""
    shared: Signed = 0

    def pool(self, table: Table[Any]) -> Pool:
        pool = self.aided(self.chosen.pool(table.sheet), table.sheet, self.chosen)
        # What an NPC carries is for the GM to tell.
        if table.chair != "foe" and (thing := maybe(table.sheet.arms, self.using)):
            pool = replace(pool, name=joined(title_of(thing), thing.effect))
        return pool.plus("modifier", self.modifier).plus(BOTH_SIDES, self.shared if self.opposed else 0)

    def answer(self, table: Table[Any]) -> Test:
        """Unless told otherwise, the other side rolls the usual counter, or else the same test."""
        if self.their_test:
            return Test(lead=self.their_test, plus=self.their_plus).for_anybody(table.sheet)
        return self.usual_answer(table)

    def usual_answer(self, table: Table[Any]) -> Test:
        own = self.chosen.for_anybody(table.sheet)
        counter = key_of(catalogue().counters, listed_skill(own.lead))
        if not counter and maybe(table.sheet.weapons, self.using):
            counter = "reaction"  # nobody answers a weapon with the same one
        return Test(lead=counter).for_anybody(table.sheet) if counter else own

    def opponents(self, table: Table[Any]) -> list[str]:
        return [each for each in table.cast if each in self.against and each != table.id]

    def their_pool(self, table: Table[Any]) -> Pool:
        _, pool = best_of([table.reach(each) for each in self.opponents(table)], self.answer(table))
        return pool.plus(BOTH_SIDES, self.shared)


class Roll(Attempt, Command):
    faces: Line = ""

    def apply(self, table: Table[Any]) -> None:
        pool = self.pool(table)
        if not self.opposed:
            throw(table, pool, Sr4(pool.dice, self.needed), self.faces)
        elif not self.opponents(table):
            raise Refusal("Choose who opposes this test.", "opposed")
        elif table.chair == "hidden foe":
            self.roll_both_sides(table, pool)
        else:
            self.challenge(table, pool)

    def roll_both_sides(self, table: Table[Any], pool: Pool) -> None:
        """Asking a player for their roll would give the NPC away."""
        theirs = self.their_pool(table)
        rolled = throw(table, pool, Sr4(pool.dice, opponent=theirs.dice), self.faces)
        rolled.card.text = f"Against {names(table, self.opponents(table))}: {theirs.name}."

    def challenge(self, table: Table[Any], pool: Pool) -> None:
        scene, against = scene_of(table), self.opponents(table)
        scene.contests = open_contests(table)
        check_room(scene.contests)
        rolled = count_hits(table, pool, self.faces)
        rolled.card.text = f"Opposed by {names(table, against)}."
        scene.contests.append(
            Contest(
                id=rolled.id,
                actor=table.id,
                hits=rolled.result.total,
                against=against,
                test=self.answer(table),
                modifier=self.shared,
            )
        )


def open_contests(table: Table[Any]) -> list[Contest]:
    """Those with both sides still in the scene."""
    cast = table.cast
    return [each for each in scene_of(table).contests if each.actor in cast and cast.keys() & each.against]


def contest_in(table: Table[Any], contest_id: str, *, tied: bool = False) -> Contest:
    """With no id, the oldest."""
    for contest in open_contests(table):
        if contest_id in ("", contest.id) and bool(contest.tied_with) == tied:
            return contest
    raise Refusal("That opposed test has been settled already.")


def may_resist(table: Table[Any], contest: Contest) -> bool:
    """A group with an NPC in it is the GM's to roll, because its pool may be that NPC's."""
    if table.directs:
        return True
    cast = table.cast
    others = [each for each in contest.against if each in cast and each != table.id]
    return table.id in contest.against and table.id in cast and all(each in table.crew for each in others)


class Resisting(Choosing, Aided):
    contest: Id = ""

    def test_for(self, contest: Contest) -> Test:
        return self.chosen if self.test else contest.test

    def side(self, table: Table[Any]) -> tuple[Contest, Table[Any], Pool]:
        """The contest, the chair that rolls for its other side, and that side's pool."""
        contest = contest_in(table, self.contest)
        if not may_resist(table, contest):
            raise Refusal("That roll is somebody else’s to make.")
        group = [table.reach(each) for each in table.cast if each in contest.against]
        best, pool = best_of(group, self.test_for(contest))
        if len(contest.against) == 1:
            pool = self.aided(pool, best.sheet, self.test_for(contest))
        pool = pool.plus(BOTH_SIDES, contest.modifier).plus("modifier", self.modifier)
        return contest, best if table.chair == "scene" else table, pool


class Resist(Resisting, Command):
    faces: Line = ""

    def apply(self, table: Table[Any]) -> None:
        contest, chair, pool = self.side(table)
        answer = count_hits(chair, pool, self.faces)
        answer.card.text = f"Opposing {names(table, [contest.actor])}."
        judge(answer, contest.hits)
        judge(table.roll(contest.id), answer.result.total)
        if answer.result.total == contest.hits:
            contest.tied_with = answer.id
        else:
            scene_of(table).contests.remove(contest)


def judge(rolled: Rolled, opposing: int) -> None:
    net = rolled.result.total - opposing
    margin = "a stalemate" if net == 0 else f"{'wins' if net > 0 else 'loses'} by {abs(net)}"
    detail = f"{hits(rolled.result.total)} against {opposing}: {margin}"
    rolled.result = replace(rolled.result, outcome=outcomes.against_opponent(net), detail=detail)


class BreakTie(Command):
    """When the GM needs a result from a stalemate, the defender has it."""

    contest: Id = ""

    def apply(self, table: Table[Any]) -> None:
        contest = contest_in(table, self.contest, tied=True)
        for roll_id, outcome in ((contest.id, "failure"), (contest.tied_with, "success")):
            rolled = table.roll(roll_id)
            detail = f"{hits(contest.hits)} each: the defender wins"
            rolled.result = replace(rolled.result, outcome=outcome, detail=detail)
        scene_of(table).contests.remove(contest)
        table.say(f"gives a tie to the defender, {names(table, contest.against)}")
