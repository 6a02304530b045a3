"""Each game's sample campaign. It is played once in a run, and after that its rows are copied in."""

from copy import deepcopy

import pytest
from django.apps import apps
from django.core.management.color import no_style
from django.db import connection

from sixthworld.accounts.models import User
from sprawls.demo.crew import gather
from tests.cast import Person
from tests.group import seeded_dice

PLAYED = {}


def gathered(game):
    """What `gather` returns: the people, the GM first, and the stage."""
    assert not User.objects.exists(), "A sample needs an empty database. Call `gather` to play another."
    if game.id in PLAYED:
        put_back(PLAYED[game.id][1])
    else:
        with pytest.MonkeyPatch.context() as patch:
            seeded_dice(patch, "sample")  # rolls get their ids from the dice, so no test may share these
            PLAYED[game.id] = gather(game), every_row()
    return deepcopy(PLAYED[game.id][0])


def sample(game):
    """The GM and the players, signed in."""
    return [Person(each.user, each.viewer.campaign) for each in gathered(game)[0]]


def our_models():
    return [model for model in apps.get_models() if not model.__module__.startswith("django.")]


def every_row():
    with connection.cursor() as cursor:
        tables = (model._meta.db_table for model in our_models())
        return {table: rows for table in tables if (rows := rows_of(cursor, table))}


def rows_of(cursor, table):
    cursor.execute(f'SELECT * FROM "{table}"')
    return cursor.fetchall()


def put_back(tables):
    with connection.cursor() as cursor:
        for table, rows in tables.items():
            cursor.executemany(f'INSERT INTO "{table}" VALUES ({", ".join(["%s"] * len(rows[0]))})', rows)
        for statement in connection.ops.sequence_reset_sql(no_style(), our_models()):
            cursor.execute(statement)
