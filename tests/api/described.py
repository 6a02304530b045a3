"""Checks a reply against the OpenAPI schema, more strictly than it asks: no key may be missing or extra."""

from functools import cache

from django.test import Client
from django.urls import resolve, reverse

TYPES = {"string": str, "integer": int, "number": int | float, "boolean": bool, "null": type(None)}


@cache
def document():
    return Client().get(reverse("api:openapi-json")).json()


def fits(value, schema):
    if "$ref" in schema:
        return fits(value, document()["components"]["schemas"][schema["$ref"].split("/")[-1]])
    if "anyOf" in schema:
        return any(fits(value, each) for each in schema["anyOf"])
    if schema["type"] == "array":
        return isinstance(value, list) and all(fits(each, schema["items"]) for each in value)
    if schema["type"] != "object":
        return isinstance(value, TYPES[schema["type"]]) and value in schema.get("enum", [value])
    if not isinstance(value, dict):
        return False
    if keys := schema.get("properties"):
        same = set(value) == set(keys) == set(schema["required"])
        return same and all(fits(value[key], keys[key]) for key in keys)
    others = schema["additionalProperties"]
    return others is True or all(fits(each, others) for each in value.values())


def as_described(response):
    """The reply's JSON, once it has been checked."""
    name = resolve(response.request["PATH_INFO"]).url_name.replace("-", "_")
    operations = (each for path in document()["paths"].values() for each in path.values())
    [operation] = [each for each in operations if each["operationId"] == name]
    schema = operation["responses"][str(response.status_code)]["content"]["application/json"]["schema"]
    assert fits(response.json(), schema), (name, response.text[:500])
    return response.json()
