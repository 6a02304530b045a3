"""Routes of the journal."""

from django.urls import path
from django.views.generic import RedirectView

app_name = "journal"
urlpatterns = [path("campaigns/<slug:campaign_id>/journal/", RedirectView.as_view(url="/"), name="index")]
