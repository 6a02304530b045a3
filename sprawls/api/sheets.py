"""A character's sheet, a threat's and the scene's take commands and give drawers in the same way."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any

from django.http import Http404, HttpRequest

from dossiers.access import readable
from dossiers.actions import play
from dossiers.actions import scene as directing
from dossiers.tables import scene_table, scenes_of, table_for
from sixthworld.campaigns.access import Viewer, subject_in
from sixthworld.campaigns.journal import Receipt
from sixthworld.campaigns.replies import arguments as query_arguments
from sixthworld.controls import Controls
from sixthworld.rules.game import Commanded
from sixthworld.rules.table import Table
from sprawls.actions import threats
from sprawls.api.bodies import Arguments, argument_names, check_arguments, retry_key
from sprawls.api.callers import caller_of
from sprawls.api.shapes.drawers import Drawer, drawer_of
from sprawls.api.shapes.events import Outcome, outcome_of
from sprawls.models import Threat
from sprawls.queries.threats import table_of


@dataclass(frozen=True)
class Target:
    """A sheet that the viewer has been found to reach."""

    rules: Commanded[Any]
    table: Callable[[], Table[Any]]
    run: Callable[[str, str, Arguments], Receipt]  # given a retry key, a command's name and its arguments
    app: str  # as `Controls` has it
    editable: bool = True


def of_dossier(viewer: Viewer, dossier_id: str) -> Target:
    found = readable(viewer, dossier_id)
    return Target(
        found.rules,
        partial(table_for, viewer, found),
        lambda key, name, sent: play.run_command(viewer, key, dossier_id, name, sent),
        "dossiers",
        found.editable_by(viewer),
    )


def of_threat(viewer: Viewer, threat_id: str) -> Target:
    """A player cannot tell a threat that is hidden from one that does not exist."""
    if not viewer.is_gm:
        raise Http404
    found = subject_in(viewer, Threat, threat_id)
    return Target(
        found.rules,
        partial(table_of, viewer, found),
        lambda key, name, sent: threats.run_command(viewer, key, threat_id, name, sent),
        "threats",
    )


def of_scene(viewer: Viewer, campaign_id: str) -> Target:
    viewer.require_gm()
    return Target(
        scenes_of(viewer.campaign),
        partial(scene_table, viewer),
        partial(directing.run_command, viewer),
        "scenes",
    )


@dataclass(frozen=True)
class Sheets:
    """One kind of sheet."""

    by: str  # the way from a member to its id
    find: Callable[[Viewer, str], Target]

    def drawer(self, request: HttpRequest, sheet_id: str, name: str) -> Drawer:
        caller = caller_of(request)
        target = self.find(caller.reader(sheet_id, self.by), sheet_id)
        panel = target.rules.draw(target.table(), name, query_arguments(request))
        taken = argument_names(target.rules.commands[panel.submits.command]) if panel.submits else []
        ui = Controls(sheet_id, caller.may_write and target.editable, target.app)
        return drawer_of(ui, panel, {key: value for key, value in request.GET.dict().items() if key in taken})

    def command(self, request: HttpRequest, sheet_id: str, name: str, sent: Arguments) -> Outcome:
        caller = caller_of(request)
        target = self.find(caller.actor(sheet_id, self.by), sheet_id)
        check_arguments(target.rules.commands.get(name), sent)
        return outcome_of(caller, target.run(retry_key(request), name, sent))


DOSSIERS = Sheets("campaign__dossiers", of_dossier)
THREATS = Sheets("campaign__threats", of_threat)
SCENES = Sheets("campaign", of_scene)
