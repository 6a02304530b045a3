"""A drawer: the questions that a command asks, and the calls that answer them."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from sixthworld.controls import Controls
from sixthworld.rules import blocks
from sixthworld.rules.blocks import Button, Do
from sixthworld.rules.layouts import Panel
from sprawls.api.shapes.base import Shape
from sprawls.api.shapes.blocks import Item, Tap, buttons_of, items_of, taps_of


class Question(Shape):
    """An input of a drawer. Send `value` or another under the name `argument`, in a list if `many`."""

    argument: str
    label: str
    value: str | int
    many: bool
    ticked: bool | None = None
    options: dict[str, str] | None = None


class Drawer(Shape):
    """`submit` is the command that takes the answers to the `questions`."""

    title: str
    text: str
    items: list[Item]
    questions: list[Question]
    submit: Tap | None
    taps: list[Tap]


def drawer_of(ui: Controls, panel: Panel, carried: blocks.Arguments) -> Drawer:
    """`carried` are the drawer's own arguments, which its form sends on to its command."""
    form = panel.submits and Do(panel.submits.command, {**panel.submits.arguments, **carried})
    return Drawer(
        title=panel.title,
        text=panel.aside,
        items=items_of(ui, [with_calls(block, form) for block in panel.blocks]),
        questions=list(questions(panel.blocks)),
        submit=next(iter(taps_of(ui, panel.title, form)), None),
        taps=buttons_of(ui, [as_call(button, form) for button in panel.buttons]),
    )


def as_call(button: Button, form: Do | None) -> Button:
    """One that sends the form becomes the form's command, with the value that it adds."""
    if not (isinstance(button.tap, blocks.Submit) and form):
        return button
    added = {button.tap.name: button.tap.value} if button.tap.name else {}
    return replace(button, tap=Do(form.command, {**form.arguments, **added}))


def with_calls(block: blocks.Block, form: Do | None) -> blocks.Block:
    if isinstance(block, blocks.Section):
        block = replace(block, blocks=[with_calls(each, form) for each in block.blocks])
    if isinstance(block, blocks.Section | blocks.Buttons | blocks.Row | blocks.Notice):
        return replace(block, buttons=[as_call(button, form) for button in block.buttons])
    return block


def questions(drawn: Iterable[blocks.Block]) -> Iterator[Question]:
    for block in drawn:
        if isinstance(block, blocks.Section):
            yield from questions(block.blocks)
        elif isinstance(block, blocks.Typed | blocks.Pick | blocks.Tick | blocks.Stepper):
            yield Question(
                argument=block.name.removesuffix("[]"),
                label=block.label,
                value=block.value,
                many=block.name.endswith("[]"),
                ticked=block.checked if isinstance(block, blocks.Tick) else None,
                options=dict(block.options) if isinstance(block, blocks.Pick) else None,
            )
