"""Routes of the API, and of the page of tokens."""

from django.urls import URLPattern, include, path, re_path

from sprawls.api import views
from sprawls.api.endpoints import campaigns, games, journal, sheets, sprawls  # noqa: F401  (each adds routes)
from sprawls.api.routing import api, gate, nowhere, schema

calls = [
    *(
        URLPattern(route.pattern, gate(route.callback), name=route.name)
        for route in api.urls[0]
        if isinstance(route, URLPattern) and route.name != "api-root"
    ),
    path("openapi.json", gate(schema), name="openapi-json"),
    re_path("", gate(nowhere), name="nowhere"),
]
of_tokens = [
    path("", views.index, name="index"),
    path("make/", views.make, name="make"),
    path("<slug:token_id>/revoke/", views.revoke, name="revoke"),
]
urlpatterns = [
    path("api/v1/", include((calls, "api"))),
    path("accounts/tokens/", include((of_tokens, "tokens"))),
]
