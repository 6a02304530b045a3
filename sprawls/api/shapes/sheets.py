"""Characters, threats and the scene."""

from collections.abc import Iterable
from typing import Any

from dossiers.models import Dossier
from dossiers.tables import layout_of, scene_for, summary_of
from sixthworld.campaigns.access import Viewer
from sixthworld.controls import Controls
from sixthworld.jinja import url
from sixthworld.latest import Latest
from sixthworld.rules.layouts import Layout, Summary
from sprawls.api.shapes.base import Shape
from sprawls.api.shapes.blocks import Item, items_of, unfolded, values_in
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
    """Only a GM gets its `vitals`, or a threat that is not `shown`."""

    id: str
    name: str
    text: str
    harm: int
    toughness: int
    down: bool
    shown: bool
    vitals: list[Item]


class Scene(Shape):
    """`sections` hold what the game shares across the table, such as an order of turns."""

    threats: list[Foe]
    sections: list[Item]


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
    drawn = threat.rules.summary(table_of(viewer, threat, crew={})).vitals if viewer.is_gm else ()
    items = items_of(Controls(threat.id, editable, "threats"), drawn)
    face = {name: threat.face[name] for name in ("name", "text", "harm", "toughness")}
    return Foe(id=threat.id, shown=threat.shown, down=threat.seen.is_down, vitals=items, **face)
