"""Every route against every role. A route without a row fails."""

import pytest
from django.test import Client
from django.urls import URLResolver, get_resolver, reverse

from sixthworld.campaigns.models import Action
from tests.api.routes import API_ROUTES
from tests.cast import rolled_back
from tests.discord.standin import ADDRESS

OK, SIGN_IN, REFUSED = "ok", "sign in", 422
# The columns: the GM, the owner of the dossier, their teammate, a stranger, and nobody signed in.

ANYONE = (OK, OK, OK, OK, OK)
USERS = (OK, OK, OK, OK, SIGN_IN)
MEMBERS = (OK, OK, OK, 404, SIGN_IN)
EDITORS = (OK, OK, 403, 404, SIGN_IN)
GM = (OK, 403, 403, 404, SIGN_IN)
SECRET = (OK, 404, 404, 404, SIGN_IN)
SERVER_OWNER = (404, 404, 404, 404, SIGN_IN)  # none of them is: see tests/accounts and tests/backups

# Route: the request, as a method, ids and a form; and who may make it. Braces name things in the world.
ROUTES = {
    "health": ("GET", ANYONE),
    "home": ("GET", USERS),
    "accounts:login": ("GET", ANYONE),
    "accounts:logout": ("POST", ANYONE),
    "accounts:first": ("GET {first}", ANYONE),
    "accounts:account": ("GET", USERS),
    "accounts:reset": ("GET 1 guessed", (404,) * 5),
    "accounts:reset-links": ("GET", SERVER_OWNER),
    "accounts:hand-over": ("GET", SERVER_OWNER),
    "backups:index": ("GET", SERVER_OWNER),
    "backups:make": ("POST", SERVER_OWNER),
    "backups:download": ("GET any", SERVER_OWNER),
    "bin:index": ("GET", USERS),
    "bin:dossier": ("POST {binned_dossier}", (OK, OK, 404, 404, SIGN_IN)),
    "bin:sprawl": ("POST {binned_sprawl}", SECRET),
    "bin:delete-account": ("GET", USERS),
    "table": ("GET {campaign}", MEMBERS),
    "campaigns:start": ("POST ?name=New", USERS),
    "campaigns:join": ("GET {token}", ANYONE),
    "campaigns:log": ("GET {campaign}", MEMBERS),
    "campaigns:history": ("GET {campaign}", MEMBERS),
    "campaigns:undo": ("POST {campaign} {action}", EDITORS),
    "campaigns:people": ("GET {campaign}", MEMBERS),
    "campaigns:players": ("GET {campaign}", GM),
    "campaigns:view-as": ("POST {campaign}", GM),
    "campaigns:invite": ("POST {campaign}", GM),
    "campaigns:revoke": ("POST {campaign} {invite}", GM),
    "campaigns:role": ("POST {campaign} {member} ?is_gm=true", GM),
    "campaigns:remove": ("POST {campaign} {member}", EDITORS),
    "campaigns:rename": ("POST {campaign} ?value=New", GM),
    "campaigns:setting": ("POST {campaign} ?setting=quick-xp&on=true", GM),
    "campaigns:delete": ("POST {campaign}", GM),
    "campaigns:restore": ("POST {campaign}", (404, 404, 404, 404, SIGN_IN)),  # it has not been deleted
    "dice:page": ("GET {campaign}", MEMBERS),
    "dice:tray": ("GET {campaign}", MEMBERS),
    "dice:odds": ("GET {campaign} ?notation=2d6", MEMBERS),
    "dice:roll": ("POST {campaign} ?notation=2d6", MEMBERS),
    "dossiers:create": ("POST {campaign} ?way=random&ready_made=true", GM),
    "dossiers:mine": ("GET {campaign}", MEMBERS),
    "dossiers:rules": ("GET {campaign}", MEMBERS),
    "dossiers:sheet": ("GET {dossier}", MEMBERS),
    "dossiers:drawer": ("GET {dossier} hit", MEMBERS),
    "dossiers:history": ("GET {dossier}", MEMBERS),
    "dossiers:portrait": ("GET {dossier} {portrait}", MEMBERS),
    "dossiers:private-note": ("POST {dossier} ?value=Mine", MEMBERS),
    "dossiers:claim": ("POST {ready}", MEMBERS),
    "dossiers:edit": ("GET {dossier}", EDITORS),
    "dossiers:command": ("POST {dossier} mark ?what=xp&by=1", EDITORS),
    "dossiers:set-portrait": ("POST {dossier}", EDITORS),
    "dossiers:hand-over": ("POST {dossier}", EDITORS),
    "dossiers:duplicate": ("POST {dossier}", EDITORS),
    "dossiers:retire": ("POST {dossier} ?retired=true", EDITORS),
    "dossiers:delete": ("POST {dossier}", EDITORS),
    "dossiers:move": ("POST {dossier}", (REFUSED, OK, 403, 404, SIGN_IN)),
    "printing:dossier": ("GET {dossier}", MEMBERS),
    "printing:page": ("GET {dossier}", MEMBERS),
    "printing:preview": ("GET {dossier} 1", MEMBERS),
    "printing:set-paper": ("POST ?paper=letter", USERS),
    "sprawls:index": ("GET {campaign}", MEMBERS),
    "sprawls:create": ("POST {campaign}", GM),
    "sprawls:sprawl": ("GET {sprawl}", MEMBERS),
    "sprawls:edit": ("GET {sprawl}", SECRET),
    "sprawls:arrange": ("GET {sprawl}", SECRET),
    "sprawls:sprawl-text": ("POST {sprawl} notes ?value=X", SECRET),
    "sprawls:points": ("POST {draft} ?influence=man&by=1", SECRET),
    "sprawls:land": ("POST {draft} ?wild=true", SECRET),
    "sprawls:finish": ("POST {draft}", (REFUSED, *SECRET[1:])),  # it is not ready
    "sprawls:show-sprawl": ("POST {sprawl} ?shown=false", SECRET),
    "sprawls:delete-sprawl": ("POST {sprawl}", SECRET),
    "sprawls:add-peril": ("POST {sprawl} ?influence=man", SECRET),
    "sprawls:add-district": ("POST {sprawl} ?name=X", SECRET),
    "sprawls:add-headline": ("POST {sprawl} ?headline=X", SECRET),
    "sprawls:delete-headline": ("POST {headline}", SECRET),
    "sprawls:peril": ("GET {peril}", SECRET),
    "sprawls:reason": ("GET {peril}", SECRET),
    "sprawls:peril-text": ("POST {peril} notes ?value=X", SECRET),
    "sprawls:kind": ("POST {draft_peril} ?choice=league", SECRET),
    "sprawls:crisis": ("POST {peril} ?choice=havoc", SECRET),
    "sprawls:starting-doom": ("POST {draft_peril} ?by=1", SECRET),
    "sprawls:doom": ("POST {peril} ?change=mark", SECRET),
    "sprawls:reveal-peril": ("POST {peril} ?level=0", SECRET),
    "sprawls:retire": ("POST {peril} ?retired=true", SECRET),
    "sprawls:replace": ("POST {peril}", SECRET),
    "sprawls:delete-peril": ("POST {peril}", SECRET),
    "sprawls:district": ("GET {district}", SECRET),
    "sprawls:district-text": ("POST {district} notes ?value=X", SECRET),
    "sprawls:tag": ("POST {district} ?tag=dense", SECRET),
    "sprawls:at-work": ("POST {district} ?choice={peril}", SECRET),
    "sprawls:move": ("POST {district} ?column=0&row=0", SECRET),
    "sprawls:show-district": ("POST {district} ?shown=false", SECRET),
    "sprawls:delete-district": ("POST {district}", SECRET),
    "runs:index": ("GET {campaign}", GM),
    "runs:create": ("POST {campaign} ?name=X", GM),
    "runs:date": ("POST {campaign} ?today=2060-01-01", GM),
    "runs:between": ("GET {campaign}", GM),
    "runs:preview": ("POST {campaign} ?session=true", GM),
    "runs:apply": ("POST {campaign} ?session=true", (REFUSED, *GM[1:])),  # it has seen no preview
    "runs:run": ("GET {run}", SECRET),
    "runs:fee": ("POST {run} ?value=12k", SECRET),
    "runs:stage": ("POST {run} ?stage=under-way", SECRET),
    "runs:district": ("POST {run} ?choice={district}", SECRET),
    "runs:stake": ("POST {run} ?peril={peril}", SECRET),
    "maps:index": ("GET {campaign}", GM),
    "maps:create": ("POST {campaign} ?style=astral&starter=minor", GM),
    "maps:map": ("GET {map}", MEMBERS),
    "maps:run": ("POST {map}", SECRET),
    "maps:alert": ("POST {map} ?by=1", SECRET),
    "maps:new-node": ("GET {map} ?beside={node}", SECRET),
    "maps:add-node": ("POST {map} ?kind=device&beside={node}", SECRET),
    "maps:node": ("GET {node}", SECRET),
    "maps:arrange": ("GET {node}", SECRET),
    "maps:rename": ("POST {node} ?base=Paydata&value=X", SECRET),
    "maps:kind": ("POST {node} ?choice=process", SECRET),
    "maps:link": ("POST {node} ?other={other_node}&on=true", SECRET),
    "maps:move": ("POST {node} ?column=3&row=9", SECRET),
    "maps:armor": ("POST {node}", SECRET),
    "maps:clear": ("POST {node} ?on=true", SECRET),
    "maps:reveal-linked": ("POST {node}", SECRET),
    "people:index": ("GET {campaign}", GM),
    "people:names": ("GET {campaign}", GM),
    "people:add": ("POST {campaign} ?name=X&peril={peril}", GM),
    "people:person": ("GET {person}", SECRET),
    "people:tie": ("POST {person} ?to=district&choice={district}", SECRET),
    "commons:search": ("GET {campaign} ?q=wen", MEMBERS),
    "commons:televisions": ("GET {campaign}", GM),
    "commons:make-television": ("POST {campaign}", GM),
    "commons:revoke-television": ("POST {television}", SECRET),
    "commons:television": ("GET {television_token}", ANYONE),
    "journal:index": ("GET {campaign}", MEMBERS),
    "journal:start": ("POST {campaign}", GM),
    "journal:session": ("GET {session}", MEMBERS),
    "journal:shared-notes": ("POST {session} ?value=X", MEMBERS),
    "journal:text": ("POST {session} notes ?value=X", SECRET),
    "journal:draft": ("POST {session}", SECRET),
    "journal:edit-draft": ("POST {session} ?value=X", SECRET),
    "journal:strike": ("POST {session}", SECRET),
    "journal:publish": ("POST {session}", SECRET),
    "journal:withdraw": ("POST {session}", SECRET),
    "paper:index": ("GET {campaign}", MEMBERS),
    "paper:pdf": ("GET {campaign} moves", MEMBERS),
    "paper:proof": ("GET {campaign} moves", MEMBERS),
    "paper:preview": ("GET {campaign} sprawl 1", MEMBERS),
    "archives:offer": ("GET {dossier}", MEMBERS),
    "archives:character": ("GET {dossier}", MEMBERS),
    "archives:text": ("GET {dossier}", MEMBERS),
    "archives:ledger": ("GET {dossier}", MEMBERS),
    "archives:campaign": ("GET {campaign}", MEMBERS),
    "archives:rolls": ("GET {campaign}", MEMBERS),
    "archives:import": ("GET", USERS),
    "archives:upload": ("POST", (REFUSED, REFUSED, REFUSED, REFUSED, SIGN_IN)),  # it has no file
    "secrets:show": ("POST person {person} ?shown=false", SECRET),
    "secrets:text": ("POST person {person} notes ?value=X", SECRET),
    "secrets:delete": ("POST person {person}", SECRET),
    "homebrew:index": ("GET {campaign}", GM),
    "homebrew:new": ("GET {campaign} ?kind=implant", GM),
    "homebrew:add": ("POST {campaign} ?kind=implant&name=X", GM),
    "homebrew:export": ("GET {campaign}", GM),
    "homebrew:import": ("POST {campaign}", (REFUSED, *GM[1:])),  # it has no file
    "homebrew:entry": ("GET {homebrew}", SECRET),
    "homebrew:drawer": ("GET {homebrew} options ?path=includes", SECRET),
    "homebrew:command": ("POST {homebrew} nudge ?path=essence&by=1", SECRET),
    "homebrew:delete": ("POST {homebrew}", SECRET),
    "threats:index": ("GET {campaign}", GM),
    "threats:picker": ("GET {campaign} ?scene=true", GM),
    "threats:add": ("POST {campaign} ?ref=ghoul", GM),
    "threats:send-in": ("POST {campaign} ?run={run}", GM),
    "threats:reveal": ("POST {campaign} {threat}", GM),
    "threats:reveal-all": ("POST {campaign}", GM),
    "threats:attack": ("POST {campaign} ?attack={threat}/{attack}&runner={dossier}", GM),
    "threats:threat": ("GET {threat}", SECRET),
    "threats:command": ("POST {threat} mark ?what=harm&by=1", SECRET),
    "threats:drawer": ("GET {threat} about", SECRET),
    "threats:assault": ("GET {threat}", SECRET),
    "scenes:command": ("POST {campaign} none", (404, 403, 403, 404, SIGN_IN)),  # this game has no scene
    "scenes:drawer": ("GET {campaign} none", (404, 403, 403, 404, SIGN_IN)),
    "tokens:index": ("GET", USERS),
    "tokens:make": ("POST ?name=Bot", USERS),
    "tokens:revoke": ("POST none", USERS),  # each user's own, if they have one of that id
    "discord:connect": ("POST {campaign} ?address=" + ADDRESS, GM),
    "discord:switch": ("POST {campaign} ?topic=rolls&on=false", (REFUSED, *GM[1:])),  # it has no webhook
    "discord:test": ("POST {campaign}", (REFUSED, *GM[1:])),
    "discord:disconnect": ("POST {campaign}", GM),
    "screen:page": ("GET {campaign}", GM),
    "screen:clock": ("POST {campaign} ?what=end-scene", GM),
    "screen:guidance": ("GET {campaign}", GM),
    "screen:debts": ("GET {campaign}", GM),
}


def route_names(resolver, namespace=""):
    for pattern in resolver.url_patterns:
        if isinstance(pattern, URLResolver):
            yield from route_names(pattern, f"{pattern.namespace}:" if pattern.namespace else namespace)
        else:
            yield f"{namespace}{pattern.name}"


def request_of(route, world):
    request, _, form = ROUTES[route][0].format(**world).partition("?")
    method, *ids = request.split()
    return method, f"{reverse(route, args=ids)}?{form}"


def answer(client, method, address):
    """What the request gets, with whatever it changed rolled back."""
    with rolled_back():
        actions, cookies = Action.objects.count(), dict(client.cookies)
        response = client.generic(method, address)
        changed = Action.objects.count() != actions
    client.cookies.update(cookies)
    assert not changed or (method == "POST" and response.status_code < 400)
    if response.status_code == 302 and response.url.startswith("/accounts/login/?next="):
        return SIGN_IN
    return OK if response.status_code < 400 else response.status_code


def test_every_route_has_a_row():
    assert set(route_names(get_resolver())) == {*ROUTES, *API_ROUTES}


@pytest.mark.usefixtures("dry_press")
def test_every_role_gets_what_its_column_says(world, gm, owner, teammate, stranger):
    clients = [gm.client, owner.client, teammate.client, stranger.client, Client()]
    routes = sorted(ROUTES, key=lambda route: route == "accounts:logout")
    got = {route: tuple(answer(client, *request_of(route, world)) for client in clients) for route in routes}

    assert got == {route: row[1] for route, row in ROUTES.items()}


def test_no_write_happens_on_a_get_or_without_the_csrf_token(world, gm):
    careless = Client(enforce_csrf_checks=True)
    careless.force_login(gm.user)
    for route in ROUTES:
        method, address = request_of(route, world)
        if method == "POST":
            assert (answer(gm.client, "GET", address), answer(careless, "POST", address)) == (405, 403), route
