"""Routes of the dice tray."""

from django.urls import URLPattern

app_name = "dice"
urlpatterns: list[URLPattern] = []
