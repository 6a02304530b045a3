"""The sample's game sessions."""

from sixthworld.campaigns.access import Viewer
from sixthworld.rules.fixtures import read_fixture
from sprawls.actions import journal, texts
from sprawls.forms import ProseEdit
from sprawls.models import GameSession


def keep_journal(gm: Viewer) -> None:
    """Starting a session ends a scene, so this goes before the play that the last one is to cover."""
    for script in read_fixture("journal_demo"):
        session_id = journal.start_session(gm, "").entries[-1].subject_id
        for field in ("name", "notes"):
            texts.write(gm, "", GameSession, session_id, field, {"value": script[field]})
        journal.write_shared_notes(gm, "", session_id, ProseEdit(value=script["shared_notes"]))
        if "recap" in script:
            journal.write_draft(gm, "", session_id, ProseEdit(value=script["recap"]))
            journal.publish_recap(gm, "", session_id)
