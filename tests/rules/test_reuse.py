from random import Random

from sixthworld.rules.reuse import reused, with_checked_things
from sixthworld.rules.table import BaseSheet, Crewmate, Table
from sixthworld.rules.things import Thing


class Sheet(BaseSheet):
    wounds: int = 0
    gear: list[Thing] = []

    @property
    def load(self):
        return len(self.gear)


def table_with(crew=(), **fields):
    sheet = Sheet(version=1, **fields)
    return Table("a", {"a": sheet}, None, Random(0), {name: Crewmate(name) for name in crew})


def test_a_part_is_drawn_again_only_when_something_that_it_read_has_changed():
    drawings = []

    @reused
    def burden(table):
        drawings.append(table.sheet.load)
        return table.sheet.load and table.sheet.wounds

    rope = [Thing(id="r")]
    tables = [
        table_with(),
        table_with(wounds=2),  # unread, since there is no gear
        table_with(wounds=2, gear=rope),
        table_with(wounds=3, gear=rope),
        table_with(wounds=3, gear=rope, notes="Unread"),
        table_with(wounds=3, gear=rope, crew=["Moth"]),
    ]
    assert [burden(table) for table in tables] == [0, 0, 2, 3, 3, 3]
    assert drawings == [0, 1, 1, 1]


def test_only_things_that_changed_are_validated_again():
    earlier = {"version": 1, "gear": [{"id": "r", "name": "Rope"}, {"id": "s", "name": "Sack"}]}
    sheet = Sheet(**earlier)
    document = {"version": 1, "gear": [earlier["gear"][0], {"id": "s", "name": " Big  sack"}, {"id": "t"}]}

    opened = Sheet(**with_checked_things(document, earlier, sheet))

    assert [thing.name for thing in opened.gear] == ["Rope", "Big sack", ""]
    assert opened.gear[0] is sheet.gear[0]
