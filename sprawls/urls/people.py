"""Routes of people."""

from django.urls import path
from django.views.generic import RedirectView

app_name = "people"
urlpatterns = [path("campaigns/<slug:campaign_id>/npcs/", RedirectView.as_view(url="/"), name="index")]
