"""How a database row is written in a file and built again. A subclass declares one table."""

from dataclasses import dataclass, field
from functools import cache
from typing import Any, ClassVar

from sixthworld.campaigns.models import Campaign, CampaignSubject, Subject
from sixthworld.rules.patches import Document
from sixthworld.rules.refusal import Refusal
from sprawls.archives.ids import NewIds, Ref, Refs
from sprawls.archives.values import Moment, Written


@dataclass
class Site:
    """What a file's rows are built in. Nothing here has been saved."""

    campaign: Campaign
    ids: NewIds = field(default_factory=NewIds)
    subjects: dict[str, Any] = field(default_factory=dict)  # by their ids in the file

    def find(self, model: type[Subject], ref: str, column: str) -> Any:
        if not isinstance(self.subjects.get(ref), model):
            raise Refusal(f"The file has no {model.kind()} with the id {ref}.", column)
        return self.subjects[ref]


class Row(Written):
    """Its fields are the model's columns of the same names. A foreign key is a `Ref`."""

    key: ClassVar[str]  # of its list in the file
    model: ClassVar[type[Subject]]
    left_out: ClassVar[dict[str, str]] = {}  # each of the model's other columns, and why
    own_way: ClassVar[set[str]] = set()  # the fields that the subclass itself writes and builds
    lists: ClassVar[dict[str, type[Subject]]] = {}  # the columns that are lists of ids, and of what
    # Where players see a column by another of the model's `public_fields` than the one of its name.
    shown_by: ClassVar[dict[str, str]] = {}
    most: ClassVar[int | None] = None  # outside the bin, in one `home`
    unique: ClassVar[tuple[str, ...]] = ()  # attributes that no two in one `home` may share
    home: ClassVar[str] = "journal_id"

    id: Ref
    created_at: Moment | None = None
    binned_at: Moment | None = None

    @classmethod
    def write(cls, subject: Any, refs: Refs) -> Document:
        """A link to something that is not in the file is dropped."""
        written = {}
        for name, column in columns(cls).items():
            value = getattr(subject, column.attname)
            if name in cls.lists:
                value = [refs[each] for each in value if each in refs.held]
            written[name] = refs.held.get(value) if column.is_relation or name == "id" else value
        return written

    @classmethod
    def without_defaults(cls, written: Document) -> Document:
        usual = defaults(cls)
        return {name: value for name, value in written.items() if value != usual[name]}

    def build(self, subject: Any, site: Site) -> None:
        """Fill in a new subject, or refuse. The other subjects exist, and earlier tables' are filled in."""
        if isinstance(subject, CampaignSubject):
            subject.campaign = site.campaign
        for name, column in columns(type(self)).items():
            value = getattr(self, name)
            if name in self.lists:
                value = [site.find(self.lists[name], ref, name).id for ref in dict.fromkeys(value)]
            elif column.is_relation and value:
                value = site.find(column.related_model, value, name)
            if name not in ("id", "created_at"):
                setattr(subject, name, value)

    def check(self, subject: Any, site: Site) -> None:
        """Refuse what can be told only once every row has been built."""


@cache
def columns(row: type[Row]) -> dict[str, Any]:
    return {name: row.model._meta.get_field(name) for name in row.model_fields if name not in row.own_way}


@cache
def defaults(row: type[Row]) -> Document:
    return {name: field.default for name, field in row.model_fields.items()}
