"""The inputs and buttons that the drawers before a roll are made of."""

from collections.abc import Iterator

from sixthworld.rules import dice
from sixthworld.rules.blocks import (
    Block,
    Button,
    Do,
    Open,
    Pick,
    Stepper,
    Submit,
    Text,
    Tick,
)
from sixthworld.rules.dice import limits
from sixthworld.rules.dice.sr4 import Sr4
from sixthworld.rules.editions import dice_words
from sixthworld.rules.fields import fold, joined
from sixthworld.rules.forms import title_of
from sixthworld.rules.layouts import Panel
from sixthworld.rules.rolling import REAL_DICE
from sixthworld.rules.shadowrun4.aids import Aided, aids_for
from sixthworld.rules.shadowrun4.catalogue import catalogue
from sixthworld.rules.shadowrun4.pools import Pool, Test
from sixthworld.rules.shadowrun4.scene import AVERAGE_THRESHOLD
from sixthworld.rules.shadowrun4.sheet import ATTRIBUTES, Sheet

ROLL = Button("Roll", Submit(), primary=True)
ATTRIBUTE_NAMES: dict[str, str] = {each: each.title() for each in ATTRIBUTES}


def roll_panel(pool: Pool, blocks: list[Block], command: Do, *buttons: Button) -> Panel:
    return Panel(pool.name, [*blocks, REAL_DICE], dice_words(pool.dice), command, [*buttons, ROLL])


def at_average(verb: str) -> Button:
    return Button(f"{verb} at average ({AVERAGE_THRESHOLD})", Submit("average", "true"))


def roll_buttons(command: str, arguments: dict[str, str], name: str) -> list[Button]:
    return [
        Button("Roll", Do(command, arguments, rolls=True), spoken=f"Roll for {name}"),
        Button("Adjust", Open(command, arguments), spoken=f"Adjust the roll for {name}"),
    ]


def parts(pool: Pool) -> Text:
    flags = dice.odds(Sr4(pool.dice)).flags
    return Text(joined(pool.terms, f"{float(flags['glitch']):.1%} to glitch"), muted=True)


def modifier_input(value: int, label: str = "Modifier", name: str = "modifier") -> Stepper:
    return Stepper(name, label, value, -99, 99)


def aid_inputs(ticked: Aided, sheet: Sheet, test: Test) -> Iterator[Tick]:
    for aid in aids_for(sheet, test):
        yield Tick(aid.name, aid.label, checked=getattr(ticked, aid.name), note=f"+{aid.dice}, our default")


def threshold_input(value: int) -> Stepper:
    return Stepper("threshold", "Threshold", value, limits.THRESHOLD.lowest, limits.THRESHOLD.highest)


def leads(sheet: Sheet) -> dict[str, str]:
    """The sheet's skills, the attributes, and the skills that it would default on."""
    own = {skill.id: joined(title_of(skill), skill.specialty) for skill in sheet.skills}
    known = {fold(skill.name) for skill in sheet.skills}
    others = {name: f"{name} (defaulting)" for name in catalogue().skills if fold(name) not in known}
    return own | ATTRIBUTE_NAMES | others


def leads_by_name(sheet: Sheet) -> dict[str, str]:
    skills = sorted({*catalogue().skills, *(skill.name for skill in sheet.skills if skill.name)}, key=fold)
    return {name: name for name in skills} | ATTRIBUTE_NAMES


def choice_of(test: Test, options: dict[str, str], label: str, prefix: str = "") -> Iterator[Block]:
    yield Pick(f"{prefix}test", label, options | {test.lead: options.get(test.lead, test.lead)}, test.lead)
    if test.lead:
        nothing = "Nothing" if test.attribute else "Its linked attribute"
        yield Pick(f"{prefix}plus", "Plus", {"": nothing} | ATTRIBUTE_NAMES, test.plus)
