"""Sprawls as pages show them."""
