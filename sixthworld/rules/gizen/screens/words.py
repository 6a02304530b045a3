"""Rules and sheets, put into words."""

from collections.abc import Iterable, Iterator

from sixthworld.rules import dice
from sixthworld.rules.fields import joined, plural, signed
from sixthworld.rules.gizen.catalogue import Body, Clan, Playbook, Topic, catalogue
from sixthworld.rules.gizen.entries import Choice, Effect, Kit, Move, Step
from sixthworld.rules.gizen.sheet import Known, Sheet

BANDS = {"strong": "10+", "weak": "7–9", "miss": "6−"}
LIMITS = {"session": "Once a session.", "scene": "Once a fight."}


def bullets(choices: Iterable[Choice]) -> list[str]:
    return [f"• {choice.text}" for choice in choices]


def outcomes(move: Move) -> Iterator[str]:
    """What both hits share is said once."""
    strong, weak = move.strong, move.weak
    any_hit = weak.text if strong.text.startswith(weak.text) else ""
    same_list = bool(move.options and strong.text == weak.text and strong.picks > weak.picks > 0)
    if same_list:
        yield f"7+: {any_hit} Pick {weak.picks}, or {strong.picks} on a 10+."
    elif any_hit:
        yield f"7+: {any_hit}"
    for band in ["miss"] if same_list else BANDS:
        outcome = move.outcome(band)
        picks = f"Pick {outcome.picks}." if outcome.picks else ""
        if text := f"{outcome.text.removeprefix(any_hit)} {picks}".strip():
            yield from (f"{BANDS[band]}: {text}", *bullets(outcome.options))


def move_text(move: Move) -> list[str]:
    roll = f"Roll {move.roll.title()}." if move.roll and not move.or_roll else ""  # or its text says which
    pick = "Pick one:" if move.options and not move.roll else ""
    opening = (f"({move.range})" if move.range else "", LIMITS.get(move.once), move.text, roll, pick)
    lines = [" ".join(filter(None, opening))]
    lines += outcomes(move)
    holds = dict.fromkeys(each.text for step in move.steps if step.boon for each in step.boon.options)
    lines += [*bullets(move.options), *(["Each hold buys one of these:"] if holds else [])]
    return [*lines, *(f"• {text}" for text in (*holds, *move.variants))]


def known_text(known: Known) -> list[str]:
    """The player's own words come first."""
    cost = [f"Each use also: {price(known.price)}."] if known.price else []
    return [*known.style.splitlines(), *move_text(known.move), *cost]


def price(steps: Iterable[Step]) -> str:
    nouns = {"honor": "Honor", "shadow": "Shadow", "credits": "credit"}
    return ", ".join(
        f"{signed(step.by)} {nouns[step.do]}" if step.do in nouns else "owe a favor"
        for step in steps
        if step.do in (*nouns, "owe")
    )


def handful(expression: dice.Move) -> str:
    if expression.advantage:
        return f"best two of {'d8 + 2d6' if expression.d8 else '3d6'}"
    return "d8 + d6" if expression.d8 else "2d6"


def kit(gear: Kit) -> str:
    return joined(gear.tags, gear.text, "until the fight is over" if gear.until else "")


def bundle(refs: Iterable[str]) -> Topic:
    things = [catalogue().gear[ref] for ref in refs]
    lines = [f"{each.name}: {kit(each)}" if things[1:] else kit(each) for each in things]
    return Topic(name=", ".join(each.name for each in things), text="\n".join(lines))


def signature(move_id: str) -> str:
    move = catalogue().moves[move_id]
    return f"{move.name}: " + "\n".join(move_text(move))


def playbook(entry: Playbook) -> Topic:
    return Topic(name=entry.name, text=f"{entry.text}\n{signature(entry.move)}")


def clan(entry: Clan) -> Topic:
    offers = "; ".join(bundle(offer).name for offer in entry.offers)
    gear = f"{bundle(entry.gear).name}, {plural(entry.credits, 'credit')}, and {entry.picks} of: {offers}."
    return Topic(name=entry.name, text=f"{entry.text} {gear}\n{signature(entry.move)}")


def body(entry: Body) -> Topic:
    lists = ", ".join(catalogue().lists[source] for source in entry.learns)
    return Topic(name=entry.name, text=f"{entry.text} One move from: {lists}.")


def subtitle(sheet: Sheet) -> str:
    role, employer = catalogue().playbooks.get(sheet.playbook), catalogue().clans.get(sheet.clan)
    return joined(
        f"{sheet.body} {role.name if role else ''}".strip(),
        f"{sheet.family} family" if sheet.family else "",
        employer.name if employer else "",
    )


def screen_text(drawer: str) -> list[str]:
    """The rules that are played in that drawer."""
    return [move.text for move in catalogue().moves_in("basic") if move.drawer == drawer]


def scope(effect: Effect) -> str:
    book = catalogue()
    names = [
        book.moves[each].name if each in book.moves else book.lists.get(each, each) for each in effect.to
    ]
    stat = f" with {effect.stat.title()}" if effect.stat else ""
    return joined(f"{signed(effect.add)} to {', '.join(names) or 'any roll'}{stat}", effect.ask)
