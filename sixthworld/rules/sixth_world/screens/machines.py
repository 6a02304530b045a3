"""Decks with their programs, vehicles and drones."""

from collections.abc import Iterator

from sixthworld.rules.blocks import Block, Button, Buttons, Do, Open, Row, Section, Text, Track
from sixthworld.rules.fields import joined, plural
from sixthworld.rules.sixth_world import programs
from sixthworld.rules.sixth_world.equipment import MACHINES, is_dry, is_wrecked
from sixthworld.rules.sixth_world.runner import Runner
from sixthworld.rules.sixth_world.screens import words
from sixthworld.rules.sixth_world.screens.boons import switches
from sixthworld.rules.sixth_world.screens.loadout import attack_buttons, item_row
from sixthworld.rules.sixth_world.screens.magic import harm_track
from sixthworld.rules.sixth_world.screens.moves import button_for
from sixthworld.rules.sixth_world.screens.vitals import explain, mark
from sixthworld.rules.sixth_world.sheet import Item


def deck_section(runner: Runner) -> Iterator[Section]:
    deck, owned = runner.deck, runner.sheet.items_of("deck", "program")
    if not owned:
        return
    blocks: list[Block] = []
    if deck:
        used = deck.ratings.get("storage", 0) - programs.storage_left(runner)
        blocks += [
            item_row(
                deck,
                "fried" if is_wrecked(deck) else "",
                f"Storage {used} of {deck.ratings.get('storage', 0)}",
            )
        ]
        for rating in ("mask", "hardening"):
            blocks.append(
                Row(
                    rating.title(),
                    aside=str(runner.deck_rating(rating).value),
                    tap=explain(rating),
                    nested=True,
                )
            )
        blocks += [harm_track(deck, "System"), *switches(runner, "matrix")]
    blocks += [program_row(runner, item) for item in owned if item is not deck]
    if not any(item.damage for item in owned):
        blocks.append(
            Text("With no attack program you deal no damage in the Matrix. The shop sells them.", muted=True)
        )
    yield Section("Deck and programs", blocks)


def program_row(runner: Runner, item: Item) -> Row:
    row = item_row(item, words.figures(item))
    label = "Switch to" if item.kind == "deck" else "Load" if item.stowed else "Unload"
    stow = Button(
        label, Do("stow", {"item": item.id, "stowed": int(not item.stowed)}), spoken=f"{label} {item.name}"
    )
    row.buttons, row.muted = [*attack_buttons(runner, item), stow], item.stowed
    return row


def machine_sections(runner: Runner) -> Iterator[Section]:
    for machine in runner.sheet.items_of(*MACHINES):
        fuel = machine.ratings.get("fuel", 0)
        state = "wrecked" if is_wrecked(machine) else "out of Fuel" if is_dry(machine) else ""
        blocks: list[Block] = [
            item_row(
                machine,
                words.figures(machine),
                joined("jumped in" if machine is runner.machine else "", state),
            ),
            harm_track(machine, "Frame"),
            Row(
                "Fuel",
                track=Track(
                    f"{machine.name} Fuel", max(0, fuel - machine.fuel_used), fuel, mark("fuel", machine.id)
                ),
            ),
            Buttons(list(machine_buttons(runner, machine))),
        ]
        yield Section(machine.kind, blocks, half=True)


def machine_buttons(runner: Runner, machine: Item) -> Iterator[Button]:
    yield from attack_buttons(runner, machine)
    link = next((active for active in runner.sheet.actives if active.item == machine.id), None)
    if link:
        yield Button("Jump out", Do("end-effect", {"active": link.id}))
    elif "jumped-in" in runner.moves:
        yield button_for(runner, "Jump in", "jumped-in", item=machine.id)
    if machine.services and machine.subject in runner.moves:
        button = button_for(
            runner, runner.moves[machine.subject].name, machine.subject, item=machine.id, primary=True
        )
        button.note = plural(machine.services, "move")
        yield button
    elif machine.kind == "drone" and "autonomous-mode" in runner.moves:
        yield button_for(runner, "Autonomous", "autonomous-mode", item=machine.id)
    yield Button("Take a hit", Open("hit", {"on": machine.id}), spoken=f"{machine.name} takes a hit")
