"""Routes of export and import."""

from django.urls import path

from sprawls.archives import views

app_name = "archives"
urlpatterns = [
    path("dossiers/<slug:dossier_id>/export/", views.offer, name="offer"),
    path("dossiers/<slug:dossier_id>/export.json", views.character, name="character"),
    path("dossiers/<slug:dossier_id>/export.txt", views.text, name="text"),
    path("dossiers/<slug:dossier_id>/ledger.csv", views.ledger, name="ledger"),
    path("campaigns/<slug:campaign_id>/export.json", views.campaign, name="campaign"),
    path("campaigns/<slug:campaign_id>/rolls.csv", views.rolls, name="rolls"),
    path("import/", views.import_page, name="import"),
    path("import/upload/", views.upload, name="upload"),
]
