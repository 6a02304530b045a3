"""What a GM does with runs and on the Between sessions page, through the routes."""

import re

from sprawls.models import Run
from tests.sprawls.world import fresh, opened


def new_run(gm, name="Milk run", fee=0):
    run = opened(Run, gm.post("runs:create", gm.campaign.id, name=name))
    gm.does("runs:fee", run.id, value=fee)
    return fresh(run)


def blank_form(gm):
    """The hidden inputs of a page that has just been opened."""
    page = gm.reads("runs:between", gm.campaign.id)
    return dict(re.findall(r'type="hidden" name="(after|seen)" value="(\w*)"', page))


def close(gm, **form):
    return gm.does("runs:apply", gm.campaign.id, **blank_form(gm), **form)


def refusal(gm, **form):
    return gm.is_refused("runs:apply", gm.campaign.id, **blank_form(gm), **form)


def preview(gm, **form):
    response = gm.post("runs:preview", gm.campaign.id, **blank_form(gm), **form)
    assert response.status_code == 200
    return response
