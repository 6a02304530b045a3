"""What a GM does to set a scene, through the routes."""

import json

from sprawls.models import District, Headline, Peril, Sprawl


def opened(model, response):
    return model.objects.get(id=response.headers["HX-Redirect"].split("/")[2])


def new_sprawl(gm, **form):
    return opened(Sprawl, gm.post("sprawls:create", gm.campaign.id, **form))


def add_peril(gm, sprawl, name, influence="magic"):
    peril = opened(Peril, gm.post("sprawls:add-peril", sprawl.id, influence=influence))
    gm.does("sprawls:peril-text", peril.id, "name", value=name)
    return fresh(peril)


def add_district(gm, sprawl, name):
    return opened(District, gm.post("sprawls:add-district", sprawl.id, name=name))


def fresh(row):
    return type(row).objects.get(id=row.id)


def doom(gm, peril, *changes, **form):
    return [gm.does("sprawls:doom", peril.id, change=change, **form) for change in changes][-1]


def undone(gm, receipt):
    """Returns the undo's own receipt, which redoes."""
    response = gm.undo(receipt)
    assert response.status_code == 204, response.text
    return json.loads(response.headers["Receipt"])


def world():
    """Everything that is not in the bin."""
    return {
        row.id: row.state()
        for model in (Sprawl, Peril, District, Headline)
        for row in model.objects.filter(binned_at=None)
    }
