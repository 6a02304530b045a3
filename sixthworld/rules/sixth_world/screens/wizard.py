"""The steps of guided creation, and what each still lacks."""

from sixthworld.rules.layouts import Step, Wizard
from sixthworld.rules.sixth_world.creation.checks import problems
from sixthworld.rules.sixth_world.screens.guide import Guide
from sixthworld.rules.sixth_world.screens.vitals import subtitle
from sixthworld.rules.sixth_world.sheet import Seat

STEPS = {
    "archetype": "Archetype",
    "identity": "Identity",
    "stats": "Stats",
    "gear": "Gear",
    "chrome": "Chrome",
    "magic": "Magic",
    "moves": "Moves",
    "people": "People",
    "funds": "Funds",
    "finish": "Finish",
}
ONLY_WITH_PICKS = ("chrome", "magic")


def wizard(table: Seat, step_id: str) -> Wizard:
    guide, found = Guide(table), problems(table)
    ids = [
        each
        for each in STEPS
        if each not in ONLY_WITH_PICKS or any(slot.step == each for slot in guide.slots)
    ]
    steps = [
        Step(each, STEPS[each], [problem.text for problem in found if each in (problem.step, "finish")])
        for each in ids
    ]
    for step in steps[3:] if guide.archetype is None else ():
        step.problems = ["Choose an archetype first."]
    current = next((step for step in steps if step.id == step_id), steps[0])
    return Wizard(
        steps, current, list(guide.sections(current)), subtitle(guide.runner) or "Everything saves as you go."
    )
