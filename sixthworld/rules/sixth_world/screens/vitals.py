"""What stays in view, and the drawer that opens any number to its parts."""

from collections.abc import Iterator

from sixthworld.rules.blocks import (
    Block,
    Button,
    Buttons,
    Chip,
    Chips,
    Counter,
    Do,
    Open,
    Option,
    Options,
    Stat,
    Stepper,
    Submit,
    Text,
    Track,
)
from sixthworld.rules.fields import Id, joined, signed
from sixthworld.rules.game import Drawer
from sixthworld.rules.layouts import Panel, Summary
from sixthworld.rules.refusal import Refusal
from sixthworld.rules.sixth_world.catalogue import catalogue
from sixthworld.rules.sixth_world.commands.rebuilding import NUMBERS
from sixthworld.rules.sixth_world.runner import FULL_ESSENCE, Number, Runner, Seat
from sixthworld.rules.sixth_world.screens import words
from sixthworld.rules.sixth_world.screens.moves import attempt_of
from sixthworld.rules.sixth_world.sheet import Condition, yen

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


def chips(runner: Runner) -> Iterator[Chip]:
    sheet = runner.sheet
    if sheet.condition:
        yield Chip(CONDITIONS[sheet.condition], "", explain("boxes"), "harm")
    elif sheet.gut_check:
        yield Chip("Gut Check owed", "", Open("move", {"move": "gut-check"}), "harm")
    for active in sheet.actives:
        lead, text, tone = words.chip_words(runner, active)
        yield Chip(lead, text, Open("effect", {"active": active.id}), tone)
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


class NumberDrawer(Drawer):
    number: Id

    def draw(self, table: Seat) -> Panel:
        runner = Runner(table)
        title, number = self.reading(runner)
        primer = catalogue().primer.get({"boxes": "wounds-and-stun"}.get(self.number, self.number))
        blocks: list[Block] = [*self.controls(runner), *words.part_rows(number.parts)]
        if self.number == "essence":
            blocks += [
                Text(f"{part.amount} committed to {part.label}.", muted=True) for part in runner.commitments
            ]
        blocks += [Text(primer.text, muted=True)] if primer else []
        figure = (
            str(number.value)
            if self.number in ("armor", "boxes", "essence", "karma", "xp")
            else signed(number.value)
        )
        if not table.is_gm:
            return Panel(title, blocks, figure, stays=True)
        undo = (
            [Button("By the rules", Submit("clear", "true"))] if self.number in runner.sheet.overrides else []
        )
        blocks += [
            Stepper("value", "GM only: set it to", number.value, -20, 20),
            Buttons([*undo, Button("Override", Submit())]),
        ]
        return Panel(title, blocks, figure, Do("override"), stays=True)

    def reading(self, runner: Runner) -> tuple[str, Number]:
        if self.number.startswith("move:"):
            attempt = attempt_of(runner, self.number.removeprefix("move:"))
            return attempt.move.name, attempt.modifier
        numbers = {
            **runner.stats,
            "armor": runner.armor,
            "boxes": runner.boxes,
            "essence": runner.essence,
            "karma": runner.karma,
            "xp": runner.xp_needed,
            "mask": runner.deck_rating("mask"),
            "hardening": runner.deck_rating("hardening"),
        }
        if self.number not in numbers:
            raise Refusal("That is not one of the sheet’s numbers.")
        return NUMBERS[self.number], numbers[self.number]

    def controls(self, runner: Runner) -> Iterator[Block]:
        sheet = runner.sheet
        if track := {"essence": essence_track, "karma": karma_track, "xp": xp_track}.get(self.number):
            drawn = track(runner)
            drawn.explain = None
            yield drawn
        if self.number == "boxes":
            yield Counter("Lethal wounds", str(sheet.lethal), mark("lethal"))
            yield Counter("Stun", str(sheet.stun), mark("stun"))
            yield Options("Condition", [self.condition(runner, each) for each in CONDITIONS], compact=True)

    def condition(self, runner: Runner, condition: Condition) -> Option:
        confirm = f"{runner.sheet.name} dies. Go on?" if condition == "dead" else ""
        tap = Do("set-condition", {"condition": condition}, confirm=confirm)
        return Option(CONDITIONS[condition], tap, condition == runner.sheet.condition)
