"""The pages and buttons of a campaign."""
