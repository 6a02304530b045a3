"""The journal: an action for each thing somebody did, with an entry for each subject that it changed."""

from django.db import models
from django.utils import timezone

from sixthworld.accounts.models import User
from sixthworld.campaigns.models.campaign import Campaign
from sixthworld.campaigns.models.subject import new_id


class Action(models.Model):
    id = models.CharField(primary_key=True, max_length=16, default=new_id)
    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="actions", db_index=False)
    sequence = models.BigIntegerField()
    actor = models.ForeignKey(User, models.SET_NULL, null=True)
    actor_name = models.CharField(max_length=40)
    at = models.DateTimeField(default=timezone.now)
    key = models.CharField(max_length=80)  # the sender's retry key: a second try finds the first
    undone = models.BooleanField(default=False)
    undoes = models.ForeignKey("self", models.CASCADE, null=True)

    IMPORTED = "imported:"  # starts the key of an action that came in a file, and can only be read

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["campaign", "sequence"], name="action_order"),
            models.UniqueConstraint(fields=["campaign", "key"], name="action_once"),
        ]


class Entry(models.Model):
    action = models.ForeignKey(Action, models.CASCADE, related_name="entries")
    # The action's, repeated so that one index serves a page of history.
    campaign = models.ForeignKey(Campaign, models.CASCADE, db_index=False)
    sequence = models.BigIntegerField()

    kind = models.CharField(max_length=40)
    subject_id = models.CharField(max_length=16)
    title = models.TextField()
    summary = models.TextField()
    aside = models.TextField()  # more of the summary, for GMs only
    patch = models.JSONField()
    is_card = models.BooleanField(default=False)  # drawn by its kind's template, not as a line
    quiet = models.BooleanField()  # in the history, but not worth a line in the table's log

    table_sees = models.BooleanField()
    gms_see = models.BooleanField()
    confidant = models.ForeignKey(User, models.SET_NULL, null=True)

    class Meta:
        indexes = [
            models.Index(fields=["campaign", "sequence", "id"]),
            models.Index(fields=["subject_id", "sequence"]),
        ]
