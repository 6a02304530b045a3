"""The one write path: lock the campaign, check access, change subjects, append entries, wake listeners."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Set
from dataclasses import dataclass, field, replace
from functools import wraps
from typing import Concatenate, ParamSpec, Protocol, TypeVar

from django.db import transaction
from django.db.models import Exists, QuerySet
from django.http import Http404

from sixthworld.campaigns.access import Viewer, subject_in
from sixthworld.campaigns.kinds import KINDS, WITNESSES
from sixthworld.campaigns.live import hub
from sixthworld.campaigns.models import Action, Campaign, CampaignSubject, Entry, Member, Subject, new_id
from sixthworld.prepared import insert, prepared, update
from sixthworld.rules.patches import Change, Document, diff
from sixthworld.rules.refusal import Refusal

P = ParamSpec("P")
S = TypeVar("S", bound=Subject)
C = TypeVar("C", bound=CampaignSubject)


@dataclass(frozen=True)
class Receipt:
    """What came of a write. Without an action, nothing changed."""

    viewer: Viewer
    action: Action | None
    entries: list[Entry]
    subjects: Mapping[str, Subject] = field(default_factory=dict)  # all that it loaded, as it left them

    @property
    def subject_id(self) -> str:
        return self.entries[0].subject_id

    def left(self, model: type[C], subject_id: str) -> C | None:
        """That subject, if the action has it and its viewer still stands, so that the reply need not ask."""
        subject = self.subjects.get(subject_id)
        if any(isinstance(each, Member | Campaign) for each in self.subjects.values()):
            return None
        if isinstance(subject, model) and subject.journal_id == self.viewer.campaign.id:
            return None if subject.binned else subject
        return None


@dataclass(frozen=True)
class Snapshot:
    subject: Subject
    state: Document
    public: Set[str]


class Act:
    """An action under way. Load a subject, change it, then `record` it, which saves it."""

    def __init__(self, viewer: Viewer, key: str) -> None:
        self.viewer = viewer
        self.campaign = viewer.campaign
        self.action = Action(
            campaign=self.campaign,
            sequence=self.campaign.sequence + 1,
            actor_id=viewer.user_id,
            actor_name=viewer.name,
            key=key,
        )
        self.entries: list[Entry] = []
        self.stale: dict[str, set[str]] = defaultdict(set)
        self.snapshots: dict[str, Snapshot] = {}

    def load(self, model: type[C], subject_id: str) -> C:
        # The row's own lock matters for a subject that is moving between two campaigns.
        return self.watch(subject_in(self.viewer, model, subject_id, lock=True))

    def find(self, subjects: QuerySet[S]) -> S:
        """For a subject that may be binned, or in another campaign."""
        found = list(subjects.select_for_update())
        if not found:
            raise Http404
        return self.watch(found[0])

    def watch(self, subject: S) -> S:
        self.snapshots[subject.id] = Snapshot(subject, subject.state(), subject.public_fields())
        return subject

    def add(self, subject: Subject, summary: str, *, aside: str = "", quiet: bool = False) -> None:
        """Save a new subject. Its patch takes it out of the bin, so that undoing puts it there."""
        subject.index()
        insert(subject)
        public = bool(subject.public_fields())
        patch: list[Change] = [{"path": ["binned"], "before": True, "after": False}]
        entry = Entry(summary=summary, aside=aside, patch=patch, quiet=quiet, table_sees=public)
        entry.is_card = bool(KINDS[subject.kind()].card)
        self.append(subject, entry, wakes_table=public)

    def record(
        self, subject: Subject, summary: str, *, aside: str = "", quiet: bool = False, secret: bool = False
    ) -> None:
        """Save a loaded subject if it changed. The table reads `summary` when it sees any of the change."""
        before = self.snapshots[subject.id]
        patch = diff(before.state, subject.state())
        if not patch:
            return
        subject.index()
        update(subject)
        public = subject.public_fields()
        if before.public - public:
            # Hiding a subject takes its past out of the players' history too.
            Entry.objects.filter(campaign=self.campaign, subject_id=subject.id).update(table_sees=False)
            for pending in self.entries:
                pending.table_sees &= pending.subject_id != subject.id
            self.stale["table"].add("log")
            secret = True
        shows = any(change["path"][0] in public for change in patch)
        entry = Entry(summary=summary, aside=aside, patch=patch, quiet=quiet, table_sees=shows and not secret)
        self.append(subject, entry, wakes_table=shows or public != before.public)

    def mention(self, subject: Subject, summary: str, *, aside: str = "", quiet: bool = False) -> None:
        """A line about a subject that did something without changing."""
        public = bool(subject.public_fields())
        entry = Entry(summary=summary, aside=aside, patch=[], quiet=quiet, table_sees=public)
        self.append(subject, entry, wakes_table=public)

    def append(self, subject: Subject, entry: Entry, *, wakes_table: bool) -> None:
        entry.action, entry.campaign, entry.sequence = self.action, self.campaign, self.action.sequence
        entry.kind, entry.subject_id, entry.title = subject.kind(), subject.id, subject.title
        entry.gms_see, entry.confidant_id = subject.gms_see, subject.confidant_id
        self.entries.append(entry)
        self.watch(subject)
        changed = {change["path"][0] for change in entry.patch}
        topics = ["history", *subject.topics(changed), *([] if entry.quiet else ["log"])]
        for audience in audiences(subject, wakes_table):
            self.stale[audience].update(topics)
        if after_change := KINDS[entry.kind].after_change:
            after_change(self, subject, changed)

    def finish(self) -> Receipt:
        if not self.entries:
            return Receipt(self.viewer, None, [])
        for row in (self.action, *self.entries):
            insert(row)
        self.campaign.sequence = self.action.sequence
        self.campaign.stamps = self.campaign.stamps | dict.fromkeys(self.stale, self.action.id)
        update(self.campaign, "sequence", "stamps")
        for witness in WITNESSES:
            witness(self)
        hub.publish(hub.News(self.campaign.id, self.action.id, {k: sorted(v) for k, v in self.stale.items()}))
        subjects = {subject_id: each.subject for subject_id, each in self.snapshots.items()}
        return Receipt(self.viewer, self.action, self.entries, subjects)


def audiences(subject: Subject, table: bool) -> list[str]:
    confidant = [str(subject.confidant_id)] if subject.confidant_id else []
    return ["table"] if table else ["gms", *confidant] if subject.gms_see else confidant


@prepared
def locked_campaigns(campaign_id: str) -> QuerySet[Campaign]:
    return Campaign.objects.select_for_update(no_key=True).filter(id=campaign_id)


def earlier_tries(campaign_id: str, key: str) -> QuerySet[Action]:
    return Action.objects.filter(campaign=campaign_id, key=key)


@prepared
def standing(campaign_id: str, user_id: int, key: str) -> QuerySet[Member, tuple[bool, bool]]:
    """Whether a member is a GM, and whether the key has been used."""
    members = Member.objects.filter(campaign=campaign_id, user=user_id, binned_at=None)
    return members.values_list("is_gm", Exists(earlier_tries(campaign_id, key)))


@transaction.atomic
def perform(viewer: Viewer, key: str, change: Callable[[Act], None], *, joining: bool = False) -> Receipt:
    """Run `change` as one action. A key that was used before returns that first try's receipt."""
    if viewer.borrowed:
        raise Refusal(f"You are viewing as {viewer.name}, so nothing was changed. Stop that first.")
    [campaign] = locked_campaigns(viewer.campaign.id)
    key = f"{viewer.user_id}:{key or new_id()}"
    # Asked again under the lock, because a GM may have removed or demoted the viewer meanwhile.
    found = [(viewer.is_gm, True)] if joining else standing(campaign.id, viewer.user_id, key)
    if not found:
        raise Http404
    [(is_gm, tried)] = found
    viewer = replace(viewer, campaign=campaign, is_gm=is_gm)
    for earlier in earlier_tries(campaign.id, key) if tried else ():
        return Receipt(viewer, earlier, list(earlier.entries.order_by("id")))
    act = Act(viewer, key)
    change(act)
    return act.finish()


def rehearse(viewer: Viewer, change: Callable[[Act], None]) -> list[Entry]:
    """The entries that an action would write, with nothing changed and nobody woken."""
    with transaction.atomic():
        entries = perform(viewer, "", change).entries
        transaction.set_rollback(True)
    return entries


class Performer(Protocol[P]):
    def __call__(self, viewer: Viewer, key: str, /, *args: P.args, **kwargs: P.kwargs) -> Receipt: ...


def action(change: Callable[Concatenate[Act, P], None]) -> Performer[P]:
    """Turn `change(act, ...)` into `change(viewer, retry_key, ...)`, which runs on the write path."""

    @wraps(change)
    def performer(viewer: Viewer, key: str, /, *args: P.args, **kwargs: P.kwargs) -> Receipt:
        return perform(viewer, key, lambda act: change(act, *args, **kwargs))

    return performer
