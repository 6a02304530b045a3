"""Routes of the GM's world, a file and a namespace for each subject."""

from django.urls import include, path

PARTS = ("sprawls", "secrets", "threats", "screen", "runs", "maps", "people", "journal", "commons")

urlpatterns = [path("", include(f"sprawls.urls.{part}")) for part in PARTS]
