"""The values of homebrew, as people type them, held to what the engine can play."""

import re
from typing import Annotated, Any

from pydantic import AfterValidator, BeforeValidator, ConfigDict, Field, field_validator

from sixthworld.rules import dice
from sixthworld.rules.fields import MINUSES, Count, clean_line, clean_prose, fold
from sixthworld.rules.sixth_world.effects import STATS
from sixthworld.rules.sixth_world.workshop.references import answerable
from sixthworld.rules.table import Record

LIST_LIMIT, TEXT_LIMIT, MOST_ADDED = 60, 5_000, 20
WORD = re.compile(r"\w[\w-]{0,59}")
CLAUSE = re.compile(r"!?[\w:+{}-]{1,80}(\|!?[\w:+{}-]{1,80}){0,9}")
DICE = re.compile(r"\d{1,2}d\d{1,3}[bw]?")
NUMBER = re.compile(r"-?[0-9]{1,3}")
NAMES = (*STATS, "amount", "halfamount", "cost")
KEYWORDS = (
    "id", "do", "what", "to", "until", "modify", "swap", "cost", "phase", "scope", "grant", "offers", "moves",
    "more_moves", "tags", "roll", "source", "target", "choices_from", "amount", "counts_as", "builds_on",
    "fits", "includes", "gear", "paired", "stats", "kind", "range", "key",
)  # fmt: skip


def folded(value: Any) -> Any:
    if isinstance(value, list):
        return [folded(each) for each in value]
    return fold(value) if isinstance(value, str) else value


class Checked(Record):
    model_config = ConfigDict(coerce_numbers_to_str=True, defer_build=True)

    keywords = field_validator(*KEYWORDS, mode="before", check_fields=False)(folded)


def word(text: str) -> str:
    if not WORD.fullmatch(text := fold(text)):
        raise ValueError("Use up to 60 letters, digits and hyphens, with no spaces.")
    return text


def clause(text: str) -> str:
    if not CLAUSE.fullmatch(text := re.sub(r" ?([|!:]) ?", r"\1", fold(text))):
        raise ValueError("A condition is a tag, with ! for “not” and | for “or”.")
    return text


def summed(typed: Any, names: tuple[str, ...], advice: str) -> int | str:
    """A whole number, or else a sum in the one spelling that the engine reads."""
    text = fold(str(typed)).translate(MINUSES).replace(" ", "").removeprefix("+")
    terms = re.sub(r"(?<!\w)d(?=\d)", "1d", text).replace("-", "+-").removeprefix("+").split("+")
    if len(terms) > 4 or not all(DICE.fullmatch(t) or NUMBER.fullmatch(t) or t in names for t in terms):
        raise ValueError(advice)
    if all(map(NUMBER.fullmatch, terms)):
        return sum(map(int, terms))
    terms.sort(key=lambda term: term.startswith("-"))
    try:
        dice.parse("+".join(filter(DICE.fullmatch, terms)) or "1d6")
    except dice.DiceError as error:
        raise ValueError(error.message) from None
    return "+".join(terms).replace("+-", "-")


def amount(typed: Any) -> int | str:
    total = summed(typed, NAMES, "Type a number, dice or a sum, such as 2, 1d6 or 1d4+skilled.")
    if isinstance(total, int) and not 0 <= total <= 365:
        raise ValueError("Choose a number from 0 to 365.")
    return total


def bonus(typed: Any) -> int | str:
    if folded(typed) in ("mask", "hardening", "sensors"):
        return fold(typed)
    total = summed(typed, (), "Type a number, such as 1 or −2, or for damage dice, such as 1d6.")
    if isinstance(total, int) and abs(total) > MOST_ADDED:
        raise ValueError(f"Choose a number from −{MOST_ADDED} to {MOST_ADDED}.")
    return total


def damage(typed: Any) -> str:
    total = summed(typed, (), "Damage is plain dice, such as 1d8+1 or 2d6b.") if str(typed).strip() else ""
    if isinstance(total, int):
        raise ValueError("Damage needs a die, such as 1d8+1 or 2d6b.")
    return total


def distinct(words: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(words))


def with_own_ids(things: tuple[Any, ...]) -> tuple[Any, ...]:
    if len({thing.id for thing in things}) < len(things):
        raise ValueError("Two of these have the same id.")
    return things


Few = Field(max_length=LIST_LIMIT)
Word = Annotated[str, AfterValidator(word)]
Words = Annotated[tuple[Word, ...], Few, AfterValidator(distinct)]
Text = Annotated[str, Field(max_length=TEXT_LIMIT), AfterValidator(clean_prose), AfterValidator(str.strip)]
Phrase = Annotated[str, Field(max_length=40), AfterValidator(clean_line)]
Condition = Annotated[tuple[Annotated[str, AfterValidator(clause)], ...], Few, AfterValidator(answerable)]
Quantity = Annotated[int | str, BeforeValidator(amount)]
Bonus = Annotated[int | str, BeforeValidator(bonus)]
Dice = Annotated[str, BeforeValidator(damage)]
Handful = Annotated[Count, Field(le=10)]
