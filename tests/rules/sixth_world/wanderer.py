"""A player who taps at random on what the screens really offer."""

from contextlib import suppress
from random import Random

from sixthworld.rules.blocks import (
    Button,
    Counter,
    Do,
    Field,
    Open,
    Pick,
    Stepper,
    Submit,
    Tick,
    Track,
    Typed,
)
from sixthworld.rules.refusal import Refusal
from tests.rules.sixth_world.party import GAME, within

TYPINGS = ["", "", "2", "1,500¥", "Źmija {x} <b>", "1d6+1", "3 4", "−1"]


class Wanderer:
    def __init__(self, seed):
        self.chance = Random(seed)
        self.seen = {}  # how often each kind of tap has been made, so that the rare ones get their turn

    def screens(self, player, is_gm):
        table = player.party.table(player.id, is_gm)
        if table.sheet.is_draft:
            steps = GAME.wizard(table, "").steps
            return [GAME.summary(table), GAME.wizard(table, self.chance.choice(steps).id)]
        cards = [rolled.card for rolled in player.party.rolls.values() if rolled.sheet_id == player.id]
        return [GAME.play(table), GAME.edit(table), cards[-2:]]

    def wander(self, player, taps=1):
        """Several taps come off one page, as they do when it is stale."""
        is_gm = self.chance.random() < 0.3
        offered = self.taps_on(self.screens(player, is_gm))
        for _ in range(taps if offered else 0):
            with suppress(Refusal):
                self.follow(player, self.choose(offered), is_gm)

    def taps_on(self, screen):
        taps, stepped = [], []
        for block in within(screen, Do, Open, Track, Counter, Field):
            if isinstance(block, Field):
                arguments = {"path": block.path, "base": block.value, "value": self.chance.choice(TYPINGS)}
                taps.append(Do("edit", arguments))
            elif isinstance(block, Track | Counter):
                if step := block.mark if isinstance(block, Track) else block.step:
                    stepped.append(step)
                    taps.append(Do(step.command, {**step.arguments, "by": self.chance.choice([-1, 1, 1, 3])}))
            elif block not in stepped:
                taps.append(block)
        return taps

    def choose(self, taps):
        kinds = {}
        for tap in taps:
            kinds.setdefault(kind_of(tap), []).append(tap)
        weights = [1 / (1 + self.seen.get(kind, 0)) ** 2 for kind in kinds]
        (kind,) = self.chance.choices(list(kinds), weights)
        self.seen[kind] = self.seen.get(kind, 0) + 1
        return self.chance.choice(kinds[kind])

    def follow(self, player, tap, is_gm, depth=0):
        if isinstance(tap, Do):
            player.run(tap.command, tap.arguments, is_gm)
            if tap.rolls and depth < 6 and (card := self.taps_on(latest_card(player))):
                self.follow(player, self.chance.choice(card), is_gm, depth + 1)
            return
        table, arguments = player.party.table(player.id, is_gm), as_form(tap.arguments)
        panel = GAME.draw(table, tap.drawer, arguments)
        if panel.submits:
            # A drawer is redrawn as its inputs change, and may then ask other things.
            arguments |= self.answers(panel)
            panel = GAME.draw(table, tap.drawer, arguments)
        taps = self.taps_on([panel.blocks, panel.buttons])
        for button in within(panel, Button):
            if isinstance(button.tap, Submit):
                sent = {**self.answers(panel), **arguments, button.tap.name: button.tap.value}
                taps.append(
                    Do(panel.submits.command, {**panel.submits.arguments, **sent}, panel.submits.rolls)
                )
        if taps and depth < 6:
            self.follow(player, self.choose(taps), is_gm, depth + 1)

    def answers(self, panel):
        chance, form = self.chance, {}
        for block in within(panel, Pick, Tick, Stepper, Typed):
            if isinstance(block, Pick) and block.options:
                value = chance.choice(list(block.options))
            elif isinstance(block, Stepper):
                value = str(max(block.low, min(block.value + chance.choice([0, 0, 1, 2]), block.high)))
            elif isinstance(block, Tick) and chance.random() < 0.4:
                value = block.value
            elif block.name == "faces" and chance.random() < 0.3:
                value = chance.choice(["1 2", "4 4", "3"])
            elif isinstance(block, Typed) and not block.folded:
                value = chance.choice(["2", block.value, chance.choice(TYPINGS)])
            else:
                continue
            if block.name.endswith("[]"):
                form.setdefault(block.name[:-2], []).append(value)
            else:
                form[block.name] = value
        return form


def as_form(arguments):
    return {
        name.removesuffix("[]"): [str(value)] if name.endswith("[]") else str(value)
        for name, value in arguments.items()
    }


def kind_of(tap):
    return tap.command if isinstance(tap, Do) else f"open {tap.drawer}", tap.arguments.get("move", "")


def latest_card(player):
    rolled = player.party.rolls.get(player.party.latest_roll(player.id))
    return rolled.card if rolled else []
