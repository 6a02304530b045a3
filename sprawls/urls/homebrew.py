"""Routes of homebrew and its packs."""

from django.urls import include, path

from sprawls.views import homebrew

app_name = "homebrew"
in_campaign = [
    path("", homebrew.index, name="index"),
    path("new/", homebrew.new, name="new"),
    path("add/", homebrew.add, name="add"),
    path("pack.yaml", homebrew.export, name="export"),
    path("import/", homebrew.import_pack, name="import"),
]
of_entry = [
    path("", homebrew.entry, name="entry"),
    path("do/<slug:name>/", homebrew.command, name="command"),
    path("drawer/<slug:name>/", homebrew.drawer, name="drawer"),
    path("delete/", homebrew.delete, name="delete"),
]
urlpatterns = [
    path("campaigns/<slug:campaign_id>/homebrew/", include(in_campaign)),
    path("homebrew/<slug:homebrew_id>/", include(of_entry)),
]
