"""Routes under /accounts/."""

from django.contrib.auth.decorators import login_not_required
from django.contrib.auth.views import LoginView, LogoutView
from django.urls import path

from sixthworld.accounts import views
from sixthworld.accounts.forms import SignInForm

app_name = "accounts"
urlpatterns = [
    path(
        "login/", LoginView.as_view(template_name="accounts/login.html", form_class=SignInForm), name="login"
    ),
    path("logout/", login_not_required(LogoutView.as_view()), name="logout"),
    path("first/<slug:token>/", views.first, name="first"),
]
