"""Routes under /accounts/."""

from django.contrib.auth.decorators import login_not_required
from django.contrib.auth.views import LogoutView
from django.urls import path

from sixthworld.accounts import views

app_name = "accounts"
urlpatterns = [
    path("", views.account, name="account"),
    path("login/", views.SignIn.as_view(), name="login"),
    path("logout/", login_not_required(LogoutView.as_view()), name="logout"),
    path("first/<slug:token>/", views.first, name="first"),
    path("reset/", views.reset_links, name="reset-links"),
    path("reset/<int:user_id>/<slug:token>/", views.reset, name="reset"),
    path("hand-over/", views.hand_over, name="hand-over"),
]
