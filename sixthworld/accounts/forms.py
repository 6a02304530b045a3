"""Signing up, signing in, and the forms that ask for a password."""

from typing import Any

from django import forms
from django.contrib.auth.forms import AuthenticationForm
from django.contrib.auth.password_validation import validate_password
from django.db import IntegrityError, transaction
from django.http import HttpRequest

from sixthworld.accounts import throttle
from sixthworld.accounts.access import user_of
from sixthworld.accounts.models import User
from sixthworld.rules.fields import clean_line


def new_password_field() -> forms.CharField:
    return forms.CharField(max_length=200, strip=False, validators=[validate_password])


class SignInForm(AuthenticationForm):
    error_messages = {
        **AuthenticationForm.error_messages,
        "invalid_login": "That name and password do not match an account here.",
    }

    def clean(self) -> dict[str, Any]:
        if self.errors or self.request is None:
            return self.cleaned_data
        name = self.cleaned_data["username"]
        with throttle.one_try(name, throttle.source_of(self.request, name)):
            return super().clean()


class SignUpForm(forms.Form):
    username = forms.CharField(max_length=40)
    password = new_password_field()

    def clean_username(self) -> str:
        try:
            return clean_line(self.cleaned_data["username"])
        except ValueError as error:
            raise forms.ValidationError(str(error)) from None

    def create_user(self, is_owner: bool = False) -> User | None:
        """The new user, or None with the errors on the form."""
        if not self.is_valid():
            return None
        try:
            with transaction.atomic():
                return User.objects.create_user(**self.cleaned_data, is_owner=is_owner)
        except IntegrityError:
            self.add_error("username", "Somebody here already has that name. Pick another.")
            return None


class ResetForm(forms.Form):
    new_password = new_password_field()


class ConfirmedForm(forms.Form):
    """For what must not be open to whoever finds a phone signed in."""

    password = forms.CharField(strip=False)

    def __init__(self, request: HttpRequest) -> None:
        super().__init__(request.POST if request.method == "POST" else None)
        self.user, self.source = user_of(request), f"session {request.session.session_key}"

    def clean_password(self) -> None:
        with throttle.one_try(self.user.username, self.source):
            if not self.user.check_password(self.cleaned_data["password"]):
                raise forms.ValidationError("That is not your password.")


class PasswordChangeForm(ConfirmedForm, ResetForm):
    pass


class OtherUserForm(ConfirmedForm):
    """The owner picks somebody."""

    other = forms.ModelChoiceField(
        User.objects.filter(is_owner=False).order_by("folded"),
        error_messages={"required": "Choose somebody.", "invalid_choice": "That account no longer exists."},
    )
