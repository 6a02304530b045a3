"""A user's token for the HTTP API."""

from django.db import models
from django.utils import timezone

from sixthworld.accounts.models import User
from sixthworld.campaigns.models import Campaign, new_id


class Scope(models.TextChoices):
    TABLE = "table", "Read what the whole table sees"
    READ = "read", "Read all that I see"
    WRITE = "write", "Read, roll and make changes as me"


class ApiToken(models.Model):
    id = models.CharField(primary_key=True, max_length=16, default=new_id)
    user = models.ForeignKey(User, models.CASCADE, related_name="api_tokens")
    name = models.TextField()
    digest = models.CharField(max_length=64, unique=True)  # the token itself is never stored
    scope = models.CharField(max_length=8, choices=Scope, default=Scope.TABLE)
    campaign = models.ForeignKey(Campaign, models.CASCADE, null=True, related_name="+")  # none: all of them
    created_at = models.DateTimeField(default=timezone.now)
    used_at = models.DateTimeField(null=True)
