"""`sixthworld roll` and `sixthworld odds`. They import no Django and open no file, so they start at once."""

import json
import re
import signal
import sys
from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from random import SystemRandom

from sixthworld.dice.forecast import forecast
from sixthworld.dice.wording import Spread, figure, name_of, percent, verdict, what_is_counted
from sixthworld.rules import dice
from sixthworld.rules.dice.text import quote
from sixthworld.rules.refusal import Refusal

HELP = """\
usage: sixthworld roll EXPR [--dice FACES] [--json]
       sixthworld odds EXPR [--json]

  2d6+1   2d8w   3d6kh2   3d6 x 250   4dF+2             sums; b is the best die and w the worst
  move +1   move -1 boosted   move +2 glitched          Sixth World and Gizen
  "sr4 10 (2)"   sr4 9 vs 6                             Shadowrun 4
  sr3 6 tn 9   sr3 5 open   sr3 6 tn 4 vs 5 tn 5        Shadowrun 3
  fate +3   fate +4 red 2 vs +3 blue 2                  Fate

  --dice FACES   read real dice, such as 3,5 or +,-,0,-: the pool first, then each round of
                 rerolled sixes from left to right, then the opponent's dice
  --json         print JSON, with odds as exact fractions"""

OPTION = re.compile(r"--[a-z]")
MARKS = {"": "{}", "hit": "[{}]", "one": "{}!", "dropped": "({})", "red": "{}r", "blue": "{}b"}
LONGEST_BAR = 30
PLAIN = str.maketrans("−·", "-|")  # ASCII, which any terminal can show


@dataclass
class Order:
    notation: str = ""
    faces: str | None = None
    as_json: bool = False


def run(command: str, arguments: list[str]) -> None:
    if hasattr(signal, "SIGPIPE"):
        signal.signal(signal.SIGPIPE, signal.SIG_DFL)  # `| head` ends us quietly
    if {"-h", "--help"} & set(arguments):
        return print(HELP)
    try:
        order = read_arguments(command, arguments)
        report = roll(order) if command == "roll" else odds(order)
    except Refusal as refusal:
        sys.exit(f"sixthworld {command}: {refusal.message}")
    print(report.translate(PLAIN))


def read_arguments(command: str, arguments: list[str]) -> Order:
    """Not argparse, which takes `-1d4` and the faces `--+0` for options."""
    order, words, remaining = Order(), [], iter(arguments)
    for argument in remaining:
        option, has_value, value = argument.partition("=")
        if option == "--dice" and command == "roll":
            order.faces = value if has_value else next(remaining, None)
            if order.faces is None or OPTION.match(order.faces):
                raise Refusal("--dice needs the faces, such as --dice 3,5.")
        elif argument == "--json":
            order.as_json = True
        elif OPTION.match(argument):
            raise Refusal(f"There is no option {quote(argument)}. See sixthworld {command} --help.")
        elif argument != "--":
            words.append(argument)
    order.notation = " ".join(words)
    return order


def roll(order: Order) -> str:
    expression, by_hand = dice.parse(order.notation), order.faces is not None
    result = dice.read(expression, order.faces or "") if by_hand else dice.roll(expression, SystemRandom())
    if order.as_json:
        keys = ("dice", "total", "outcome", "flags", "stress", "detail")
        values = {key: getattr(result, key) for key in keys}
        return json.dumps({"notation": str(expression), **values, "by_hand": by_hand})
    total = f"{what_is_counted(expression)}: {figure(result.total)}"
    return "\n".join(
        [
            f"{expression} (entered by hand)" if by_hand else str(expression),
            *map(drawn_group, result.groups),
            " · ".join(filter(None, (total, verdict(result), result.detail))),
        ]
    )


def drawn_group(group: dice.Group) -> str:
    faces = " ".join(MARKS[die.mark].format(die.text) for die in group.dice) or "no dice"
    return f"  {group.label}: {faces}" if group.label else f"  {faces}"


def odds(order: Order) -> str:
    ahead = forecast(dice.parse(order.notation))
    if order.as_json:
        keys = ("totals", "outcomes", "flags", "stress")
        values = {key: exact(getattr(ahead.odds, key)) for key in keys}
        return json.dumps({"notation": ahead.notation, **values, "note": ahead.odds.note})
    named = ahead.odds.outcomes | ahead.side_effects
    heading = [ahead.notation, *(f"  {percent(chance):>6}  {name_of(key)}" for key, chance in named.items())]
    return "\n\n".join(filter(None, ["\n".join(heading), *map(drawn_spread, ahead.spreads), ahead.odds.note]))


def exact(chances: Mapping[object, Fraction]) -> dict[str, str]:
    return {str(key): str(chance) for key, chance in chances.items()}


def drawn_spread(spread: Spread) -> str:
    width = max(len(bar.label) for bar in spread.bars)
    lines = [spread.summary, f"  {'':{width}}  chance  at least"]
    for bar in spread.bars:
        figures = f"{bar.label:>{width}}  {percent(bar.chance):>6}  {percent(bar.at_least):>8}"
        lines.append(f"  {figures}  {'#' * round(bar.height * LONGEST_BAR)}".rstrip())
    return "\n".join(lines)
