"""The people of the tests, who do what a browser would."""

import json
from contextlib import contextmanager
from copy import copy, deepcopy

from django.db import transaction
from django.test import Client
from django.urls import reverse

from dossiers.models import Dossier
from sixthworld.campaigns.access import viewer_of


class Person:
    def __init__(self, user, campaign):
        self.user, self.campaign, self.client = user, campaign, Client()
        self.client.force_login(user)

    def __repr__(self):
        return self.user.username

    def __deepcopy__(self, memo):
        """The same session, in another browser."""
        twin = copy(self)
        twin.user, twin.campaign = deepcopy((self.user, self.campaign), memo)
        twin.client = Client()
        twin.client.cookies = deepcopy(self.client.cookies)
        return twin

    @property
    def viewer(self):
        return viewer_of(self.user, self.campaign.id)

    def get(self, route, *ids, **query):
        return self.client.get(reverse(route, args=ids), query)

    def reads(self, route, *ids, **query):
        response = self.get(route, *ids, **query)
        assert response.status_code == 200
        return response.text

    def post(self, route, *ids, key="", at="", **form):
        """`key` is the retry key, and `at` the path of the page that it is sent from."""
        headers = {"HX-Request": "true", "Retry-Key": key} | ({"HX-Current-URL": at} if at else {})
        return self.client.post(reverse(route, args=ids), form, headers=headers)

    def does(self, route, *ids, **form):
        """A write that must be accepted. Returns its receipt, which is empty if nothing changed."""
        response = self.post(route, *ids, **form)
        assert response.status_code in (200, 204), response.text
        return json.loads(response.headers.get("Receipt", "{}"))

    def is_refused(self, route, *ids, **form):
        """A write that must be refused. Returns the message and the field."""
        response = self.post(route, *ids, **form)
        assert response.status_code == 422
        return response.json()

    def undo(self, receipt):
        return self.client.post(receipt["undo"], headers={"HX-Request": "true"})

    def journal(self):
        return self.reads("campaigns:history", self.campaign.id)

    def make_runner(self, name, archetype="face", **form):
        """A runner with no gear, no metatype and every stat at +0."""
        path = self.post("dossiers:create", self.campaign.id, way="paper", **form).headers["HX-Redirect"]
        runner = Dossier.objects.get(id=path.split("/")[2])
        self.command(runner, "edit", path="name", value=name)
        self.command(runner, "set-archetype", archetype=archetype)
        return runner

    def command(self, runner, command, /, **form):
        receipt = self.does("dossiers:command", runner.id, command, **form)
        runner.refresh_from_db()
        return receipt


@contextmanager
def rolled_back():
    with transaction.atomic():
        yield
        transaction.set_rollback(True)


def sheet_of(runner):
    runner.refresh_from_db()
    return runner.rules.open(runner.sheet)


def write_on(runner, **parts):
    runner.refresh_from_db()
    runner.sheet |= parts
    runner.save()
