"""What crewmates know of each other without opening a sheet."""

from sixthworld.rules.patches import Document
from sixthworld.rules.sixth_world.entries import Move
from sixthworld.rules.sixth_world.sheet import Active, Seat, Sheet

DEAD: Document = {"dead": True}


def shares(sheet: Sheet) -> list[Document]:
    """The effects that reach the crew. The dead share only the news."""
    if sheet.condition == "dead":
        return [DEAD]
    topics: list[Move | Active] = [*sheet.moves, *sheet.actives]
    return [
        {"name": topic.name, "effect": effect.document()}
        for topic in topics
        for effect in topic.effects
        if effect.scope != "self"
    ]


def living(table: Seat) -> dict[str, str]:
    """By id, the name of each crewmate who can still be helped, paid or owed."""
    return {runner_id: mate.name for runner_id, mate in table.crew.items() if DEAD not in mate.shares}
