"""Routes of maps."""

from django.urls import path
from django.views.generic import RedirectView

app_name = "maps"
urlpatterns = [path("campaigns/<slug:campaign_id>/maps/", RedirectView.as_view(url="/"), name="index")]
