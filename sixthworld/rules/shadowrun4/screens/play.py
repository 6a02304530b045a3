"""The sheet in play: vitals, attributes, tests and what the character has."""

from collections.abc import Iterator

from sixthworld.rules.blocks import (
    Block,
    Button,
    Do,
    Notice,
    Open,
    RollRow,
    Row,
    Section,
    Stat,
    Text,
    Track,
)
from sixthworld.rules.dice.sr4 import Sr4
from sixthworld.rules.editions import short
from sixthworld.rules.fields import fold, joined, signed
from sixthworld.rules.forms import inputs, title_of
from sixthworld.rules.layouts import Layout, Summary, Tab
from sixthworld.rules.rolling import odds_of
from sixthworld.rules.samples import NO_NAME, USE_A_SAMPLE
from sixthworld.rules.shadowrun4.catalogue import catalogue
from sixthworld.rules.shadowrun4.commands import Sample
from sixthworld.rules.shadowrun4.monitors import Monitor, condition, monitors, wound_penalty
from sixthworld.rules.shadowrun4.pools import Test, initiative_pool
from sixthworld.rules.shadowrun4.screens.arms import use_of
from sixthworld.rules.shadowrun4.screens.belongings import lists
from sixthworld.rules.shadowrun4.sheet import Sheet, Skill

LOADOUT = ("weapons", "armor", "spells", "powers", "spirits", "implants")
SPENDING = "The quick start has no Karma costs. Take off what the GM asks, and raise the rating under Edit."
ARMS = "Weapons and spells"
ADD_A_SKILL = Button("Add", Open("skills"), spoken="Add a skill")
SKILL_SECTIONS = {"active": "Active skills", "knowledge": "Knowledge skills", "language": "Languages"}


def layout(sheet: Sheet) -> Layout:
    return Layout(
        summary=summary(sheet),
        tiles=[
            Stat(short(each), sheet.written(each), Open("roll", {"test": each})) for each in sheet.attributes
        ],
        notices=list(notices(sheet)),
        rolls=list(roll_sections(sheet)),
        tabs=[
            Tab("loadout", "Loadout", "gear", lists(sheet, *LOADOUT)),
            Tab("gear", "Gear & nuyen", "gear", [funds(sheet), *lists(sheet, "gear", "vehicles")]),
            Tab("people", "People", "people", [*lists(sheet, "contacts", "qualities"), *story(sheet)]),
        ],
    )


def track(monitor: Monitor) -> Track:
    return Track(
        monitor.kind.title(),
        monitor.filled,
        monitor.size,
        Do("mark", {"track": monitor.kind}),
        caption=f"/ {monitor.size}",
        tone="harm" if monitor.kind == "physical" else "chrome",
        shape="large",
        explain=Open("monitors"),
    )


def summary(sheet: Sheet) -> Summary:
    vitals: list[Block] = [
        *map(track, monitors(sheet)),
        Stat("Init", str(sheet.initiative), Open("initiative"), "accent"),
        Stat("Ess", sheet.essence.replace("-", "−"), Open("essence"), "arcane"),
    ]
    if penalty := wound_penalty(sheet):
        vitals.append(Stat("Wounds", signed(penalty), Open("monitors"), "harm"))
    return Summary(joined(sheet.metatype, sheet.concept, sheet.alias, condition(sheet)), vitals)


def notices(sheet: Sheet) -> Iterator[Notice]:
    if state := condition(sheet):
        full = f"The {'Physical' if state == 'dead' else 'Stun'} track is full."
        yield Notice(f"{state.title()}.", full, [Button("Heal", Open("monitors"))])
    if Sample.fits(sheet):
        yield Notice(
            "A blank sheet.", "Fill it in under Edit, or start from a sample.", [USE_A_SAMPLE], "accent"
        )
    elif not sheet.name:
        yield NO_NAME


def skill_row(sheet: Sheet, skill: Skill) -> RollRow:
    pool, arguments = Test(lead=skill.id).pool(sheet), {"test": skill.id}
    rating = f"{skill.rating} + {skill.attribute.title()}" if skill.rating else "Defaulting"
    note = joined(f"{rating} {signed(skill.bonus)}" if skill.bonus else rating, skill.specialty)
    roll = Do("roll", arguments, rolls=True)
    return RollRow(
        title_of(skill), note, roll, Open("roll", arguments), str(pool.dice), odds_of(Sr4(pool.dice))
    )


def roll_sections(sheet: Sheet) -> Iterator[Section]:
    for kind, title in SKILL_SECTIONS.items():
        skills = sorted(
            (each for each in sheet.skills if each.kind == kind), key=lambda each: fold(each.name)
        )
        blocks: list[Block] = [skill_row(sheet, skill) for skill in skills]
        if kind == "language" and sheet.native:
            blocks.append(Row(sheet.native, aside="native"))
        if kind == "active":
            yield Section(title, [*blocks, *other_tests(sheet)], [ADD_A_SKILL], "Dice pool", front=True)
            if sheet.arms:
                yield Section(ARMS, [use_of(sheet, each).row for each in sheet.arms], aside="Dice pool")
        elif blocks:
            yield Section(title, blocks, aside="Dice pool", front=True)


def other_tests(sheet: Sheet) -> list[RollRow]:
    known = {fold(skill.name) for skill in sheet.skills}
    lacking = (name for name in ("Perception", *catalogue().skills) if fold(name) not in known)
    another = Open("roll", {"test": next(lacking, "agility")})
    passes = f"{sheet.passes} passes" if sheet.passes > 1 else ""
    return [
        RollRow(
            "Initiative",
            joined("Reaction + Intuition", passes),
            Do("initiative", rolls=True),
            Open("initiative"),
            str(initiative_pool(sheet).dice),
        ),
        RollRow(
            "Any other skill",
            "Defaulting: its attribute − 1",
            another,
            another,
            also_called=" ".join(catalogue().skills),
        ),
    ]


def funds(sheet: Sheet) -> Section:
    return Section("Nuyen and Karma", [*inputs(sheet, "nuyen", "karma"), Text(SPENDING, muted=True)])


def story(sheet: Sheet) -> Iterator[Section]:
    metatypes = {fold(name): text for name, text in catalogue().metatypes.items()}
    written = {
        sheet.metatype: metatypes.get(fold(sheet.metatype), ""),
        "Description": sheet.description,
        "Background": sheet.background,
    }
    blocks = [
        Text(paragraph, "" if at else f"{lead}.")
        for lead, text in written.items()
        for at, paragraph in enumerate(filter(str.strip, text.splitlines()))
    ]
    if blocks:
        yield Section("Who they are", blocks)
