"""Routes of the PDFs."""

from django.urls import path

from dossiers.printing import views

app_name = "printing"
urlpatterns = [
    path("dossiers/<slug:dossier_id>/dossier.pdf", views.pdf, name="dossier"),
    path("dossiers/<slug:dossier_id>/print/", views.print_page, name="page"),
    path("dossiers/<slug:dossier_id>/print/<int:number>.png", views.preview, name="preview"),
    path("print/paper/", views.set_paper, name="set-paper"),
]
