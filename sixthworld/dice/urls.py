"""Routes of the dice tray."""

from django.urls import include, path

from sixthworld.dice import views

app_name = "dice"
in_campaign = [
    path("", views.rolls, name="page"),
    path("tray/", views.tray, name="tray"),
    path("odds/", views.odds, name="odds"),
    path("roll/", views.roll, name="roll"),
]
urlpatterns = [path("campaigns/<slug:campaign_id>/dice/", include(in_campaign))]
