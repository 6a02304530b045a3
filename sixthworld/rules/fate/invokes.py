"""The aspects that a roll can call on, and what each of them costs."""

from collections.abc import Iterator
from dataclasses import dataclass

from sixthworld.rules.fate import exchange, stress
from sixthworld.rules.fate.scene import Situation, gm_fate, is_npc, standing
from sixthworld.rules.fate.sheet import Aspect, Consequence, Seat, Sheet
from sixthworld.rules.fate.throws import Throw
from sixthworld.rules.fields import plural
from sixthworld.rules.refusal import Refusal


@dataclass
class Invocable:
    id: str
    name: str
    source: str
    family: str = ""  # a fractal aspect's parent: the lot of them take one Fate point a roll
    parent: Aspect | None = None
    holder: Situation | Consequence | None = None  # of its free invokes
    free: int = 0
    owner: Seat | None = None  # whom it is used against

    @property
    def key(self) -> str:
        return self.family or self.id

    @property
    def cost(self) -> int:
        return 0 if self.free else 1 + (entry_cost(self.parent, self.id) if self.parent else 0)


def entry_cost(aspect: Aspect, child_id: str) -> int:
    """The first fractal aspect of a scene comes into play for nothing."""
    return int(aspect.live != child_id and any(child.id == aspect.live for child in aspect.children))


def purse(table: Seat) -> int:
    """An NPC spends its own points and then the GM's, unless it is hidden: the table would see them go."""
    sheet: Sheet = table.sheet
    return sheet.fate + (gm_fate(table) if table.chair == "foe" else 0)


def spend(table: Seat, points: int) -> None:
    if points > purse(table):
        raise Refusal(f"That takes {plural(points, 'Fate point')}, with only {purse(table)} to spend.")
    own = min(points, table.sheet.fate)
    table.sheet.fate -= own
    if points > own:
        table.scene.gm_fate -= points - own


def own_aspects(table: Seat) -> Iterator[Invocable]:
    for aspect in table.sheet.aspects:
        yield Invocable(aspect.id, aspect.name, aspect.kind.capitalize())
        for child in aspect.children:
            yield Invocable(child.id, child.name, aspect.name, aspect.id, aspect)
    yield from (Invocable(each.id, each.name, "Condition") for each in table.sheet.conditions if each.marked)


def situation(table: Seat, *, unnoticed: bool) -> Iterator[Invocable]:
    for aspect in table.scene.aspects:
        free = 0 if unnoticed else aspect.gm if is_npc(table) else aspect.crew
        if free or not aspect.boost:
            source = "Boost" if aspect.boost else "Situation"
            yield Invocable(aspect.id, aspect.name, source, holder=aspect, free=free)


def on_show(table: Seat, other: Seat, *, opposed: bool, busy_with: str) -> Iterator[Invocable]:
    """Somebody else's aspects. An NPC shows only what has been done to it."""
    sheet: Sheet = other.sheet
    hostile = opposed or is_npc(table) != is_npc(other)
    owner = other if hostile else None
    for each in stress.real_consequences(sheet):
        free = int(each.free and hostile)
        yield Invocable(f"{other.id}/{each.id}", each.name, sheet.name, holder=each, free=free, owner=owner)
    named = [(each.id, each.name) for each in sheet.conditions if each.marked]
    named += [(each.id, "Out of Ammo") for each in sheet.weapons if each.emptied_by not in ("", busy_with)]
    if opposed and not is_npc(other):
        named += [(each.id, each.name) for each in sheet.aspects]
    for thing_id, name in named:
        yield Invocable(f"{other.id}/{thing_id}", name, sheet.name, owner=owner)


def invocables(table: Seat, throw: Throw) -> list[Invocable]:
    """Until a hidden NPC attacks, it gets none whose use would show on the scene or on another sheet."""
    unnoticed = table.chair == "hidden foe" and not throw.hit
    found = [*own_aspects(table), *situation(table, unnoticed=unnoticed)]
    opponent = exchange.opponent(table, throw)
    for who in standing(table):
        if who != table.id and not unnoticed:
            opposed = opponent is not None and opponent.id == who
            found += on_show(table, table.reach(who), opposed=opposed, busy_with=throw.hit)
    usable = [each for each in found if each.name and (each.free or each.key not in throw.paid)]
    return sorted(usable, key=lambda each: not each.free)


def use(table: Seat, throw: Throw, aspect: Invocable) -> None:
    spend(table, aspect.cost)
    if aspect.parent:
        aspect.parent.live = aspect.id
    if not aspect.free:
        throw.paid.append(aspect.key)
        if aspect.owner and not is_npc(aspect.owner):
            aspect.owner.sheet.owed += 1
    elif isinstance(holder := aspect.holder, Consequence):
        holder.free = False
    elif holder:
        holder.gm, holder.crew = holder.gm - is_npc(table), holder.crew - (not is_npc(table))
        if holder.boost and not (holder.gm or holder.crew):
            table.scene.aspects.remove(holder)
