"""Effects and steps in plain words."""

from collections.abc import Sequence

from sixthworld.rules.fields import signed
from sixthworld.rules.sixth_world.catalogue import Catalogue
from sixthworld.rules.sixth_world.effects import Boon, Effect, Step
from sixthworld.rules.sixth_world.screens.words import duration
from sixthworld.rules.sixth_world.workshop import vocabulary as v

PHRASES = v.RESULTS | v.CIRCUMSTANCES | v.MEANS | {"never": "never", "foe": "a threat is the target"}
PREFIXES = {
    "has": "the runner has {}",
    "ref": "it is made with {}",
    "knows": "the runner knows {}",
    "move": "the move is {}",
    "choice": "the choice is {}",
    "picked": "the pick is {}",
    "foe": "the threat is {}",
}
ENGINE_STEPS = {
    "item": "The item’s own steps happen",
    "make": "Make the chosen item",
    "crumble": "The item is destroyed",
    "summon": "The spirit comes",
    "sustain": "Sustain the spell",
    "attune": "Attune the focus",
    "dose": "The drug takes effect",
    "hook": "Get hooked on the drug",
    "set-mode": "Set the drone’s mode",
    "fewer-services": "The spirit owes one service fewer",
}


def name_of(book: Catalogue, ref: str) -> str:
    entry = book.moves.get(ref) or book.gear.get(ref) or book.states.get(ref)
    return entry.name if entry else ref


def clause_words(book: Catalogue, clause: str) -> str:
    if clause in PHRASES:
        return PHRASES[clause]
    if clause.startswith("!") and "|" not in clause:
        return f"not ({clause_words(book, clause[1:])})"
    if "|" in clause:
        return " or ".join(clause_words(book, term) for term in clause.split("|"))
    prefix, _, name = clause.partition(":")
    if name and prefix in PREFIXES:
        return PREFIXES[prefix].format(name_of(book, name))
    return f"it is {book.tags[clause].name.lower()}" if clause in book.tags else f"“{clause}” holds"


def condition(book: Catalogue, when: Sequence[str]) -> str:
    asked = [clause for clause in when if not clause.startswith("stat:")]
    unless = [clause[1:] for clause in asked if clause.startswith("!") and "|" not in clause]
    only = " and ".join(clause_words(book, each) for each in asked if each[1:] not in unless)
    never = " or ".join(clause_words(book, each) for each in unless)
    return (f", if {only}" if only else "") + (f", unless {never}" if never else "")


def effect_words(book: Catalogue, effect: Effect) -> str:
    moves = " or ".join(name_of(book, move) for move in effect.moves)
    cost = f" for 1 {v.RESOURCES[effect.cost]}" if effect.cost else ""
    how = (
        f", after the dice{cost}" if effect.after else f" (tick “{effect.tick}”{cost})" if effect.tick else ""
    )
    whose = {"crew": ", for the whole crew", "carer": ", for whoever treats them"}.get(effect.scope, "")
    return f"{gist(book, effect, moves)}{whose}{condition(book, effect.when)}{how}"


def gist(book: Catalogue, effect: Effect, moves: str) -> str:
    on = f" on {moves}" if moves else ""
    if effect.modify:
        add = signed(effect.add) if isinstance(effect.add, int) else f"+{effect.add}"
        stats = [v.STAT_NAMES.get(each[5:], "the chosen stat") for each in effect.when if each[:5] == "stat:"]
        if effect.modify == "roll":
            return f"{add} to {moves or 'all rolls'}"
        if effect.modify == "stat":
            return f"{add} {' '.join(stats) or 'to every stat'}"
        return f"{add} {v.NUMBERS[effect.modify]}{on}"
    if effect.swap:
        return f"{'Must' if effect.forced else 'May'} roll {effect.swap.title()} for {moves or 'any move'}"
    if effect.grant:
        return v.GRANTS.get(effect.grant, f"Counts as “{effect.grant}”") + on
    if effect.offers:
        return f"Offers the options of {name_of(book, effect.offers)}{on}"
    return f"{v.MOMENTS[effect.phase]}{on}: {steps_words(book, effect.does) or 'nothing yet'}"


def steps_words(book: Catalogue, steps: Sequence[Step]) -> str:
    return "; ".join(step_words(book, step) for step in steps)


def step_words(book: Catalogue, step: Step) -> str:
    whom = "" if step.to == "self" else f"{v.WHOM[step.to]}: "
    return f"{whom}{deed(book, step)}{condition(book, step.when)}"


def deed(book: Catalogue, step: Step) -> str:
    what = v.WHATS.get(step.do, {}).get(step.what) or name_of(book, step.what)
    if step.do == "apply" and step.boon:
        return boon_words(book, step.boon, step.hold)
    said = {
        **dict.fromkeys(["spend", "lose", "gain"], f"{step.do.title()} {step.amount} {what}"),
        **dict.fromkeys(["ladder", "contact"], what),
        "hurt": f"Take {step.amount} {what.lower()}",
        "heal": f"Heal {step.amount}",
        "end": f"End {what}",
        "days": "A day passes" if step.amount == 1 else f"{step.amount} days pass",
        "note": f"Note “{step.text}”",
        "prompt": f"Reminder “{step.text}”",
        "offer": what if step.what in v.WHATS["offer"] else f"May make {what}",
    }
    return (said | ENGINE_STEPS)[step.do]


def boon_words(book: Catalogue, boon: Boon, hold: int | str) -> str:
    effects = " and ".join(effect_words(book, effect) for effect in boon.effects) or boon.name or "A reminder"
    lasts = f"for {duration(boon.minutes)}" if boon.until == "minutes" else f"until {v.UNTIL[boon.until]}"
    return f"{f'Hold {hold}: ' if hold else ''}{effects}, {lasts}"


def rule_text(book: Catalogue, effects: Sequence[Effect], steps: Sequence[Step]) -> str:
    """For an entry whose GM wrote none."""
    lines = [*(effect_words(book, each) for each in effects), *(step_words(book, each) for each in steps)]
    return " ".join(f"{line}." for line in lines)
