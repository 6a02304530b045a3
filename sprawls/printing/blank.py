"""The blank sheet of a sprawl or a wild: a form on the front, and the lists to choose from on the back."""

from collections.abc import Iterable, Iterator
from itertools import product

from dossiers.printing.blocks import sections
from dossiers.printing.documents import Part
from sixthworld.rules.blocks import Block, Field, Option, Options, Row, Section, Submit, Text, Track
from sixthworld.rules.fields import joined
from sixthworld.rules.sprawl.catalogue import Land, Term, catalogue
from sixthworld.rules.sprawl.creation import POINTS, STARTING_DOOM
from sixthworld.rules.sprawl.doom import REMISSION_RUNS, START
from sprawls.printing.sprawl import doom_bar, under_map

COLUMNS, ROWS = 4, 3
DISTRICTS = 8
DOOM = (
    f"Each peril starts at {START}; share out {STARTING_DOOM} more. A stalled peril skips its next mark. "
    f"A mark on a full bar brings the crisis. At 0, a peril sits out {REMISSION_RUNS} runs."
)


def blank_part(land: Land, imprint: str, address: str) -> Part:
    front = sections([influences(), *map(peril, range(1, POINTS + 1))], marks=False)
    lines = [Field(label, "", "") for number in range(1, DISTRICTS + 1) for label in (str(number), "Tags")]
    [districts, *lists] = sections(
        [Section(f"{land.area.capitalize()}s", lines), *glossary(land)], marks=False
    )
    cells = {
        (column, row): {"number": "", "name": "", "dashed": False}
        for column, row in product(range(COLUMNS), range(ROWS))
    }
    back = [under_map(cells, districts), *(each | {"grows": False} for each in lists)]
    notes = sections([Section("Notes", [])], marks=False)
    content = {"name": land.name.capitalize(), "front": front, "back": back, "notes": notes}
    return Part("form", f"Blank {land.name} sheet", imprint, address, content)


def ticks(label: str, terms: Iterable[Term]) -> Options:
    return Options(label, [Option(term.name, Submit()) for term in terms], compact=True)


def influences() -> Section:
    rows = [
        Row(each.name, each.text, track=Track(each.name, 0, POINTS, shape="round"))
        for each in catalogue().influences
    ]
    return Section("Influences", [*rows, Text(DOOM, "Doom.")], aside=f"{POINTS} points, and a peril for each")


def peril(number: int) -> Section:
    book = catalogue()
    lines = [Field(label, "", "") for label in ("Name", "Kind and impulse")]
    form: list[Block] = [
        *lines,
        ticks("Of", book.influences),
        Row("Doom", track=doom_bar(0)),
        ticks("", book.crises),
    ]
    return Section(f"Peril {number}", [*form, Field("Crisis", "", ""), Field("People", "", "")])


def glossary(land: Land) -> Iterator[Section]:
    book = catalogue()
    kinds = [
        Row(kind.name, text=f"{kind.impulse.lower()}.", aside=influence.name, rule=kind.text)
        for influence in book.influences
        for kind in book.kinds_of(influence.id)
    ]
    yield Section("Kinds of peril", kinds)
    yield Section("Crises", [Text(crisis.text, f"{crisis.name}.") for crisis in book.crises])
    groups = {heading: land.group(group) for group, heading in land.core.items()}
    groups["Any others"] = land.usual_extras
    tags = [Text(joined(*(tag.name.lower() for tag in group)), f"{name}.") for name, group in groups.items()]
    yield Section(f"{land.area.capitalize()} tags", tags, aside="One of each")
