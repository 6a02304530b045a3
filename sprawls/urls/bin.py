"""Routes of the bin, and of deleting an account."""

from django.urls import path

from sprawls.views import bin as views
from sprawls.views import departure

app_name = "bin"
urlpatterns = [
    path("bin/", views.index, name="index"),
    path("bin/dossiers/<slug:dossier_id>/restore/", views.restore_dossier, name="dossier"),
    path("bin/sprawls/<slug:sprawl_id>/restore/", views.restore_sprawl, name="sprawl"),
    path("accounts/delete/", departure.delete, name="delete-account"),
]
