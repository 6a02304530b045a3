"""Routes of the sprawls."""

from django.urls import URLPattern

app_name = "sprawls"
urlpatterns: list[URLPattern] = []
