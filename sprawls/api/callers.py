"""Who is calling, how often they may, and which `Viewer` their token stands for."""

from dataclasses import dataclass
from time import time

from django.core.cache.backends.locmem import LocMemCache
from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest
from ninja.security import HttpBearer

from sixthworld.campaigns.access import Viewer, find_viewer, onlooker
from sixthworld.campaigns.models import Campaign
from sixthworld.rules.refusal import Refusal
from sprawls.api import tokens
from sprawls.api.failures import Failure
from sprawls.models import ApiToken, Scope

CALLS_A_MINUTE = 600
CALLS = LocMemCache("api-calls", {"TIMEOUT": 120, "OPTIONS": {"MAX_ENTRIES": 10_000}})
SEEN_BY = "seen_by"


@dataclass(frozen=True)
class Caller:
    token: ApiToken
    table_only: bool  # replies hold no more than the whole table sees

    @property
    def may_write(self) -> bool:
        return self.token.scope == Scope.WRITE

    def reaches(self, campaign: Campaign) -> bool:
        """No table sees the shelf, which holds the user's characters that are in no campaign."""
        return self.token.campaign_id in (None, campaign.id) and not (self.table_only and campaign.is_shelf)

    def actor(self, key: str, by: str = "campaign") -> Viewer:
        """The user as themselves. A GM who views the pages as a player must not stop their own bot."""
        user = self.token.user
        viewer = find_viewer(user, key, by=by)
        if not self.reaches(viewer.campaign):
            raise Http404
        return Viewer(user.id, user.username, viewer.campaign, is_gm=True) if viewer.borrowed else viewer

    def reader(self, key: str, by: str = "campaign") -> Viewer:
        return self.narrowed(self.actor(key, by))

    def narrowed(self, viewer: Viewer) -> Viewer:
        return onlooker(viewer.campaign) if self.table_only else viewer


class Bearer(HttpBearer):
    openapi_description = "A personal token, from the API tokens page."

    def authenticate(self, request: HttpRequest, token: str) -> Caller:
        found = tokens.use(token.strip())
        if found is None:
            raise Failure(401, "That token is mistyped, or has been revoked.", "Authorization")
        count_call(found)
        if request.GET.getlist(SEEN_BY) not in ([], ["table"]):
            raise Refusal("Send “table”, or leave this out.", SEEN_BY)
        caller = Caller(found, table_only=found.scope == Scope.TABLE or SEEN_BY in request.GET)
        if request.method == "POST" and not caller.may_write:
            raise PermissionDenied("This token can only read. Make one that can roll and make changes.")
        return caller


def count_call(token: ApiToken) -> None:
    minute, second = divmod(int(time()), 60)
    key = f"{token.id}:{minute}"
    CALLS.add(key, 0)
    if CALLS.incr(key) > CALLS_A_MINUTE:
        message = f"A token may make {CALLS_A_MINUTE} calls a minute."
        raise Failure(429, message, headers={"Retry-After": str(60 - second)})


def caller_of(request: HttpRequest) -> Caller:
    caller: Caller = request.auth  # type: ignore[attr-defined]
    return caller
