"""What the table does with its journal, through the routes."""

from sprawls.models import GameSession
from tests.sprawls.world import fresh


def start(gm):
    """Returns the new session and the receipt."""
    receipt = gm.does("journal:start", gm.campaign.id)
    return GameSession.objects.latest("first_sequence"), receipt


def roll(person, label, faces="3 4", notation="2d6", **form):
    return person.does("dice:roll", person.campaign.id, notation=notation, label=label, faces=faces, **form)


def drafted(gm, session):
    gm.does("journal:draft", session.id)
    return fresh(session).draft


def edit_draft(gm, session, text):
    return gm.does("journal:edit-draft", session.id, base=fresh(session).draft, value=text)


def everything(person, session):
    pages = (person.reads("journal:index", person.campaign.id), person.reads("journal:session", session.id))
    return "".join((*pages, person.journal()))
