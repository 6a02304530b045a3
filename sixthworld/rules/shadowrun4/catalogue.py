"""The game's fixtures: skills, metatypes, sample characters and NPCs."""

from functools import cache
from typing import Any

from sixthworld.rules.editions import with_ids
from sixthworld.rules.fields import fold
from sixthworld.rules.fixtures import read_fixture
from sixthworld.rules.shadowrun4.sheet import VERSION, Attribute, Npc, S, Sheet
from sixthworld.rules.table import Record


class Catalogue(Record):
    metatypes: dict[str, str]
    skills: dict[str, Attribute]
    counters: dict[str, list[str]]
    shooting: list[str]
    weapon_skills: dict[str, list[str]]


@cache
def catalogue() -> Catalogue:
    return Catalogue.model_validate(read_fixture("shadowrun4/catalogue"))


def key_of(lists: dict[str, list[str]], member: str) -> str:
    return next((key for key, members in lists.items() if member in members), "")


def listed_skill(name: str) -> str:
    """Its name as the catalogue spells it, or nothing."""
    return folded_skills().get(fold(name), "")


@cache
def folded_skills() -> dict[str, str]:
    return {fold(name): name for name in catalogue().skills}


@cache
def samples() -> dict[str, Sheet]:
    return read_sheets(Sheet, "samples")


@cache
def bestiary() -> dict[str, Npc]:
    return read_sheets(Npc, "npcs")


def read_sheets(model: type[S], fixture: str) -> dict[str, S]:
    entries = read_fixture(f"shadowrun4/{fixture}")
    return {key: model.model_validate(spelled_out(entry)) for key, entry in entries.items()}


def spelled_out(entry: dict[str, Any]) -> dict[str, Any]:
    """A fixture gives a catalogue skill as `name: rating`."""
    skills = [
        {"name": name, **skill}
        if isinstance(skill, dict)
        else {"name": name, "rating": skill, "attribute": catalogue().skills[name]}
        for name, skill in entry["skills"].items()
    ]
    return with_ids({**entry, "version": VERSION, "skills": skills})
