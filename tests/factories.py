"""Rows made directly, for tests that are not about making them."""

import factory

from sixthworld.accounts.models import User
from sixthworld.campaigns.models import Campaign, Member

PASSWORD = "correct horse battery"


class UserFactory(factory.django.DjangoModelFactory):
    class Meta:
        model = User

    username = factory.Sequence(lambda number: f"user{number}")
    password = factory.django.Password(PASSWORD)


class CampaignFactory(factory.django.DjangoModelFactory):
    class Meta:
        model = Campaign

    name = "Rust Belt Blues"
    game = "sixth-world"


class MemberFactory(factory.django.DjangoModelFactory):
    class Meta:
        model = Member

    user = factory.SubFactory(UserFactory)
    campaign = factory.SubFactory(CampaignFactory)
