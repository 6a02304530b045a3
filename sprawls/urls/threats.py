"""Routes of threats."""

from django.urls import include, path

from sprawls.views import threats

app_name = "threats"
in_campaign = [
    path("", threats.index, name="index"),
    path("picker/", threats.picker, name="picker"),
    path("add/", threats.add, name="add"),
    path("send-in/", threats.send_in, name="send-in"),
    path("reveal/", threats.reveal, name="reveal-all"),
    path("reveal/<slug:threat_id>/", threats.reveal, name="reveal"),
    path("attack/", threats.attack, name="attack"),
]
of_threat = [
    path("", threats.threat, name="threat"),
    path("do/<slug:name>/", threats.command, name="command"),
    path("drawer/<slug:name>/", threats.drawer, name="drawer"),
    path("assault/", threats.assault, name="assault"),
]
urlpatterns = [
    path("campaigns/<slug:campaign_id>/threats/", include(in_campaign)),
    path("threats/<slug:threat_id>/", include(of_threat)),
]
