"""The rows of a campaign and its journal."""

from sixthworld.campaigns.models.campaign import Campaign, CampaignSubject, Invite, Member
from sixthworld.campaigns.models.journal import Action, Entry
from sixthworld.campaigns.models.subject import Subject, new_id

__all__ = ["Action", "Campaign", "CampaignSubject", "Entry", "Invite", "Member", "Subject", "new_id"]
