"""The GM's buttons and drawers for the scene."""

from django.http import HttpRequest, HttpResponse

from dossiers.actions import scene
from dossiers.tables import scene_table, scenes_of
from sixthworld.accounts.access import user_of
from sixthworld.campaigns.access import viewer_of
from sixthworld.campaigns.journal import Receipt
from sixthworld.campaigns.replies import arguments, reads, retry_key, show, writes


@reads
def drawer(request: HttpRequest, campaign_id: str, name: str) -> HttpResponse:
    viewer = viewer_of(user_of(request), campaign_id)
    viewer.require_gm()
    panel = scenes_of(viewer.campaign).draw(scene_table(viewer), name, arguments(request))
    return show(request, viewer, "parts/drawer.html", panel=panel, sheet=viewer.campaign, app="scenes")


@writes
def command(request: HttpRequest, campaign_id: str, name: str) -> Receipt:
    viewer = viewer_of(user_of(request), campaign_id)
    return scene.run_command(viewer, retry_key(request), name, arguments(request))
