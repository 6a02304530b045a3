"""Every app's routes."""

from django.urls import include, path

from sixthworld import views

urlpatterns = [
    path("healthz", views.health, name="health"),
    path("accounts/", include("sixthworld.accounts.urls")),
    path("backups/", include("sixthworld.backups.urls")),
    path("", include("dossiers.urls")),
    path("", include("sixthworld.campaigns.urls")),
    path("", include("sixthworld.dice.urls")),
    path("", include("sprawls.urls")),
    path("", include("sprawls.printing.urls")),
    path("", include("sprawls.discord.urls")),
    path("", include("sprawls.api.urls")),
    path("", include("sprawls.archives.urls")),
]

handler400 = views.bad_request
handler403 = views.forbidden
handler404 = views.not_found
handler500 = views.server_error
