"""The SQL that a piece of work sends. Django's own log has no text for what Postgres has prepared."""

from contextlib import contextmanager

from django.db import connection


@contextmanager
def statements():
    sent = []

    def note(execute, sql, *arguments):
        sent.append(sql)
        return execute(sql, *arguments)

    with connection.execute_wrapper(note):
        yield sent
