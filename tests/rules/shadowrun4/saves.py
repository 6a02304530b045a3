"""Small Chummer saves of our own."""

from xml.sax.saxutils import escape

from sixthworld.rules.registry import GAMES

GAME = GAMES["shadowrun4"]
RATINGS = {
    "BOD": (4, 4), "AGI": (5, 7), "REA": (4, 3), "STR": (3, 3), "CHA": (2, 2), "INT": (3, 3), "LOG": (2, 2),
    "WIL": (3, 3), "INI": (2, 2), "EDG": (2, 2), "MAG": (4, 4), "RES": (1, 1), "ESS": (1, 1),
}  # fmt: skip


def tags(fields):
    """A list holds elements that are written already."""
    return "".join(
        f"<{name}>{''.join(value) if isinstance(value, list) else escape(str(value))}</{name}>\r\n"
        for name, value in fields.items()
    )


def element(tag, /, **fields):
    return f"<{tag}>{tags(fields)}</{tag}>"


def improvement(kind, val, **fields):
    return element("improvement", improvementttype=kind, val=val, **{"rating": 1} | fields)


def xml(**fields):
    attributes = [
        element("attribute", name=name, value=value, totalvalue=total)
        for name, (value, total) in RATINGS.items()
    ]
    usual = {"name": "Wren", "metatype": "Elf", "totaless": "6", "attributes": attributes}
    return '<?xml version="1.0" encoding="utf-16"?>\r\n' + element("character", **usual | fields)


def save(**fields):
    return xml(**fields).encode("utf-16")


def imported(**fields):
    converted = GAME.convert(save(**fields))
    assert GAME.open(converted.sheet.document()) == converted.sheet
    return converted
