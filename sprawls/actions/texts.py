"""The fields that save themselves as they are typed."""

from collections.abc import Mapping
from typing import Any

from django.http import Http404

from sixthworld.campaigns.journal import Act, action
from sixthworld.campaigns.models import CampaignSubject
from sixthworld.rules.clashes import merge_line, merge_prose
from sixthworld.rules.fields import PROSE_LIMIT, clean_line, validate
from sixthworld.rules.refusal import Refusal
from sprawls.access import load
from sprawls.forms import LineEdit, NameEdit, ProseEdit

# For each field, what it takes and the line that a change leaves in the history.
TEXTS: dict[str, tuple[type[ProseEdit], str]] = {
    "name": (NameEdit, "has a new name"),
    "impulse": (LineEdit, "has a new impulse"),
    "outcome": (LineEdit, "has a new form for its crisis"),
    "description": (ProseEdit, "has a new description"),
    "people": (ProseEdit, "has new notes on its people"),
    "notes": (ProseEdit, "has new GM notes"),
    "role": (LineEdit, "has a new role"),
    "employer": (LineEdit, "has a new employer"),
    "result": (ProseEdit, "has a new result"),
}


@action
def write(
    act: Act, model: type[CampaignSubject], subject_id: str, field: str, sent: Mapping[str, Any]
) -> None:
    subject = load(act, model, subject_id)
    if field not in TEXTS or field not in model.journalled:
        raise Http404
    form, summary = TEXTS[field]
    edit, current = validate(form, sent), getattr(subject, field)
    if form is ProseEdit:
        text = merge_prose(current, edit.base, edit.value)
    else:
        text = merge_line(current, clean_line(edit.base), edit.value)
    if len(text) > PROSE_LIMIT:
        raise Refusal("Together with what was written on another screen, this is too long.", "value")
    setattr(subject, field, text)
    act.record(subject, summary, quiet=True)
