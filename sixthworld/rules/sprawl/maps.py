"""The styles of map, a Matrix system and an astral quest: their kinds of node, alert levels and starters."""

from functools import cache

from pydantic import BaseModel

from sixthworld.rules.fixtures import read_fixture
from sixthworld.rules.sprawl.catalogue import Term


class NodeKind(Term):
    glyph: str


class NodePlan(BaseModel):
    model_config = Term.model_config

    kind: str
    name: str = ""
    after: int = 0  # the earlier node that it is linked to, counting from 1


class Starter(Term):
    nodes: tuple[NodePlan, ...]


class Style(Term):
    place: str  # what it calls a node
    cleared: str  # and one that has been overcome
    guardians: str  # and the threats kept at one
    armored: bool = False  # its nodes may have wounds
    tone: str
    kinds: tuple[NodeKind, ...]
    alert_advice: str = ""
    alerts: tuple[Term, ...] = ()
    starters: tuple[Starter, ...]


@cache
def styles() -> tuple[Style, ...]:
    return tuple(map(Style.model_validate, read_fixture("maps")))
