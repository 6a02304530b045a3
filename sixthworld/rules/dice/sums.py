"""Dice and numbers added up, as for damage, money and initiative."""

from dataclasses import dataclass
from functools import reduce
from math import gcd, prod
from typing import ClassVar, Self

from sixthworld.rules.dice import counting, limits
from sixthworld.rules.dice.errors import DiceError
from sixthworld.rules.dice.faces import Faces
from sixthworld.rules.dice.results import Group, Odds, Result
from sixthworld.rules.dice.terms import Term, parse_multiplier
from sixthworld.rules.dice.text import signed
from sixthworld.rules.dice.tokens import Tokens

A_ROLL = "a roll such as 2d6+1, move +1, sr4 10, sr3 6 tn 4 or fate +3"


def _parse_part(tokens: Tokens, sign: int, meaning: str) -> Term | int:
    position = tokens.position
    number = 1 if tokens.at("d") else tokens.digits(meaning)
    if tokens.take("d"):
        return Term.parse(tokens, limits.COUNT.check(number, position), sign)
    return limits.MODIFIER.check(sign * number * parse_multiplier(tokens), position)


def _different_totals(terms: list[Term]) -> int:
    """An upper bound: totals are no more than the combinations of terms, nor than their range holds."""
    spacing = gcd(*(term.factor for term in terms)) or 1
    in_range = sum(term.steps * abs(term.factor) for term in terms) // spacing + 1
    return min(in_range, prod(term.steps + 1 for term in terms))


def _excess(terms: list[Term], modifier: int) -> str:
    """The limit that a sum is past, if any."""
    if len(terms) > limits.TERMS:
        return f"{limits.TERMS} groups of dice"
    if sum(term.count for term in terms) > limits.DICE:
        return f"{limits.DICE} dice"
    if _different_totals(terms) > limits.DIFFERENT_TOTALS:
        return f"{limits.DIFFERENT_TOTALS:,} different totals"
    if abs(modifier) > limits.MODIFIER.highest:
        return f"{limits.MODIFIER.highest:,} for the modifier"
    if sum(term.keep * term.shape[-1] * abs(term.factor) for term in terms) + abs(modifier) > limits.TOTAL:
        return f"{limits.TOTAL:,} for the total"
    return ""


@dataclass(frozen=True)
class Sum:
    kind: ClassVar[str] = "sum"

    terms: tuple[Term, ...]
    modifier: int = 0

    @classmethod
    def parse(cls, tokens: Tokens) -> Self:
        terms: list[Term] = []
        modifier = 0
        start = tokens.position
        sign, meaning = tokens.sign() or 1, A_ROLL
        while sign:
            position = tokens.position
            part = _parse_part(tokens, sign, meaning)
            if isinstance(part, Term):
                terms.append(part)
            else:
                modifier += part
            if limit := _excess(terms, modifier):
                message = f"{tokens.since(position)} takes the roll past the limit of {limit}."
                raise DiceError(message, position)
            sign, meaning = tokens.sign(), "dice or a number"
        if not terms:
            tokens.finish()
            raise DiceError(f"{tokens.since(start)} has no dice: expected {A_ROLL}.", start)
        return cls(tuple(terms), modifier)

    def __str__(self) -> str:
        dice = "".join(f"+{term}" if term.factor > 0 else str(term) for term in self.terms)
        return dice.removeprefix("+") + signed(self.modifier)

    def resolve(self, faces: Faces) -> Result:
        total, groups = self.modifier, []
        for term in self.terms:
            value, dice = term.score(faces.throw(term.count, term.shape))
            total += value
            groups.append(Group(str(term), dice))
        return Result(dice=faces.thrown, total=total, groups=tuple(groups))

    def odds(self) -> Odds:
        ways = reduce(counting.plus, (term.ways() for term in self.terms))
        return Odds(totals=counting.chances(ways, self.modifier))
