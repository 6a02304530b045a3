"""Finds things in a layout, a panel or a card."""

from dataclasses import fields, is_dataclass


def within(screen, *kinds):
    """Every block of these kinds."""
    if isinstance(screen, kinds):
        yield screen
    if is_dataclass(screen):
        screen = [getattr(screen, field.name) for field in fields(screen)]
    if isinstance(screen, list | tuple):
        for part in screen:
            yield from within(part, *kinds)
