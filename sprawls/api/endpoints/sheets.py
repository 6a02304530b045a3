"""The three kinds of sheet, a character's, a threat's and the scene's, with their commands and drawers."""

from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from ninja import Body

from dossiers.access import readable
from dossiers.actions import play
from dossiers.actions import scene as directing
from dossiers.models import Dossier
from dossiers.tables import scene_for, scene_table, scenes_of, table_for
from dossiers.views.sheet import portrait_of
from sixthworld.campaigns.access import Viewer, subject_in
from sixthworld.campaigns.replies import arguments as query_arguments
from sixthworld.controls import Controls
from sixthworld.rules.game import Commanded
from sixthworld.rules.table import Table
from sprawls.actions import threats
from sprawls.api.bodies import Arguments, argument_names, check_arguments, retry_key
from sprawls.api.callers import caller_of
from sprawls.api.routing import reads, writes
from sprawls.api.shapes.blocks import items_of
from sprawls.api.shapes.drawers import Drawer, drawer_of
from sprawls.api.shapes.events import Outcome, outcome_of
from sprawls.api.shapes.sheets import Scene, Sheet, foe_of, sheet_of
from sprawls.models import Threat
from sprawls.queries.threats import in_scene, table_of, targets

BY_DOSSIER, BY_THREAT = "campaign__dossiers", "campaign__threats"
ARGUMENTS: Any = Body({}, description="As /games/{game_id} describes them.")  # type: ignore[type-arg]


def opened(request: HttpRequest, dossier_id: str) -> tuple[Viewer, Dossier, Controls]:
    caller = caller_of(request)
    viewer = caller.reader(dossier_id, BY_DOSSIER)
    found = readable(viewer, dossier_id)
    return viewer, found, Controls(found.id, caller.may_write and found.editable_by(viewer))


def threat_for(viewer: Viewer, threat_id: str) -> Threat:
    """A player cannot tell a threat that is hidden from one that does not exist."""
    if not viewer.is_gm:
        raise Http404
    return subject_in(viewer, Threat, threat_id)


def drawn(request: HttpRequest, rules: Commanded[Any], table: Table[Any], name: str, ui: Controls) -> Drawer:
    panel = rules.draw(table, name, query_arguments(request))
    taken = argument_names(rules.commands[panel.submits.command]) if panel.submits else []
    return drawer_of(ui, panel, {key: value for key, value in request.GET.dict().items() if key in taken})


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
    viewer, found, ui = opened(request, dossier_id)
    return drawn(request, found.rules, table_for(viewer, found), name, ui)


@writes("/dossiers/{slug:dossier_id}/commands/{slug:name}")
def dossier_command(request: HttpRequest, dossier_id: str, name: str, sent: Arguments = ARGUMENTS) -> Outcome:
    """Run a named command on a character, as their player or a GM."""
    caller = caller_of(request)
    viewer = caller.actor(dossier_id, BY_DOSSIER)
    check_arguments(readable(viewer, dossier_id).rules.commands.get(name), sent)
    return outcome_of(caller, play.run_command(viewer, retry_key(request), dossier_id, name, sent))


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
    caller = caller_of(request)
    viewer = caller.reader(campaign_id)
    viewer.require_gm()
    ui = Controls(campaign_id, caller.may_write, "scenes")
    return drawn(request, scenes_of(viewer.campaign), scene_table(viewer), name, ui)


@writes("/campaigns/{slug:campaign_id}/scene/commands/{slug:name}")
def scene_command(request: HttpRequest, campaign_id: str, name: str, sent: Arguments = ARGUMENTS) -> Outcome:
    """For GMs: run a named command on the scene."""
    caller = caller_of(request)
    viewer = caller.actor(campaign_id)
    viewer.require_gm()
    check_arguments(scenes_of(viewer.campaign).commands.get(name), sent)
    return outcome_of(caller, directing.run_command(viewer, retry_key(request), name, sent))


@reads("/threats/{slug:threat_id}/drawers/{slug:name}", query=None)
def threat_drawer(request: HttpRequest, threat_id: str, name: str) -> Drawer:
    """For GMs: a drawer of a threat."""
    caller = caller_of(request)
    viewer = caller.reader(threat_id, BY_THREAT)
    threat, ui = threat_for(viewer, threat_id), Controls(threat_id, caller.may_write, "threats")
    return drawn(request, threat.rules, table_of(viewer, threat), name, ui)


@writes("/threats/{slug:threat_id}/commands/{slug:name}")
def threat_command(request: HttpRequest, threat_id: str, name: str, sent: Arguments = ARGUMENTS) -> Outcome:
    """For GMs: run a named command on a threat."""
    caller = caller_of(request)
    viewer = caller.actor(threat_id, BY_THREAT)
    check_arguments(threat_for(viewer, threat_id).rules.commands.get(name), sent)
    return outcome_of(caller, threats.run_command(viewer, retry_key(request), threat_id, name, sent))
