"""What stunts, weapons and armor come to: red and blue dice, noise, ammunition and steals."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from sixthworld.rules.fate.sheet import Armor, Edge, Fire, Sheet, Stunt, Weapon
from sixthworld.rules.fields import fold, joined, signed

Terms = list[tuple[str, int]]

HARD_HITTING_DICE, HARD_HITTING_TIMES = 3, 2
EMPTYING_RUN: dict[Fire, int] = {"full auto": 2, "burst": 3, "single shot": 4}
LICENCES = ("a professional licence", "a security agency’s licence", "military backing")


def total(terms: Terms) -> int:
    return sum(amount for _, amount in terms)


def spelled(terms: Terms) -> str:
    return joined(*(f"{signed(amount)} {name}" for name, amount in terms))


def stunts_called(sheet: Sheet, name: str) -> list[Stunt]:
    """By how the name begins, so that “Extra Action (wired)” counts."""
    return [each for each in sheet.stunts if fold(each.name.replace("-", " ")).startswith(fold(name))]


def bonus_stunts(sheet: Sheet, skill: str) -> list[Stunt]:
    return [each for each in sheet.stunts if each.bonus and fold(each.skill) in ("", fold(skill))]


def red_dice(sheet: Sheet, weapon: Weapon | None) -> Terms:
    own = [(weapon.name, weapon.red)] if weapon else []
    return [*own, *((stunt.name, stunt.red) for stunt in sheet.stunts if stunt.red)]


def counted_armor(sheet: Sheet) -> list[Armor]:
    """The best worn piece, and all that is implanted or mystic."""
    on = [piece for piece in sheet.armor if not piece.stowed]
    best = max((piece for piece in on if piece.kind == "worn"), key=lambda piece: piece.blue, default=None)
    return [piece for piece in on if piece is best or piece.kind != "worn"]


def blue_dice(sheet: Sheet) -> Terms:
    sources: list[Armor | Stunt] = [*counted_armor(sheet), *sheet.stunts]
    return [(each.name, each.blue) for each in sources if each.blue]


def bulk(piece: Armor) -> int:
    """How much harder it makes Sneak."""
    return 0 if piece.quiet or piece.stowed or piece.kind != "worn" else max(0, min(2, piece.blue - 2))


def skill_terms(sheet: Sheet, skill: str, edge: Edge | None) -> Terms:
    terms = [(skill, sheet.rating(skill)), *([(edge.name, edge.rating)] if edge else [])]
    loudest = max(sheet.armor, key=bulk, default=None)
    if fold(skill) == "sneak" and loudest and bulk(loudest):
        terms.append((loudest.name, -bulk(loudest)))
    return terms


def longest_run(dice: Sequence[int]) -> int:
    return max((len(list(run)) for face, run in groupby(dice) if face == -1), default=0)


def runs_dry(weapon: Weapon, fire: Fire, dice: Sequence[int]) -> bool:
    if fire == "counted rounds":
        return weapon.fired >= weapon.magazine
    return fire in EMPTYING_RUN and longest_run(dice) >= (weapon.dry_run or EMPTYING_RUN[fire])


def steals(sheet: Sheet, edge: Edge) -> int:
    """In each round."""
    return max(0, min(len(stunts_called(sheet, "Extra Action")), edge.rating))


def most_steals(sheet: Sheet) -> int:
    return max((steals(sheet, edge) for edge in sheet.edges), default=0)


def broken_rules(sheet: Sheet) -> Iterator[str]:
    taken = stunts_called(sheet, "Hard Hitting")
    if len(taken) > HARD_HITTING_TIMES:
        yield f"Hard Hitting can be taken twice, and this sheet has it {len(taken)} times."
    for stunt in taken:
        if (dice := stunt.red + stunt.blue) != HARD_HITTING_DICE:
            yield f"Hard Hitting gives 3 dice between red and blue, and this one has {dice}."
