"""`sixthworld serve`."""

import errno
import os
import socket
from argparse import ArgumentParser
from ipaddress import ip_address
from typing import Any

import ifaddr
import segno
from django.conf import settings
from django.core.management.base import BaseCommand, CommandError
from django.db import connection
from django.urls import reverse

from sixthworld import database, server, staticfiles
from sixthworld.accounts.access import first_account_token


class Command(BaseCommand):
    help = "Create or upgrade the database, and serve."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--port", type=int, default=8000)
        parser.add_argument("--lan", action="store_true", help="let other devices on this network in")
        parser.add_argument(
            "--host", default="127.0.0.1", help="the address to listen on, for a proxy elsewhere"
        )
        parser.add_argument("--workers", type=int, default=1, help="server processes (Postgres only)")

    def handle(self, *args: Any, host: str, port: int, lan: bool, workers: int, **options: Any) -> None:
        if workers > 1 and connection.vendor == "sqlite":
            raise CommandError("SQLite serves one worker. Set DATABASE_URL to use Postgres with more.")
        if workers < 1:
            raise CommandError("Give --workers a number from 1 up.")
        host = "0.0.0.0" if lan else host
        check_port(host, port)
        database.migrate()
        staticfiles.collect()
        self.greet(settings.PUBLIC_URL or f"http://127.0.0.1:{port}")
        if lan:
            self.open_to_the_room(port)
        self.stdout.flush()
        connection.close()
        server.start(host, port, workers)

    def greet(self, address: str) -> None:
        self.stdout.write(f"Sixth World is at {address}/ with its data in {settings.DATA_DIR}")
        if token := first_account_token():
            link = address + reverse("accounts:first", args=[token])
            self.stdout.write(f"Create the first account with this link, which works once:\n  {link}")

    def open_to_the_room(self, port: int) -> None:
        addresses = lan_addresses()
        if not addresses:
            raise CommandError("This computer is on no network. Connect it, or start without --lan.")
        settings.ALLOWED_HOSTS += addresses
        settings.LAN_URLS = [f"http://{address}:{port}" for address in addresses]
        os.environ["SIXTHWORLD_LAN_URLS"] = " ".join(settings.LAN_URLS)
        self.stdout.write(f"Other devices on this network open {' or '.join(settings.LAN_URLS)}")
        segno.make(settings.LAN_URLS[0], micro=False).terminal(self.stdout._out, compact=True)


def check_port(host: str, port: int) -> None:
    try:
        socket.create_server((host, port)).close()
    except (OSError, OverflowError) as error:
        if isinstance(error, OSError) and error.errno not in (errno.EADDRINUSE, errno.EACCES):
            raise CommandError(f"This computer has no address {host}. Choose another with --host.") from None
        raise CommandError(f"Port {port} is busy or not allowed. Choose another with --port.") from None


def lan_addresses() -> list[str]:
    """This computer's IPv4 addresses, those of a typical home network first."""
    found = {
        ip_address(ip.ip) for adapter in ifaddr.get_adapters() for ip in adapter.ips if isinstance(ip.ip, str)
    }
    usable = [str(address) for address in found if not (address.is_loopback or address.is_link_local)]
    return sorted(usable, key=lambda address: (not address.startswith("192.168."), address))
