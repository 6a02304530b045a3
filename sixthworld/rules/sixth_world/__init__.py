"""Sixth World, the main game."""
