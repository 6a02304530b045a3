"""Registers this app's kinds of subject."""

from django.apps import AppConfig
from django.contrib.auth.signals import user_logged_out


class CampaignsConfig(AppConfig):
    name = "sixthworld.campaigns"

    def ready(self) -> None:
        from sixthworld.campaigns import actions
        from sixthworld.campaigns.kinds import Kind, register
        from sixthworld.campaigns.live import hub
        from sixthworld.campaigns.models import Campaign, Invite, Member

        register(
            Kind(Campaign, after_change=actions.after_campaign_change),
            Kind(Member, after_change=actions.after_member_change),
            Kind(Invite),
        )
        user_logged_out.connect(lambda user, **_: hub.dismiss(user.id) if user else None, weak=False)
