"""Routes of people."""

from django.urls import path

from sprawls.views import people

app_name = "people"
urlpatterns = [
    path("campaigns/<slug:campaign_id>/npcs/", people.index, name="index"),
    path("campaigns/<slug:campaign_id>/npcs/add/", people.add, name="add"),
    path("campaigns/<slug:campaign_id>/names/", people.names, name="names"),
    path("npcs/<slug:person_id>/", people.person, name="person"),
    path("npcs/<slug:person_id>/tie/", people.tie, name="tie"),
]
