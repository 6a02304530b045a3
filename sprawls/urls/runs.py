"""Routes of runs, the calendar and Between sessions."""

from django.urls import include, path

from sprawls.views import between, runs

app_name = "runs"
in_campaign = [
    path("runs/", runs.index, name="index"),
    path("runs/create/", runs.create, name="create"),
    path("date/", runs.set_date, name="date"),
    path("between/", between.between_sessions, name="between"),
    path("between/preview/", between.preview, name="preview"),
    path("between/apply/", between.apply, name="apply"),
]
of_run = [
    path("", runs.run, name="run"),
    path("fee/", runs.fee, name="fee"),
    path("stage/", runs.stage, name="stage"),
    path("district/", runs.district, name="district"),
    path("stake/", runs.stake, name="stake"),
]
urlpatterns = [
    path("campaigns/<slug:campaign_id>/", include(in_campaign)),
    path("runs/<slug:run_id>/", include(of_run)),
]
