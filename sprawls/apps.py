"""Registers sprawls, perils, districts and headlines with the journal."""

from django.apps import AppConfig


class SprawlsConfig(AppConfig):
    name = "sprawls"

    def ready(self) -> None:
        from sixthworld.campaigns.kinds import Kind, register
        from sprawls.actions import reveals
        from sprawls.models import District, Headline, Peril, Sprawl

        register(
            Kind(Sprawl, after_change=reveals.after_sprawl_change),
            Kind(Peril),
            Kind(District, after_change=reveals.after_district_change),
            Kind(Headline),
        )
