"""Routes of the campaign's PDFs."""

from django.urls import path
from django.views.generic import RedirectView

app_name = "paper"
urlpatterns = [path("campaigns/<slug:campaign_id>/print/", RedirectView.as_view(url="/"), name="index")]
