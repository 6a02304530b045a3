"""Routes of the campaign's PDFs."""

from django.urls import include, path

from sprawls.printing import views

app_name = "paper"
in_campaign = [
    path("", views.index, name="index"),
    path("<slug:document>.pdf", views.pdf, name="pdf"),
    path("<slug:document>/", views.proof, name="proof"),
    path("<slug:document>/<int:number>.png", views.preview, name="preview"),
]
urlpatterns = [path("campaigns/<slug:campaign_id>/print/", include(in_campaign))]
