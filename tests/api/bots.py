"""Somebody's token, used as a bot would use it."""

import json

from django.test import Client
from django.urls import reverse

from sprawls.api import tokens


class Bot:
    def __init__(self, person, scope="write", campaign=""):
        self.secret = tokens.make(person.user, tokens.NewToken(name="Bot", scope=scope, campaign=campaign))
        self.client = Client(enforce_csrf_checks=True, headers={"Authorization": f"Bearer {self.secret}"})

    def get(self, route, *ids, **query):
        return self.client.get(reverse(f"api:{route}", args=ids), query)

    def reads(self, route, *ids, **query):
        return accepted(self.get(route, *ids, **query))

    def send(self, path, body, key=""):
        text = body if isinstance(body, str | bytes) else json.dumps(body)
        return self.client.post(path, text, "application/json", headers={"Idempotency-Key": key})

    def post(self, route, /, *ids, retry="", **body):
        return self.send(reverse(f"api:{route}", args=ids), body, retry)

    def does(self, route, /, *ids, **body):
        return accepted(self.post(route, *ids, **body))

    def taps(self, tap, **more):
        arguments = tap["arguments"] | more
        if tap["kind"] == "drawer":
            return self.client.get(tap["path"], arguments)
        return self.send(tap["path"], arguments)


def accepted(response):
    assert response.status_code == 200, response.text
    return response.json()


def problem(response):
    """The status and the field of an error, which must also name its cause."""
    assert set(response.json()) == {"message", "field"}
    assert response.json()["message"]
    return response.status_code, response.json()["field"]
