"""Routes that every kind of secret shares."""

from django.urls import include, path

from sprawls.views import secrets

app_name = "secrets"
of_secret = [
    path("show/", secrets.show, name="show"),
    path("delete/", secrets.delete, name="delete"),
    path("text/<slug:field>/", secrets.text, name="text"),
]
urlpatterns = [path("secrets/<slug:kind>/<slug:subject_id>/", include(of_secret))]
