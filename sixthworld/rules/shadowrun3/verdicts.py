"""How a contest stands, in words and on the cards of its rolls."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace

from sixthworld.rules import dice
from sixthworld.rules.blocks import Block, Button, Do, Open, Text
from sixthworld.rules.fields import joined, yen
from sixthworld.rules.layouts import Card
from sixthworld.rules.rolling import odds_against
from sixthworld.rules.shadowrun3 import wounds
from sixthworld.rules.shadowrun3.sheet import Contest, Level
from sixthworld.rules.shadowrun3.throws import Throw, successes_words

PER_CENT_A_SUCCESS = 5
OPEN_MARKS = (4, 6, 8, 10, 12)


def wound_of(contest: Contest) -> Level | None:
    return wounds.staged(contest.damage.level, contest.net)


def price_of(contest: Contest) -> int:
    """To the nearest nuyen."""
    per_cent = max(0, 100 + PER_CENT_A_SUCCESS * (contest.net if contest.selling else -contest.net))
    return (contest.price * per_cent + 50) // 100


def has_missed(contest: Contest) -> bool:
    return contest.kind == "attack" and not contest.successes


def standing(contest: Contest) -> str:
    if contest.kind == "attack":
        return attack_standing(contest)
    if contest.answer is None:
        return f"{successes_words(contest.successes)} for {contest.against} to beat."
    winner = contest.by if contest.net > 0 else contest.against
    verdict = f"{winner} wins by {abs(contest.net)}" if contest.net else "A tie"
    if contest.kind == "opposed":
        return f"{verdict}."
    change = f"becomes {yen(price_of(contest))}" if contest.net else "stands"
    return f"{verdict}: {yen(contest.price)} {change}."


def attack_standing(contest: Contest) -> str:
    damage = contest.damage
    if contest.answer is None:
        needed = wounds.to_shrug_off(damage.level, contest.net)
        if needed <= 0:
            return f"{damage.code}, dodged entirely."
        dodged = f", {contest.dodge.successes} dodged" if contest.dodge else ""
        return f"{damage.code} with {successes_words(contest.successes)}{dodged}: {needed} would stop it."
    level = wound_of(contest)
    outcome = wounds.wound_words(level, damage.track) if level else "no damage"
    return f"{damage.code}, {contest.successes} against {contest.successes - contest.net}: {outcome}."


def prospects(contest: Contest, answer: dice.Expression) -> Block:
    """The odds of the answering roll."""
    if contest.kind != "attack":
        return odds_against(answer, contest.successes)
    chances: dict[str, float] = defaultdict(float)
    for successes, chance in sorted(dice.odds(answer).totals.items(), reverse=True):
        level = wounds.staged(contest.damage.level, contest.net - successes)
        chances[level or "No damage"] += float(chance) * 100
    likely = (f"{level} {chance:.0f}%" for level, chance in chances.items() if chance >= 0.5)
    return Text(joined(*likely), "The wound you take.")


def open_prospects(test: dice.Expression) -> Block:
    totals = dice.odds(test).totals.items()
    reached = {mark: sum(float(chance) for total, chance in totals if total >= mark) for mark in OPEN_MARKS}
    return Text(joined(*(f"{mark}+\u00a0{chance:.0%}" for mark, chance in reached.items())), "Odds.")


def judged(result: dice.Result, throw: Throw) -> dice.Result:
    """One success wins no contest, and a defense is measured by the wound that is left."""
    contest, leads = throw.contest, throw.part == "lead"
    if contest is None or (contest.kind == "attack" and leads):
        return result
    if contest.kind == "attack" or contest.answer is None:
        return replace(result, outcome=None)
    return replace(result, outcome=dice.outcomes.against_opponent(contest.net if leads else -contest.net))


def closing_button(contest: Contest, holder: str, *, leads: bool) -> Button | None:
    """A wound is the defender's to take, and a price the buyer's to pay."""
    tap = Do("settle", {"contest": contest.id, "on": holder, "net": contest.net})
    if contest.kind == "attack":
        level = wound_of(contest)
        if leads or (level and contest.answer is None):
            return None
        return Button(f"Take {level} wound" if level else "Take no damage", tap, primary=True)
    if contest.answer is None:
        return None
    if contest.kind == "opposed":
        return Button("Accept result", tap, primary=True)
    return Button(f"Pay {yen(price_of(contest))}", tap, primary=True) if leads != contest.selling else None


def dropping_button(contest: Contest, holder: str) -> Button:
    label = "Walk away" if contest.kind == "haggle" else "Call off"
    return Button(label, Do("call-off", {"contest": contest.id, "on": holder}))


def more_karma(roll_id: str) -> Button:
    return Button("Karma…", Open("reroll", {"roll": roll_id}), spoken="More uses of Karma")


def karma_buttons(roll_id: str, throw: Throw) -> Iterator[Button]:
    on = {"roll": roll_id}
    if throw.botch == "stands" and throw.karma_left:
        yield Button("Avoid the botch", Do("avoid-botch", on), note="1 Karma")
    if throw.can_reroll and throw.karma_left >= throw.reroll_cost:
        yield Button(throw.reroll_words, Do("reroll", on, rolls=True), note=f"{throw.reroll_cost} Karma")
    if not throw.botch and throw.has_karma:
        yield more_karma(roll_id)


def card_of(roll_id: str, throw: Throw) -> Card:
    contest = throw.contest
    if throw.ended:
        return Card(throw.terms, throw.ended, notes=throw.notes)
    buttons = list(karma_buttons(roll_id, throw))
    if contest is None or (has_missed(contest) and throw.part == "lead"):
        return Card(throw.terms, "A miss." if contest else "", notes=throw.notes, buttons=buttons)
    if not throw.holder:
        return Card(throw.terms, standing(contest), notes=throw.notes, buttons=buttons)
    if closing := closing_button(contest, throw.holder, leads=throw.part == "lead"):
        buttons.insert(0, closing)
    elif throw.part == "dodge":
        buttons.insert(0, Button("Resist", Open("resist", {"contest": contest.id}), primary=True))
    if throw.part == "lead":
        buttons.append(dropping_button(contest, throw.holder))
    return Card(throw.terms, standing(contest), notes=throw.notes, buttons=buttons, pending=True)
