"""Influences, kinds of peril, crises and tags, and what differs between a sprawl and a wild."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from functools import cache
from typing import Literal, TypeVar

from pydantic import BaseModel, ConfigDict

from sixthworld.rules.fixtures import read_fixture
from sixthworld.rules.refusal import Refusal

InfluenceId = Literal["man", "magic", "machine"]
EXTRA = "other"  # the group of the tags that an area may have any number of


class Term(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    id: str
    name: str
    text: str


class PerilKind(Term):
    influence: InfluenceId
    impulse: str
    names: tuple[str, ...]


class Tag(Term):
    group: Literal["type", "economy", "population", "trust", "biome", "terrain", "wildlife", "other"]


class Catalogue(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    influences: tuple[Term, ...]
    kinds: tuple[PerilKind, ...]
    crises: tuple[Term, ...]
    district_tags: tuple[Tag, ...]
    zone_tags: tuple[Tag, ...]
    shared_tags: tuple[str, ...]

    @property
    def tags(self) -> tuple[Tag, ...]:
        return self.district_tags + self.zone_tags

    def kinds_of(self, influence: str) -> list[PerilKind]:
        return [kind for kind in self.kinds if kind.influence == influence]


@cache
def catalogue() -> Catalogue:
    return Catalogue.model_validate(read_fixture("sprawl"))


T = TypeVar("T", bound=Term)


def find(terms: Iterable[T], term_id: str) -> T | None:
    return next((term for term in terms if term.id == term_id), None)


def choose(terms: Iterable[T], term_id: str) -> T:
    term = find(terms, term_id)
    if term is None:
        raise Refusal("That is not one of the choices. Pick another.")
    return term


@dataclass(frozen=True)
class Land:
    """A sprawl has districts and a wild has zones. Each has its own core tags, and may borrow extras."""

    name: str
    area: str
    core: dict[str, str]  # an area takes one tag from each of these groups; the values are their headings

    @property
    def tags(self) -> list[Tag]:
        groups = [*self.core, EXTRA]
        return [tag for group in groups for tag in self.group(group)]

    def group(self, group: str) -> list[Tag]:
        return [tag for tag in catalogue().tags if tag.group == group]

    @property
    def usual_extras(self) -> list[Tag]:
        book = catalogue()
        own = book.zone_tags if self is WILD else book.district_tags
        return [tag for tag in self.group(EXTRA) if tag in own or tag.id in book.shared_tags]

    @property
    def borrowed_extras(self) -> list[Tag]:
        usual = self.usual_extras
        return [tag for tag in self.group(EXTRA) if tag not in usual]

    def read(self, tag_ids: Collection[str]) -> list[Tag]:
        """Core tags first. The other land's core tags lie unused, in case the GM switches back."""
        return [tag for tag in self.tags if tag.id in tag_ids]

    def missing(self, tag_ids: Collection[str]) -> list[str]:
        chosen = {tag.group for tag in self.read(tag_ids)}
        return [heading for group, heading in self.core.items() if group not in chosen]

    def tagged(self, tag_ids: Collection[str], tag: Tag, on: bool) -> list[str]:
        """A core tag takes the place of the other one from its group."""
        rivals = self.group(tag.group) if on and tag.group != EXTRA else [tag]
        kept = set(tag_ids) - {rival.id for rival in rivals}
        return sorted(kept | {tag.id} if on else kept)


SPRAWL = Land(
    "sprawl", "district", {"type": "Type", "economy": "Economy", "population": "Population", "trust": "Trust"}
)
WILD = Land("wild", "zone", {"biome": "Type", "terrain": "Terrain", "wildlife": "Wildlife"})
