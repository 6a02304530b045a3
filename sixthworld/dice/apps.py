"""Registers rolls with the journal."""

from django.apps import AppConfig


class DiceConfig(AppConfig):
    name = "sixthworld.dice"

    def ready(self) -> None:
        from sixthworld.campaigns.kinds import Kind, register
        from sixthworld.dice.actions import after_roll_change
        from sixthworld.dice.models import Roll

        register(Kind(Roll, after_change=after_roll_change, card="dice/card.html"))
