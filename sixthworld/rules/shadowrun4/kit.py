"""The things that a sheet lists. The quick start has no rules for them: their figures are only recorded."""

from typing import Annotated, Literal

from pydantic import Field

from sixthworld.rules.fields import Count, Label, Line, Price, Prose, joined
from sixthworld.rules.things import Thing

LIST_LIMIT = 500
DEPTH_LIMIT = 6


class Holder(Thing):
    """Anything that can have other things fitted to it or kept in it."""

    detail: Line = Field("", title="Detail")
    notes: Prose = ""
    children: list["Item"] = Field([], title="Fitted or inside", max_length=LIST_LIMIT)

    @property
    def line(self) -> str:
        return self.detail

    @property
    def depth(self) -> int:
        return 1 + max((child.depth for child in self.children), default=0)


class Item(Holder):
    rating: Count = Field(0, title="Rating")
    quantity: Annotated[Price, Field(le=10**9)] = Field(1, title="Quantity")

    @property
    def line(self) -> str:
        rating = f"Rating {self.rating}" if self.rating else ""
        return joined(f"×{self.quantity:,}" if self.quantity != 1 else "", rating, self.detail)


Holder.model_rebuild()


class Weapon(Holder):
    skill: Label = Field("", title="Skill", description="The one that it rolls, such as Pistols")
    damage: Label = Field("", title="Damage", description="5P")
    ap: Label = Field("", title="Armor penetration")
    mode: Label = Field("", title="Mode")
    ammo: Label = Field("", title="Ammo")

    @property
    def effect(self) -> str:
        return joined(self.damage, self.ap and f"AP {self.ap}")

    @property
    def line(self) -> str:
        return joined(self.effect, self.mode, self.ammo, self.detail)


class Armor(Holder):
    ballistic: Label = Field("", title="Ballistic")
    impact: Label = Field("", title="Impact")
    worn: bool = Field(True, title="Worn")

    @property
    def line(self) -> str:
        figures = f"Ballistic {self.ballistic or 0}, impact {self.impact or 0}"
        return joined(figures, "worn" if self.worn else "not worn", self.detail)


class Spell(Thing):
    drain: Label = Field("", title="Drain")
    detail: Line = Field("", title="Detail")
    notes: Prose = ""

    @property
    def effect(self) -> str:
        return self.drain and f"drain {self.drain}"

    @property
    def line(self) -> str:
        return joined(self.detail, self.effect)


class Quality(Thing):
    kind: Literal["positive", "negative"] = Field("positive", title="Kind")
    detail: Line = Field("", title="Detail")
    notes: Prose = ""

    @property
    def line(self) -> str:
        return joined(self.kind.title(), self.detail)


class Contact(Thing):
    connection: Count = Field(1, title="Connection")
    loyalty: Count = Field(1, title="Loyalty")
    detail: Line = Field("", title="Detail")
    notes: Prose = ""

    @property
    def line(self) -> str:
        return joined(self.detail, f"Connection {self.connection}", f"Loyalty {self.loyalty}")
