"""The page on which a user deletes their account."""

from contextlib import suppress

from django.contrib.auth import logout
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse

from sixthworld.accounts.forms import ConfirmedForm
from sixthworld.rules.refusal import Refusal
from sprawls.actions.departure import delete_account
from sprawls.queries.departure import departure_of


def delete(request: HttpRequest) -> HttpResponse:
    form = ConfirmedForm(request)
    if form.is_valid():
        with suppress(Refusal):  # the page below says what stands in the way
            delete_account(form.user.id)
            logout(request)
            return redirect(f"{reverse('accounts:login')}?deleted")
    return render(request, "accounts/delete.html", {"form": form, "departure": departure_of(form.user)})
