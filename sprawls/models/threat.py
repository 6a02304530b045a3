"""One of the opposition: a row for where it is, and a document for the game's sheet of it."""

from collections.abc import Set
from dataclasses import asdict
from typing import TYPE_CHECKING, Any

from django.db import models

from sixthworld.rules.foes import Foes
from sixthworld.rules.layouts import Face
from sixthworld.rules.patches import Document
from sixthworld.rules.registry import game_named
from sixthworld.rules.table import BaseSheet
from sprawls.models.maps import Node
from sprawls.models.run import Run
from sprawls.models.secret import Secret

if TYPE_CHECKING:
    from sixthworld.campaigns.journal import Act


class Threat(Secret):
    """With no run or node, and not in the scene, it is one of the GM's own, kept to be copied."""

    game = models.CharField(max_length=40)
    sheet = models.JSONField()
    face = models.JSONField()  # from the sheet: all that players' pages read
    alias = models.TextField(default="")  # its name and a letter, which tell it from its hidden twins
    in_scene = models.BooleanField(default=False)
    run = models.ForeignKey(Run, models.SET_NULL, null=True, related_name="prepared")
    node = models.ForeignKey(Node, models.SET_NULL, null=True, related_name="guards")

    revealed = {"name", "face", "in_scene"}
    journalled = ("shown", "notes", "sheet", "run_id", "node_id", *sorted(revealed))

    @property
    def title(self) -> str:
        """Players never get the letter, which would count the others. A new name needs none."""
        is_twin = not self.shown and self.alias.rpartition(" ")[0] == self.name
        return (is_twin and self.alias) or super().title

    @property
    def rules(self) -> Foes[Any]:
        return game_named(self.game).foes

    @property
    def seen(self) -> Face:
        return Face(**self.face)

    @property
    def is_template(self) -> bool:
        return not (self.in_scene or self.run_id or self.node_id)

    def public_fields(self) -> Set[str]:
        """A fight stays in the players' log after its threats have left the scene."""
        return {"binned", "shown", *self.revealed} if self.shown else set()

    def open(self) -> Any:
        return self.rules.open(self.sheet)

    def store(self, foe: BaseSheet) -> None:
        checked = self.rules.open(foe.document())
        self.sheet = checked.document()
        self.name, self.face = checked.name, asdict(self.rules.face(checked))

    def restore(self, state: Document) -> None:
        super().restore(state)
        self.store(self.open())

    def tell(self, act: "Act", lines: list[str], *, quiet: bool = False) -> None:
        """Record what a command said. The first line is for the table, and the rest for the GM."""
        summary, aside = lines[0], "; ".join(lines[1:])
        if self.state() == act.snapshots[self.id].state:
            act.mention(self, summary, aside=aside)
        else:
            act.record(self, summary, aside=aside, quiet=quiet)
