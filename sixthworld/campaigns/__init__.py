"""Campaigns: members, invites, the journal and live delivery."""
