"""Whatever validates can be played, shown and packed: entries thrown together, and forms tapped at random."""

from contextlib import suppress
from random import Random
from typing import get_args

import pytest

from dossiers.printing.dossier import character
from sixthworld.rules.blocks import Do, Open
from sixthworld.rules.refusal import Refusal
from sixthworld.rules.sixth_world import effects
from sixthworld.rules.sixth_world.catalogue import GEAR_FILES, catalogue
from sixthworld.rules.sixth_world.entries import RATINGS
from sixthworld.rules.sixth_world.workshop import checked, vocabulary
from sixthworld.rules.sixth_world.workshop.copying import originals
from sixthworld.rules.sixth_world.workshop.mechanics import CheckedEffect, CheckedStep
from tests.homebrew.brewery import WORKSHOP, Brewery
from tests.rules.sixth_world.party import GAME, MISS, STRONG, WEAK
from tests.rules.sixth_world.wanderer import Wanderer
from tests.thorough import THOROUGH

BOOK = catalogue()
SEEDS = range(25 if THOROUGH else 1)
TEXTS = ["Plain", "{amount} {item} {0} {x.y} {", "}{target}{choice}", "義善 <b>", "x" * 100]
AMOUNTS = [0, 1, 2, 365, "1d6", "hard", "1d4+hard-9", "halfamount+cost", "sharp+2d6b", "99d1"]
TAGS = ["hit", "!miss", "weak|miss", "melee", "!awakened", "stat:hard", "{choice}", "!armed"]
GEAR = ["commlink", "katana", "cybereyes", "cybergun", "bear", "fire-elemental", "mana-bolt", "bliss"]
MOVES = ["rock-and-roll", "recall", "conjure", "cast-a-spell", "static", "gunfighter", "use"]


def literals(model, field):
    return get_args(model.model_fields[field].annotation)


class Inventor:
    """Every field is tried with every sort of value, whether or not the two make sense together."""

    def __init__(self, seed):
        self.chance = Random(seed)

    def some(self, values, most=2):
        return self.chance.sample(list(values), self.chance.randint(0, most))

    def fields(self, share=0.25, **values):
        return {
            name: value() if callable(value) else self.chance.choice(list(value))
            for name, value in values.items()
            if self.chance.random() < share
        }

    def valid(self, model, make):
        while True:
            with suppress(ValueError):
                model.model_validate(part := make())
                return part

    def effects(self, depth=0):
        def effect():
            return self.fields(0.6, modify=get_args(effects.Target), add=[-20, -1, 1, 20, "1d6", "mask"]) | (
                self.fields(
                    moves=lambda: self.some(MOVES), when=lambda: self.some(TAGS), tick=TEXTS, after=[True],
                    phase=vocabulary.MOMENTS, scope=vocabulary.SCOPES, cost=vocabulary.RESOURCES, once=[True],
                    group=["a"], swap=effects.STATS, forced=[True], grant=[*vocabulary.GRANTS, "in-matrix"],
                    offers=MOVES, does=lambda: self.steps(depth + 1),
                )
            )  # fmt: skip

        return [self.valid(CheckedEffect, effect) for _ in range(self.chance.randint(0, 3 - min(depth, 3)))]

    def steps(self, depth=0):
        def step():
            do = self.chance.choice(literals(effects.Step, "do"))
            boon = {"effects": self.effects(depth + 1), "minutes": 1} if do in ("apply", "attune") else None
            if boon:
                boon |= self.fields(until=vocabulary.UNTIL, name=TEXTS, key=[*TEXTS, "wired"], shared=[True])
            what = self.chance.choice(
                ["wired", "poisoned"] if do == "end" else list(vocabulary.WHATS.get(do, [""]))
            )
            more = self.fields(amount=AMOUNTS, hold=AMOUNTS, to=vocabulary.WHOM, when=lambda: self.some(TAGS))
            return {"do": do, "what": what, "text": self.chance.choice(TEXTS), "boon": boon} | more

        return [self.valid(CheckedStep, step) for _ in range(self.chance.randint(0, 3 - min(depth, 3)))]

    def usable(self):
        asked = {name: literals(checked.Move, name) for name in ("target", "choices_from", "amount")}
        choices = [{"hard": "Hard"}, {"katana": "{", "b": "B"}]
        return self.fields(0.8, effects=self.effects, does=self.steps) | self.fields(choices=choices, **asked)

    def move(self):
        def option(name):
            return {"id": name, "text": "Pick", "does": self.steps()}

        def outcome():
            return {"does": self.steps(), "picks": self.chance.randint(0, 3)}

        tags = [*vocabulary.MOVE_TAGS, "asks-item", "detached", "listed", "must-pick", "learned"]
        return self.usable() | self.fields(
            0.6, roll=checked.ROLLS[:12], strong=outcome, weak=outcome, miss=outcome, counts_as=MOVES,
            uses=[[], ["attack"], ["!never"], ["kind:spirit"]], tags=lambda: self.some(tags),
            label=["{item}"], options=lambda: [option(each) for each in self.some("abc", 3)],
        )  # fmt: skip

    def gear(self):
        tags = [*BOOK.tags, "stored", "stored-spell", "stored-spirit", "stores-spell", "rogue"]
        return self.usable() | self.fields(
            0.4, tags=lambda: self.some(tags, 12), damage=["1d6", "2d6b-9"], ammo=[1, 30], supply=[0, 1, 999],
            armor=[999], essence=[1, 30], size=[999], minutes=[1], verb=["Go"], price=[0, 10**12],
            ratings=lambda: {each: self.chance.choice([0, 1, 30]) for each in self.some(RATINGS, 8)},
            counts_as=GEAR, detail=TEXTS,
        ) | self.fields(
            0.1, fits=[["cybereyes"]], includes=[["cybergun"]], models=[{"Melee": 5}], capacity=[1],
        )  # fmt: skip

    def archetype(self, own):
        slots = ["deck", "totem", "spirits", "vehicle", "other"]
        gear = [*GEAR, *(ref for ref in own.book.gear if ref not in BOOK.gear)]
        chrome = {"options": ["cybergun", "cybereyes"], "enhancements": {"cybereyes": 9}}

        def choice(slot):
            count = self.chance.choice([1, 10])
            return {"id": slot, "label": "Pick", "count": count, "options": self.some(gear, 3)}

        return self.fields(
            0.6, tags=[["awakened"]], stats=lambda: self.some(effects.STATS), gear=lambda: self.some(gear, 4),
            look=[{"A": []}, {"A": ["b, c"], "D": ["e"]}], paired=lambda: self.some(gear), spells=[True],
            choices=lambda: [choice(slot) for slot in self.some(slots, 4)],
            cyberware=[{}, {"budget": 5}, chrome],
            contacts=[{"count": 10}, {"options": ["A"]}], funds=[1, 100_000], electives=[1, 10], codes=[[""]],
            moves=lambda: self.some(MOVES),
        )  # fmt: skip

    def stock(self, brewery):
        kinds = [*self.chance.sample(list(GEAR_FILES), 5), "move", "move", "move", "archetype"]
        for number, kind in enumerate(kinds):
            make = {"move": self.move, "archetype": lambda: self.archetype(brewery)}.get(kind, self.gear)
            while f"e{number}" not in brewery.brews:
                entry = {"id": f"e{number}", "name": self.chance.choice(TEXTS), **make()}
                with suppress(Refusal):
                    brewery.take({WORKSHOP.shelves[kind].part: [entry]})


def play_with_everything(brewery, seed):
    """A refusal is an answer. Anything else that is raised is a crash."""
    wanderer, chance = Wanderer(seed), Random(seed)
    brewery.runner("face", wounds=2)
    for ref, brew in brewery.brews.items():
        for tap in [
            each for each in wanderer.taps_on(WORKSHOP.edit(brewery.bench(brew))) if isinstance(each, Open)
        ]:
            assert WORKSHOP.draw(brewery.bench(brew), tap.drawer, tap.arguments).title
        if brew.kind == "archetype":
            draft = brewery.draft(ref)
            wanderer.wander(draft, taps=3)
            with suppress(Refusal):
                draft.do("fill-in")
                assert all(GAME.wizard(draft.table, step.id) for step in GAME.wizard(draft.table, "").steps)
                draft.do("finish")
    player = brewery.runner("mage", moves=["conjure"], gear=["katana", "fire-elemental"], karma=3, hard=-1)
    for ref, brew in brewery.brews.items():
        with suppress(Refusal):
            player.do("toggle-move", move=ref, on=True) if brew.kind == "move" else player.do(
                "buy", ref=ref, free=True
            )
    tries = [{"move": ref} for ref, brew in brewery.brews.items() if brew.kind == "move"] * 2
    for item in player.sheet.items:
        able = [move.id for move in player.runner.moves.values() if item in player.runner.items_for(move)]
        tries += [{"move": move, "item": item.id} for move in able]
    for arguments in tries:
        faces = chance.choice([STRONG, WEAK, MISS])
        with suppress(Refusal):
            wanderer.follow(player, Open("move", arguments), False)
        with suppress(Refusal):
            wanderer.follow(player, Do("roll", arguments | {"faces": faces}, rolls=True), False)
        with suppress(Refusal):
            player.hit(1)
        brewery.documents[player.id] |= {"condition": "", "lethal": 0, "stun": 0, "essence_spent": 0}
    for _ in range(5):
        wanderer.wander(player, taps=3)
    for layout in [GAME.paper(player.table, marks=True), *list(GAME.playbooks(player.table).values())[10:]]:
        assert character("Name", layout, [], marks=True)
    assert WORKSHOP.reference(brewery.book)
    assert Brewery().take(brewery.pack).pack == brewery.pack


@pytest.mark.parametrize("seed", SEEDS)
def test_any_entry_that_validates_can_be_played(seed):
    brewery = Brewery(seed)
    Inventor(seed).stock(brewery)

    play_with_everything(brewery, seed)


@pytest.mark.parametrize("seed", SEEDS)
def test_whatever_is_tapped_in_the_forms_can_be_played(seed):
    brewery, wanderer, chance = Brewery(seed), Wanderer(seed), Random(seed)
    for kind in [*chance.sample(list(GEAR_FILES), 2), "move", "archetype"]:
        entry = brewery.start(kind, "Thing", chance.choice(["", chance.choice(list(originals(BOOK, kind)))]))
        for _ in range(40):
            tap = wanderer.choose(wanderer.taps_on(entry.screen))
            try:
                entry.follow(tap)
            except Refusal:
                assert tap.command in ("edit", "nudge"), tap
            if chance.random() < 0.1 or getattr(tap, "command", "") == "done":
                entry.close()

    play_with_everything(brewery, seed)
