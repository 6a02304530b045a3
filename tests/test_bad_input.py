"""Bad values in every field of every form, command and drawer get a refusal, never a crash or half a change.
Each form gets a seeded few, or in a thorough run every value in every field."""

from itertools import count, product
from random import Random
from urllib.parse import parse_qsl

import pytest
from django.urls import reverse

from sixthworld import guards
from sixthworld.campaigns.models import Action, Invite
from sixthworld.rules.fields import Input
from sixthworld.rules.registry import GAMES
from sprawls.demo.script import Stage
from tests.archives.carrying import census, newcomer, send
from tests.archives.conftest import saved
from tests.cast import Person, rolled_back
from tests.contract.test_games import kind_of, tour
from tests.factories import PASSWORD
from tests.group import Group, seeded_dice
from tests.test_routes import ROUTES, request_of
from tests.thorough import THOROUGH, a_few

pytestmark = pytest.mark.usefixtures("dry_press")

NUMBERS = ["-1", "0", "99", "999", "9" * 30, "9" * 5_000, "1e9", "NaN", "²", "٣"]
TEXTS = [
    "",
    " ",
    "\0",
    "a\0b",
    "a" * 100,
    "a" * 400,
    "a" * 60_000,
    "{0.x}%s",
    "../#/#",
    "\u202e\U0001f3b2\uffff",
]
SHAPES = ["[" * 5_000, '{"a": 1}', "true", "aaaaaaaaaaaaaaaa", ["", "\0"], ["x"] * 200]
BAD = NUMBERS + TEXTS + SHAPES


class Sender:
    def __init__(self):
        self.seeds, self.faults = count(), []

    def spoil(self, person, method, path, form, fields):
        for field, value in a_few(product(sorted(fields), BAD), 2, next(self.seeds)):
            others = {name: each for name, each in form.items() if name.removesuffix("[]") != field}
            spoiled = {f"{field}[]" if isinstance(value, list) else field: value}
            self.send(person, method, path, others | spoiled)

    def send(self, person, method, path, form):
        guards.allowances.clear()
        page = reverse("table", args=[person.campaign.id])
        if path.startswith("/dossiers/"):
            page = path[: len("/dossiers/") + 17]
        with rolled_back():
            before, ask = Action.objects.count(), getattr(person.client, method.lower())
            try:
                status = ask(path, form, headers={"HX-Request": "true", "HX-Current-URL": page}).status_code
                assert status < 400 or (status < 500 and Action.objects.count() == before)
            except Exception as error:
                self.faults.append(f"{path} {repr(form)[:200]} {repr(error)[:200]}")


@pytest.fixture
def fields_read(monkeypatch):
    """The fields of every form that has been validated, so that the test needs no list of them."""
    names, validate = set(), Input.model_validate.__func__

    def noting(model, data):
        names.update(model.model_fields)
        return validate(model, data)

    monkeypatch.setattr(Input, "model_validate", classmethod(noting))
    return names


def test_no_route_crashes_on_a_bad_field_or_a_stale_id(gm, world, fields_read):
    sender = Sender()
    stale = dict.fromkeys(world, "a" * 16) | {"campaign": world["campaign"]}
    for route in sorted(ROUTES.keys() - {"accounts:logout"}):
        method, address = request_of(route, world)
        path, _, query = address.partition("?")
        form = dict(parse_qsl(query))
        fields_read.clear()
        sender.send(gm, method, path, form)
        sender.spoil(gm, method, path, form, fields_read | form.keys())
        sender.send(gm, method, request_of(route, stale)[1], {})

    assert sender.faults == []


@pytest.mark.parametrize("game", a_few(GAMES, 2))
def test_no_command_or_drawer_crashes_on_a_bad_argument(db, game, monkeypatch):
    """Each command is spoiled one argument at a time, at a moment when it would otherwise work."""
    dice, sender, play, tried = seeded_dice(monkeypatch), Sender(), Stage.play, set()

    def spoiling(stage, turn):
        [(who, command)], state = turn.items(), dice.getstate()
        [(name, written)], kind = command.items(), kind_of(stage, who)
        if kind != "Clock" and (kind, name) not in tried:
            tried.add((kind, name))
            group, who = Group(stage, dice), who.removeprefix("GM for ")
            table, rules = group.table(who), group.rules(who)
            gm = Person(stage.gm.campaign.members.get(is_gm=True).user, stage.gm.campaign)
            app = {"character": "dossiers", "foe": "threats", "Scene": "scenes"}[kind]
            filled = stage.filled_in(written, table.id, table.sheet.document())
            form = {f"{key}[]" if isinstance(value, list) else key: value for key, value in filled.items()}
            fields = rules.commands[name].model_fields.keys() | written.keys()
            sender.spoil(gm, "POST", reverse(f"{app}:command", args=[table.id, name]), form, fields)
            for drawer, model in rules.drawers.items():
                if (kind, "drawer", drawer) not in tried and fits(model, written):
                    tried.add((kind, "drawer", drawer))
                    sender.spoil(
                        gm, "GET", reverse(f"{app}:drawer", args=[table.id, drawer]), form, model.model_fields
                    )
        dice.setstate(state)
        return play(stage, turn)

    monkeypatch.setattr(Stage, "play", spoiling)
    tour(GAMES[game])

    assert sender.faults == []


def fits(model, arguments):
    return all(name in arguments for name, field in model.model_fields.items() if field.is_required())


def test_no_account_form_crashes_on_a_bad_field(gm, owner, runner):
    gm.user.is_owner = True
    gm.user.save()
    visitor, sender = Person(owner.user, gm.campaign), Sender()
    gm.does("campaigns:invite", gm.campaign.id)
    form = {"username": "Newcomer", "password": PASSWORD, "new_password": "short", "other": "0", "next": "/"}
    for person, address in (
        (visitor, reverse("accounts:login")),
        (visitor, reverse("campaigns:join", args=[Invite.objects.get().token])),
        *((gm, reverse(f"accounts:{name}")) for name in ("account", "reset-links", "hand-over")),
    ):
        for field, value in a_few(product(form, BAD), 20, next(sender.seeds)):
            visitor.client.logout()
            sender.send(person, "POST", address, form | {field: value})

    assert sender.faults == []


def places(part):
    """Each container in a document, with each of its keys."""
    for key in part if isinstance(part, dict) else range(len(part)) if isinstance(part, list) else ():
        yield part, key
        yield from places(part[key])


@pytest.mark.parametrize("name", ["character-1", "campaign-1-gizen"])
def test_a_file_with_a_bad_value_anywhere_is_refused_whole_or_opens(db, name):
    file, chance, person, statuses = saved(name), Random(0), newcomer(), set()
    for holder, key in chance.sample(list(places(file)), 400 if THOROUGH else 15):
        sound, holder[key] = holder[key], chance.choice([*BAD, None, -1, 10**30, 0.5, {}, [[]]])
        with rolled_back():
            before, response = census(), send(person, file, key="k")
            if arrival := response.headers.get("HX-Redirect"):
                assert person.client.get(arrival).status_code == 200
            else:
                assert census() == before
        statuses.add(response.status_code)
        holder[key] = sound

    assert statuses - {200} == {422}
