"""Registers dossiers, private notes and homebrew with the journal."""

from django.apps import AppConfig


class DossiersConfig(AppConfig):
    name = "dossiers"

    def ready(self) -> None:
        from dossiers.actions import roster
        from dossiers.models import Dossier, Homebrew, PrivateNote
        from sixthworld.campaigns.kinds import Kind, register

        register(
            Kind(Dossier, after_change=roster.after_dossier_change, release=roster.release),
            Kind(PrivateNote),
            Kind(Homebrew, after_change=lambda act, row, changed: Homebrew.stamp(act.campaign)),
        )
