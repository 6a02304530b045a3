"""Routes under /backups/."""

from django.urls import path

from sixthworld.backups import views

app_name = "backups"
urlpatterns = [
    path("", views.index, name="index"),
    path("make/", views.make, name="make"),
    path("download/<slug:name>/", views.download, name="download"),
]
