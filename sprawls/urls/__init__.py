"""Routes of the GM's world, a file and a namespace for each subject."""

from django.urls import include, path

from sprawls.views.table import table

PARTS = (
    "sprawls",
    "secrets",
    "threats",
    "screen",
    "runs",
    "maps",
    "people",
    "journal",
    "commons",
    "homebrew",
    "bin",
)

urlpatterns = [
    path("campaigns/<slug:campaign_id>/", table, name="table"),
    *(path("", include(f"sprawls.urls.{part}")) for part in PARTS),
]
