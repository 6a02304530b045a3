"""A campaign's table: the crew, and all of the GM's world that has been revealed."""

from django.http import HttpRequest, HttpResponse

from dossiers.queries import seats, shelved
from dossiers.tables import scene_for
from sixthworld.accounts.access import user_of
from sixthworld.campaigns.access import onlooker, viewer_of
from sixthworld.campaigns.history import table_log
from sixthworld.campaigns.replies import page, show
from sprawls.queries import maps, people, runs, threats
from sprawls.queries.table import headlines, places


@page
def table(request: HttpRequest, campaign_id: str) -> HttpResponse:
    viewer = viewer_of(user_of(request), campaign_id)
    crew = {"seats": seats(viewer), "log": table_log(viewer)}
    if viewer.campaign.is_shelf:
        return show(request, viewer, "dossiers/table.html", shelved=[], **crew)
    everybody = onlooker(viewer.campaign)
    return show(
        request,
        viewer,
        "commons/table.html",
        shelved=[] if viewer.borrowed else shelved(viewer),
        scene=threats.faces(everybody),
        shared_scene=scene_for(everybody),
        headlines=headlines(everybody),
        era=runs.era(everybody),
        runs=runs.seen(everybody),
        charts=maps.seen(everybody),
        places=places(everybody),
        people=people.revealed(everybody),
        **crew,
    )
