"""The steps of guided creation."""

from collections.abc import Iterator

from sixthworld.rules.blocks import Block, Button, Buttons, Do, Field, Option, Options, Section, Text
from sixthworld.rules.fields import plural, signed
from sixthworld.rules.forms import inputs
from sixthworld.rules.gizen import creation, samurai
from sixthworld.rules.gizen.commands.creating import ESSENTIALS, draft_of
from sixthworld.rules.gizen.entries import STATS
from sixthworld.rules.gizen.screens import words
from sixthworld.rules.gizen.sheet import Draft, Seat, Sheet
from sixthworld.rules.layouts import Step, Wizard

# Each step's label, and the slots and fields that it holds.
STEPS = {
    "playbook": ("Playbook", ("playbook",)),
    "moves": ("Moves", ("moves",)),
    "clan": ("Clan", ("clan", "gear")),
    "body": ("Body", ("body", "body-move")),
    "family": ("Family", ("family",)),
    "stats": ("Stats", ("stats",)),
    "identity": ("Identity", ("name", "giri", "ninjo")),
    "finish": ("Finish", ()),
}
HINTS = {
    "family": "Doing this earns Honor, credits or a favor.",
    "stats": "Focus attacks and commands. Vigilance defends and notices. Void starts at 0.",
}


def wizard(table: Seat, step_id: str) -> Wizard:
    sheet, draft, finished = table.sheet, draft_of(table), creation.preview(table)
    found = creation.problems(sheet, draft)
    if "playbook" in found:
        found["moves"] = "Pick a playbook first."
    steps = [
        Step(key, label, [text for part, text in found.items() if part in parts or not parts])
        for key, (label, parts) in STEPS.items()
    ]
    current = next((step for step in steps if step.id == step_id), steps[0])
    if current.id == "finish":
        sections = [last_step(finished, current, can_finish=not found.keys() & {*ESSENTIALS})]
    elif current.id == "identity":
        sections = list(identity(sheet))
    else:
        slots = [slot for slot in creation.slots(draft) if slot.id in STEPS[current.id][1]]
        sections = [choice(sheet, draft, slot) for slot in slots] or [
            Section(current.label, [Text(current.problems[0])])
        ]
    if draft.heir and current is steps[0]:
        sections.insert(0, legacy(sheet))
    return Wizard(steps, current, sections, words.subtitle(finished) or "Everything saves as you go.")


def legacy(sheet: Sheet) -> Section:
    text = (
        f"You inherit your forebear’s name, {sheet.honor} Honor and {sheet.shadow} Shadow. "
        f"On your sheet you will pick {plural(sheet.advancements_owed, 'advancement')} and "
        f"{plural(sheet.shadow_moves_owed, 'Shadow move')}."
    )
    return Section(
        "The heir", [Text(f"{text} You cannot start with the same Focus and Vigilance as they did.")]
    )


def choice(sheet: Sheet, draft: Draft, slot: creation.Slot) -> Section:
    chosen = draft.picks.get(slot.id, ())
    options = [
        Option(
            each.name,
            Do("choose", {"slot": slot.id, "option": key, "on": int(key not in chosen)}),
            key in chosen,
            each.text,
        )
        for key, each in slot.options.items()
    ]
    blocks: list[Block] = [Text(HINTS[slot.id], muted=True)] if slot.id in HINTS else []
    blocks.append(Options("", options))
    if creation.OWN_BODY in chosen:
        blocks.append(Field("What it is called", "body", sheet.body))
    if creation.OWN_FOCUS in chosen:
        blocks.append(Field("Your family rewards you when you", "draft/own_focus", draft.own_focus))
    return Section(slot.label, blocks, aside=f"{len(chosen)} of {slot.count}")


def identity(sheet: Sheet) -> Iterator[Section]:
    for title, fields in (("Names", ("name", "family")), ("Duty and desire", ("giri", "ninjo"))):
        labels = {"name": "name", "family": "family", "giri": "Giri", "ninjo": "Ninjo"}
        suggest = [Button(f"Suggest a {labels[field]}", Do("suggest", {"field": field})) for field in fields]
        yield Section(title, [*inputs(sheet, *fields), Buttons(suggest)])


def last_step(sheet: Sheet, step: Step, *, can_finish: bool) -> Section:
    lines = {
        "Stats": ", ".join(f"{stat.title()} {signed(samurai.stat_of(sheet, stat))}" for stat in STATS),
        "Moves": ", ".join(known.title for known in sheet.moves),
        "Gear": ", ".join([*(gear.name for gear in sheet.gear), plural(sheet.credits, "credit")]),
        "Giri": sheet.giri,
        "Ninjo": sheet.ninjo,
    }
    blocks: list[Block] = [Text(text, f"{label}.") for label, text in lines.items() if text]
    if not step.problems:
        return Section("Ready", [*blocks, Buttons([Button("Finish", Do("finish"), primary=True)])])
    buttons = [
        Button("Fill in the rest for me", Do("fill-in"), primary=True),
        Button("Finish anyway", Do("finish")),
    ]
    blocks += [Text("", problem, "accent") for problem in step.problems]
    return Section("Nearly there", [*blocks, Buttons(buttons[: 1 + can_finish])])
