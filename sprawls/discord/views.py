"""The Discord panel of the Group page, and its buttons."""

from typing import Any

from django.http import HttpRequest

from sixthworld.accounts.access import user_of
from sixthworld.campaigns.access import Viewer
from sixthworld.campaigns.journal import Receipt
from sixthworld.campaigns.replies import form_of, writes
from sprawls.access import gm_of
from sprawls.discord import actions, news

COUNTED = 1_000


def panel(viewer: Viewer) -> dict[str, Any]:
    """No template is handed the webhook's secret."""
    webhook = actions.webhook_of(viewer)
    if webhook is None:
        return {"webhook": None}
    webhook.secret = ""
    return {"webhook": webhook, "waiting": news.waiting(webhook, COUNTED) + webhook.test_wanted}


@writes
def connect(request: HttpRequest, campaign_id: str) -> Receipt:
    return actions.connect(gm_of(user_of(request), campaign_id), "", form_of(actions.Connection, request))


@writes
def disconnect(request: HttpRequest, campaign_id: str) -> Receipt:
    return actions.disconnect(gm_of(user_of(request), campaign_id), "")


@writes
def switch(request: HttpRequest, campaign_id: str) -> Receipt:
    return actions.switch(gm_of(user_of(request), campaign_id), "", form_of(actions.Switch, request))


@writes
def send_test(request: HttpRequest, campaign_id: str) -> Receipt:
    return actions.send_test(gm_of(user_of(request), campaign_id), "")
