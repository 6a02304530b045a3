"""The caller, their campaigns, and the crew of each."""

from django.db.models import QuerySet
from django.http import HttpRequest

from dossiers.tables import roster
from sixthworld.campaigns import models
from sixthworld.prepared import prepared
from sprawls.api.callers import caller_of
from sprawls.api.routing import reads
from sprawls.api.shapes.base import Shape
from sprawls.api.shapes.sheets import Character, character_of
from sprawls.models import Scope


class Me(Shape):
    """`campaign` is the one that the token is limited to, if it is."""

    username: str
    token: str
    scope: Scope
    campaign: str | None


class Campaign(Shape):
    """A `shelf` holds the user's characters that are in no campaign."""

    id: str
    name: str
    game: str
    gm: bool
    shelf: bool


class Campaigns(Shape):
    campaigns: list[Campaign]


class Member(Shape):
    username: str
    gm: bool
    dossiers: list[str]


class Roster(Campaign):
    """A campaign with its people. `settings` are the game's house rules, each on or off."""

    settings: dict[str, bool]
    members: list[Member]
    dossiers: list[Character]


@prepared
def present(key: str | int, *, by: str) -> QuerySet[models.Member]:
    members = models.Member.objects.filter(binned_at=None, campaign__binned_at=None, **{by: key})
    return members.select_related("user" if by == "campaign" else "campaign").order_by("created_at")


def campaign_of(campaign: models.Campaign, is_gm: bool) -> Campaign:
    return Campaign(id=campaign.id, name=campaign.name, game=campaign.game, gm=is_gm, shelf=campaign.is_shelf)


@reads("/me")
def me(request: HttpRequest) -> Me:
    """Whose token this is, and what it may do."""
    token = caller_of(request).token
    return Me(username=token.user.username, token=token.name, scope=token.scope, campaign=token.campaign_id)


@reads("/campaigns")
def campaigns(request: HttpRequest) -> Campaigns:
    """The campaigns that this token reaches."""
    caller = caller_of(request)
    members = [each for each in present(caller.token.user_id, by="user") if caller.reaches(each.campaign)]
    return Campaigns(
        campaigns=[campaign_of(each.campaign, each.is_gm and not caller.table_only) for each in members]
    )


@reads("/campaigns/{slug:campaign_id}")
def campaign(request: HttpRequest, campaign_id: str) -> Roster:
    """Its members, and every character with their vitals."""
    viewer = caller_of(request).reader(campaign_id)
    dossiers, chosen = roster(campaign_id), viewer.campaign.settings
    members = [
        Member(
            username=member.title,
            gm=member.is_gm,
            dossiers=[dossier.id for dossier in dossiers if dossier.owner_id == member.user_id],
        )
        for member in present(campaign_id, by="campaign")
    ]
    return Roster(
        **dict(campaign_of(viewer.campaign, viewer.is_gm)),
        settings={setting.id: chosen.get(setting.id, False) for setting in viewer.campaign.rules.settings},
        members=members,
        dossiers=[character_of(viewer, dossier) for dossier in dossiers],
    )
