"""A dossier is a character: a row for whose it is, and one document for the sheet."""

from collections.abc import Set
from typing import Any

from django.db import models

from sixthworld.accounts.models import User
from sixthworld.campaigns.access import Viewer
from sixthworld.campaigns.models import Campaign, CampaignSubject, Subject, new_id
from sixthworld.documents import DocumentField
from sixthworld.latest import Latest
from sixthworld.rules.game import Game
from sixthworld.rules.homebrew import Brew, Workshop
from sixthworld.rules.patches import Document
from sixthworld.rules.refusal import Refusal
from sixthworld.rules.registry import game_named
from sixthworld.rules.reuse import with_checked_things
from sixthworld.rules.table import BaseSheet

# Validating a veteran's sheet takes longer than all of a tap's queries.
OPENED: Latest[BaseSheet] = Latest()
SPARE: Latest[BaseSheet] = Latest()


class Portrait(models.Model):
    """Never changed, so that undo can point back at an old one and browsers can keep it."""

    id = models.CharField(primary_key=True, max_length=16, default=new_id)
    jpeg = models.BinaryField()


class Dossier(CampaignSubject):
    owner = models.ForeignKey(User, models.SET_NULL, null=True)  # none: ready-made, for a player to claim
    game = models.CharField(max_length=40)
    sheet = DocumentField()
    portrait = models.ForeignKey(Portrait, models.SET_NULL, null=True)
    retired = models.BooleanField(default=False)

    # Copied from the sheet, so that listing the crew opens no sheets.
    name = models.TextField()
    is_draft = models.BooleanField()
    shares = models.JSONField(default=list)

    journalled = ("sheet", "campaign_id", "owner_id", "portrait_id", "retired", "name", "is_draft", "shares")

    @property
    def rules(self) -> Game[Any]:
        return game_named(self.game)

    @property
    def title(self) -> str:
        return self.name or self.rules.words.unnamed

    @property
    def is_played(self) -> bool:
        return bool(self.owner_id) and not (self.retired or self.is_draft)

    @property
    def is_alive(self) -> bool:
        return self.rules.is_alive(self.read())

    def read(self) -> Any:
        """The sheet, to be looked at and never changed."""
        return OPENED.get(self.id, self.sheet, lambda: self.rules.open(self.sheet))

    def open(self) -> Any:
        """A copy of the sheet for a command to change, and then to `store`."""
        return SPARE.take(self.id, self.sheet) or self.rules.open(self.sheet)

    def store(self, sheet: BaseSheet) -> bool:
        """Commands change a sheet freely; only a valid one gets past here. Says whether it had changed, and
        takes the sheet over."""
        document, earlier = sheet.document(), self.sheet or {}
        if document == earlier:  # most rolls change nothing
            SPARE.put(self.id, earlier, sheet)
            return False
        kept = {name: earlier[name] for name, value in document.items() if earlier.get(name) == value}
        document, shown = document | kept, OPENED.find(self.id, earlier)
        checked = self.rules.open(with_checked_things(document, earlier, shown) if shown else document)
        self.sheet = kept | checked.model_dump(mode="json", exclude_defaults=True, exclude=set(kept))
        OPENED.put(self.id, self.sheet, checked)
        SPARE.put(self.id, self.sheet, self.rules.open(with_checked_things(document, earlier, sheet)))
        self.name, self.is_draft, self.shares = checked.name, checked.is_draft, self.rules.shares(checked)
        return True

    def restore(self, state: Document) -> None:
        now, sheet = self.sheet, self.open()
        super().restore(state | {"sheet": now})
        self.store(self.rules.open(with_checked_things(state["sheet"], now, sheet)))

    def editable_by(self, viewer: Viewer) -> bool:
        return viewer.is_gm or self.owner_id == viewer.user_id

    def topics(self, changed: Set[str]) -> list[str]:
        return ["dossier", f"dossier:{self.id}", *(["crew"] if changed - {"sheet"} else [])]


class PrivateNote(Subject):
    """What one user wrote on a dossier. Nobody else reads it: not the GM, nor the dossier's next owner."""

    dossier = models.ForeignKey(Dossier, models.CASCADE)
    author = models.ForeignKey(User, models.CASCADE)
    text = models.TextField(default="")

    journalled = ("text",)
    gms_see = False

    class Meta:
        constraints = [models.UniqueConstraint(fields=["dossier", "author"], name="one_private_note")]

    @property
    def title(self) -> str:
        return self.dossier.title

    @property
    def journal_id(self) -> str:
        return self.dossier.campaign_id

    @property
    def confidant_id(self) -> int:
        return self.author_id

    def public_fields(self) -> Set[str]:
        return set()

    def editable_by(self, viewer: Viewer) -> bool:
        return self.author_id == viewer.user_id

    def topics(self, changed: Set[str]) -> list[str]:
        return [f"dossier:{self.dossier_id}"]


class Homebrew(CampaignSubject):
    """An entry that a GM has added to the game's catalogue. Every member may read it."""

    game = models.CharField(max_length=40)
    sheet = models.JSONField()
    name = models.TextField()  # from the sheet

    journalled = ("sheet", "name")

    @property
    def rules(self) -> Workshop:
        game = game_named(self.game)
        if game.workshop is None:
            raise Refusal(f"{game.name} has no homebrew but threats.")
        return game.workshop

    @property
    def title(self) -> str:
        return self.name

    def open(self) -> Brew:
        return self.rules.open(self.sheet)

    def store(self, brew: Brew) -> None:
        checked = self.rules.open(brew.document())
        self.rules.check(checked)
        self.sheet, self.name = checked.document(), checked.name

    def restore(self, state: Document) -> None:
        super().restore(state)
        self.store(self.open())

    def topics(self, changed: Set[str]) -> list[str]:
        return ["homebrew", "campaign"]

    @staticmethod
    def stamp(campaign: Campaign) -> None:
        """Call this, and save the campaign, after writing any of these rows outside an action. A campaign
        with no such stamp has no homebrew, and its catalogue is kept for as long as the stamp stays."""
        campaign.stamps = campaign.stamps | {Homebrew.kind(): new_id()}
