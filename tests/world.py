"""A campaign with one of everything, for the tests that go over every route."""

from io import BytesIO

from django.core.files.uploadedfile import SimpleUploadedFile
from PIL import Image

from dossiers.models import Dossier
from sixthworld.accounts.access import first_account_token
from sixthworld.campaigns.models import Invite, Member
from sprawls.models import District, Headline, Peril, Sprawl


def picture():
    content = BytesIO()
    Image.new("RGB", (8, 8)).save(content, "PNG")
    return SimpleUploadedFile("me.png", content.getvalue())


def newest(model, **where):
    return model.objects.filter(**where).latest("created_at").id


def furnish(gm, owner, runner):
    """Returns the ids by name. The runner, the member and the action are the owner's."""
    campaign = gm.campaign.id
    gm.does("campaigns:invite", campaign)
    gm.does("dossiers:create", campaign, way="random", ready_made=True)
    owner.does("dossiers:set-portrait", runner.id, picture=picture())
    marked = owner.command(runner, "mark", what="xp", by=1)
    return {
        "campaign": campaign,
        "dossier": runner.id,
        "ready": newest(Dossier, owner=None),
        "portrait": runner.portrait_id,
        "action": marked["undo"].split("/")[-2],
        "member": newest(Member, user=owner.user),
        "invite": newest(Invite),
        "token": Invite.objects.get().token,
        "first": first_account_token(),
        **city(gm),
    }


def city(gm):
    """A revealed sprawl with a revealed peril and district, and a draft."""
    gm.does("sprawls:create", gm.campaign.id, way="random")
    ids = {"sprawl": newest(Sprawl), "peril": newest(Peril, marked__lt=5), "district": newest(District)}
    gm.does("sprawls:reveal-peril", ids["peril"], level=3)
    gm.does("sprawls:show-district", ids["district"], shown=True)
    gm.does("sprawls:add-headline", ids["sprawl"], headline="The ferries have stopped.")
    gm.does("sprawls:create", gm.campaign.id, way="guided")
    gm.does("sprawls:points", newest(Sprawl), influence="man", by=1)
    return {**ids, "headline": newest(Headline), "draft": newest(Sprawl), "draft_peril": newest(Peril)}
