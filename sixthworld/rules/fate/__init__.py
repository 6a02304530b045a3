"""Shadowrun Fate: house rules for Shadowrun on top of Fate Condensed."""
