"""Routes of the sprawls."""

from django.urls import include, path

from sprawls.views import districts, perils, sprawls

app_name = "sprawls"
of_sprawl = [
    path("", sprawls.sprawl, name="sprawl"),
    path("edit/", sprawls.edit, name="edit"),
    path("arrange/", sprawls.arrange, name="arrange"),
    path("text/<slug:field>/", sprawls.text, name="sprawl-text"),
    path("points/", sprawls.points, name="points"),
    path("land/", sprawls.land, name="land"),
    path("finish/", sprawls.finish, name="finish"),
    path("show/", sprawls.reveal, name="show-sprawl"),
    path("delete/", sprawls.delete, name="delete-sprawl"),
    path("perils/", perils.add, name="add-peril"),
    path("districts/", districts.add, name="add-district"),
    path("headlines/", sprawls.add_headline, name="add-headline"),
]
of_peril = [
    path("", perils.peril, name="peril"),
    path("reason/", perils.reason, name="reason"),
    path("text/<slug:field>/", perils.text, name="peril-text"),
    path("kind/", perils.kind, name="kind"),
    path("crisis/", perils.crisis, name="crisis"),
    path("starting-doom/", perils.starting_doom, name="starting-doom"),
    path("doom/", perils.change_doom, name="doom"),
    path("reveal/", perils.reveal, name="reveal-peril"),
    path("retire/", perils.retire, name="retire"),
    path("replace/", perils.replace, name="replace"),
    path("delete/", perils.delete, name="delete-peril"),
]
of_district = [
    path("", districts.district, name="district"),
    path("text/<slug:field>/", districts.text, name="district-text"),
    path("tag/", districts.tag, name="tag"),
    path("peril/", districts.at_work, name="at-work"),
    path("move/", districts.move, name="move"),
    path("show/", districts.reveal, name="show-district"),
    path("delete/", districts.delete, name="delete-district"),
]
urlpatterns = [
    path("campaigns/<slug:campaign_id>/sprawls/", sprawls.index, name="index"),
    path("campaigns/<slug:campaign_id>/sprawls/new/", sprawls.create, name="create"),
    path("sprawls/<slug:sprawl_id>/", include(of_sprawl)),
    path("perils/<slug:peril_id>/", include(of_peril)),
    path("districts/<slug:district_id>/", include(of_district)),
    path("headlines/<slug:headline_id>/delete/", sprawls.delete_headline, name="delete-headline"),
]
