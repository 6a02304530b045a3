"""The changes that an entry's forms make. Storing the entry checks it."""

from copy import deepcopy
from itertools import count

from sixthworld.rules.clashes import merge_line, merge_prose
from sixthworld.rules.fields import Id, Line, Prose, Signed, clean_line
from sixthworld.rules.game import Command
from sixthworld.rules.homebrew import Brew
from sixthworld.rules.refusal import Refusal
from sixthworld.rules.sixth_world.workshop.documents import with_ids
from sixthworld.rules.sixth_world.workshop.places import GONE, Form
from sixthworld.rules.sixth_world.workshop.questions import Number, OneOf, Words
from sixthworld.rules.sixth_world.workshop.values import WORD
from sixthworld.rules.table import Table


def lines_of(text: str) -> list[str]:
    return list(filter(None, map(clean_line, text.split("\n"))))


class Change(Command):
    quiet = True

    path: Id


class Edit(Change):
    base: Prose = ""
    value: Prose = ""

    def apply(self, table: Table[Brew]) -> None:
        form = Form(table)
        place = form.find(self.path, Words)
        shape, current = place.question.shape, place.question.shown(place.value)
        if shape == "lines":
            place.answer(lines_of(merge_prose(current, "\n".join(lines_of(self.base)), self.value)))
        elif shape == "prose":
            place.answer(merge_prose(current, self.base, self.value))
        elif shape == "line":
            place.answer(merge_line(current, clean_line(self.base), clean_line(self.value)))
        else:
            place.answer(clean_line(self.value))
        form.save(f"has a change to “{place.question.label}”")


class Nudge(Change):
    by: Signed

    def apply(self, table: Table[Brew]) -> None:
        form = Form(table)
        place = form.find(self.path, Number)
        question = place.question
        number = max(question.low, min(question.read(place.value) + self.by, question.high))
        place.answer("" if number == question.default else number)
        form.save(f"has “{question.label}” at {number}")


class Choose(Change):
    answer: Line = ""
    on: bool = True

    def apply(self, table: Table[Brew]) -> None:
        form = Form(table)
        place = form.find(self.path, OneOf)
        if self.on and self.answer not in place.question.offered(place.value):
            raise Refusal(GONE)
        place.answer(place.question.answered(place.value, self.answer, self.on))
        form.save(f"has a change to “{place.question.label}”")


class Add(Change):
    recipe: Line

    def apply(self, table: Table[Brew]) -> None:
        form = Form(table)
        place, part_id, there = form.member(self.path)
        recipe = place.question.on_offer(place.value).get(self.recipe)
        if there or recipe is None or not WORD.fullmatch(part_id):
            raise Refusal(GONE)
        [part] = with_ids([deepcopy(recipe)], (f"p{number}" for number in count()))
        place.answer([*place.value, part | {"id": part_id}])
        form.save(f"has gained {place.question.noun}")


class Remove(Change):
    def apply(self, table: Table[Brew]) -> None:
        form = Form(table)
        place, _, part = form.member(self.path)
        if part is None:
            raise Refusal(GONE)
        place.answer([each for each in place.value if each is not part])
        form.save(f"has lost {place.question.noun}")


class Done(Command):
    """Everything has been saved as it was typed, so this only gives a drawer a button that closes it."""

    def apply(self, table: Table[Brew]) -> None: ...


COMMANDS: dict[str, type[Command]] = {
    "edit": Edit,
    "nudge": Nudge,
    "choose": Choose,
    "add": Add,
    "remove": Remove,
    "done": Done,
}
