"""Gives a running server its daily backup."""

from django.apps import AppConfig

from sixthworld.chores import CHORES, Chore


class BackupsConfig(AppConfig):
    name = "sixthworld.backups"

    def ready(self) -> None:
        from sixthworld.backups import folder

        CHORES.append(Chore(folder.back_up_daily, seconds=10 * 60))
