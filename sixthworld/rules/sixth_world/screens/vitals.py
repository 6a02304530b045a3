"""What stays in view."""

from collections.abc import Iterator

from sixthworld.rules.blocks import (
    Block,
    Button,
    Chip,
    Chips,
    Do,
    Open,
    Stat,
    Track,
)
from sixthworld.rules.fields import joined, yen
from sixthworld.rules.layouts import Summary
from sixthworld.rules.sixth_world import resources
from sixthworld.rules.sixth_world.catalogue import catalogue
from sixthworld.rules.sixth_world.runner import FULL_ESSENCE, Runner
from sixthworld.rules.sixth_world.screens import words
from sixthworld.rules.sixth_world.sheet import Active, Condition, Seat

CONDITIONS: dict[Condition, str] = {
    "": "On their feet",
    "out": "Knocked out",
    "down": "Down",
    "bleeding": "Bleeding Out",
    "stable": "Stable",
    "lost": "Beyond First Aid",
    "dead": "Dead",
}


def mark(what: str, on: str = "") -> Do:
    return Do("mark", {"what": what, "on": on} if on else {"what": what})


def explain(number: str) -> Open:
    return Open("number", {"number": number})


def override_button(table: Seat, number: str, label: str = "Override") -> list[Button]:
    return [Button(label, explain(number))] if table.is_gm else []


def wound_track(runner: Runner) -> Track:
    sheet, boxes = runner.sheet, runner.boxes.value
    excess = sheet.wounds - boxes
    caption = joined(
        f"/ {boxes}", f"{sheet.stun} stun" if sheet.stun else "", f"{excess} over" if excess > 0 else ""
    )
    stun = min(sheet.stun, boxes)
    track = Track(
        "Wounds", min(sheet.lethal, boxes - stun), boxes, mark("wounds"), stun, 0, caption, "harm", "large"
    )
    track.explain, track.button = explain("boxes"), Button("Take a hit", Open("hit"))
    return track


def essence_track(runner: Runner) -> Track:
    size, most = runner.uncommitted_essence, max(0, runner.essence.value)
    caption = joined(
        f"/ {most}" if runner.free_essence != most else "", f"{most - size} committed" if most > size else ""
    )
    gone = max(0, FULL_ESSENCE - size)
    return Track(
        "Essence",
        runner.free_essence,
        size,
        mark("essence"),
        0,
        gone,
        caption,
        "arcane",
        "round",
        explain("essence"),
    )


def karma_track(runner: Runner) -> Track:
    most = max(0, runner.karma.value)
    caption = f"/ {most}" if runner.karma_left != most else ""
    return Track(
        "Karma",
        runner.karma_left,
        most,
        mark("karma"),
        0,
        int(not most),
        caption,
        "accent",
        "round",
        explain("karma"),
    )


def xp_track(runner: Runner) -> Track:
    size = runner.xp_needed.value
    return Track(
        "XP",
        min(runner.sheet.xp, size),
        size,
        mark("xp"),
        caption=f"/ {size}",
        tone="chrome",
        explain=explain("xp"),
    )


def strain(runner: Runner, active: Active) -> str:
    """Hits on a rigger or a hacker land on a track that is a tab away, so its chip keeps the count."""
    if runner.machine and runner.machine.id == active.item:
        item, track = runner.machine, "Frame"
    elif runner.deck and any(effect.grant == "in-matrix" for effect in active.effects):
        item, track = runner.deck, "System"
    else:
        return ""
    return f"{resources.available(runner, 'system', item)} {track} left" if item.harm else ""


def chips(runner: Runner) -> Iterator[Chip]:
    sheet = runner.sheet
    if sheet.condition:
        yield Chip(CONDITIONS[sheet.condition], "", explain("boxes"), "harm")
    elif sheet.gut_check:
        yield Chip("Gut Check owed", "", Open("move", {"move": "gut-check"}), "harm")
    for prompt in sheet.prompts:  # its notice scrolls out of view
        if move := runner.moves.get(prompt.what):
            yield Chip(move.name, "", Open("move", {"move": move.id, "prompt": prompt.id}), "harm")
    for active in sheet.actives if sheet.condition != "dead" else ():
        lead, text, tone = words.chip_words(runner, active)
        yield Chip(lead, joined(text, strain(runner, active)), Open("effect", {"active": active.id}), tone)
    if sheet.prep:
        yield Chip(f"Prep {sheet.prep}", "", Open("move", {"move": "hit-the-books"}), "good")


def subtitle(runner: Runner) -> str:
    metatype, archetype = catalogue().metatypes.get(runner.sheet.metatype), runner.archetype
    return " ".join(kind.name for kind in (metatype, archetype) if kind)


def summary(runner: Runner) -> Summary:
    sheet = runner.sheet
    if sheet.is_draft:
        return Summary(joined(subtitle(runner), "being made"), [])
    vitals: list[Block] = [
        wound_track(runner),
        Stat("Armor", str(runner.armor.value), explain("armor"), "chrome"),
        essence_track(runner),
        karma_track(runner),
        xp_track(runner),
        Chips("In effect", list(chips(runner)), Button("+", Open("add-effect"), spoken="Add an effect")),
    ]
    return Summary(joined(subtitle(runner), sheet.real_name, yen(sheet.nuyen)), vitals)
