"""The fixtures: starting lists, sample characters and NPCs, and suggested consequences."""

from functools import cache
from typing import Any

from sixthworld.rules.fate.sheet import VERSION, AnySheet, Hit, Npc, Sheet, Slot
from sixthworld.rules.fate.stress import LADDER
from sixthworld.rules.fixtures import read_fixture
from sixthworld.rules.samples import TakeSample


@cache
def lists() -> dict[str, Any]:
    return dict(read_fixture("fate/lists"))


def with_ids(part: Any, stem: str = "") -> Any:
    """A fixture's things go by their places in their lists."""
    if isinstance(part, dict):
        return {key: with_ids(value, f"{stem}{key}") for key, value in part.items()}
    if isinstance(part, list):
        return [{"id": f"{stem}{at}", **with_ids(thing, f"{stem}{at}")} for at, thing in enumerate(part)]
    return part


def built(model: type[AnySheet], written: dict[str, Any]) -> AnySheet:
    """`skills` are written as names with ratings, over the starting list."""
    ratings = dict.fromkeys(lists()["skills"], 0) | written.get("skills", {})
    skills = [{"name": name, "rating": rating} for name, rating in ratings.items()]
    return model.model_validate(with_ids({**written, "version": VERSION, "skills": skills}))


def character(written: dict[str, Any]) -> Sheet:
    sheet = built(Sheet, written)
    sheet.fate = sheet.refresh
    return sheet


def unfilled() -> Sheet:
    aspects = [{"kind": "high concept"}, {"kind": "trouble"}, {}]
    return character({"aspects": aspects, "edges": [{"name": name} for name in lists()["edges"]]})


@cache
def characters() -> dict[str, Sheet]:
    return {ref: character(written) for ref, written in read_fixture("fate/characters").items()}


class Sample(TakeSample):
    unfilled, samples = staticmethod(unfilled), staticmethod(characters)

    @staticmethod
    def describe(sample: Sheet) -> tuple[str, str]:
        return sample.aspects[0].name, sample.look


@cache
def npcs() -> dict[str, Npc]:
    return {ref: built(Npc, written) for ref, written in read_fixture("fate/npcs").items()}


def suggested_consequence(hit: Hit, slot: Slot) -> str:
    names = lists()["consequences"]
    return str(names.get(hit.manner, names[hit.track])[LADDER.index(slot) if slot in LADDER else -1])
