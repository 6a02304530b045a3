"""A roll's card: its terms, outcome, options and follow-ups."""

from collections.abc import Iterator

from sixthworld.rules.blocks import Button, Do, Open, Option
from sixthworld.rules.fields import joined
from sixthworld.rules.layouts import Card
from sixthworld.rules.sixth_world import rolls, side_dice, spending
from sixthworld.rules.sixth_world.damage import Blow
from sixthworld.rules.sixth_world.entries import Choice
from sixthworld.rules.sixth_world.foes import striking
from sixthworld.rules.sixth_world.memory import Memory
from sixthworld.rules.sixth_world.runner import Runner
from sixthworld.rules.sixth_world.screens import words
from sixthworld.rules.sixth_world.screens.moves import button_for
from sixthworld.rules.sixth_world.sheet import Seat
from sixthworld.rules.table import Rolled
from sixthworld.rules.things import maybe


def card_for(table: Seat, rolled: Rolled, memory: Memory) -> Card:
    card = Card(terms=words.terms(memory.parts))
    card.notes = [note for applied in memory.applied.values() for note in applied.notes]
    card.buttons = [*follow_ups(table, rolled, memory), *spend_buttons(table, rolled, memory)]
    if memory.move is None:
        card.terms = joined(rolled.notation, ", ".join(part.label for part in memory.parts))
        if striking.standing(table, memory.deed).keys() - memory.struck.keys():
            spread = Button(
                "Hit another" if memory.struck else "Hit a threat", Open("spread", {"roll": rolled.id})
            )
            card.buttons = [*card.buttons, spread]
        return card
    menus = rolls.menus(table, rolled, memory)
    card.text = memory.move.outcome(str(rolled.result.outcome)).text
    card.prompt = next((words.pick_count(menu.count) for menu in menus if menu.owed), "")
    card.options = [
        Option(
            option.text,
            Do("pick", {"roll": rolled.id, "option": key}),
            key in memory.picks,
            aside=price(table, memory, option),
        )
        for menu in menus
        for key, option in menu.options.items()
        if key in memory.picks or not memory.dealt
    ]
    # The enemy's answer, and a Gut Check for it, often come before the damage is dealt.
    owes_dice = "damage" in rolls.offers(rolled, memory) or bool(memory.waiting)
    card.pending = owes_dice or (not memory.dealt and rolls.owes_a_pick(menus, memory))
    return card


def price(table: Seat, memory: Memory, option: Choice) -> str:
    weapon = maybe(table.sheet.items, memory.deed.item.id) if memory.deed.item else None
    spends_ammo = any(step.what == "ammo" for step in option.does)
    return f"{weapon.ammo - weapon.fired} left" if weapon and spends_ammo else ""


def follow_ups(table: Seat, rolled: Rolled, memory: Memory) -> Iterator[Button]:
    runner = Runner(table)
    if memory.waiting:
        yield Button(f"Roll {side_dice.owed(table, memory)}", Open("side-dice", {"roll": rolled.id}), True)
    for offer in rolls.offers(rolled, memory):
        if offer == "damage":
            if rolls.owes_a_pick(rolls.menus(table, rolled, memory), memory):
                continue  # the pick may change the damage
            blow, arguments = (
                Blow(runner, memory.deed, rolls.result_tags(rolled, memory)),
                {"roll": rolled.id},
            )
            asks = rolled.by_hand or blow.situation.must_ask() or bool(striking.standing(table, memory.deed))
            yield Button(
                f"Deal {blow.notation}",
                Open("damage", arguments) if asks else Do("deal", arguments, rolls=True),
                True,
            )
        elif offer in ("hit", "half-hit"):
            halved = offer == "half-hit"
            yield Button(
                "Take half a hit" if halved else "Take a hit",
                Open("hit", {"traits[]": "halved"} if halved else {}),
            )
        elif offer in runner.moves:
            yield button_for(runner, runner.moves[offer].name, offer)


def spend_buttons(table: Seat, rolled: Rolled, memory: Memory) -> Iterator[Button]:
    for key, source in spending.spends(table, rolled, memory).items():
        arguments, add = {"roll": rolled.id, "key": key}, source.effect.add
        own_die = rolled.by_hand and isinstance(add, str)
        yield Button(
            f"+{add} {spending.spend_name(source)}",
            Open("extra-die", arguments) if own_die else Do("spend", arguments, rolls=True),
        )
