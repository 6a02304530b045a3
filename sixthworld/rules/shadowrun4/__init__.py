"""Shadowrun 4, as far as its quick-start rules go."""
