"""What is written on a character's sheet, and on an NPC's."""

from typing import Annotated, Any, Literal, TypeVar, get_args

from pydantic import Field

from sixthworld.rules.fate.ladder import STYLE
from sixthworld.rules.fields import Count, Id, Label, Line, Signed, fold, joined, signed
from sixthworld.rules.table import BaseSheet, Record, Table
from sixthworld.rules.things import Thing, maybe

VERSION = 1
LIST_LIMIT = 100
NO_EDGE = "none"

Stress = Literal["physical", "mental", "wealth"]
TRACKS: tuple[Stress, ...] = get_args(Stress)
Slot = Literal["minor", "moderate", "severe", "extreme", Stress]  # a track names its second minor slot
Manner = Literal["lethal", "nonlethal", "duel", "virtual", "drain"]
Fire = Literal["no ammo", "single shot", "burst", "full auto", "counted rounds"]
Professional = Literal["no consequences", "minor", "moderate", "severe", "never"]

Rating = Annotated[Signed, Field(ge=-4, le=12)]
Dice = Annotated[Count, Field(le=30)]
Boxes = Annotated[Signed, Field(ge=-6, le=10)]
Seat = Table[Any]


def room(title: str | None = None) -> Any:
    return Field([], title=title, max_length=LIST_LIMIT)


class Fractal(Thing):
    """One element of a fractal aspect."""


class Aspect(Thing):
    kind: Literal["aspect", "high concept", "trouble"] = Field("aspect", title="Kind")
    children: list[Fractal] = room("Fractal aspects")
    live: Id = ""  # the child that is in play in this scene

    @property
    def line(self) -> str:
        return joined(self.kind.capitalize(), *(child.name for child in self.children))


class Skill(Thing):
    rating: Rating = Field(0, title="Rating")

    @property
    def line(self) -> str:
        return signed(self.rating)


class Edge(Skill):
    physical: bool = Field(False, title="Adds to Bod for stress boxes")
    mental: bool = Field(False, title="Adds to Focus for stress boxes")
    wealth: bool = Field(False, title="Adds to Scrounge for stress boxes")


class Stunt(Thing):
    notes: Line = Field("", title="What it does")
    bonus: Rating = Field(0, title="Bonus when it applies")
    skill: Label = Field("", title="Skill for that bonus", description="Leave empty for any skill")
    red: Dice = Field(0, title="Red dice on every weapon")
    blue: Dice = Field(0, title="Blue dice")

    @property
    def line(self) -> str:
        bonus = f"{signed(self.bonus)} {self.skill}".strip() if self.bonus else ""
        return joined(bonus, f"{self.red} red" * bool(self.red), f"{self.blue} blue" * bool(self.blue))


class Weapon(Thing):
    red: Dice = Field(0, title="Red dice", description="1 highly concealable, up to 4 for a great big one")
    plus: Dice = Field(0, title="Automatic stress", description="One for each + on its damage")
    skill: Label = Field("Hit", title="Skill")
    fire: Fire = Field("no ammo", title="Usual fire")
    gel: bool = Field(False, title="Loaded with gel rounds")
    dry_run: Annotated[Count, Field(le=4)] = Field(
        0,
        title="Adjacent minuses that empty it",
        description="0 keeps our default: auto 2, burst 3, single 4",
    )
    magazine: Count = Field(6, title="Magazine", description="For counted rounds")
    fired: Count = 0
    emptied_by: Id = ""  # the roll that left it Out of Ammo

    def reload(self) -> None:
        self.emptied_by, self.fired = "", 0

    @property
    def line(self) -> str:
        fire = "" if self.fire == "no ammo" else self.fire
        return joined(f"Red {self.red}{'+' * self.plus}", fire, "gel rounds" * self.gel)


class Armor(Thing):
    blue: Dice = Field(1, title="Blue dice", description="1 subtle, 2 obvious, 3 security, 4 military")
    kind: Literal["worn", "implanted", "mystic"] = Field("worn", title="Kind")
    quiet: bool = Field(False, title="Never hinders Sneak")
    stowed: bool = False

    @property
    def line(self) -> str:
        return joined(f"Blue {self.blue}", self.kind)


class Gear(Thing):
    notes: Line = ""

    @property
    def line(self) -> str:
        return self.notes


class Condition(Gear):
    marked: bool = False


class Consequence(Record):
    id: Slot
    name: Label = ""
    kind: Literal[Stress, "social"] = "physical"
    attack_roll: Id = ""  # that left it; the attacker's own id could be a hidden NPC's
    virtual: bool = False
    free: bool = False  # the other side has not used its free invoke yet
    fresh: bool = False  # taken in this scene, so it pays on a concession
    healing: Count = 0  # once treated, how many scenes' or sessions' ends it still lasts


class Hit(Record):
    """An attack, a price or a hazard that waits on the sheet that it is aimed at."""

    id: Id
    source: Line
    total: int
    extra: Count = 0  # stress that its red dice add
    track: Stress = "physical"
    manner: Manner = "lethal"
    gel: bool = False
    goods: Label = ""  # what is being bought
    attack_roll: Id = ""
    defence_roll: Id = ""
    defence: int | None = None
    absorbed: Count = 0  # by blue dice
    edge: Id = ""  # that the defence was rolled with
    eased: bool = False  # the attacker would trade a shift for a boost

    @property
    def attacker(self) -> str:
        return self.source.split(" · ")[0]

    @property
    def shifts(self) -> int:
        return self.total - (self.defence or 0)

    @property
    def traded(self) -> bool:
        """The trade lapses if an invoke takes the attack's style away."""
        return self.eased and self.shifts >= STYLE

    @property
    def stress(self) -> int:
        return max(0, self.shifts - self.traded + self.extra - self.absorbed) if self.shifts > 0 else 0

    @property
    def line(self) -> str:
        """Such as “+4 against +3, +1 red, −1 blue: 1 physical stress”."""
        virtual = "virtual " if self.manner == "virtual" else ""
        amount = f"{self.stress} {virtual}{self.track} stress" if self.stress else "no stress"
        if not (self.attack_roll or self.defence_roll):
            return amount.capitalize()
        parts = [
            f"{'A price of ' * bool(self.goods)}{signed(self.total)} against {signed(self.defence or 0)}"
        ]
        if self.shifts > 0 and self.extra:
            parts.append(f"+{self.extra} red")
        if self.shifts > 0 and self.absorbed:
            parts.append(f"−{self.absorbed} blue")
        if self.traded:
            parts.append("−1 for a boost")
        return f"{', '.join(parts)}: {amount}"


class Sheet(BaseSheet):
    look: Line = Field("", title="Description")
    aspects: list[Aspect] = room("Aspects")
    skills: list[Skill] = room("Skills")
    edges: list[Edge] = room("Edges")
    stunts: list[Stunt] = room("Stunts")
    weapons: list[Weapon] = room("Weapons")
    armor: list[Armor] = room("Armor")
    gear: list[Gear] = room("Gear")
    conditions: list[Condition] = room("Conditions")
    refresh: Annotated[Count, Field(le=20)] = Field(3, title="Refresh", description="Our default is 3")
    breakthroughs: Count = Field(0, title="Breakthroughs to spend")
    more_physical: Boxes = Field(0, title="Physical boxes", description="More or fewer than Bod gives")
    more_mental: Boxes = Field(0, title="Mental boxes", description="More or fewer than Focus gives")
    more_wealth: Boxes = Field(0, title="Wealth boxes", description="More or fewer than Scrounge gives")

    fate: Count = 0
    owed: Count = 0  # Fate points for hostile invokes, paid when the scene ends
    edge: Id = ""  # that rolls add unless they name another; until one is chosen, the best
    physical: Count = 0
    mental: Count = 0
    wealth: Count = 0
    edge_stress: dict[Stress, Count] = {}
    virtual: dict[Stress, Count] = {}
    consequences: list[Consequence] = room()
    hits: list[Hit] = room()
    out: Literal["", "taken out", "conceded", "gave up", "dead"] = ""

    def rating(self, skill: str) -> int:
        return next((each.rating for each in self.skills if fold(each.name) == fold(skill)), 0)

    def edge_for(self, chosen: str = "") -> Edge | None:
        """An id that is no Edge's, such as `NO_EDGE`, leaves the Edge out."""
        if chosen or self.edge:
            return maybe(self.edges, chosen or self.edge)
        return max(
            (each for each in self.edges if each.rating > 0), key=lambda each: each.rating, default=None
        )

    @property
    def concept(self) -> str:
        return next((each.name for each in self.aspects if each.kind == "high concept"), "")


class Npc(Sheet):
    group: Label = "Your own"
    professional: Professional = Field(
        "minor",
        title="Professional rating",
        description="The consequence at which they give up. This scale is our default.",
    )


AnySheet = TypeVar("AnySheet", bound=Sheet)
