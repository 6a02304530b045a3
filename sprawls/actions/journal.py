"""Writing in the journal: a game session's shared notes, and its recap from draft to publication."""

from sixthworld.campaigns.journal import Act, action
from sixthworld.rules.fields import PROSE_LIMIT
from sixthworld.rules.refusal import Refusal
from sprawls.access import load
from sprawls.actions import chronicle
from sprawls.forms import ProseEdit
from sprawls.journal_merging import merge_lines
from sprawls.models import GameSession
from sprawls.queries import recaps
from sprawls.queries.recap_secrets import telling_lines

start_session = action(chronicle.start_session)


def within_limit(text: str, added: str) -> str:
    if len(text) > PROSE_LIMIT:
        raise Refusal(f"With {added}, this would be over {PROSE_LIMIT:,} characters. Shorten it.", "value")
    return text


def merged(current: str, edit: ProseEdit) -> str:
    return within_limit(merge_lines(current, edit.base, edit.value), "what was written on another screen")


@action
def write_shared_notes(act: Act, session_id: str, edit: ProseEdit) -> None:
    session = act.load(GameSession, session_id)
    session.shared_notes = merged(session.shared_notes, edit)
    act.record(session, "has new shared notes", quiet=True)


@action
def write_draft(act: Act, session_id: str, edit: ProseEdit) -> None:
    session = load(act, GameSession, session_id)
    session.draft = merged(session.draft, edit)
    act.record(session, "has an edited draft of its recap", quiet=True)


@action
def draft_recap(act: Act, session_id: str) -> None:
    """A draft that the GM has edited only grows, and by no line that they have been offered before."""
    session = load(act, GameSession, session_id)
    sections = recaps.draft(session)
    suggested = recaps.as_markdown(sections)
    if session.draft.strip() in ("", session.suggested):
        draft, summary = suggested, "has a draft of its recap"
    else:
        news = recaps.as_markdown(recaps.beyond(sections, session.suggested))
        draft = f"{session.draft}\n\n{news}" if news else session.draft
        summary = "has more from the log at the end of its draft"
    if draft == session.draft:
        raise Refusal(
            "The log has nothing new for this draft."
            if suggested
            else "The table has seen nothing to tell of yet. Play on, or write the recap yourself."
        )
    session.draft, session.suggested = within_limit(draft, "the lines from the log"), suggested
    act.record(session, summary, quiet=True)


@action
def strike_secrets(act: Act, session_id: str) -> None:
    session = load(act, GameSession, session_id)
    session.draft = recaps.without(session.draft, telling_lines(session))
    act.record(session, "had what is hidden taken out of its draft")


@action
def publish_recap(act: Act, session_id: str, *, with_secrets: bool = False) -> None:
    session = load(act, GameSession, session_id)
    if not with_secrets and telling_lines(session):
        raise Refusal("The draft tells of something hidden. Take that out, or publish it all the same.")
    if not session.draft.strip():
        raise Refusal("The draft is empty. Write it, or draft it from the log.")
    summary = "has an updated recap" if session.recap else "has a recap in the journal"
    session.recap = session.draft
    act.record(session, summary)


@action
def withdraw_recap(act: Act, session_id: str) -> None:
    session = load(act, GameSession, session_id)
    if session.recap and not session.draft.strip():
        session.draft = session.recap
    session.recap = ""
    act.record(session, "had its recap withdrawn")
