"""What waits for the player: a roll owed, a choice to make, a rule broken."""

from collections.abc import Iterator

from sixthworld.rules.blocks import Button, Do, Notice, Open
from sixthworld.rules.sixth_world import advancement, wounds
from sixthworld.rules.sixth_world.catalogue import catalogue
from sixthworld.rules.sixth_world.legality import warnings
from sixthworld.rules.sixth_world.runner import Runner
from sixthworld.rules.sixth_world.screens.moves import attempt_of, button_for
from sixthworld.rules.sixth_world.sheet import Condition, Prompt

CONDITIONS: dict[Condition, tuple[str, str]] = {
    "out": ("Knocked out.", "Rest or healing brings you round."),
    "down": ("Down.", "A crewmate must stabilize you with First Aid."),
    "bleeding": ("Bleeding Out.", "A crewmate must stabilize you. Six damage past your last box kills."),
    "stable": ("Stable.", "You are out of the action until you heal below your last box."),
    "lost": ("Beyond First Aid.", "You die when this scene ends, unless Last Chance saves you."),
    "dead": ("Dead.", "To make your next runner, tap the campaign’s name at the top."),
}


def notices(runner: Runner) -> Iterator[Notice]:
    sheet = runner.sheet
    yield from wound_notices(runner)
    yield from (reminder(runner, prompt) for prompt in sheet.prompts)
    for habit in sheet.habits:
        if habit.test_due:
            roll = Button("Roll 2d6w", Do("kick-habit", {"habit": habit.id}, rolls=True), primary=True)
            own = Button("Real dice", Open("habit", {"habit": habit.id}))
            yield Notice(
                f"Three sessions without {habit.name}.", "4 or more breaks the habit.", [roll, own], "accent"
            )
    if advancement.is_due(runner):
        yield Notice(
            "An Advance is waiting.", "Take it in downtime.", [Button("Advance", Open("advance"))], "chrome"
        )
    for move in sheet.moves:
        if move.roll in ("spell", "spirit") and not sheet.items_of(move.roll):
            choose = Button(f"Choose a {move.roll}", Open("shop", {"shelf": move.roll}))
            yield Notice(f"{move.name} comes with one {move.roll}.", "", [choose], "arcane")
    for warning in warnings(runner):
        waive = [Button("Waive", Do("waive", {"warning": warning}))] if runner.table.is_gm else []
        yield Notice(
            "Against the rules.", warning + ("" if waive else " The GM can waive this."), waive, "accent"
        )


def wound_notices(runner: Runner) -> Iterator[Notice]:
    sheet = runner.sheet
    if sheet.gut_check:
        why = (
            "That hit filled your wound track."
            if sheet.wounds >= runner.boxes.value
            else "That was major trauma."
        )
        skip = Button("Skip", Do("dismiss", {"prompt": "gut-check"}))
        yield Notice("Gut Check.", why, [*ways_to_roll(runner, "Roll Gut Check", "gut-check"), skip])
    if sheet.condition:
        yield Notice(*CONDITIONS[sheet.condition], list(ways_out(runner)))
    if sheet.injury_owed or wounds.can_shrug_off(runner):
        injuries = [injury for injury in catalogue().injuries.values() if injury.id not in sheet.injuries]
        buttons = [
            Button(each.name, Do("take-injury", {"injury": each.id}), note=each.text.split(".")[0])
            for each in injuries
        ]
        lead = "That leaves a mark." if sheet.injury_owed else "Or stay on your feet."
        yield Notice(lead, "Pick a chronic injury.", buttons)


def ways_out(runner: Runner) -> Iterator[Button]:
    condition = runner.sheet.condition
    if condition in wounds.DYING:
        yield Button("An NPC stabilizes me", Do("set-condition", {"condition": "stable"}))
    if not attempt_of(runner, "last-chance").obstacle():
        yield Button("Last Chance", Open("move", {"move": "last-chance"}))
    if condition in ("out", "stable"):
        yield Button("Get up", Do("set-condition", {"condition": ""}))


def ways_to_roll(runner: Runner, label: str, move: str, **answers: str) -> list[Button]:
    button = button_for(runner, label, move, primary=True, **answers)
    own = Button("Real dice", Open("move", {"move": move, **answers}))
    return [button, own] if isinstance(button.tap, Do) else [button]


def reminder(runner: Runner, prompt: Prompt) -> Notice:
    buttons = [Button("Dismiss", Do("dismiss", {"prompt": prompt.id}))]
    if prompt.what == "xp":
        buttons.insert(0, Button("I did: mark XP", Do("dismiss", {"prompt": prompt.id, "xp": 1})))
    elif prompt.what in runner.moves:
        buttons[:0] = ways_to_roll(runner, runner.moves[prompt.what].name, prompt.what, prompt=prompt.id)
    return Notice("", prompt.text, buttons, "accent")
