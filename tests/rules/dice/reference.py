"""The same odds worked out by icepool, for the tests to check against and the benchmark to race."""

from fractions import Fraction

from icepool import Die, Vector

from sixthworld.rules.dice import Odds
from sixthworld.rules.dice.sr3 import Sr3Open


def icepool_odds(expression):
    if isinstance(expression, Sr3Open):
        return open_test(expression)
    return {"sum": total, "move": move, "sr4": sr4, "sr3": sr3, "fate": fate}[expression.kind](expression)


def d(sides):
    # icepool's own d6 is shared, and remembers its sums.
    return Die(range(1, sides + 1))


def chances(die):
    return {outcome: Fraction(ways, die.denominator()) for outcome, ways in die.items() if ways}


def threshold(die, needed):
    success = die.probability(">=", needed)
    return {"success": success, "failure": 1 - success}


def opposed(net):
    success, tie = net.probability(">", 0), net.probability(0)
    return {"success": success, "tie": tie, "failure": 1 - success - tie}


def handful(term):
    die = Die(term.shape)
    if term.keep == term.count:
        die = term.count @ die
    else:
        die = (die.lowest if term.worst else die.highest)(term.count, term.keep)
    return die if term.factor == 1 else die * term.factor


def total(expression):
    first, *rest = map(handful, expression.terms)
    die = sum(rest, first)
    return Odds(chances(die + expression.modifier if expression.modifier else die))


def move(expression):
    dice = 2 @ d(6)
    die = dice + expression.modifier
    if expression.boosted or expression.glitched:
        die = die.clip(7 if expression.boosted else None, 9 if expression.glitched else None)
    strong, miss = die.probability(">=", 10), die.probability("<=", 6)
    outcomes = {"strong": strong, "weak": 1 - strong - miss, "miss": miss}
    return Odds(chances(die), outcomes, {"snake-eyes": dice.probability(2)})


def sr4(expression):
    pool, hit = expression.pool, Die([0, 0, 1])
    hits, half = pool @ hit, max(1, (pool + 1) // 2)
    # With no hits, each die is in effect a d4.
    flags = {
        "glitch": (pool @ Die({0: 5, 1: 1})).probability(">=", half),
        "critical-glitch": hits.probability(0) * (pool @ Die({0: 3, 1: 1})).probability(">=", half),
    }
    if expression.opponent is None:
        return Odds(chances(hits), threshold(hits, expression.threshold), flags)
    net = hits - expression.opponent @ hit
    return Odds(chances(net), opposed(net), flags)


def successes(pool):
    return pool.count @ d(6).explode(depth=(pool.target - 1) // 6).map(lambda n: int(n >= pool.target))


def botch(count):
    return {"botch": Fraction(1, 6) ** count if count else Fraction(0)}


def sr3(expression):
    own = successes(expression.pool)
    if expression.opponent is None:
        return Odds(chances(own), threshold(own, 1), botch(expression.pool.count))
    net = own - successes(expression.opponent)
    return Odds(chances(net), opposed(net), botch(expression.pool.count))


def open_test(expression):
    best = d(6).explode(depth=5).clip(None, 31).highest(expression.count)
    best = best + expression.modifier if expression.modifier else best
    return Odds(chances(best), flags=botch(expression.count))


def fate_side(side, counting):
    """A die of pairs: the total, and the stress added or absorbed."""
    automatic, coloured = 0, side.rating
    while coloured > 4:
        automatic, coloured = automatic + 1, coloured - 3
    plain = Die([Vector((face, 0)) for face in (-1, 0, 1)])
    marked = Die([Vector((face, int(face == counting))) for face in (-1, 0, 1)])
    return coloured @ marked + (4 - coloured) @ plain + Vector((side.skill, automatic))


def fate(expression):
    if expression.opponent is None:
        return Odds(chances(4 @ Die([-1, 0, 1]) + expression.side.skill))
    net = fate_side(expression.side, 1) - fate_side(expression.opponent, -1)
    shifts = net.marginals[0]
    stress = net.map(lambda shifts, extra: max(0, shifts + extra) if shifts > 0 else 0, star=True)
    return Odds(chances(shifts), opposed(shifts), stress=chances(stress))
