"""The ledger and the roll log as CSV."""

import csv
import unicodedata
from collections.abc import Iterable, Sequence
from io import StringIO
from itertools import accumulate

from dossiers.models import Dossier
from sixthworld.campaigns.access import Viewer
from sixthworld.campaigns.history import visible_entries
from sixthworld.dice.models import Audience, Roll
from sixthworld.rules.dice import Result
from sixthworld.rules.fields import joined

Cell = str | int
FORMULA = ("=", "+", "-", "@")
ROLL_HEADINGS = (
    *("Time (UTC)", "Player", "Character", "Roll", "Notation", "Dice", "Total", "Outcome"),
    *("Seen by", "Real dice", "Undone"),
)


def as_csv(headings: Sequence[str], rows: Iterable[Sequence[Cell]]) -> bytes:
    """With a byte-order mark, without which Excel garbles ¥."""
    text = StringIO()
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(headings)
    writer.writerows(map(inert, row) for row in rows)
    return text.getvalue().encode("utf-8-sig")


def inert(cell: Cell) -> Cell:
    """An apostrophe keeps a spreadsheet from running text as a formula."""
    if isinstance(cell, str) and unicodedata.normalize("NFKC", cell).lstrip().startswith(FORMULA):
        return f"'{cell}"
    return cell


def ledger(dossier: Dossier) -> bytes:
    payments = dossier.rules.ledger(dossier.read())
    balances = accumulate(amount for amount, _ in payments)
    rows = ((note, amount, balance) for (amount, note), balance in zip(payments, balances, strict=True))
    return as_csv(("Note", "Amount", "Balance"), rows)


def roll_log(viewer: Viewer) -> bytes:
    """Oldest first, and only those that the viewer finds in the log."""
    cards = visible_entries(viewer).filter(kind=Roll.kind(), is_card=True)
    players = dict(cards.order_by("sequence", "id").values_list("subject_id", "action__actor_name"))
    found = Roll.objects.filter(id__in=cards.values("subject_id")).defer("memory", "card")
    rolls = {roll.id: roll for roll in found}
    return as_csv(
        ROLL_HEADINGS, (roll_row(rolls[key], name) for key, name in players.items() if key in rolls)
    )


def roll_row(roll: Roll, player: str) -> Sequence[Cell]:
    return (
        *(f"{roll.created_at:%Y-%m-%d %H:%M:%S}", player, roll.roller_name if roll.sheet_id else ""),
        *(roll.label, roll.notation, faces(roll.thrown), roll.thrown.total, roll.verdict),
        *(str(Audience(roll.audience).label), "yes" * roll.by_hand, "yes" * roll.binned),
    )


def faces(result: Result) -> str:
    """In brackets, because a spreadsheet would read `3 5` or `3,5` as a date or a number."""
    return joined(*(f"[{' '.join(die.text for die in group.dice)}]" for group in result.groups))
