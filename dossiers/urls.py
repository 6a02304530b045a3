"""Routes of dossiers, with the home page."""

from django.urls import URLPattern, URLResolver, include, path

from dossiers.views import reference, roster, scene, sheet

of_dossier = [
    path("", sheet.sheet, name="sheet"),
    path("do/<slug:name>/", sheet.command, name="command"),
    path("drawer/<slug:name>/", sheet.drawer, name="drawer"),
    path("edit/", sheet.edit, name="edit"),
    path("history/", sheet.history, name="history"),
    path("private-note/", sheet.private_note, name="private-note"),
    path("portrait/", sheet.set_portrait, name="set-portrait"),
    path("portrait/<slug:portrait_id>.jpg", sheet.portrait, name="portrait"),
    path("claim/", roster.claim, name="claim"),
    path("hand-over/", roster.hand_over, name="hand-over"),
    path("duplicate/", roster.duplicate, name="duplicate"),
    path("retire/", roster.retire, name="retire"),
    path("move/", roster.move, name="move"),
    path("delete/", roster.delete, name="delete"),
]
named: list[URLPattern | URLResolver] = [
    path("dossiers/<slug:dossier_id>/", include(of_dossier)),
    path("campaigns/<slug:campaign_id>/dossiers/", roster.create, name="create"),
    path("campaigns/<slug:campaign_id>/dossiers/mine/", roster.mine, name="mine"),
    path("campaigns/<slug:campaign_id>/rules/", reference.rules, name="rules"),
]
of_scene = [
    path("do/<slug:name>/", scene.command, name="command"),
    path("drawer/<slug:name>/", scene.drawer, name="drawer"),
]
urlpatterns = [
    path("campaigns/<slug:campaign_id>/scene/", include((of_scene, "scenes"))),
    path("", include((named, "dossiers"))),
    path("", include("dossiers.printing.urls")),
    path("", roster.home, name="home"),
]
