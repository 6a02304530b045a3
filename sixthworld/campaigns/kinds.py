"""The kinds of subject. Each app registers its own at start-up, so that nothing here imports upward."""

from collections.abc import Callable, Sequence, Set
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from sixthworld.campaigns.models import Subject

if TYPE_CHECKING:
    from sixthworld.campaigns.access import Viewer
    from sixthworld.campaigns.journal import Act


@dataclass(frozen=True)
class Kind:
    model: type[Subject]
    # Runs after any save, an undo's too, with the changed attributes. It may refuse, or change more.
    after_change: Callable[["Act", Any, Set[str]], None] | None = None
    # Hands a user's own things back when they stop being a member.
    release: Callable[["Act", int], None] | None = None
    # For foes: those in the scene. A sheet's commands may act on the `shown`, and a GM's on any.
    in_scene: Callable[[str], Sequence[Any]] | None = None
    # For Matrix nodes: those that a sheet may aim a move at.
    in_reach: Callable[[str], Sequence[Any]] | None = None
    # A template whose `card` macro draws the subject in the log. It stays there when it is binned.
    card: str = ""


KINDS: dict[str, Kind] = {}
# Each is told of every action that changed something, inside its transaction.
WITNESSES: list[Callable[["Act"], None]] = []
# Other apps' parts of the Group page: a template with a `panel` macro, and what gives that its arguments.
GROUP_PANELS: dict[str, Callable[["Viewer"], dict[str, Any]]] = {}
# Other apps' pages that every sheet leads to just now, as labels and addresses.
SHEET_LINKS: list[Callable[["Viewer"], list[tuple[str, str]]]] = []


def register(*kinds: Kind) -> None:
    KINDS.update({kind.model.kind(): kind for kind in kinds})
