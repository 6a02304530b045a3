"""A character's sheet in play."""

from collections.abc import Iterator

from sixthworld.rules.blocks import (
    Block,
    Button,
    Buttons,
    Do,
    Notice,
    Open,
    RollRow,
    Row,
    Section,
    Stat,
    Text,
)
from sixthworld.rules.fate import invokes, kit
from sixthworld.rules.fate.ladder import FAIR, adjective, odds_ahead, rung
from sixthworld.rules.fate.screens import hits, upkeep, vitals
from sixthworld.rules.fate.sheet import Armor, Aspect, Sheet, Skill, Weapon
from sixthworld.rules.fields import joined, plural, signed
from sixthworld.rules.layouts import Layout, Tab
from sixthworld.rules.samples import NO_NAME


def add(path: str) -> list[Button]:
    return [Button("Add", Open("new", {"path": path}), spoken=f"Add to {path}")]


def stock(path: str) -> list[Button]:
    """For a list that has entries in the book to choose from."""
    return [
        Button("From the book", Open("book", {"path": path}), spoken=f"From the book: {path}"),
        *add(path),
    ]


def thing(path: str, thing_id: str) -> Open:
    return Open("thing", {"path": f"{path}/#{thing_id}"})


def edge_tiles(sheet: Sheet) -> Iterator[Stat]:
    """A tap puts an Edge on every roll, or takes it off."""
    for edge in sheet.edges:
        if edge.rating and edge is sheet.edge_for():
            yield Stat(f"{edge.name} · on", edge.line, Do("use-edge"), "accent")
        elif edge.rating:
            yield Stat(edge.name, edge.line, Do("use-edge", {"edge": edge.id}))


def skill_row(sheet: Sheet, skill: Skill) -> RollRow:
    edge, this = sheet.edge_for(), {"skill": skill.name}
    terms = kit.skill_terms(sheet, skill.name, edge if edge and edge.rating else None)
    asks = Open("roll", this)
    tap = asks if kit.bonus_stunts(sheet, skill.name) else Do("roll", this, rolls=True)
    note = joined(rung(skill.rating) if terms[1:] else adjective(skill.rating), kit.spelled(terms[1:]))
    return RollRow(skill.name, note, tap, asks, signed(kit.total(terms)), odds_ahead(kit.total(terms) - FAIR))


def weapon_note(sheet: Sheet, weapon: Weapon) -> str:
    red = kit.total(kit.red_dice(sheet, weapon))
    line = weapon.model_copy(update={"red": red}).line
    return joined(line, upkeep.conversion(red), "Out of Ammo" * bool(weapon.emptied_by))


def attack_rows(sheet: Sheet) -> Iterator[RollRow]:
    for weapon in sheet.weapons:
        aim = Open("attack", {"weapon": weapon.id})
        bonus = kit.total(kit.skill_terms(sheet, weapon.skill, sheet.edge_for()))
        yield RollRow(weapon.name, weapon_note(sheet, weapon), aim, aim, signed(bonus), also_called="attack")
    yield RollRow("Attack", "Bare hands, words or spells", Open("attack"), Open("attack"))
    yield RollRow("Buy something", "The price attacks your wealth", Open("buy"), Open("buy"))


def aspect_rows(aspect: Aspect) -> Iterator[Row]:
    kind = "" if aspect.kind == "aspect" else aspect.kind.capitalize()
    tap = Open("aspect", {"aspect": aspect.id}) if aspect.name else thing("aspects", aspect.id)
    yield Row(aspect.name or "Not written yet", aside=kind, tap=tap, muted=not aspect.name)
    for child in aspect.children:
        bring = Do("bring-in", {"aspect": aspect.id, "child": child.id})
        note = "1 Fate" * invokes.entry_cost(aspect, child.id)
        button = Button("Bring in", bring, note=note, spoken=f"Bring in {child.name} {note}".strip())
        live = aspect.live == child.id
        yield Row(child.name, aside="In play" * live, buttons=[button] * (not live), nested=True)


def stunts(sheet: Sheet) -> Section:
    blocks: list[Block] = [
        Row(each.name, each.notes, each.line, tap=thing("stunts", each.id)) for each in sheet.stunts
    ]
    if most := kit.most_steals(sheet):
        each_edge = [f"{kit.steals(sheet, edge)} with {edge.name}" for edge in sheet.edges if edge.rating > 0]
        licence = kit.LICENCES[min(most, len(kit.LICENCES)) - 1]
        blocks.append(Text(f"{', '.join(each_edge)}. Such reflexes need {licence}.", "Steals a round:"))
    return Section("Stunts", blocks, stock("stunts"), front=True)


def weapon_row(sheet: Sheet, weapon: Weapon) -> Row:
    reload = Button("Reload", Do("reload", {"weapon": weapon.id}), spoken=f"Reload {weapon.name}")
    attack = Button("Attack", Open("attack", {"weapon": weapon.id}), spoken=f"Attack with {weapon.name}")
    red = kit.red_dice(sheet, weapon)
    left = f"{max(0, weapon.magazine - weapon.fired)} of {plural(weapon.magazine, 'round')}"
    return Row(
        weapon.name,
        joined(weapon_note(sheet, weapon), f"with {kit.spelled(red[1:])}" * bool(red[1:])),
        left * (weapon.fire == "counted rounds"),
        tap=thing("weapons", weapon.id),
        buttons=[*[reload] * bool(weapon.emptied_by or weapon.fired), *[attack] * (not weapon.emptied_by)],
    )


def armor_row(sheet: Sheet, piece: Armor) -> Row:
    label = "Put on" if piece.stowed else "Take off"
    wear = Do("wear", {"armor": piece.id, "stowed": str(not piece.stowed)})
    counts = piece in kit.counted_armor(sheet)
    state = "stowed" if piece.stowed else "" if counts else "does not stack"
    detail = joined(piece.line, state, f"Sneak is {kit.bulk(piece)} harder" * bool(kit.bulk(piece)))
    buttons = [Button(label, wear, spoken=f"{label} {piece.name}")] * (piece.kind == "worn" or piece.stowed)
    return Row(piece.name, detail, tap=thing("armor", piece.id), buttons=buttons, muted=not counts)


def notices(sheet: Sheet) -> Iterator[Notice]:
    if not sheet.name:
        yield NO_NAME
    yield from hits.dangers(sheet)
    yield from (Notice("Against the rules.", problem, tone="accent") for problem in kit.broken_rules(sheet))
    if sheet.breakthroughs:
        text = "In Edit, raise a skill by one. You may also rewrite an aspect or swap a stunt."
        yield Notice(
            "Breakthrough.", text, [Button("Done", Do("nudge", {"path": "breakthroughs", "by": -1}))], "good"
        )


def aspects(sheet: Sheet) -> Section:
    rows = [row for aspect in sheet.aspects for row in aspect_rows(aspect)]
    situation = Button("Situation", Open("situation"))
    return Section("Aspects", rows, [situation, *add("aspects")], front=True)


def kit_sections(sheet: Sheet) -> list[Section]:
    gear = [Row(each.name, each.notes, tap=thing("gear", each.id)) for each in sheet.gear]
    return [
        Section("Weapons", [weapon_row(sheet, each) for each in sheet.weapons], stock("weapons"), front=True),
        Section("Armor", [armor_row(sheet, each) for each in sheet.armor], stock("armor"), front=True),
        Section("Gear", gear, [Button("Buy", Open("buy")), *add("gear")], front=True),
    ]


def layout(sheet: Sheet) -> Layout:
    skills = sorted((each for each in sheet.skills if each.name), key=lambda each: -each.rating)
    rests = [
        Button(f"End my {span}", Do("rest", {"span": span})) for span in ("scene", "session", "story arc")
    ]
    clock = Text(
        "The GM’s clock ends scenes and sessions for everybody. A story arc ends in a breakthrough.",
        muted=True,
    )
    harm = [
        Section("Stress", list(vitals.stress_rows(sheet)), half=True, prints=False),
        vitals.consequences(sheet),
        Section("Conditions", list(upkeep.condition_rows(sheet)), add("conditions"), front=True),
    ]
    return Layout(
        summary=vitals.summary(sheet),
        tiles=list(edge_tiles(sheet)),
        notices=list(notices(sheet)),
        rolls=[
            Section("Attacks", list(attack_rows(sheet))),
            Section(
                "Skills", [skill_row(sheet, each) for each in skills], aside=f"Odds against {rung(FAIR)}"
            ),
        ],
        tabs=[
            Tab("aspects", "Aspects", "people", [aspects(sheet), *harm, stunts(sheet)]),
            Tab("kit", "Gear", "gear", kit_sections(sheet)),
            Tab(
                "time",
                "Time",
                "more",
                [Section("Time", [clock, Buttons(rests), upkeep.exits(sheet)], prints=False)],
            ),
        ],
    )
