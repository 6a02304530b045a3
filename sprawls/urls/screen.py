"""Routes of the GM screen."""

from django.urls import path
from django.views.generic import RedirectView

app_name = "screen"
urlpatterns = [path("campaigns/<slug:campaign_id>/screen/", RedirectView.as_view(url="/"), name="page")]
