"""The campaign itself, its characters, their notes and its homebrew, as a file has them."""

from base64 import b64encode
from io import BytesIO
from typing import Any

from django.core.files.uploadedfile import SimpleUploadedFile
from django.utils import timezone
from PIL import Image
from pydantic import Base64Bytes

from dossiers import portraits
from dossiers.actions.roster import ROSTER_LIMIT
from dossiers.models import Dossier, Homebrew, Portrait, PrivateNote
from sixthworld.campaigns.models import Campaign
from sixthworld.rules.fields import Id, Name
from sixthworld.rules.game import Commanded
from sixthworld.rules.patches import Document
from sixthworld.rules.refusal import Refusal
from sprawls.actions import homebrew
from sprawls.archives.ids import Ref, Refs, with_ids
from sprawls.archives.loose import understood
from sprawls.archives.row import Row, Site
from sprawls.archives.values import MergedProse, Stored, within

FROM_THE_SHEET = "copied from the sheet"
FROM_THE_FILE = "the file names its game once"
NOT_TRUSTED = "a file says nothing of who owns what"
STORED_PORTRAIT_BYTES = 150_000


def write_sheet(rules: Commanded[Any], document: Document, refs: Refs) -> Document:
    written: Document = with_ids(rules.open(document), refs).document()
    return written


def read_sheet(rules: Commanded[Any], document: Document, site: Site, column: str = "sheet") -> Any:
    with within(column), understood():
        return with_ids(rules.open(document), site.ids)


def portrait_of(picture: bytes) -> Portrait:
    """One that this program made is kept as it is, because each re-encoding would blur it."""
    fresh = portraits.reencode(SimpleUploadedFile("portrait", picture))
    with Image.open(BytesIO(picture)) as image:
        is_ours = (image.format, image.size) == ("JPEG", (portraits.SIDE,) * 2) and "exif" not in image.info
    return Portrait(jpeg=picture if is_ours and len(picture) < STORED_PORTRAIT_BYTES else fresh)


class CampaignRow(Row):
    key, model = "campaign", Campaign
    left_out = {
        "game": FROM_THE_FILE,
        "shelf_of": NOT_TRUSTED,
        "sequence": "the length of the history",
        "stamps": "only for live updates",
    }
    own_way = {"scene"}

    name: Name
    settings: dict[Id, bool] = {}
    scene: Stored = {}

    @classmethod
    def write(cls, subject: Campaign, refs: Refs) -> Document:
        scenes = subject.rules.scenes
        scene = write_sheet(scenes, subject.scene, refs) if scenes and subject.scene else {}
        return super().write(subject, refs) | {"scene": scene, "created_at": None}

    def build(self, subject: Campaign, site: Site) -> None:
        super().build(subject, site)
        subject.binned, subject.created_at = False, timezone.now()  # its bin's days are counted from this
        for setting in self.settings:
            with within(f"settings.{setting}"):
                subject.rules.setting(setting)
        if self.scene:
            if subject.rules.scenes is None:
                raise Refusal(f"{subject.rules.name} has no shared scene.", "scene")
            subject.scene = read_sheet(subject.rules.scenes, self.scene, site, "scene").document()


class DossierRow(Row):
    key, model, most = "dossiers", Dossier, ROSTER_LIMIT
    left_out = {
        "game": FROM_THE_FILE,
        "owner": NOT_TRUSTED,
        **dict.fromkeys(["name", "is_draft", "shares"], FROM_THE_SHEET),
    }
    own_way = {"sheet", "portrait"}
    shown_by = {"portrait": "portrait_id"}

    retired: bool = False
    sheet: Stored
    portrait: Base64Bytes | None = None

    @classmethod
    def write(cls, subject: Dossier, refs: Refs) -> Document:
        return super().write(subject, refs) | {
            "sheet": write_sheet(subject.rules, subject.sheet, refs),
            "portrait": b64encode(subject.portrait.jpeg).decode() if subject.portrait else None,
        }

    def build(self, subject: Dossier, site: Site) -> None:
        super().build(subject, site)
        subject.game = site.campaign.game
        sheet = read_sheet(subject.rules, self.sheet, site)
        with within("sheet"), understood():
            subject.store(sheet)
        try:
            subject.portrait = portrait_of(self.portrait) if self.portrait else None
        except Refusal as refusal:
            raise Refusal(refusal.message, "portrait") from None


class HomebrewRow(Row):
    key, model, most = "homebrew", Homebrew, homebrew.LIMIT
    left_out = {"game": FROM_THE_FILE, "name": FROM_THE_SHEET}
    own_way = {"sheet"}

    sheet: Stored

    @classmethod
    def write(cls, subject: Homebrew, refs: Refs) -> Document:
        return super().write(subject, refs) | {"sheet": subject.open().document()}

    def build(self, subject: Homebrew, site: Site) -> None:
        super().build(subject, site)
        subject.game = site.campaign.game
        with within("sheet"), understood():
            subject.store(subject.rules.open(self.sheet))
        Homebrew.stamp(site.campaign)


class PrivateNoteRow(Row):
    """Only ever the exporter's own. They become the importer's."""

    key, model, unique = "private_notes", PrivateNote, ("dossier_id",)
    left_out = {"author": NOT_TRUSTED}

    dossier: Ref
    text: MergedProse = ""

    def build(self, subject: PrivateNote, site: Site) -> None:
        super().build(subject, site)
        subject.binned = False  # the database allows one to a dossier, in the bin or out of it
