"""Routes of what the whole table shares."""

from django.urls import path
from django.views.generic import RedirectView

app_name = "commons"
urlpatterns = [path("campaigns/<slug:campaign_id>/search/", RedirectView.as_view(url="/"), name="search")]
