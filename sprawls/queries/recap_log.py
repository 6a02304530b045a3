"""What a recap is drafted from: a game session's entries and rolls as the whole table saw them."""

import re
from collections import defaultdict
from dataclasses import dataclass
from functools import cache
from typing import Any

from pydantic import BaseModel

from sixthworld.campaigns.access import onlooker
from sixthworld.campaigns.history import visible_entries
from sixthworld.campaigns.models import Subject
from sixthworld.dice.models import Roll
from sixthworld.rules.fixtures import read_fixture
from sixthworld.rules.patches import Change
from sixthworld.rules.registry import game_named
from sprawls.models import GameSession
from sprawls.queries.journal import stretch


@dataclass(frozen=True)
class Happening:
    """An entry without its aside. Its patch may hold secrets, so read only public fields from that."""

    subject_id: str
    title: str
    summary: str
    patch: list[Change]
    actor_id: int | None
    actor_name: str

    def change(self, *path: str) -> Change | None:
        return next((each for each in self.patch if tuple(each["path"][: len(path)]) == path), None)

    def after(self, *path: str) -> Any:
        change = self.change(*path)
        return change["after"] if change else None

    def rise(self, *path: str) -> int:
        """How far a number went up, or a switch from off to on."""
        change = self.change(*path)
        return max(0, (change["after"] or 0) - (change["before"] or 0)) if change else 0


class Cue(BaseModel):
    field: str
    says: str
    reads: str

    def read(self, happening: Happening) -> str:
        found = re.search(f"(?:^|; )(?:{self.says})(?:; |$)", happening.summary)
        # Asking for the field too keeps a player's note from passing for an event.
        return found.expand(self.reads) if found and happening.change("sheet", self.field) else ""


class Cues(BaseModel):
    """What is news on one game's sheets. The game's `recap` fixture explains each."""

    harm: list[str] = []
    blow: str = ""
    wounds: list[Cue] = []
    rewards: list[Cue] = []

    def dealt_by(self, roll: Roll) -> re.Match[str] | None:
        return re.fullmatch(self.blow, roll.label) if self.blow and roll.sheet_id else None


@cache
def cues_of(game_id: str) -> Cues:
    try:
        return Cues.model_validate(read_fixture(f"{game_named(game_id).folder}/recap"))
    except FileNotFoundError:
        return Cues()


@dataclass(frozen=True)
class Log:
    by_kind: dict[str, list[Happening]]
    rolls: list[Roll]
    cues: Cues

    def of(self, model: type[Subject]) -> list[Happening]:
        return self.by_kind.get(model.kind(), [])


def log_of(session: GameSession) -> Log:
    """Oldest first."""
    # Undoing an undo clears the first action's flag, so that neither undos nor redos need to be read.
    entries = visible_entries(onlooker(session.campaign)).filter(
        stretch(session), quiet=False, action__undone=False, action__undoes=None
    )
    by_kind = defaultdict(list)
    columns = ("subject_id", "title", "summary", "patch", "action__actor_id", "action__actor_name")
    for kind, *row in entries.order_by("sequence", "id").values_list("kind", *columns):
        by_kind[kind].append(Happening(*row))
    rolls = Roll.objects.filter(id__in=entries.values("subject_id"), binned_at=None).defer("memory", "card")
    return Log(by_kind, list(rolls.order_by("created_at")), cues_of(session.campaign.game))
