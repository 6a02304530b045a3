"""The Rules page and the GM's advice."""

from collections.abc import Iterable, Mapping
from functools import cache

from sixthworld.rules.blocks import Row, Section
from sixthworld.rules.gizen.catalogue import Topic, catalogue
from sixthworld.rules.gizen.foes import bestiary, figures
from sixthworld.rules.gizen.screens import words


def topics(title: str, entries: Iterable[Topic]) -> Section:
    return Section(title, [Row(each.name, each.text) for each in entries])


def chapters(parts: Mapping[str, Mapping[str, str]]) -> list[Section]:
    return [
        Section(title, [Row(name, text) for name, text in lines.items()]) for title, lines in parts.items()
    ]


def move_list(source: str) -> Section:
    rows = [Row(move.name, "\n".join(words.move_text(move))) for move in catalogue().moves_in(source)]
    return Section(catalogue().lists[source], rows)


def questions() -> Section:
    return Section(
        "The five questions", [Row(text, aside="+1 Honor") for text in catalogue().questions.values()]
    )


def guidance() -> list[Section]:
    npcs = Section("NPC templates", [Row(npc.name, figures(npc)) for npc in bestiary().values()])
    return [*chapters(catalogue().guidance), npcs]


@cache
def reference() -> list[Section]:
    book = catalogue()
    playbooks = [
        Topic(
            name=each.name,
            text=f"{words.playbook(each).text}\nStarts with two more from {book.lists[each.learns]}.\n"
            f"Advancements: {'; '.join(box.name for box in each.advancements.values())}.",
        )
        for each in book.playbooks.values()
    ]
    return [
        *chapters(book.primer),
        move_list("basic"),
        questions(),
        topics("Wounds", book.wounds.values()),
        topics("Playbooks", playbooks),
        topics("Clans", map(words.clan, book.clans.values())),
        topics("Bodies", map(words.body, book.bodies.values())),
        *(move_list(source) for source in book.lists if source not in ("basic", "plain")),
        topics("Gear", (words.bundle([ref]) for ref in book.gear)),
    ]
