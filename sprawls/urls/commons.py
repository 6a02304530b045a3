"""Routes of what the whole table shares."""

from django.urls import path

from sprawls.views import search, television

app_name = "commons"
urlpatterns = [
    path("campaigns/<slug:campaign_id>/search/", search.search, name="search"),
    path("campaigns/<slug:campaign_id>/televisions/", television.links, name="televisions"),
    path("campaigns/<slug:campaign_id>/televisions/make/", television.make, name="make-television"),
    path("televisions/<slug:television_id>/revoke/", television.revoke, name="revoke-television"),
    path("tv/<slug:token>/", television.screen, name="television"),
]
