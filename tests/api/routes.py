"""The API's rows of the route-by-role table. Each role calls with a token of their own, and no cookie."""

import json
from urllib.parse import parse_qsl

from django.urls import reverse

OK = "ok"
# The columns: the GM, the owner of the dossier, their teammate, a stranger, and a caller with no token.

ANYONE = (OK, OK, OK, OK, OK)
USERS = (OK, OK, OK, OK, 401)
MEMBERS = (OK, OK, OK, 404, 401)
EDITORS = (OK, OK, 403, 404, 401)
SECRET = (OK, 404, 404, 404, 401)
NO_SCENE = (404, 403, 403, 404, 401)  # this game has none

API_ROUTES = {
    "api:openapi-json": ("GET", ANYONE),
    "api:nowhere": ("GET", (404,) * 5),
    "api:me": ("GET", USERS),
    "api:games": ("GET", USERS),
    "api:game": ("GET sixth-world", USERS),
    "api:campaigns": ("GET", USERS),
    "api:campaign": ("GET {campaign}", MEMBERS),
    "api:journal": ("GET {campaign} ?limit=100", MEMBERS),
    "api:roll": ("POST {campaign} ?notation=2d6", MEMBERS),
    "api:undo": ("POST {campaign} {action}", EDITORS),
    "api:dossier": ("GET {dossier}", MEMBERS),
    "api:portrait": ("GET {dossier} {portrait}", MEMBERS),
    "api:dossier-drawer": ("GET {dossier} hit", MEMBERS),
    "api:dossier-command": ("POST {dossier} mark ?what=xp&by=1", EDITORS),
    "api:scene": ("GET {campaign}", MEMBERS),
    "api:scene-drawer": ("GET {campaign} none", NO_SCENE),
    "api:scene-command": ("POST {campaign} none", NO_SCENE),
    "api:threat-drawer": ("GET {threat} about", SECRET),
    "api:threat-command": ("POST {threat} mark ?what=harm&by=1", SECRET),
    "api:sprawls": ("GET {campaign}", MEMBERS),
    "api:sprawl": ("GET {sprawl}", MEMBERS),
    "api:doom": ("POST {peril} ?change=mark", SECRET),
}


def call_of(route, world):
    """The method, address and body, as a client's `generic` takes them."""
    request, _, form = API_ROUTES[route][0].format(**world).partition("?")
    method, *ids = request.split()
    path = reverse(route, args=ids)
    return (
        (method, f"{path}?{form}", "")
        if method == "GET"
        else (method, path, json.dumps(dict(parse_qsl(form))))
    )
