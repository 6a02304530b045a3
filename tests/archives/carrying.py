"""Taking files out and bringing them in, as a browser does."""

import json
import re

from django.apps import apps
from django.core.files.uploadedfile import SimpleUploadedFile

from dossiers.models import Dossier
from sixthworld.campaigns.models import Campaign, new_id
from tests.cast import Person
from tests.factories import MemberFactory, UserFactory
from tests.thorough import a_few


def newcomer():
    return Person(UserFactory(), None)


def join(campaign):
    return Person(MemberFactory(campaign=campaign).user, campaign)


def campaign_file(person):
    return json.loads(person.reads("archives:campaign", person.campaign.id))


def character_file(person, dossier):
    return json.loads(person.reads("archives:character", dossier.id))


def send(person, file, name="file.json", **form):
    content = file if isinstance(file, bytes) else json.dumps(file).encode()
    form["file"] = SimpleUploadedFile(name, content)
    return person.client.post("/import/upload/", form, headers={"HX-Request": "true"})


def bring(person, file, key="", **form):
    """The campaign or the dossier that it became."""
    response = send(person, file, key=key or new_id(), **form)
    assert response.status_code == 200, response.text
    _, kind, new, _ = response.headers["HX-Redirect"].split("/")
    return (Campaign if kind == "campaigns" else Dossier).objects.get(id=new)


def new_gm(file):
    person = newcomer()
    person.campaign = bring(person, file)
    return person


def census():
    return {model: model._default_manager.count() for model in apps.get_models()}


def refusal(person, file, **form):
    """The message for a file that must be refused, and must leave nothing behind."""
    before = census()
    response = send(person, file, key=new_id(), **form)
    assert response.status_code == 422
    assert census() == before
    return re.sub("<.*?>", "", response.text).strip().removeprefix("Nothing was imported. ")


def pages(gm):
    """Every page of a campaign that shows stored rows, by its route and ids. Unless the run is thorough,
    one row stands for its table."""
    campaign = gm.campaign
    whole = (
        *("table", "screen:page", "screen:debts", "campaigns:history", "campaigns:people", "dice:page"),
        *("runs:index", "runs:between", "journal:index", "maps:index", "threats:index", "people:index"),
        *("dossiers:rules", "homebrew:index", "archives:campaign", "archives:rolls"),
    )
    yield from ((route, campaign.id) for route in whole)
    each = {
        "dossiers": ("dossiers:sheet", "dossiers:history", "archives:offer"),
        "homebrews": ("homebrew:entry",),
        "sprawls": ("sprawls:sprawl",),
        "perils": ("sprawls:peril",),
        "districts": ("sprawls:district",),
        "persons": ("people:person",),
        "runs": ("runs:run",),
        "maps": ("maps:map",),
        "threats": ("threats:threat",),
        "gamesessions": ("journal:session",),
    }
    for rows, routes in each.items():
        for row in a_few(getattr(campaign, rows).filter(binned_at=None).order_by("created_at"), 1, rows):
            yield from ((route, row.id) for route in routes)


def opens_whole(gm):
    statuses = {page: gm.get(*page).status_code for page in pages(gm)}
    assert {page: status for page, status in statuses.items() if status not in (200, 302)} == {}
