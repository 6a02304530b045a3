"""The drawers for dealing damage and for taking it."""

from collections.abc import Iterator, Mapping

from sixthworld.rules.blocks import Block, Button, Buttons, Do, Pick, Row, Submit, Text, Tick, Typed
from sixthworld.rules.fields import Id
from sixthworld.rules.game import Drawer
from sixthworld.rules.layouts import Panel
from sixthworld.rules.rolling import REAL_DICE
from sixthworld.rules.sixth_world import hits, wounds
from sixthworld.rules.sixth_world.commands.dealing import Strike
from sixthworld.rules.sixth_world.commands.rolling import own_roll
from sixthworld.rules.sixth_world.equipment import MACHINES
from sixthworld.rules.sixth_world.foes import striking
from sixthworld.rules.sixth_world.foes.sheet import Foe
from sixthworld.rules.sixth_world.runner import Runner
from sixthworld.rules.sixth_world.screens import words
from sixthworld.rules.sixth_world.screens.move_drawer import tick_boxes
from sixthworld.rules.sixth_world.sheet import Seat

KEYPAD = range(1, 13)
ON_A_RUNNER = {"stun": "Stun", "ignores-armor": "Ignores armor", "halved": "Halved", "forceful": "Forceful"}
TRAITS = {
    hits.BODY: {**ON_A_RUNNER, "poison": "Poison or disease"},
    hits.MIND: {"stun": "Stun", "halved": "Halved"},
    "deck": {"stun": "Stun, which reaches you", "halved": "Halved"},
    "summon": {"mana": "A mana spell", "weakness": "Its weakness", "halved": "Halved"},
}
WEAPONS = {"small-arms": "Small arms", "heavy": "Heavy weapon, grenade or spell", "melee": "Melee"}


class DamageDrawer(Strike, Drawer):
    def draw(self, table: Seat) -> Panel:
        blow = self.blow(table)
        blocks: list[Block] = [Row(blow.weapon.name, aside=blow.weapon.damage)]
        blocks += [Row(source.name, aside=words.gist(source.effect)) for source in blow.extra_dice]
        blocks += words.part_rows(blow.bonus.parts)
        blocks += [
            *tick_boxes(blow.situation.questions(), self.ticks),
            *(Text(note, muted=True) for note in blow.notes()),
        ]
        by_hand = bool(self.roll) and table.roll(self.roll).by_hand
        blocks.append(Typed(REAL_DICE.name, REAL_DICE.label, hint=REAL_DICE.hint, folded=not by_hand))
        targets = foe_buttons(striking.standing(table, blow.deed))
        plain = Button("No target" if targets else "Deal it", Submit(), primary=not targets)
        return Panel("Damage", blocks, blow.notation, Do("deal", rolls=True), [*targets, plain])


def foe_buttons(foes: Mapping[str, Foe]) -> list[Button]:
    return [
        Button(foe.name, Submit("foe", foe_id), note=f"{foe.harm} of {foe.wounds}")
        for foe_id, foe in foes.items()
    ]


class SpreadDrawer(Drawer):
    """For an area, a second target, or damage that was rolled with none."""

    roll: Id

    def draw(self, table: Seat) -> Panel:
        rolled, memory = own_roll(table, self.roll)
        standing = striking.standing(table, memory.deed)
        others = {key: foe for key, foe in standing.items() if key not in memory.struck}
        blocks = [Buttons(foe_buttons(others)) if others else Text("No other threat is standing.")]
        return Panel("It also hits", blocks, str(rolled.result.total), Do("spread"), stays=True)


class HitDrawer(hits.Hit, Drawer):
    def draw(self, table: Seat) -> Panel:
        impact = hits.Impact(Runner(table), self)
        keypad = Buttons([self.key(impact, damage) for damage in KEYPAD], "Damage, before armor", keypad=True)
        other = Typed("attack", "Or a bigger number, or the attack’s dice", hint="14, or 2d6b+4")
        blocks = [*self.questions(impact), keypad, other]
        return Panel(
            "Take a hit", blocks, f"Armor {impact.armor()}", Do("take-hit"), [Button("Take that", Submit())]
        )

    def questions(self, impact: hits.Impact) -> Iterator[Block]:
        if len(places := hits.places(impact.runner)) > 1:
            yield Pick("on", "It hits", places, impact.place)
        if impact.kind in MACHINES:
            yield Pick("weapon", "From", WEAPONS, self.weapon)
        for trait, label in TRAITS.get(
            impact.kind, {"ignores-armor": "Ignores armor", "halved": "Halved"}
        ).items():
            yield Tick("traits[]", label, trait, trait in self.traits)
        if impact.kind == hits.BODY:
            yield from tick_boxes(impact.situation.questions(), self.ticks)

    def key(self, impact: hits.Impact, damage: int) -> Button:
        harm = impact.harm(damage)
        deadly = impact.item is None and harm.lethal > 0 and wounds.would_kill(impact.runner, harm.lethal)
        tap = Submit(
            "damage", str(damage), f"This hit kills {impact.runner.sheet.name}. Go on?" if deadly else ""
        )
        return Button(str(damage), tap, note=f"takes {harm.total}")
