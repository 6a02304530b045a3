"""Routes of the GM screen."""

from django.urls import include, path

from sprawls.views import screen

app_name = "screen"
on_screen = [
    path("", screen.screen, name="page"),
    path("clock/", screen.clock, name="clock"),
    path("guidance/", screen.guidance, name="guidance"),
    path("debts/", screen.debts, name="debts"),
]
urlpatterns = [path("campaigns/<slug:campaign_id>/screen/", include(on_screen))]
