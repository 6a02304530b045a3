"""Short descriptions of moves, items and boons."""

from sixthworld.rules.blocks import Row, Tone
from sixthworld.rules.fields import joined, plural, signed
from sixthworld.rules.sixth_world.catalogue import Catalogue, catalogue
from sixthworld.rules.sixth_world.effects import Effect
from sixthworld.rules.sixth_world.entries import Archetype, Gear, Metatype, Move
from sixthworld.rules.sixth_world.runner import Runner
from sixthworld.rules.sixth_world.sheet import Active
from sixthworld.rules.sixth_world.totals import Part

# They sort gear for the rules, and say nothing that its name does not.
UNSAID_TAGS = frozenset({"melee", "ranged", "gun", "handgun", "small-arms", "grenade", "unarmed", "variable"})
NUMBERS = {1: "one", 2: "two", 3: "three", 4: "four", 5: "five"}
BANDS = {"strong": "10+", "weak": "7–9", "miss": "6−"}
ENDS = {
    "roll": "Spent on the next roll that it bears on.",
    "scene": "Lasts until the scene ends.",
    "rest": "Lasts until you rest.",
    "knocked-out": "Lasts until you end it, sleep or are knocked out.",
    "treated": "Lasts until your wounds are treated.",
    "stable": "Lasts until you are stabilized.",
    "removed": "Lasts until you end it.",
}


def terms(parts: list[Part]) -> str:
    return ", ".join(f"{signed(part.amount)} {part.label}" for part in parts if part.counts)


def part_rows(parts: list[Part]) -> list[Row]:
    return [
        Row(
            part.label,
            aside=signed(part.amount) + ("" if part.counts else " · does not count"),
            muted=not part.counts,
        )
        for part in parts
    ]


def pick_count(count: int) -> str:
    return f"Pick {NUMBERS.get(count, count)}:"


def move_text(move: Move) -> list[str]:
    """The whole rule, a paragraph at a time."""
    outcomes = [(label, outcome) for band, label in BANDS.items() if (outcome := getattr(move, band))]
    lines = [
        f"{label}: {outcome.text}" + (f" Pick {outcome.picks}." if outcome.picks else "")
        for label, outcome in outcomes
    ]
    # The options follow the last outcome that picks from them, or they would read as the miss's.
    place = max((n for n, (_, outcome) in enumerate(outcomes, 1) if outcome.picks), default=len(lines))
    return [move.text, *lines[:place], *(f"• {option.text}" for option in move.options), *lines[place:]]


def kind_text(book: Catalogue, kind: Archetype | Metatype) -> str:
    """A metatype is chosen for its moves, so it comes with them."""
    moves = book.moves_named(kind.moves) if isinstance(kind, Metatype) else []
    return "\n".join([kind.text, *(f"{move.name}: {move.text}" for move in moves)])


def tag_names(gear: Gear) -> str:
    tags = catalogue().tags
    return ", ".join(tags[tag].name.lower() for tag in gear.tags if tag in tags and tag not in UNSAID_TAGS)


def ratings(gear: Gear) -> str:
    return ", ".join(f"{rating.title()} {value}".replace("-", "−") for rating, value in gear.ratings.items())


def figures(gear: Gear) -> str:
    """Its numbers and tags on one line."""
    essence = f"{gear.essence}{'+' if gear.amount else ''} Essence" if gear.essence else ""
    return joined(
        gear.damage,
        f"armor {gear.armor}" if gear.armor else "",
        essence,
        f"holds {gear.capacity}" if gear.capacity else "",
        f"size {gear.size}" if gear.size else "",
        ", ".join(gear.range),
        f"ammo {gear.ammo}" if gear.ammo else "",
        duration(gear.minutes) if gear.minutes else "",
        ratings(gear),
        tag_names(gear),
    )


def duration(minutes: int) -> str:
    days, rest = divmod(minutes, 24 * 60)
    hours, rest = divmod(rest, 60)
    parts = [
        plural(days, "day") if days else "",
        f"{hours} h" if hours else "",
        f"{rest} min" if rest else "",
    ]
    return " ".join(filter(None, parts))


def move_names(runner: Runner, effect: Effect) -> str:
    moves = runner.book.moves | runner.moves
    return " or ".join(moves[move].name for move in effect.moves if move in moves)


def gist(effect: Effect) -> str:
    """What it does, in a word or two."""
    amount = signed(effect.add) if isinstance(effect.add, int) else f"+{effect.add}"
    if effect.grant in ("boosted", "glitched"):
        return effect.grant
    if effect.swap:
        return f"use {effect.swap.title()}"
    units = {"roll": "", "cost": " Essence", "stat": "", "picks": " question", "services": " service"}
    return f"{amount}{units.get(effect.modify, f' {effect.modify}')}" if effect.modify else ""


def chip_words(runner: Runner, active: Active) -> tuple[str, str, Tone]:
    """A boon's lead, the rest of its chip, and its colour."""
    clock = duration(active.minutes) if active.until == "minutes" else ""
    if active.hold or active.refill:
        return f"Hold {active.hold}", active.name, "arcane" if active.committed else "accent"
    effect = active.effects[0] if active.effects else Effect()
    lead = gist(effect)
    if not lead or effect.modify in ("stat", "services") or (effect.tick and effect.when):
        return active.name, clock, "arcane" if active.committed else "chrome"
    plain = effect.modify == "roll" and not effect.moves and not effect.when and not effect.tick
    if active.until == "roll" and effect.modify:
        lead += " forward"
    elif plain:
        lead += " ongoing"
    only = move_names(runner, effect) if len(effect.moves) == 1 else ""
    scope = "" if only in active.name else only
    tone: Tone = "harm" if lead.startswith(("−", "glitched")) else "accent"
    return lead.capitalize() if lead[0].isalpha() else lead, joined(scope, active.name, clock), tone
