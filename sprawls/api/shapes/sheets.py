"""Characters, threats, the scene and drawers."""

from collections.abc import Iterable, Iterator
from typing import Any

from dossiers.models import Dossier
from dossiers.tables import layout_of, scene_for, summary_of
from sixthworld.campaigns.access import Viewer
from sixthworld.controls import Controls
from sixthworld.jinja import url
from sixthworld.latest import Latest
from sixthworld.rules import blocks
from sixthworld.rules.layouts import Layout, Panel, Summary
from sprawls.api.shapes.base import Shape
from sprawls.api.shapes.blocks import Item, Tap, buttons_of, items_of, taps_of, unfolded, values_in
from sprawls.models import Threat
from sprawls.queries.threats import table_of

DERIVED: Latest[dict[str, Any]] = Latest()


class Character(Shape):
    """`values` holds derived numbers by name, and `conditions` whatever is in effect now."""

    id: str
    campaign: str
    game: str
    name: str
    mine: bool
    in_play: bool
    retired: bool
    draft: bool
    portrait: str | None
    subtitle: str
    values: dict[str, Item]
    conditions: list[Item]


class Tab(Shape):
    id: str
    label: str
    sections: list[Item]


class Sheet(Character):
    """All that the sheet's page shows. `stored` is the game's own document, without derived values."""

    notices: list[Item]
    rolls: list[Item]
    tabs: list[Tab]
    scene: list[Item]
    stored: dict[str, Any]


class Foe(Shape):
    """Only a GM gets `values` and `conditions`, or a threat that is not `shown`."""

    id: str
    name: str
    text: str
    harm: int
    toughness: int
    down: bool
    shown: bool
    values: dict[str, Item] = {}
    conditions: list[Item] = []


class Scene(Shape):
    """`sections` hold what the game shares across the table, such as an order of turns."""

    threats: list[Foe]
    sections: list[Item]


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
    items: list[Item]
    questions: list[Question]
    submit: Tap | None
    taps: list[Tap]


def vitals(ui: Controls, summary: Summary, more: Iterable[Item] = ()) -> dict[str, Any]:
    items = items_of(ui, summary.vitals)
    chips = [chip for item in items if item.kind == "chips" for chip in item.items]
    return {"values": values_in([*items, *more]), "conditions": chips}


def identity(viewer: Viewer, dossier: Dossier) -> dict[str, Any]:
    return {
        "id": dossier.id,
        "campaign": dossier.campaign_id,
        "game": dossier.game,
        "name": dossier.title,
        "mine": dossier.owner_id == viewer.user_id,
        "in_play": dossier.is_played,
        "retired": dossier.retired,
        "draft": dossier.is_draft,
        "portrait": dossier.portrait_id and url("api:portrait", dossier.id, dossier.portrait_id),
    }


def character_of(viewer: Viewer, dossier: Dossier) -> Character:
    summary = summary_of(viewer, dossier)
    without_taps = Controls(dossier.id, editable=False, app="")
    return Character(**identity(viewer, dossier), subtitle=summary.subtitle, **vitals(without_taps, summary))


def sheet_of(viewer: Viewer, dossier: Dossier, ui: Controls) -> Sheet:
    layout = (
        Layout(summary_of(viewer, dossier), (), (), (), ())
        if dossier.is_draft
        else layout_of(viewer, dossier)
    )
    return Sheet(
        **identity(viewer, dossier),
        **DERIVED.get((ui, viewer.is_gm), (layout,), lambda: derived(ui, layout)),
        scene=items_of(ui, scene_for(viewer, dossier) if dossier.is_played else ()),
        stored=dossier.read().model_dump(mode="json"),
    )


def derived(ui: Controls, layout: Layout) -> dict[str, Any]:
    tabs = [Tab(id=tab.id, label=tab.label, sections=items_of(ui, tab.sections)) for tab in layout.tabs]
    rolls, in_tabs = items_of(ui, layout.rolls), [section for tab in tabs for section in tab.sections]
    return {
        "subtitle": layout.summary.subtitle,
        **vitals(ui, layout.summary, [*items_of(ui, layout.tiles), *rolls, *in_tabs]),
        "notices": items_of(ui, layout.notices),
        "rolls": list(unfolded(rolls)),
        "tabs": tabs,
    }


def foe_of(viewer: Viewer, threat: Threat, *, editable: bool) -> Foe:
    known: dict[str, Any] = {}
    if viewer.is_gm:
        summary = threat.rules.summary(table_of(viewer, threat, alone=True))
        known = vitals(Controls(threat.id, editable, "threats"), summary)
    return Foe(id=threat.id, shown=threat.shown, down=threat.seen.is_down, **threat.face, **known)


def drawer_of(ui: Controls, panel: Panel) -> Drawer:
    return Drawer(
        title=panel.title,
        items=items_of(ui, panel.blocks),
        questions=list(questions(panel.blocks)),
        submit=next(iter(taps_of(ui, panel.title, panel.submits)), None),
        taps=buttons_of(ui, submitting(panel)),
    )


def submitting(panel: Panel) -> Iterator[blocks.Button]:
    """A button that sends the form becomes its command, with the value that the button adds."""
    within = [button for each in panel.blocks if isinstance(each, blocks.Buttons) for button in each.buttons]
    for button in (*within, *panel.buttons):
        if isinstance(tap := button.tap, blocks.Submit) and panel.submits:
            arguments = {**panel.submits.arguments, **({tap.name: tap.value} if tap.name else {})}
            yield blocks.Button(button.spoken or button.label, blocks.Do(panel.submits.command, arguments))
        elif button in panel.buttons:
            yield button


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
