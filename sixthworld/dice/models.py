"""A roll is a row, so that its card can be tapped later and its dice outlive an undo."""

from collections.abc import Set
from functools import cached_property

from django.db import models
from pydantic import TypeAdapter

from sixthworld.accounts.models import User
from sixthworld.campaigns.access import Viewer
from sixthworld.campaigns.models import CampaignSubject
from sixthworld.dice import wording
from sixthworld.rules.dice import Result
from sixthworld.rules.fields import fold
from sixthworld.rules.layouts import Card

RESULT, CARD = TypeAdapter(Result), TypeAdapter(Card)


class Audience(models.TextChoices):
    TABLE = "table", "The table"
    ME_AND_GM = "me", "Me and the GM"
    GM = "gm", "GM only"


class Roll(CampaignSubject):
    roller = models.ForeignKey(User, models.SET_NULL, null=True)
    roller_name = models.TextField()  # the character's, or in the tray the user's
    audience = models.CharField(max_length=8, choices=Audience, default=Audience.TABLE)
    label = models.TextField()
    notation = models.TextField()
    result = models.JSONField()
    by_hand = models.BooleanField(default=False)
    words = models.TextField(default="")  # to search in, already folded: SQLite folds only ASCII

    # A roll from a sheet also has these. The sheet's game writes its memory and the card.
    sheet_id = models.CharField(max_length=16, default="")
    sheet_app = models.CharField(max_length=16, default="dossiers")  # whose routes take its taps, if any do
    sheet_owner = models.ForeignKey(User, models.SET_NULL, null=True, related_name="+")
    memory = models.JSONField(default=dict)
    card = models.JSONField(default=dict)
    taps = models.PositiveIntegerField(default=0)

    journalled = ("notation", "result", "memory", "card", "taps")

    class Meta:
        indexes = [
            models.Index(fields=["sheet_id", "created_at"]),
            models.Index(fields=["roller", "campaign", "sheet_id", "created_at"]),
        ]

    def index(self) -> None:
        self.words = fold(f"{self.roller_name} {self.label} {self.notation}")

    @property
    def title(self) -> str:
        return self.roller_name

    @property
    def confidant_id(self) -> int | None:
        return self.roller_id if self.audience == Audience.ME_AND_GM else None

    @property
    def series(self) -> str:
        return self.sheet_id

    def public_fields(self) -> Set[str]:
        return super().public_fields() if self.audience == Audience.TABLE else set()

    def editable_by(self, viewer: Viewer) -> bool:
        return viewer.is_gm or viewer.user_id in (self.roller_id, self.sheet_owner_id)

    def topics(self, changed: Set[str]) -> list[str]:
        return ["roll", "log"]

    @cached_property
    def thrown(self) -> Result:
        return RESULT.validate_python(self.result)

    @property
    def verdict(self) -> str:
        return wording.verdict(self.thrown)

    @cached_property
    def face(self) -> Card:
        return CARD.validate_python(self.card)
