"""Routes of runs."""

from django.urls import path
from django.views.generic import RedirectView

app_name = "runs"
urlpatterns = [path("campaigns/<slug:campaign_id>/runs/", RedirectView.as_view(url="/"), name="index")]
