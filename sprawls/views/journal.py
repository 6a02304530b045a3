"""The journal's pages, and the writes to a game session's notes and recap."""

from django.http import HttpRequest, HttpResponse

from sixthworld.accounts.access import user_of
from sixthworld.campaigns.access import subject_in, table_viewer_of
from sixthworld.campaigns.forms import Paging
from sixthworld.campaigns.journal import Receipt
from sixthworld.campaigns.replies import form_of, page, retry_key, show, writes
from sprawls import markdown
from sprawls.access import gm_of, member_at
from sprawls.actions import journal as actions
from sprawls.forms import ProseEdit, Publishing
from sprawls.models import GameSession
from sprawls.queries import journal
from sprawls.queries.recap_secrets import telling_lines
from sprawls.views.addressing import aimed_at, write_text


@page
def index(request: HttpRequest, campaign_id: str) -> HttpResponse:
    viewer, before = table_viewer_of(user_of(request), campaign_id), form_of(Paging, request).before
    shelf = journal.sessions(viewer, before)
    return show(request, viewer, "journal/index.html", shelf=shelf, before=before, markdown=markdown.render)


@page
def session(request: HttpRequest, session_id: str) -> HttpResponse:
    viewer, before = member_at(user_of(request), GameSession, session_id), form_of(Paging, request).before
    row = subject_in(viewer, GameSession, session_id)
    return show(
        request,
        viewer,
        "journal/session.html",
        session=journal.see(viewer, row),
        telling=telling_lines(row) if viewer.is_gm and row.draft != row.recap else [],
        neighbours=journal.neighbours(viewer, row),
        history=journal.session_history(viewer, row, before),
        before=before,
        markdown=markdown.render,
    )


@writes
def start(request: HttpRequest, campaign_id: str) -> Receipt:
    return actions.start_session(gm_of(user_of(request), campaign_id), retry_key(request))


@writes
def shared_notes(request: HttpRequest, session_id: str) -> Receipt:
    viewer = member_at(user_of(request), GameSession, session_id)
    return actions.write_shared_notes(viewer, retry_key(request), session_id, form_of(ProseEdit, request))


@writes
def text(request: HttpRequest, session_id: str, field: str) -> Receipt:
    return write_text(request, GameSession, session_id, field)


@writes
def edit_draft(request: HttpRequest, session_id: str) -> Receipt:
    return actions.write_draft(*aimed_at(request, GameSession, session_id), form_of(ProseEdit, request))


@writes
def draft(request: HttpRequest, session_id: str) -> Receipt:
    return actions.draft_recap(*aimed_at(request, GameSession, session_id))


@writes
def publish(request: HttpRequest, session_id: str) -> Receipt:
    viewer, key, _ = aimed_at(request, GameSession, session_id)
    return actions.publish_recap(viewer, key, session_id, with_secrets=form_of(Publishing, request).secrets)


@writes
def strike(request: HttpRequest, session_id: str) -> Receipt:
    return actions.strike_secrets(*aimed_at(request, GameSession, session_id))


@writes
def withdraw(request: HttpRequest, session_id: str) -> Receipt:
    return actions.withdraw_recap(*aimed_at(request, GameSession, session_id))
