"""Dice that a test controls."""

from collections import deque
from random import Random

from dossiers import tables


class Dice(Random):
    """Shows the faces that it has been loaded with, and then seeded ones."""

    def __init__(self, seed=0):
        super().__init__(seed)
        self.loaded = deque()

    def randint(self, low, high):
        return self.loaded.popleft() if self.loaded else super().randint(low, high)


def seeded_dice(monkeypatch, seed=0):
    monkeypatch.setattr(tables, "DICE", Dice(seed))
    return tables.DICE
