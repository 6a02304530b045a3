"""Blank playbooks, for a table with no screen."""

from collections.abc import Iterable, Iterator
from itertools import chain, count

from sixthworld.rules.blocks import (
    Block,
    Chips,
    Field,
    Option,
    Options,
    Row,
    Section,
    Stat,
    Submit,
    Text,
    Track,
)
from sixthworld.rules.fields import joined, yen
from sixthworld.rules.layouts import Layout, Summary, Tab
from sixthworld.rules.sixth_world import advancement, spirits
from sixthworld.rules.sixth_world.creation.checks import HIGHEST_START, STAT_POINTS
from sixthworld.rules.sixth_world.creation.picks import Slot, slots
from sixthworld.rules.sixth_world.effects import STATS
from sixthworld.rules.sixth_world.entries import Archetype, Gear, Move
from sixthworld.rules.sixth_world.kept import book_of
from sixthworld.rules.sixth_world.runner import FULL_ESSENCE, MOST_WOUND_BOXES, Runner
from sixthworld.rules.sixth_world.screens import words
from sixthworld.rules.sixth_world.screens.crib import (
    in_full,
    roll_of,
)
from sixthworld.rules.sixth_world.screens.pick_lists import HINTS, name_of
from sixthworld.rules.sixth_world.sheet import Draft, Seat

KARMA_BOXES, ADVANCE_BOXES, PREP_BOXES = 4, 12, 6
# The ratings that play uses up, for each list of things that have them.
TRACKS = {
    "deck": ("system",),
    "vehicle": ("frame", "fuel"),
    "drone": ("frame", "fuel"),
    "spirits": ("wounds",),
}


def playbooks(table: Seat) -> dict[str, Layout]:
    found: dict[str, Layout] = {}
    for archetype in book_of(table).archetypes.values():
        names = chain([archetype.name], (f"{archetype.name} {number}" for number in count(2)))
        found[next(name for name in names if name not in found)] = Playbook(Runner(table), archetype).layout()
    return found


def tick(label: str, detail: str = "", aside: str = "") -> Option:
    return Option(label, Submit(), detail=detail, aside=aside)


def ticks(label: str, choices: Iterable[str]) -> Options:
    return Options(label, [tick(choice) for choice in choices], compact=True)


def lines(*labels: str) -> list[Block]:
    return [Field(label, "", "") for label in labels]


def boxes(label: str, size: int) -> Row:
    return Row(label, track=Track(label, 0, size))


class Playbook:
    def __init__(self, blank: Runner, archetype: Archetype) -> None:
        self.blank, self.archetype, self.book = blank, archetype, blank.book
        self.given = self.book.gear_named(archetype.gear)
        # With these picked, the lists that depend on an implant are all there.
        hosts = archetype.cyberware.enhancements if archetype.cyberware else {}
        openers = [each.id for each in self.book.gear_of("implant") if each.models or each.id in hosts]
        everything = Draft(funds=0, picks={"cyberware": openers})
        self.slots = [slot for slot in slots(self.book, archetype, everything) if slot.id != "moves"]
        self.offered = [each for slot in self.slots for each in slot.options if isinstance(each, Gear)]

    def layout(self) -> Layout:
        front = [self.weapons(), *self.code(), self.bonds(), self.contacts(), self.advances()]
        back = [
            self.metatypes(),
            self.stats(),
            self.look(),
            Section("You start with", [Text(self.about(each), f"{each.name}.") for each in self.given]),
            *(section for slot in self.slots for section in self.choice(slot)),
            *self.borrowed_moves(),
            self.funds(),
        ]
        return Layout(
            summary=Summary(self.archetype.text, self.vitals()),
            tiles=[Stat(stat.title(), "") for stat in STATS],
            notices=[],
            rolls=list(self.moves()),
            tabs=[Tab("creation", "Creation", "more", [*front, *back])],
        )

    def vitals(self) -> list[Block]:
        wounds = self.blank.boxes.value
        spare = MOST_WOUND_BOXES - wounds if self.blank.table.settings.get("extra-boxes") else 0
        return [
            Track("Wounds", 0, wounds, gone=spare, shape="large"),
            Stat("Armor", ""),
            Track("Essence", 0, FULL_ESSENCE, shape="round"),
            Track("Karma", 0, 0, gone=KARMA_BOXES, shape="round"),
            Track("XP", 0, self.blank.xp_needed.value),
            Chips("In effect", []),
        ]

    def weapons(self) -> Section:
        lists = [slot for slot in self.slots if slot.step == "gear"]
        picks = sum(slot.count for slot in lists if any(is_weapon(each) for each in slot.options))
        ammo = max((each.ammo for each in [*self.given, *self.offered] if is_weapon(each)), default=0)
        row = Row("", track=Track("Ammo", 0, ammo), tap=Submit(), printed=" ")
        return Section("Weapons", [row] * (picks + 1), aside="Ammo and damage", front=True)

    def bonds(self) -> Section:
        prompts = [tick(each.kind.title(), f"{'_' * 19} {each.text}") for each in self.archetype.bonds]
        return Section(
            "Debts & favors", [Options("", prompts)], aside="Name a crewmate in one or more", front=True
        )

    def moves(self) -> Iterator[Section]:
        archetype = self.archetype
        known = [in_full(move) for move in self.book.moves_named(archetype.moves)]
        yield Section("Your moves", known, aside="And every core and secondary move", front=True)
        others = [
            tick(move.name, "\n".join(words.move_text(move)), roll_of(move))
            for move in self.book.moves_of(archetype)
            if move.id not in archetype.moves
        ]
        when = (
            f"Pick {archetype.electives} now, more with Advances" if archetype.electives else "With Advances"
        )
        yield Section("More moves", [Options("", others)], aside=when, front=True)

    def metatypes(self) -> Section:
        kinds = self.book.metatypes.values()
        options = [tick(each.name, words.kind_text(self.book, each).replace("\n", " ")) for each in kinds]
        return Section("Metatype", [Options("", options)], aside="Pick 1")

    def stats(self) -> Section:
        best = " and ".join(stat.title() for stat in self.archetype.stats[:2])
        rule = f"Up to +{HIGHEST_START} in each. Drop one to −1 for one more. Your moves lean on {best}."
        return Section("Stats", [Text(rule, f"Spend {STAT_POINTS} points.")])

    def look(self) -> Section:
        rows = [ticks("", phrases) for phrases in self.archetype.look.values()]
        return Section("Look", [*rows, *lines("Real name")], aside="One from each line, or your own")

    def code(self) -> Iterator[Section]:
        if codes := self.archetype.codes:
            examples = Options("", [tick("", code) for code in codes])
            yield Section("Your code", [examples, *lines("Or your own")], aside="Pick 1", front=True)

    def about(self, gear: Gear) -> str:
        price = yen(gear.price or 0) if gear.kind == "program" else ""
        hosts = " or ".join(host.name.lower() for host in self.book.gear_named(gear.fits))
        fits = f"fits {hosts}" if hosts and self.budget else ""
        return joined(price, words.figures(gear), fits, gear.text)

    @property
    def budget(self) -> int:
        return self.archetype.cyberware.budget if self.archetype.cyberware else 0

    def choice(self, slot: Slot) -> Iterator[Section]:
        groups: dict[str, list[Option]] = {}
        gear = [each for each in slot.options if isinstance(each, Gear)]
        for each in gear:
            groups.setdefault(each.group if slot.id == "spells" else "", []).append(
                tick(name_of(self.archetype, each), self.about(each))
            )
        hint = HINTS.get(slot.id, "")
        limit = f"Pick {'up to ' * slot.optional}{slot.count}" if slot.count else ""
        if slot.id == "cyberware" and self.budget:
            limit, hint = (
                f"Up to {self.budget} Essence",
                "What fits in your eyes, ears or arm costs no Essence.",
            )
        tracks = [
            boxes(rating.title(), max(each.ratings.get(rating, 0) for each in gear))
            for rating in TRACKS.get(slot.id, ())
        ]
        menus = [Options(group, options) for group, options in groups.items()]
        if slot.id == "model" and all(self.offered.count(gun) > 1 for gun in gear):
            menus = [ticks("", (gun.name for gun in gear))]  # their figures are among the weapons
        yield Section(slot.label, [*([Text(hint)] if hint else []), *menus, *tracks], aside=limit)

    def borrowed_moves(self) -> Iterator[Section]:
        """The moves that come with something on offer."""
        means = {*self.archetype.tags, *(f"kind:{each.kind}" for each in self.offered)}
        means |= {f"has:{each.id}" for each in [*self.given, *self.offered]}
        ids = {each.id for each in self.offered}
        moves = [
            move
            for move in self.book.moves_from("gear")
            if move.id in ids or means & {*move.uses, *(tag for need in move.needs for tag in need.when)}
        ]
        if "kind:spirit" in means:
            bidden = [in_full(self.book.moves[move]) for move in spirits.MOVES]
            yield Section("Spirit moves", [*lines("Summoned, and services owed"), *bidden])
        if moves := [move for move in moves if move.roll or move.options]:
            yield Section("Moves from gear and magic", [in_full(move) for move in moves])

    def contacts(self) -> Section:
        offer = self.archetype.contacts
        names = lines(*["Name"] * offer.count)
        return Section(
            "Contacts", [ticks("", offer.options), *names], aside=f"Pick {offer.count}", front=True
        )

    def funds(self) -> Section:
        roll = f"Start with 3d6 × {yen(self.archetype.funds)}"
        return Section("Nuyen and gear", lines(""), aside=roll)

    def advances(self) -> Section:
        rows: list[Block] = [
            Text("Spend 1 to boost a roll, or for +1d6 damage. A night gives 1 back.", "Karma."),
            Text("For a miss, a run, or a settled debt or favor.", "XP."),
            ticks("", [f"{stat.title()} +1" for stat in STATS]),
            boxes("Advances taken", ADVANCE_BOXES),
            boxes("Prep", PREP_BOXES),
            boxes("Other archetypes’ moves", advancement.FOREIGN_MOVES),
            ticks(
                "Injuries",
                [f"{each.name} ({each.text.split('.')[0]})" for each in self.book.injuries.values()],
            ),
        ]
        return Section("Growth and scars", rows, aside="Every third Advance is +1 Karma", front=True)


def is_weapon(entry: Gear | Move) -> bool:
    return isinstance(entry, Gear) and entry.kind == "weapon"
