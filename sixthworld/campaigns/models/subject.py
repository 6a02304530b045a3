"""A subject is any row whose changes the journal records, delivers live and can undo."""

import secrets
from base64 import b32encode
from collections.abc import Collection, Set
from typing import TYPE_CHECKING, Any, ClassVar, Self

from django.db import models
from django.db.models.base import ModelState
from django.utils import timezone

from sixthworld.rules.patches import Document

if TYPE_CHECKING:
    from sixthworld.campaigns.access import Viewer


def new_id() -> str:
    """Random, so that neither a gap nor an order gives a hidden row away."""
    return b32encode(secrets.token_bytes(10)).decode().lower()


class Subject(models.Model):
    id = models.CharField(primary_key=True, max_length=16, default=new_id)
    created_at = models.DateTimeField(default=timezone.now)
    binned_at = models.DateTimeField(null=True)

    # The attributes that a patch covers. JSON values are replaced whole, never changed in place.
    journalled: ClassVar[tuple[str, ...]] = ()
    gms_see: ClassVar[bool] = True

    class Meta:
        abstract = True

    @classmethod
    def from_db(cls, db: str | None, field_names: Collection[str], values: Collection[Any], **_: Any) -> Self:
        """Without the defaults, descriptors and signals of `__init__`, which cost more than the query."""
        subject = cls.__new__(cls)
        vars(subject).update(zip(field_names, values, strict=True), _state=ModelState())
        subject._state.adding, subject._state.db = False, db
        return subject

    @classmethod
    def kind(cls) -> str:
        return cls.__name__.lower()

    @property
    def binned(self) -> bool:
        return self.binned_at is not None

    @binned.setter
    def binned(self, binned: bool) -> None:
        self.binned_at = (self.binned_at or timezone.now()) if binned else None

    @property
    def title(self) -> str:
        """What a history line calls it."""
        raise NotImplementedError

    @property
    def journal_id(self) -> str:
        """The campaign that it is in now."""
        raise NotImplementedError

    @property
    def confidant_id(self) -> int | None:
        """A user who sees it even when the table does not."""
        return None

    @property
    def series(self) -> str:
        """In the log, only the latest card of a series keeps its buttons."""
        return self.id

    def public_fields(self) -> Set[str]:
        """The journalled attributes that every member may see now."""
        return {"binned", *self.journalled}

    def editable_by(self, viewer: "Viewer") -> bool:
        return viewer.is_gm

    def undoable_by(self, viewer: "Viewer", changed: Set[str]) -> bool:
        return self.editable_by(viewer)

    def topics(self, changed: Set[str]) -> list[str]:
        """What goes stale when these attributes change. Pages name the topics that they watch."""
        return [self.kind()]

    def index(self) -> None:
        """Fill in the columns that follow from the others, before it is saved."""

    def state(self) -> Document:
        return {name: getattr(self, name) for name in ("binned", *self.journalled)}

    def restore(self, state: Document) -> None:
        """Take on an earlier state, or refuse if it is no longer a valid one."""
        for name, value in self.state().items():
            setattr(self, name, state.get(name, {} if isinstance(value, dict) else None))
