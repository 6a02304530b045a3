"""Undo appends the reverse of a whole action."""

from django.core.exceptions import PermissionDenied
from django.db.models import ForeignKey, Q, QuerySet
from django.http import Http404

from sixthworld.campaigns.history import entries_about, is_visible
from sixthworld.campaigns.journal import Act, action
from sixthworld.campaigns.kinds import KINDS
from sixthworld.campaigns.models import Action, Entry, Subject
from sixthworld.prepared import prepared, update
from sixthworld.rules.patches import Conflict, revert, touches
from sixthworld.rules.refusal import Refusal
from sixthworld.rules.versions import is_outdated

UNDONE, REDONE = "undone: ", "redone: "


@prepared
def entries_of(action_id: str) -> QuerySet[Entry]:
    return Entry.objects.filter(action=action_id).select_related("action").order_by("id")


@prepared
def locked(subject_id: str, *, kind: str) -> QuerySet[Subject]:
    return KINDS[kind].model._default_manager.filter(id=subject_id).select_for_update()


@action
def undo(act: Act, action_id: str) -> None:
    entries = entries_of(action_id)
    if not any(entry.campaign_id == act.campaign.id and is_visible(entry, act.viewer) for entry in entries):
        raise Http404
    earlier = entries[0].action
    if earlier.key.startswith(Action.IMPORTED):
        raise Refusal("That came from an imported file, so it cannot be undone.")
    if not (act.viewer.is_gm or earlier.actor_id == act.viewer.user_id):
        raise PermissionDenied("Players undo their own changes. Ask the GM for this one.")
    if earlier.undone:
        raise Refusal("That has been undone already.")
    acting = acting_entry(entries[0])
    if not load(act, acting).undoable_by(act.viewer, {change["path"][0] for change in acting.patch}):
        raise PermissionDenied("That is no longer yours to change.")
    for entry in reversed(entries):
        reverse(act, entry)
    act.action.undoes = earlier
    flip_undone(earlier)


def acting_entry(first: Entry) -> Entry:
    """Access goes by the subject that the original action changed first."""
    while first.action.undoes_id:
        first = entries_of(first.action.undoes_id)[0]
    return first


def load(act: Act, entry: Entry) -> Subject:
    if entry.subject_id in act.snapshots and not act.entries:  # loaded for the access check
        return act.snapshots[entry.subject_id].subject
    for subject in locked(entry.subject_id, kind=entry.kind):
        return act.watch(subject)
    name = entry.title if is_visible(entry, act.viewer) else "Something that it changed"
    raise Refusal(f"{name} has been deleted for good, so that cannot be undone.")


def reverse(act: Act, entry: Entry) -> None:
    subject = load(act, entry)
    if subject.journal_id != act.campaign.id and not can_fetch_back(entry):
        raise Refusal(f"{entry.title} has left this campaign since.")
    if subject.binned and not touches(entry.patch, ["binned"]):
        raise Refusal(f"{entry.title} has been deleted since.")
    later = Entry.objects.filter(subject_id=entry.subject_id, id__gt=entry.id).values_list("patch", flat=True)
    if is_outdated(entry.patch, subject.state(), later):
        raise Refusal(f"{entry.title} has been upgraded to a newer format since, so change that by hand.")
    try:
        subject.restore(revert(subject.state(), entry.patch))
    except Conflict as conflict:
        raise Refusal(explain(act, entry, conflict.path)) from None
    check_links(subject, entry)
    act.record(subject, reversal(entry.summary), quiet=entry.quiet, secret=not entry.table_sees)


def check_links(subject: Subject, entry: Entry) -> None:
    """An earlier state may point at a deleted account, or at something purged from the bin."""
    for field in subject._meta.fields:
        if isinstance(field, ForeignKey) and touches(entry.patch, [field.attname]):
            target = getattr(subject, field.attname)
            if target and not field.related_model._base_manager.filter(pk=target).exists():
                raise Refusal(f"That cannot be undone, because the {field.name} has been deleted for good.")


def can_fetch_back(entry: Entry) -> bool:
    """Only the move itself can be undone from here, and only while nothing has happened at the far end."""
    elsewhere = Entry.objects.filter(subject_id=entry.subject_id, action__at__gt=entry.action.at)
    return (
        touches(entry.patch, ["campaign_id"]) and not elsewhere.exclude(campaign=entry.campaign_id).exists()
    )


def reversal(summary: str) -> str:
    if summary.startswith(UNDONE):
        return REDONE + summary.removeprefix(UNDONE)
    return UNDONE + summary.removeprefix(REDONE)


def explain(act: Act, entry: Entry, path: list[str]) -> str:
    later = entries_about(act.viewer, Q(subject_id=entry.subject_id)).filter(
        sequence__gt=entry.sequence, action__undone=False
    )
    for blocker in later.select_related("action").order_by("-sequence")[:200]:
        if touches(blocker.patch, path) and not blocker.summary.startswith(UNDONE):
            change = f"{blocker.title} {blocker.summary} ({blocker.action.actor_name})"
            return f"Undo the later change first: {change}."
    return "That cannot be undone, because the same thing has changed since."


def flip_undone(earlier: Action | None) -> None:
    """Undoing an undo brings the action before it back."""
    while earlier:
        earlier.undone = not earlier.undone
        update(earlier, "undone")
        earlier = earlier.undoes
