"""Routes of a campaign's Discord panel."""

from django.urls import include, path

from sprawls.discord import views

app_name = "discord"
of_webhook = [
    path("connect/", views.connect, name="connect"),
    path("disconnect/", views.disconnect, name="disconnect"),
    path("switch/", views.switch, name="switch"),
    path("test/", views.send_test, name="test"),
]
urlpatterns = [path("campaigns/<slug:campaign_id>/discord/", include(of_webhook))]
