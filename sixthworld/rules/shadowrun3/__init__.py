"""Shadowrun 3, as its primer tells it."""
