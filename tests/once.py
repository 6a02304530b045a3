"""Builds a fixture's rows for the first test that asks, and copies them in for the others."""

from copy import deepcopy
from functools import wraps

import pytest
from django.apps import apps
from django.core.management.color import no_style
from django.db import connection, transaction

from dossiers import tables
from tests.group import seeded_dice

DJANGOS_OWN = ("auth", "contenttypes")


def once(build):
    """For a function that writes to the database and changes nothing else. It runs again only for other
    arguments or a database that holds other rows. Each caller gets its own copy of what it returned."""
    built = {}

    @wraps(build)
    def build_or_copy(*arguments, **fixtures):
        inputs, before = [*arguments, *fixtures.values()], every_row()
        if (key := repr((inputs, before))) in built:
            first_inputs, result, after = built[key]
            put_back({table: rows for table, rows in after.items() if rows != before[table]})
            return copied(result, first_inputs, inputs)
        with pytest.MonkeyPatch.context() as patch:
            # Ids come from the dice, so it must not use up the test's own, nor those of another build.
            seeded_dice(patch, f"{build.__name__} {sum(map(len, before.values()))}")
            result = build(*arguments, **fixtures)
        built[key] = inputs, copied(result, inputs, inputs), every_row()
        return result

    return build_or_copy


def group_fixture(build):
    """In place of `pytest.fixture`, for a group that is set up once."""

    @once
    def set_up():
        with pytest.MonkeyPatch.context() as patch:
            return build(patch)

    @pytest.fixture(name=build.__name__)
    def fixture(db, monkeypatch):
        group = set_up()
        monkeypatch.setattr(tables, "DICE", group.dice)
        return group

    return fixture


def copied(result, old_inputs, new_inputs):
    return deepcopy(result, {id(old): new for old, new in zip(old_inputs, new_inputs, strict=True)})


def models():
    return [model for model in apps.get_models() if model._meta.app_label not in DJANGOS_OWN]


def every_row():
    with connection.cursor() as cursor:
        names = (model._meta.db_table for model in models())
        return {table: cursor.execute(f'SELECT * FROM "{table}"').fetchall() for table in names}


@transaction.atomic
def put_back(rows_by_table):
    with connection.cursor() as cursor:
        for table, rows in rows_by_table.items():
            cursor.execute(f'DELETE FROM "{table}"')
            if rows:
                cursor.executemany(f'INSERT INTO "{table}" VALUES ({", ".join(["%s"] * len(rows[0]))})', rows)
        changed = [model for model in models() if model._meta.db_table in rows_by_table]
        for statement in connection.ops.sequence_reset_sql(no_style(), changed):
            cursor.execute(statement)
