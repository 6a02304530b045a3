"""What a test remembers of itself, so that Karma can change it afterwards."""

from typing import Literal

from sixthworld.rules import dice
from sixthworld.rules.dice import limits, outcomes
from sixthworld.rules.dice.sr3 import LOWEST_TARGET, Pool, Sr3, Sr3Open
from sixthworld.rules.dice.text import counted
from sixthworld.rules.fields import joined, plural
from sixthworld.rules.shadowrun3.sheet import Contest
from sixthworld.rules.table import Record

Part = Literal["lead", "dodge", "answer"]


class Throw(Record):
    target: int | None = None  # None in an open test
    terms: str
    modifier: int = 0  # of an open test's highest die
    veiled: bool = False  # players may not read the target number
    values: list[int] = []
    rerolls: int = 0
    bought: int = 0  # successes, with burned Karma
    botch: Literal["", "stands", "avoided"] = ""
    karma_left: int = 0  # at the roller's last tap, so that the card offers only what they can pay for
    has_karma: bool = True  # any permanent pool, likewise
    notes: list[str] = []
    contest: Contest | None = None  # as it stood at the last change
    holder: str = ""  # the sheet that the contest waits on
    part: Part = "lead"
    ended: str = ""  # how the contest did

    @property
    def failures(self) -> list[int]:
        """In an open test, every die is thrown again."""
        return [value for value in self.values if self.target is None or value < self.target]

    @property
    def natural(self) -> int:
        return len(self.values) - len(self.failures)

    @property
    def successes(self) -> int:
        return self.natural + self.bought

    @property
    def reroll_cost(self) -> int:
        return self.rerolls + 1

    @property
    def can_reroll(self) -> bool:
        return bool(self.failures) and not self.botch

    @property
    def reroll_words(self) -> str:
        return "Reroll all" if self.target is None else f"Reroll {plural(len(self.failures), 'failure')}"

    def result(self, faces: tuple[int, ...]) -> dice.Result:
        """Of a test with a target number."""
        _, drawn = Pool(len(self.values), self.target or 0).score(tuple(self.values))
        detail = joined(successes_words(self.successes), f"{self.bought} bought" if self.bought else "")
        outcome = outcomes.against_threshold(self.successes, 1)
        return dice.Result(faces, self.successes, outcome, (), (dice.Group("", drawn),), detail)


def within_limits(target: int) -> int:
    return min(max(LOWEST_TARGET, target), limits.TARGET.highest)


def expression_for(count: int, target: int | None, modifier: int = 0) -> dice.Expression:
    return Sr3Open(count, modifier) if target is None else Sr3(Pool(count, target))


def values_of(result: dice.Result) -> list[int]:
    """With each six's rerolls added in."""
    return [int(die.text) for die in result.groups[0].dice]


def successes_words(count: int) -> str:
    return counted(count, "success", "successes")
