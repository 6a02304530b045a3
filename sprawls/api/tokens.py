"""Making, finding and revoking tokens."""

import secrets
from datetime import timedelta
from hashlib import sha256

from django.db.models import QuerySet
from django.utils import timezone

from sixthworld.accounts.models import User
from sixthworld.campaigns.access import table_viewer_of
from sixthworld.prepared import prepared
from sixthworld.rules.fields import Id, Input, Name
from sixthworld.rules.refusal import Refusal
from sprawls.models import ApiToken, Scope

PREFIX = "sw_"
TOKEN_LIMIT = 50
LAST_USE_STEP = timedelta(minutes=1)  # any finer, and every read would be a write


class NewToken(Input):
    name: Name
    scope: Scope = Scope.TABLE
    campaign: Id = ""


def digest_of(secret: str) -> str:
    """A quick hash is enough for 256 random bits."""
    return sha256(secret.encode()).hexdigest()


def make(user: User, form: NewToken) -> str:
    """Returns the token itself, which nothing can give again."""
    campaign = table_viewer_of(user, form.campaign).campaign if form.campaign else None
    if user.api_tokens.count() >= TOKEN_LIMIT:
        raise Refusal(f"You have {TOKEN_LIMIT} tokens. Revoke one first.", "name")
    secret = PREFIX + secrets.token_urlsafe(32)
    user.api_tokens.create(name=form.name, scope=form.scope, campaign=campaign, digest=digest_of(secret))
    return secret


def owned(user: User) -> list[ApiToken]:
    return list(user.api_tokens.select_related("campaign").order_by("-created_at"))


def revoke(user: User, token_id: str) -> None:
    user.api_tokens.filter(id=token_id).delete()


def revoke_all(user: User) -> None:
    user.api_tokens.all().delete()


@prepared
def with_digest(digest: str) -> QuerySet[ApiToken]:
    return ApiToken.objects.filter(digest=digest).select_related("user")


def use(secret: str) -> ApiToken | None:
    for token in with_digest(digest_of(secret)):
        now = timezone.now()
        if token.used_at is None or now - token.used_at >= LAST_USE_STEP:
            ApiToken.objects.filter(id=token.id).update(used_at=now)
        return token
    return None
