"""A campaign with one of everything, for the tests that go over every route."""

from io import BytesIO

from django.core.files.uploadedfile import SimpleUploadedFile
from PIL import Image

from dossiers.models import Dossier, Homebrew
from sixthworld.accounts.access import first_account_token
from sixthworld.campaigns.models import Invite, Member
from sprawls.models import (
    District,
    GameSession,
    Headline,
    Map,
    Node,
    Peril,
    Person,
    Run,
    Sprawl,
    Television,
    Threat,
)


def picture():
    content = BytesIO()
    Image.new("RGB", (8, 8)).save(content, "PNG")
    return SimpleUploadedFile("me.png", content.getvalue())


def newest(model, **where):
    return model.objects.filter(**where).latest("created_at").id


def furnish(gm, owner, runner):
    """Returns the ids by name. The runner, the member and the action are the owner's."""
    campaign = gm.campaign.id
    deleted = binned(gm, owner, runner)
    gm.does("campaigns:invite", campaign)
    gm.does("dossiers:create", campaign, way="random", ready_made=True)
    owner.does("dossiers:set-portrait", runner.id, picture=picture())
    gm.does("homebrew:add", campaign, kind="implant", name="Adrenal Pump")
    marked = owner.command(runner, "mark", what="xp", by=1)
    return {
        "campaign": campaign,
        "dossier": runner.id,
        "ready": newest(Dossier, owner=None),
        "portrait": runner.portrait_id,
        "action": marked["undo"].split("/")[-2],
        "member": newest(Member, user=owner.user),
        "homebrew": newest(Homebrew),
        "invite": newest(Invite),
        "token": Invite.objects.latest("created_at").token,
        "first": first_account_token(),
        **deleted,
        **city(gm),
        **fight(gm),
        **system(gm),
        **commons(gm),
        **journal(gm, owner),
    }


def binned(gm, owner, runner):
    """A deleted character of the owner's, and a deleted sprawl."""
    owner.does("dossiers:duplicate", runner.id)
    owner.does("dossiers:delete", newest(Dossier))
    gm.does("sprawls:create", gm.campaign.id, way="guided")
    gm.does("sprawls:delete-sprawl", newest(Sprawl))
    return {"binned_dossier": newest(Dossier), "binned_sprawl": newest(Sprawl)}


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


def fight(gm):
    """A run with a threat waiting in it, and a revealed threat in the scene."""
    gm.does("runs:create", gm.campaign.id, name="Milk run")
    gm.does("threats:add", gm.campaign.id, ref="goblin", run=newest(Run))
    gm.does("threats:add", gm.campaign.id, ref="ghoul", scene=True, shown=True)
    threat = Threat.objects.filter(in_scene=True).latest("created_at")
    return {"run": newest(Run), "threat": threat.id, "attack": threat.open().attacks[0].id}


def system(gm):
    """A revealed Matrix system with one revealed node."""
    gm.does("maps:create", gm.campaign.id, style="matrix", starter="office")
    ids = {"map": newest(Map), "node": newest(Node), "other_node": newest(Node, category="control")}
    gm.does("secrets:show", "node", ids["node"], shown=True)
    return ids


def commons(gm):
    """A revealed person, and a link to the television."""
    gm.does("people:add", gm.campaign.id, name="Auntie Wen")
    gm.does("secrets:show", "person", newest(Person), shown=True)
    gm.does("commons:make-television", gm.campaign.id)
    television = Television.objects.latest("created_at")
    return {"person": newest(Person), "television": television.id, "television_token": television.token}


def journal(gm, owner):
    """A game session with a draft, and a roll that is not in the draft yet."""
    gm.does("journal:start", gm.campaign.id)
    session = newest(GameSession)
    gm.does("journal:edit-draft", session, value="It rained.")
    owner.does("dice:roll", gm.campaign.id, notation="move", faces="6 6")
    return {"session": session}
