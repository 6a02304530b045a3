"""Routes of the sprawls."""

from django.urls import include, path

from sprawls.models import District, Peril, Sprawl
from sprawls.views import buttons, pages

app_name = "sprawls"
of_sprawl = [
    path("", pages.sprawl, name="sprawl"),
    path("edit/", pages.edit, name="edit"),
    path("arrange/", pages.arrange, name="arrange"),
    path("text/<slug:field>/", buttons.text_of(Sprawl), name="sprawl-text"),
    path("points/", buttons.points, name="points"),
    path("land/", buttons.land, name="land"),
    path("finish/", buttons.finish, name="finish"),
    path("show/", buttons.show_sprawl, name="show-sprawl"),
    path("delete/", buttons.delete_sprawl, name="delete-sprawl"),
    path("perils/", buttons.add_peril, name="add-peril"),
    path("districts/", buttons.add_district, name="add-district"),
    path("headlines/", buttons.add_headline, name="add-headline"),
]
of_peril = [
    path("", pages.peril, name="peril"),
    path("reason/", pages.reason, name="reason"),
    path("text/<slug:field>/", buttons.text_of(Peril), name="peril-text"),
    path("kind/", buttons.kind, name="kind"),
    path("crisis/", buttons.crisis, name="crisis"),
    path("starting-doom/", buttons.starting_doom, name="starting-doom"),
    path("doom/", buttons.change_doom, name="doom"),
    path("reveal/", buttons.reveal_peril, name="reveal-peril"),
    path("retire/", buttons.retire, name="retire"),
    path("replace/", buttons.replace, name="replace"),
    path("delete/", buttons.delete_peril, name="delete-peril"),
]
of_district = [
    path("", pages.district, name="district"),
    path("text/<slug:field>/", buttons.text_of(District), name="district-text"),
    path("tag/", buttons.tag, name="tag"),
    path("peril/", buttons.at_work, name="at-work"),
    path("move/", buttons.move, name="move"),
    path("show/", buttons.show_district, name="show-district"),
    path("delete/", buttons.delete_district, name="delete-district"),
]
urlpatterns = [
    path("campaigns/<slug:campaign_id>/sprawls/", pages.index, name="index"),
    path("campaigns/<slug:campaign_id>/sprawls/new/", buttons.create, name="create"),
    path("sprawls/<slug:sprawl_id>/", include(of_sprawl)),
    path("perils/<slug:peril_id>/", include(of_peril)),
    path("districts/<slug:district_id>/", include(of_district)),
    path("headlines/<slug:headline_id>/delete/", buttons.delete_headline, name="delete-headline"),
]
