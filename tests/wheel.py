"""Checks an installed `sixthworld` command: `python -m tests.wheel PATH-TO-THE-COMMAND`."""

import re
import sys
import tempfile
from io import BytesIO
from pathlib import Path

from pypdf import PdfReader

from tests.server import Server

with tempfile.TemporaryDirectory() as folder, Server(Path(folder), program=[sys.argv[1]]) as server:
    player = server.demo()["users"][1]
    client = server.start().sign_in(player)
    sheet = client.get(player["dossier"]).raise_for_status().text
    assert "Tin Lily" in sheet
    assets = re.findall(r'(?:href|src)="(/static/[^"]+)"', sheet)
    assert assets
    for asset in assets:
        client.get(asset).raise_for_status()
    pdf = client.get(re.search(r'href="([^"]+\.pdf)"', sheet)[1]).raise_for_status()
    assert "ares predator" in PdfReader(BytesIO(pdf.content)).pages[0].extract_text().lower()
    print(f"The wheel serves a sheet, its {len(assets)} static files and its PDF.")
