"""Registers the GM's world with the journal."""

from django.apps import AppConfig


class SprawlsConfig(AppConfig):
    name = "sprawls"

    def ready(self) -> None:
        from sixthworld.campaigns.kinds import Kind, register
        from sprawls import models
        from sprawls.actions import reveals, secrets, television
        from sprawls.queries import threats

        plain = (models.Peril, models.Headline, models.Person, models.Run, models.Node)
        register(
            *map(Kind, (*plain, models.Calendar, models.GameSession)),
            Kind(models.Sprawl, after_change=reveals.after_sprawl_change),
            Kind(models.District, after_change=reveals.after_district_change),
            Kind(models.Map, after_change=secrets.after_map_change),
            Kind(models.Threat, in_scene=threats.targets),
            Kind(models.Television, after_change=television.after_television_change),
        )
