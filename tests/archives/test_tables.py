"""A new model or column must be exported, or left out on purpose."""

from dataclasses import fields

import pytest
from django.apps import apps

from dossiers.models import Portrait
from sixthworld.campaigns.models import Action, Entry
from sixthworld.rules.layouts import Card, Face
from sprawls.archives.crew_rows import CampaignRow
from sprawls.archives.prep_rows import Seen
from sprawls.archives.roll_rows import Wording
from sprawls.archives.tables import NEVER, OF_A_CAMPAIGN

OUR_PACKAGES = ("sixthworld.", "dossiers.", "sprawls.")
ROWS = (CampaignRow, *OF_A_CAMPAIGN)
# Written by hand, in crew_rows.py and history.py.
BY_HAND = {
    Portrait: "id jpeg",
    Action: "id campaign sequence actor actor_name at key undone undoes",
    Entry: "id action campaign sequence kind subject_id title summary aside patch is_card quiet"
    " table_sees gms_see confidant",
}


def columns(model):
    return {column.name for column in (*model._meta.concrete_fields, *model._meta.many_to_many)}


def test_every_model_is_exported_or_never_is():
    ours = {model._meta.label for model in apps.get_models() if model.__module__.startswith(OUR_PACKAGES)}
    exported = [model._meta.label for model in (*(row.model for row in ROWS), *BY_HAND)]

    assert sorted([*exported, *NEVER]) == sorted(ours), "Declare it in sprawls/archives/tables.py"


@pytest.mark.parametrize("row", ROWS, ids=lambda row: row.key)
def test_every_column_is_exported_or_left_out_for_a_reason(row):
    assert sorted([*row.model_fields, *row.left_out]) == sorted(columns(row.model) - {"campaign"})


def test_the_journal_and_portraits_have_no_column_that_their_writers_do_not_know():
    assert {model: columns(model) for model in BY_HAND} == {k: set(v.split()) for k, v in BY_HAND.items()}


def test_all_of_a_face_and_all_of_a_card_but_its_buttons_is_exported():
    assert {field.name for field in fields(Face)} == set(Seen.model_fields)
    assert {field.name for field in fields(Card)} == {*Wording.model_fields, "buttons"}
