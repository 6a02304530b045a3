"""Registers the GM's world with the journal, and the television's socket with the server."""

from django.apps import AppConfig


class SprawlsConfig(AppConfig):
    name = "sprawls"

    def ready(self) -> None:
        from sixthworld.accounts.actions import ON_NEW_PASSWORD
        from sixthworld.campaigns.kinds import GROUP_PANELS, SHEET_LINKS, WITNESSES, Kind, register
        from sixthworld.campaigns.live import sockets
        from sixthworld.chores import CHORES, Chore
        from sprawls import models
        from sprawls.actions import purging, reveals, secrets, television
        from sprawls.api import tokens
        from sprawls.discord import delivery
        from sprawls.discord.views import panel
        from sprawls.queries import maps, threats
        from sprawls.views.television import socket

        plain = (models.Peril, models.Headline, models.Person, models.Run)
        register(
            *map(Kind, (*plain, models.Calendar, models.GameSession)),
            Kind(models.Sprawl, after_change=reveals.after_sprawl_change),
            Kind(models.District, after_change=reveals.after_district_change),
            Kind(models.Map, after_change=secrets.after_map_change),
            Kind(models.Node, in_reach=maps.hackable),
            Kind(models.Threat, in_scene=threats.scene_rows),
            Kind(
                models.Television, after_change=television.after_television_change, release=television.release
            ),
        )
        sockets.ROUTES["tv/<slug:token>/live/"] = socket
        SHEET_LINKS.append(maps.sheet_links)
        ON_NEW_PASSWORD.append(tokens.revoke_all)
        WITNESSES.append(delivery.witness)
        CHORES.extend([delivery.CHORE, Chore(purging.purge, seconds=60 * 60)])
        GROUP_PANELS["discord/panel.html"] = panel
