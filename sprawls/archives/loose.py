"""Sheets at a table with no database behind it: to preview, print or try a file before it is kept."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from random import Random
from typing import Any

from sixthworld.rules.game import Game
from sixthworld.rules.homebrew import Brew
from sixthworld.rules.refusal import Refusal
from sixthworld.rules.table import Crewmate, Table


@contextmanager
def understood() -> Iterator[None]:
    """A schema cannot know all that the rules take for granted, such as that an id is in a catalogue."""
    try:
        yield
    except (LookupError, ValueError, TypeError, AttributeError, ArithmeticError, StopIteration) as error:
        raise Refusal(f"The game’s rules cannot use this ({type(error).__name__}: {error!s:.200}).") from None


@dataclass
class Loose:
    """An archive of what is in hand, with no past rolls."""

    game: Game[Any]
    settings: Mapping[str, bool] = field(default_factory=dict)
    characters: Mapping[str, Any] = field(default_factory=dict)
    revealed: Mapping[str, Any] = field(default_factory=dict)
    hidden: Mapping[str, Any] = field(default_factory=dict)
    shared: Any = None
    homebrew: Any = None

    def sheet(self, sheet_id: str) -> Any:
        return self.characters[sheet_id]

    def roll(self, roll_id: str) -> None:
        return None

    def latest_roll(self, sheet_id: str) -> str:
        return ""

    def foes(self, *, shown: bool = True) -> Mapping[str, Any]:
        return self.revealed if shown else self.hidden

    def nodes(self) -> tuple[()]:
        return ()

    def scene(self) -> Any:
        return self.shared or (self.game.scenes and self.game.scenes.blank())

    def seat(self, sheet_id: str, sheet: Any, **how: Any) -> Table[Any]:
        crew = {key: Crewmate(mate.name) for key, mate in self.characters.items() if key != sheet_id}
        how |= {"crew": crew, "settings": self.settings, "homebrew": self.homebrew}
        return Table(id=sheet_id, sheets={sheet_id: sheet}, archive=self, source=Random(0), **how)

    def try_character(self, sheet_id: str, sheet: Any) -> None:
        table, game = self.seat(sheet_id, sheet), self.game
        with understood():
            game.summary(table)
            if sheet.is_draft:
                for step in game.wizard(table, "").steps:
                    game.wizard(table, step.id)
                return
            game.play(table)
            game.edit(table)
            game.ties(table)
            game.paper(table, marks=True)
            if game.scenes:
                game.scenes.show(table)

    def try_foe(self, foe_id: str, foe: Any) -> None:
        table, foes = self.seat(foe_id, foe, chair="foe", is_gm=True), self.game.foes
        with understood():
            foes.summary(table)
            foes.edit(table)
            foes.describe(foe)
            foes.attacks(foe)

    def try_homebrew(self, brews: Mapping[str, Brew]) -> None:
        """The sheets that are tried afterwards have it in their catalogue."""
        if brews and (workshop := self.game.workshop):
            if len({brew.ref for brew in brews.values()}) < len(brews):
                raise Refusal("Two entries have the same ref.")
            with understood():
                self.homebrew = workshop.catalogue(list(brews.values()))
                workshop.reference(self.homebrew)
                for brew_id, brew in brews.items():
                    workshop.edit(self.seat(brew_id, brew, is_gm=True))

    def try_scene(self, campaign_id: str) -> None:
        if self.game.scenes:
            with understood():
                for is_gm in (True, False):
                    self.game.scenes.show(self.seat(campaign_id, self.scene(), chair="scene", is_gm=is_gm))
