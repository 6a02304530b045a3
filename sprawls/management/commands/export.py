"""`sixthworld export`."""

from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand

from dossiers.models import Dossier
from sixthworld import database
from sixthworld.campaigns.access import Viewer
from sixthworld.campaigns.models import Campaign
from sixthworld.rules.refusal import Refusal
from sprawls.archives.exporting import export_campaign, export_character
from sprawls.archives.files import as_bytes
from sprawls.archives.terminal import id_in, user_named


class Command(BaseCommand):
    help = "Export a character or a campaign, as a GM sees it and with nobody's private notes."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("address", metavar="ID", help="or the address of its page")
        parser.add_argument("-o", "--output", required=True, type=Path, metavar="FILE")
        parser.add_argument(
            "--as", default="", dest="name", metavar="NAME", help="what this member would get"
        )

    def handle(self, *args: Any, address: str, output: Path, name: str, **options: Any) -> None:
        database.migrate()
        wanted = id_in(address)
        if dossier := Dossier.objects.filter(id=wanted, binned_at=None).first():
            title, document = dossier.title, export_character(viewer_named(name, dossier.campaign), dossier)
        elif campaign := Campaign.objects.filter(id=wanted, shelf_of=None).first():
            title, document = campaign.name, export_campaign(viewer_named(name, campaign))
        else:
            raise Refusal(
                f"No character or campaign has the id “{wanted}”. It is in the address of its page."
            )
        output.write_bytes(as_bytes(document))
        self.stdout.write(f"Exported {title} to {output}")


def viewer_named(name: str, campaign: Campaign) -> Viewer:
    if not name:
        return Viewer(0, "", campaign, is_gm=True)
    user = user_named(name)
    for member in campaign.members.filter(user=user, binned_at=None):
        return Viewer(user.id, user.username, campaign, member.is_gm)
    raise Refusal(f"{user.username} is not a member of {campaign.name}.")
