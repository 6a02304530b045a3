"""Starting from a blank sheet or a sample character, in a game whose book has no rules for making one."""

from abc import abstractmethod
from collections.abc import Mapping
from typing import Any

from sixthworld.rules.blocks import Button, Do, Notice, Open, Option, Options
from sixthworld.rules.fields import Id
from sixthworld.rules.game import Command, Drawer
from sixthworld.rules.layouts import Panel
from sixthworld.rules.names import street_name
from sixthworld.rules.refusal import Refusal
from sixthworld.rules.table import BaseSheet, S, Table

USE_A_SAMPLE = Button("Use a sample", Open("samples"))
NO_NAME = Notice("No name yet.", "Give one under Edit, to join the turn order.", tone="accent")


def copy_of(sample: S, table: Table[S]) -> S:
    """Under a name that nobody in the crew has."""
    name = street_name(table.source, [mate.name for mate in table.crew.values()])
    return sample.model_copy(update={"name": name}, deep=True)


class TakeSample(Command, Drawer):
    """A game's subclass is its `take-sample` command and its `samples` drawer."""

    quiet = True

    sample: Id = ""

    @staticmethod
    @abstractmethod
    def unfilled() -> BaseSheet: ...

    @staticmethod
    @abstractmethod
    def samples() -> Mapping[str, Any]: ...

    @staticmethod
    @abstractmethod
    def describe(sample: Any) -> tuple[str, str]:
        """Its title and a line about it."""

    @classmethod
    def fits(cls, sheet: BaseSheet) -> bool:
        """Whether a sample would overwrite nothing. The name and the notes stay."""
        blank, unnamed = cls.unfilled(), sheet.model_copy(update={"name": "", "notes": ""})
        return type(sheet) is type(blank) and unnamed.document() == blank.document()

    def apply(self, table: Table[Any]) -> None:
        if self.sample not in self.samples():
            raise Refusal("There is no such sample character.")
        if not self.fits(table.sheet):
            raise Refusal("This sheet has been written on. Start a new one to use a sample.")
        sample, own = self.samples()[self.sample], table.sheet
        table.sheet = copy_of(sample, table)
        table.sheet.name, table.sheet.notes = own.name or table.sheet.name, own.notes
        table.say(f"started from a sample: {self.describe(sample)[0]}")

    def draw(self, table: Table[Any]) -> Panel:
        described = {key: self.describe(sample) for key, sample in self.samples().items()}
        options = [
            Option(title, Do("take-sample", {"sample": key}), detail=line)
            for key, (title, line) in described.items()
        ]
        return Panel("Sample characters", [Options("Ours: the book’s text has none", options)])
