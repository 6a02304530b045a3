"""Turns a file into rows that are ready to save, or refuses it and says where it is at fault."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from datetime import timedelta
from itertools import groupby
from typing import Any, TypeVar

from django.utils import timezone

from dossiers.models import Dossier
from sixthworld.campaigns.models import Campaign, Subject, new_id
from sixthworld.rules.game import Converted, Game
from sixthworld.rules.patches import Document
from sixthworld.rules.refusal import Refusal
from sixthworld.rules.registry import GAMES, game_named
from sprawls.archives import checks, files
from sprawls.archives.crew_rows import CampaignRow, portrait_of
from sprawls.archives.history import Deed
from sprawls.archives.ids import kind_of
from sprawls.archives.loose import Loose
from sprawls.archives.row import Row, Site
from sprawls.archives.tables import OF_A_CAMPAIGN, OF_A_CHARACTER
from sprawls.archives.values import MESSAGES, read_as, within

S = TypeVar("S", bound=Subject)

LEFT_OUT = {
    "character": [
        "Its history can be read, but not undone or tapped.",
        "Ties to other characters keep only their names.",
    ],
    "campaign": [
        "Members and ownership: you become the GM, invite your players and hand them their characters.",
        "Invite links, television links, API tokens and Discord webhooks.",
        "Its history can be read, but not undone or tapped, so a half-rolled test may need rolling again.",
    ],
}


@dataclass
class Parcel:
    """What a file holds, with new ids and no owners. A character's campaign is only a stand-in."""

    holds: files.Holds
    campaign: Campaign
    subjects: Sequence[Subject]
    left_out: Sequence[str]
    actions: list[Any] = field(default_factory=list)  # these and the entries are light rows
    entries: list[Any] = field(default_factory=list)

    def of(self, model: type[S]) -> list[S]:
        return [subject for subject in self.subjects if isinstance(subject, model)]

    @property
    def game(self) -> Game[Any]:
        return self.campaign.rules

    @property
    def dossier(self) -> Dossier:
        return self.of(Dossier)[0]


def read(content: bytes, name: str) -> Parcel:
    """Ours, or a save that one of the games can convert. A refusal names the file and the field."""
    try:
        if len(content) > files.BYTE_LIMIT:
            raise Refusal(files.TOO_LARGE)
        return unpack(files.parse(content)) if files.is_json(content) else convert(content)
    except Refusal as refusal:
        where = f"{name}, at {refusal.field}" if refusal.field else name
        message = f"{where}: {refusal.message}".encode(errors="replace").decode()
        raise Refusal(message, "file") from None


def convert(content: bytes) -> Parcel:
    if not content.strip():
        raise Refusal("It is empty.")
    for game in GAMES.values():
        if converted := game.convert(content):
            return wrap(game, converted)
    others = "".join(f", nor a {game.save_suffix} save" for game in GAMES.values() if game.save_suffix)
    raise Refusal(f"{files.FOREIGN}{others}.")


def wrap(game: Game[Any], converted: Converted[Any]) -> Parcel:
    dossier, left_out = Dossier(game=game.id), list(converted.left_out)
    dossier.store(converted.sheet)
    Loose(game).try_character(dossier.id, dossier.read())
    try:
        dossier.portrait = portrait_of(converted.portrait) if converted.portrait else None
    except Refusal:
        left_out.append("The portrait, which is damaged or too large.")
    return Parcel("character", Campaign(game=game.id), [dossier], left_out)


def unpack(document: Document) -> Parcel:
    heading = read_as(files.Heading, document, "")
    site = Site(Campaign(game=game_named(heading.game).id))
    rows = read_rows(document, heading.holds)
    raise_frames(rows, site)
    parcel = Parcel(heading.holds, site.campaign, [], LEFT_OUT[heading.holds])
    for place, written in listed(
        document, "history"
    ):  # first, because a sheet may name somebody who has left
        add_deed(parcel, read_as(Deed, written, place), place, site)
    for place, row in rows.items():
        with within(place):
            row.build(site.subjects[row.id], site)
    checks.check(rows, site)
    parcel.subjects = [subject for subject in site.subjects.values() if subject is not site.campaign]
    if heading.holds == "character":
        checks.check_alone(parcel.subjects, parcel.entries)
    return parcel


def listed(document: Document, key: str) -> Iterator[tuple[str, Any]]:
    """With their places in the file. Each is taken out of the document, which frees its memory."""
    values = document.get(key, [])
    if not isinstance(values, list):
        raise Refusal("This must be a list, in square brackets.", key)
    for number, value in enumerate(values):
        values[number] = None
        yield f"{key}[{number}]", value


def read_rows(document: Document, holds: files.Holds) -> dict[str, Row]:
    tables = OF_A_CAMPAIGN if holds == "campaign" else OF_A_CHARACTER
    rows: dict[str, Row] = {}
    if holds == "campaign":
        rows[CampaignRow.key] = read_as(CampaignRow, document.get(CampaignRow.key), CampaignRow.key)
    known = {*files.heading(holds, ""), *rows, *(table.key for table in tables), "history"}
    for key in sorted(document.keys() - known):
        raise Refusal(MESSAGES["extra_forbidden"], key[:60])
    for table in tables:
        rows |= {place: read_as(table, each, place) for place, each in listed(document, table.key)}
    return rows


def raise_frames(rows: dict[str, Row], site: Site) -> None:
    """An empty subject for each row, so that rows can point at each other in any order."""
    now = timezone.now()
    times = [row.created_at or now + timedelta(microseconds=n) for n, row in enumerate(rows.values())]
    for (place, row), created_at, row_id in zip(rows.items(), times, ids_in_order(times), strict=True):
        if row.id in site.subjects or kind_of(row.id) != row.model.kind():
            raise Refusal(f"Give it an id of its own, such as @{row.model.kind()}-1.", f"{place}.id")
        subject = site.campaign if row.model is Campaign else row.model(id=row_id)
        subject.created_at = created_at
        site.subjects[row.id], site.ids[row.id] = subject, subject.id


def ids_in_order(times: Iterable[object]) -> list[str]:
    """Rows made in the same instant are listed by id, so theirs must keep the file's order."""
    return [row_id for _, twins in groupby(times) for row_id in sorted(new_id() for _ in twins)]


def add_deed(parcel: Parcel, deed: Deed, place: str, site: Site) -> None:
    with within(place):
        action = deed.build(parcel.actions)
        parcel.entries += [line.build(action, site) for line in deed.lines]
    parcel.actions.append(action)
