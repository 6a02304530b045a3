"""The first account."""

from django.contrib.auth import login
from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from sixthworld.accounts.access import check_first_account_token
from sixthworld.accounts.forms import SignUpForm


@login_not_required
def first(request: HttpRequest, token: str) -> HttpResponse:
    check_first_account_token(token)
    form = SignUpForm(request.POST or None)
    if user := form.create_user(is_owner=True):
        login(request, user)
        return redirect("home")
    return render(request, "accounts/first.html", {"form": form})
