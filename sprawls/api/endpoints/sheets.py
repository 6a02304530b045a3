"""The three kinds of sheet, a character's, a threat's and the scene's, with their commands and drawers."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from ninja import Body

from dossiers.access import readable
from dossiers.models import Dossier
from dossiers.tables import scene_for
from dossiers.views.sheet import portrait_of
from sixthworld.campaigns.access import Viewer
from sixthworld.controls import Controls
from sprawls.api.bodies import Arguments
from sprawls.api.callers import caller_of
from sprawls.api.routing import reads, writes
from sprawls.api.shapes.blocks import items_of
from sprawls.api.shapes.drawers import Drawer
from sprawls.api.shapes.events import Outcome
from sprawls.api.shapes.sheets import Scene, Sheet, foe_of, sheet_of
from sprawls.api.sheets import DOSSIERS, SCENES, THREATS
from sprawls.queries.threats import in_scene, targets

ARGUMENTS: Any = Body({}, description="As /games/{game_id} describes them.")  # type: ignore[type-arg]


def opened(request: HttpRequest, dossier_id: str) -> tuple[Viewer, Dossier, Controls]:
    caller = caller_of(request)
    viewer = caller.reader(dossier_id, DOSSIERS.by)
    found = readable(viewer, dossier_id)
    return viewer, found, Controls(found.id, caller.may_write and found.editable_by(viewer))


@reads("/dossiers/{slug:dossier_id}")
def dossier(request: HttpRequest, dossier_id: str) -> Sheet:
    """A character's sheet, with its derived values and its rolls."""
    return sheet_of(*opened(request, dossier_id))


@reads("/dossiers/{slug:dossier_id}/portraits/{slug:portrait_id}")
def portrait(request: HttpRequest, dossier_id: str, portrait_id: str) -> HttpResponse:
    """A character's portrait, as a JPEG."""
    _, found, _ = opened(request, dossier_id)
    return portrait_of(found, portrait_id)


@reads("/dossiers/{slug:dossier_id}/drawers/{slug:name}", query=None)
def dossier_drawer(request: HttpRequest, dossier_id: str, name: str) -> Drawer:
    """The questions and choices behind a button. The drawer's arguments go in the query string."""
    return DOSSIERS.drawer(request, dossier_id, name)


@writes("/dossiers/{slug:dossier_id}/commands/{slug:name}")
def dossier_command(request: HttpRequest, dossier_id: str, name: str, sent: Arguments = ARGUMENTS) -> Outcome:
    """Run a named command on a character, as their player or a GM."""
    return DOSSIERS.command(request, dossier_id, name, sent)


@reads("/campaigns/{slug:campaign_id}/scene")
def scene(request: HttpRequest, campaign_id: str) -> Scene:
    """The threats in the scene, and whatever else the game shares across the table."""
    caller = caller_of(request)
    viewer = caller.reader(campaign_id)
    present = in_scene(viewer) if viewer.is_gm else targets(campaign_id)
    ui = Controls(campaign_id, caller.may_write, "scenes" if viewer.is_gm else "")
    return Scene(
        threats=[foe_of(viewer, threat, editable=caller.may_write) for threat in present],
        sections=items_of(ui, scene_for(viewer)),
    )


@reads("/campaigns/{slug:campaign_id}/scene/drawers/{slug:name}", query=None)
def scene_drawer(request: HttpRequest, campaign_id: str, name: str) -> Drawer:
    """For GMs: a drawer of the scene."""
    return SCENES.drawer(request, campaign_id, name)


@writes("/campaigns/{slug:campaign_id}/scene/commands/{slug:name}")
def scene_command(request: HttpRequest, campaign_id: str, name: str, sent: Arguments = ARGUMENTS) -> Outcome:
    """For GMs: run a named command on the scene."""
    return SCENES.command(request, campaign_id, name, sent)


@reads("/threats/{slug:threat_id}/drawers/{slug:name}", query=None)
def threat_drawer(request: HttpRequest, threat_id: str, name: str) -> Drawer:
    """For GMs: a drawer of a threat."""
    return THREATS.drawer(request, threat_id, name)


@writes("/threats/{slug:threat_id}/commands/{slug:name}")
def threat_command(request: HttpRequest, threat_id: str, name: str, sent: Arguments = ARGUMENTS) -> Outcome:
    """For GMs: run a named command on a threat."""
    return THREATS.command(request, threat_id, name, sent)
