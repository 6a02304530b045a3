"""The tray's tabs: what each shows, and the notation that it composes."""

from dataclasses import replace
from functools import cache

from sixthworld.dice.controls import Choice, Part, Sent, Stepper, Tick, Typed, starting_values
from sixthworld.rules import dice
from sixthworld.rules.dice import limits
from sixthworld.rules.dice.limits import Limit

SHAPES = {sides: Part(f"d{sides}", f"d{sides}") for sides in ("4", "6", "8", "10", "12", "20", "100", "F")}
KEPT = Limit("the number of dice to keep", 1, limits.DICE)

KEEP = Choice(
    "keep",
    "Keep",
    "all",
    {
        "all": Part("All", ""),
        "best": Part("The best", "kh{}", Stepper("keep_best", "How many", 1, KEPT)),
        "worst": Part("The worst", "kl{}", Stepper("keep_worst", "How many", 1, KEPT)),
    },
)
OTHER_DICE = Choice(
    "other",
    "Other dice",
    "none",
    {"none": Part("None", "")}
    | {
        key: Part(
            key.capitalize(),
            sign + "{}{}",
            Stepper(f"{key}_count", f"Dice to {key}", 1, limits.COUNT),
            Choice(f"{key}_sides", f"Die to {key}", "4", SHAPES),
        )
        for key, sign in (("add", "+"), ("subtract", "-"))
    },
)
SUM = Part(
    "Dice",
    "{0}{1}{3}{2:+}",
    Stepper("count", "Number of dice", 2, limits.COUNT),
    Choice("sides", "Die", "6", SHAPES),
    Stepper("plus", "Modifier", 0, limits.MODIFIER),
    Part(
        "Best, worst, multiply, other dice",
        "{}x{}{}",
        KEEP,
        Stepper("times", "Multiply by", 1, limits.MULTIPLIER),
        OTHER_DICE,
    ),
)

MOVE = Part(
    "Move",
    "move {:+} {} {}",
    Stepper("move_plus", "Modifier", 0, limits.MODIFIER),
    Tick("boosted", "Boosted", "cannot miss"),
    Tick("glitched", "Glitched", "a weak hit at best"),
)

SR4_AGAINST = {
    "threshold": Part("Threshold", "({})", Stepper("sr4_threshold", "Hits needed", 1, limits.THRESHOLD)),
    "opposed": Part("Opposed", "vs {}", Stepper("sr4_opponent", "Opposing pool", 6, limits.POOL)),
}
SR4 = Part(
    "SR4",
    "sr4 {} {}",
    Stepper("sr4_pool", "Pool", 6, limits.POOL),
    Choice("sr4_test", "Test", "threshold", SR4_AGAINST),
)

SR3_AGAINST = {
    "target": Part("Target", "tn {}", Stepper("sr3_target", "Target number", 4, limits.TARGET)),
    "opposed": Part(
        "Opposed",
        "tn {} vs {} tn {}",
        Stepper("sr3_own_target", "Your target", 4, limits.TARGET),
        Stepper("sr3_opponent", "Opposing pool", 4, limits.POOL),
        Stepper("sr3_opposing_target", "Opposing target", 4, limits.TARGET),
    ),
    "open": Part("Open", "open {:+}", Stepper("sr3_plus", "Modifier", 0, limits.MODIFIER)),
}
SR3 = Part(
    "SR3",
    "sr3 {} {}",
    Stepper("sr3_pool", "Pool", 4, limits.POOL),
    Choice("sr3_test", "Test", "target", SR3_AGAINST),
)

FATE_AGAINST = {
    "plain": Part("Plain", ""),
    "attack": Part("Attack", "red {}", Stepper("fate_red", "Red dice", 0, limits.RATING)),
    "defend": Part("Defend", "blue {}", Stepper("fate_blue", "Blue dice", 0, limits.RATING)),
    "opposed": Part(
        "Opposed",
        "red {} vs {:+} blue {}",
        Stepper("fate_own_red", "Your red dice", 0, limits.RATING),
        Stepper("fate_opponent", "Opposing skill", 0, limits.MODIFIER),
        Stepper("fate_opposing_blue", "Opposing blue dice", 0, limits.RATING),
    ),
}
FATE = Part(
    "Fate",
    "fate {:+} {}",
    Stepper("fate_skill", "Skill", 0, limits.MODIFIER),
    Choice("fate_test", "Test", "plain", FATE_AGAINST),
)

NOTATION = Typed("notation", "Notation", "2d6+1, move −1, sr4 10 (2), fate +3")
BUILDERS = {"sum": SUM, "move": MOVE, "sr4": SR4, "sr3": SR3, "fate": FATE}
TABS = Choice("tab", "Kind of roll", "sum", BUILDERS | {"typed": Part("Type", "{}", NOTATION)})


def compose(sent: Sent) -> dice.Expression:
    """The roll that a tray describes. With no tab, it is the typed notation."""
    tab = TABS.chosen({TABS.name: "typed", **sent})
    try:
        return dice.parse(tab.read(sent))
    except dice.DiceError as error:
        # Values that are each in range can only clash over the number of dice, which comes first.
        error.field = getattr(tab.controls[0], "name", "")
        raise


@cache
def opened_on(tab: str) -> tuple[Choice, dice.Expression]:
    """A tray that has not been touched, and the roll that it describes."""
    tabs = replace(TABS, start=tab)
    return tabs, compose(starting_values(tabs))
