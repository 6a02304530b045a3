"""Rolls as a file has them: their dice and their cards' words, with nothing left to tap."""

from typing import Annotated, Any

from pydantic import AfterValidator, Field

from sixthworld.dice.models import CARD, RESULT, Audience, Roll
from sixthworld.rules.blocks import Do, Option
from sixthworld.rules.dice import Result, limits
from sixthworld.rules.layouts import Card
from sixthworld.rules.patches import Document
from sprawls.archives.crew_rows import NOT_TRUSTED
from sprawls.archives.ids import Ref, Refs
from sprawls.archives.row import Row, Site
from sprawls.archives.values import Logged, Written, storable

READ_ONLY = "an imported roll takes no more taps"
LINES_ON_A_CARD = 200
CARD_WORDS = ("terms", "text", "prompt", "notes", "pending")


def throwable(result: Result) -> Result:
    if abs(result.total) > limits.TOTAL:
        raise ValueError(f"A total goes up to {limits.TOTAL:,}.")
    if max(len(result.dice), sum(1 + len(group.dice) for group in result.groups)) > limits.FACES_LENGTH:
        raise ValueError(f"There is room for {limits.FACES_LENGTH:,} dice.")
    storable(RESULT.dump_python(result))
    return result


class Picked(Written):
    label: Logged
    chosen: bool = False


class Wording(Written):
    terms: Logged = ""
    text: Logged = ""
    prompt: Logged = ""
    options: Annotated[list[Picked], Field(max_length=LINES_ON_A_CARD)] = []
    notes: Annotated[list[Logged], Field(max_length=LINES_ON_A_CARD)] = []
    pending: bool = False

    def card(self) -> Card:
        options = [Option(each.label, Do(""), each.chosen) for each in self.options]
        return Card(options=options, **{name: getattr(self, name) for name in CARD_WORDS})


def wording(card: Document) -> Document:
    """What an onlooker reads on it."""
    options = [
        {"label": option["label"], "chosen": option["chosen"]}
        for option in card.get("options", ())
        if option["chosen"] or card["pending"]
    ]
    words = {**{name: card.get(name) for name in CARD_WORDS}, "options": options}
    return {name: value for name, value in words.items() if value}


class RollRow(Row):
    key, model = "rolls", Roll
    left_out = {
        "roller": NOT_TRUSTED,
        "sheet_owner": NOT_TRUSTED,
        "words": "made from the label",
        **dict.fromkeys(["sheet_app", "memory", "taps"], READ_ONLY),
    }
    own_way = {"sheet_id", "result", "card"}

    roller_name: Logged
    audience: Audience = Audience.TABLE
    label: Logged = ""
    notation: Logged
    result: Annotated[Result, AfterValidator(throwable)]
    by_hand: bool = False
    sheet_id: Ref | None = None
    card: Wording | None = None

    @classmethod
    def write(cls, subject: Roll, refs: Refs) -> Document:
        return super().write(subject, refs) | {
            "result": subject.result,
            "sheet_id": refs.get(subject.sheet_id),
            "card": wording(subject.card) or None,
        }

    def build(self, subject: Any, site: Site) -> None:
        super().build(subject, site)
        subject.result = RESULT.dump_python(self.result, mode="json")
        subject.card = CARD.dump_python(self.card.card(), mode="json") if self.card else {}
        subject.sheet_id = site.ids.name(self.sheet_id) if self.sheet_id else ""
        subject.sheet_app, subject.audience = "", self.audience.value
        subject.index()
