"""A campaign's Discord webhook, and how far through the journal its posting has got."""

from django.db import models
from django.utils import timezone

from sixthworld.campaigns.models import Campaign, new_id


class Webhook(models.Model):
    """Not a subject, so that its secret can reach neither the journal nor a campaign's export."""

    id = models.CharField(primary_key=True, max_length=16, default=new_id)
    campaign = models.OneToOneField(Campaign, models.CASCADE, related_name="webhook")

    # The parts of its address. The host is not among them, so no row can send a post elsewhere.
    number = models.CharField(max_length=20)
    secret = models.CharField(max_length=200)
    thread = models.CharField(max_length=20, default="")

    rolls = models.BooleanField(default=True)
    headlines = models.BooleanField(default=True)
    recaps = models.BooleanField(default=True)

    # Dealt with: actions up to `sequence`, entries up to `entry`, and the first parts of `split_entry`.
    sequence = models.BigIntegerField()
    entry = models.BigIntegerField(default=0)
    split_entry = models.BigIntegerField(default=0)
    parts_sent = models.PositiveIntegerField(default=0)
    test_wanted = models.BooleanField(default=False)

    due_at = models.DateTimeField(default=timezone.now)  # pushed ahead by a wait, and by a sender's claim
    posted_at = models.DateTimeField(null=True)
    failures = models.PositiveIntegerField(default=0)  # in a row
    trouble = models.TextField(default="")
    is_gone = models.BooleanField(default=False)  # Discord no longer knows the address
    refusals = models.PositiveIntegerField(default=0)  # messages that Discord would not take
