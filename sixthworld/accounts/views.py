"""The first account, signing in, passwords, and what the server's owner does for other people."""

from typing import Any

from django.contrib.auth import login, update_session_auth_hash
from django.contrib.auth.decorators import login_not_required
from django.contrib.auth.views import LoginView
from django.core.exceptions import NON_FIELD_ERRORS
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse

from sixthworld.accounts import access, actions, forms
from sixthworld.accounts.throttle import THROTTLED
from sixthworld.addresses import is_loopback, shared_address


@login_not_required
def first(request: HttpRequest, token: str) -> HttpResponse:
    access.check_first_account_token(token)
    form = forms.SignUpForm(request.POST or None)
    if user := form.create_user(is_owner=True):
        login(request, user)
        return redirect("home")
    return render(request, "accounts/first.html", {"form": form})


class SignIn(LoginView):
    template_name = "accounts/login.html"
    form_class = forms.SignInForm

    def form_invalid(self, form: Any) -> HttpResponse:
        status = 429 if form.has_error(NON_FIELD_ERRORS, THROTTLED) else 200
        return self.render_to_response(self.get_context_data(form=form), status=status)


def account(request: HttpRequest) -> HttpResponse:
    form = forms.PasswordChangeForm(request)
    if form.is_valid():
        actions.set_password(form.user, form.cleaned_data["new_password"])
        update_session_auth_hash(request, form.user)
        return redirect(f"{reverse('accounts:account')}?changed")
    return render(request, "accounts/account.html", {"form": form})


@login_not_required
def reset(request: HttpRequest, user_id: int, token: str) -> HttpResponse:
    """Opening the link changes nothing: chat programs fetch links to preview them."""
    user = access.user_to_reset(user_id, token)
    if user is None:
        message = "It has been used or has expired. Ask the server’s owner for a new one."
        context = {"title": "This reset link does not work", "message": message}
        return render(request, "error.html", context, status=404)
    form = forms.ResetForm(request.POST or None)
    if form.is_valid():
        actions.set_password(user, form.cleaned_data["new_password"])
        login(request, user)
        return redirect("home")
    return render(request, "accounts/reset.html", {"form": form, "name": user.username})


def reset_links(request: HttpRequest) -> HttpResponse:
    access.owner_of(request)
    form = forms.OtherUserForm(request)
    link = shared_address(request) + access.reset_path(form.cleaned_data["other"]) if form.is_valid() else ""
    context = {"form": form, "reset_link": link, "only_this_computer": is_loopback(link)}
    return render(request, "accounts/reset_links.html", context)


def hand_over(request: HttpRequest) -> HttpResponse:
    owner, form = access.owner_of(request), forms.OtherUserForm(request)
    if form.is_valid():
        actions.hand_over_server(owner, form.cleaned_data["other"])
        return redirect(f"{reverse('accounts:account')}?handed-over")
    return render(request, "accounts/hand_over.html", {"form": form})
