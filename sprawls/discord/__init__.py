"""Posts a campaign’s public rolls, headlines and recaps to a Discord channel."""
