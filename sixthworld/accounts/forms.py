"""Signing up and signing in."""

from django import forms
from django.contrib.auth.forms import AuthenticationForm
from django.contrib.auth.password_validation import validate_password
from django.db import IntegrityError, transaction

from sixthworld.accounts.models import User
from sixthworld.rules.fields import clean_line


class SignInForm(AuthenticationForm):
    error_messages = {
        **AuthenticationForm.error_messages,
        "invalid_login": "That name and password do not match an account here.",
    }


class SignUpForm(forms.Form):
    username = forms.CharField(max_length=40)
    password = forms.CharField(max_length=200, strip=False, validators=[validate_password])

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
