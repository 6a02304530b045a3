"""What a GM does to a campaign's webhook. None of it is in the journal, so none of it can be undone."""

from typing import Annotated, Any, Literal

from pydantic import Field

from sixthworld.campaigns.access import Viewer
from sixthworld.campaigns.journal import Act, action
from sixthworld.campaigns.live import hub
from sixthworld.rules.fields import Input
from sixthworld.rules.refusal import Refusal
from sprawls.discord import delivery
from sprawls.discord.addresses import read_address
from sprawls.models import Webhook

KEPT = ("rolls", "headlines", "recaps", "sequence", "entry", "split_entry", "parts_sent")


class Connection(Input):
    address: Annotated[str, Field(max_length=1_000)] = ""


class Switch(Input):
    topic: Literal["rolls", "headlines", "recaps"]
    on: bool


def webhook_of(viewer: Viewer) -> Webhook | None:
    return Webhook.objects.filter(campaign=viewer.campaign.id).first()


def changed(act: Act) -> None:
    """Every member's Group page says whether the table is posted to Discord."""
    hub.publish(hub.News(act.campaign.id, stale={"table": ["discord"]}))
    delivery.ring()


def change(act: Act, **values: Any) -> None:
    act.viewer.require_gm()
    if not Webhook.objects.filter(campaign=act.campaign).update(**values):
        raise Refusal("This campaign has no webhook. Paste its address first.")
    changed(act)


@action
def connect(act: Act, form: Connection) -> None:
    """A first address starts from now. One that replaces another takes over what was waiting."""
    act.viewer.require_gm()
    address, kept = read_address(form.address), {"sequence": act.campaign.sequence}
    if old := webhook_of(act.viewer):
        kept = {name: getattr(old, name) for name in KEPT}
        old.delete()
    Webhook.objects.create(campaign=act.campaign, **address._asdict(), **kept)
    changed(act)


@action
def disconnect(act: Act) -> None:
    act.viewer.require_gm()
    Webhook.objects.filter(campaign=act.campaign).delete()
    changed(act)


@action
def switch(act: Act, form: Switch) -> None:
    change(act, **{form.topic: form.on})


@action
def send_test(act: Act) -> None:
    change(act, test_wanted=True)
