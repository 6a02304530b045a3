"""What a form asks about an entry. Each question draws itself, and only what is asked can be changed."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from hashlib import blake2b
from typing import Any, ClassVar, Literal

from sixthworld.rules.blocks import (
    Block,
    Button,
    Counter,
    Do,
    Field,
    Open,
    Option,
    Options,
    Row,
    Section,
    Text,
)
from sixthworld.rules.fields import read_number
from sixthworld.rules.patches import Document

SHOWN_AT_ONCE = 36  # more options than this wait in a drawer


@dataclass
class Question:
    key: str  # the path to its value, from the part that it is about
    label: str
    _: KW_ONLY
    hint: str = ""
    default: Any = ""  # what an absent value means
    # What else an answer changes in the part, so that the entry stays valid.
    then: Callable[[Document], None] | None = None

    def blocks(self, path: str, value: Any) -> Iterator[Block]:
        raise NotImplementedError


@dataclass
class Words(Question):
    """`lines` is a list with an item to a line. A `value` is replaced whole, where text is merged."""

    shape: Literal["line", "prose", "lines", "value", "number"] = "line"

    def shown(self, value: Any) -> str:
        return "\n".join(value) if self.shape == "lines" else str(value)

    def blocks(self, path: str, value: Any) -> Iterator[Block]:
        drawn: Any = {"lines": "prose", "value": "line"}.get(self.shape, self.shape)
        yield Field(self.label, path, self.shown(value), drawn, self.hint)


@dataclass
class Number(Question):
    low: int = 0
    high: int = 30
    default: Any = field(default=0, kw_only=True)

    def blocks(self, path: str, value: Any) -> Iterator[Block]:
        yield Counter(
            self.label, str(self.read(value)).replace("-", "−"), Do("nudge", {"path": path}), self.hint
        )

    def read(self, value: Any) -> int:
        return int(read_number(value or 0))


@dataclass
class OneOf(Question):
    options: Mapping[str, str] = field(default_factory=dict)
    name: Callable[[str], str] = str  # of an answer that a pack gave, and the options lack
    folded: bool = False
    removable: ClassVar[bool] = False

    def chosen(self, value: Any) -> list[str]:
        return ["true" if value is True else str(value or "")]

    def offered(self, value: Any) -> dict[str, str]:
        others = {each: self.name(each) for each in self.chosen(value) if each not in self.options}
        return {**self.options, **others}

    def choose(self, path: str, answer: str, value: Any) -> Do:
        return Do("choose", {"path": path, "answer": answer, "on": int(answer not in self.chosen(value))})

    def answered(self, value: Any, answer: str, on: bool) -> Any:
        return answer

    def blocks(self, path: str, value: Any) -> Iterator[Block]:
        offered, chosen = self.offered(value), self.chosen(value)
        if self.folded or len(self.options) > SHOWN_AT_ONCE:
            choose = Button("Choose", Open("options", {"path": path}), spoken=f"Choose: {self.label}")
            yield Row(self.label, ", ".join(offered[each] for each in chosen) or self.hint, buttons=[choose])
        else:
            options = [
                Option(name, self.choose(path, each, value), each in chosen) for each, name in offered.items()
            ]
            yield Options(self.label, options, self.hint, compact=True)


def switch(key: str, label: str, no: str, yes: str, **more: Any) -> OneOf:
    return OneOf(key, label, {"": no, "true": yes}, **more)


@dataclass
class SomeOf(OneOf):
    removable = True

    def chosen(self, value: Any) -> list[str]:
        return list(value)

    def answered(self, value: Any, answer: str, on: bool) -> Any:
        return [each for each in value if each != answer] + [answer] * on


@dataclass
class Ranked(SomeOf):
    def offered(self, value: Any) -> dict[str, str]:
        return {
            **self.options,
            **{each: f"{place}. {self.options.get(each, each)}" for place, each in enumerate(value, 1)},
        }


@dataclass
class Among(SomeOf):
    """One of its options at a time, in a list that may hold other things too."""

    def chosen(self, value: Any) -> list[str]:
        return [each for each in value if each in self.options]

    def answered(self, value: Any, answer: str, on: bool) -> Any:
        return [each for each in value if each not in self.options] + [answer] * on


@dataclass
class Conditions(SomeOf):
    """Each can be required, or with a leading ! ruled out."""

    folded: bool = True

    def offered(self, value: Any) -> dict[str, str]:
        opposites = {f"!{each}": f"Unless {name}" for each, name in self.options.items() if "|" not in each}
        return {
            **super().offered(value),
            **{each: f"If {name}" for each, name in self.options.items()},
            **opposites,
        }

    def answered(self, value: Any, answer: str, on: bool) -> Any:
        return [each for each in value if each.removeprefix("!") != answer.removeprefix("!")] + [answer] * on


@dataclass
class Parts(Question):
    """A list whose members open in drawers of their own."""

    noun: str
    recipes: Mapping[str, Document]  # what can be added, by its label
    questions: Callable[[Document], Sequence[Question]]
    describe: Callable[[Document], str]

    def on_offer(self, parts: Sequence[Document]) -> dict[str, Document]:
        taken = {part["ref"] for part in parts if "ref" in part}
        return {label: part for label, part in self.recipes.items() if part.get("id") not in taken}

    def next_id(self, path: str, parts: Sequence[Document]) -> str:
        return blake2b(" ".join([path, *(part["id"] for part in parts)]).encode(), digest_size=4).hexdigest()

    def add(self, path: str, parts: Sequence[Document]) -> Button:
        """The drawer of a part that is yet to be: it offers any recipes, and then goes on to the form."""
        fresh = self.next_id(path, parts)
        spoken = f"Add {self.noun} to {self.label}"
        return Button(f"Add {self.noun}", Open("part", {"path": f"{path}/#{fresh}"}), spoken=spoken)

    def rows(self, path: str, parts: Sequence[Document]) -> Iterator[Block]:
        for part in parts:
            where, words = {"path": f"{path}/#{part['id']}"}, self.describe(part)
            buttons = [
                Button("Edit", Open("part", where), spoken=f"Edit: {words}"),
                Button("Remove", Do("remove", where), spoken=f"Remove: {words}"),
            ]
            yield Row("", text=words, buttons=buttons)
        if self.hint and not parts:
            yield Text(self.hint, muted=True)

    def blocks(self, path: str, value: Any) -> Iterator[Block]:
        yield Row(self.label, buttons=[self.add(path, value)])
        yield from self.rows(path, value)

    def section(self, path: str, value: Any) -> Section:
        return Section(self.label, list(self.rows(path, value)), [self.add(path, value)], half=True)


@dataclass
class Topic:
    """A panel of the page."""

    title: str
    questions: Sequence[Question]
