"""A value of the wrong shape, anywhere in a pack or in a stored entry, is refused or does no harm."""

from contextlib import suppress
from copy import deepcopy
from random import Random

import pytest
from pydantic import ValidationError

from sixthworld.rules.blocks import Open
from sixthworld.rules.packs import read_pack
from sixthworld.rules.refusal import Refusal
from sixthworld.rules.registry import GAMES
from tests.homebrew.brewery import CLINIC, WORKSHOP, Editor
from tests.screens import within

ODD = [None, True, -1, 10**17, "", "Hard", "#/", [], [1], ["a"], [[["a"], 1]], [["a"]], [{}], {}, {"id": []}]


def spoilings(document, chance, each=2):
    """Copies of it with one value replaced."""
    if isinstance(document, dict | list):
        for key in document if isinstance(document, dict) else range(len(document)):
            for value in [*chance.sample(ODD, each), *spoilings(document[key], chance, each)]:
                spoilt = deepcopy(document)
                spoilt[key] = value
                yield spoilt


@pytest.mark.parametrize("kind", ["archetype", "move", "implant"])
def test_in_a_packs_entry(clinic, kind):
    present = list(clinic.brews.values())
    for entry in spoilings(read_pack(CLINIC)[WORKSHOP.shelves[kind].part][0], Random(0)):
        with suppress(Refusal):
            [brew] = WORKSHOP.unpack({kind: [entry]}, present)
            assert WORKSHOP.edit(clinic.bench(brew))


@pytest.mark.parametrize("ref", ["night-doc", "triage", "adrenal-pump"])
def test_in_a_stored_entry(clinic, ref):
    brew = clinic.brews[ref]
    for body in spoilings(brew.body, Random(0)):
        with suppress(Refusal):
            clinic.put(brew.model_copy(update={"body": body}))
            editor = Editor(clinic, ref)
            assert all(editor.follow(tap).screen for tap in list(within(editor.screen, Open)))


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_in_a_threat(game):
    foes = game.foes
    for entry in spoilings(foes.as_entry(next(iter(foes.bestiary().values()))), Random(0)):
        with suppress(Refusal, ValidationError):
            foe = foes.from_entry(entry)
            assert (foes.describe(foe).name, foes.face(foe).name) == (foe.name, foe.name)
            assert all(attack.danger >= 0 for attack in foes.attacks(foe))
