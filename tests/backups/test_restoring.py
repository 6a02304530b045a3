"""Backups taken and restored inside this process, on whichever database the tests run on."""

import gzip
import json
import random
import stat
from datetime import UTC, datetime

import pytest
from django.apps import apps
from django.core.management import call_command
from django.db import connection
from django.db.migrations.loader import MigrationLoader
from django.db.models import JSONField, Value

from dossiers.models import Dossier
from sixthworld.accounts.models import User
from sixthworld.backups import file, folder
from sixthworld.backups.restoring import restore
from sixthworld.campaigns.models import Action, Campaign
from sixthworld.rules.refusal import Refusal
from sprawls.models import Node
from tests.backups.files import SAMPLE, forge, lines_of, tables_of
from tests.cast import Person, sheet_of
from tests.factories import UserFactory

pytestmark = pytest.mark.django_db(transaction=True)


@pytest.fixture
def back_up(tmp_path):
    def take(name="table.backup"):
        call_command("backup", tmp_path / name)
        return tmp_path / name

    return take


def everything():
    ours = [model for model in apps.get_models() if not model.__module__.startswith("django.")]
    return {model: list(model._base_manager.order_by("pk").values()) for model in ours}


def test_every_row_comes_back_as_it_was_and_undo_still_works(gm, owner, runner, world, back_up):
    gm.does("maps:armor", world["node"])  # a node and its threat point at each other
    assert Node.objects.get(id=world["node"]).armor.node_id == world["node"]
    Action.objects.filter(id=world["action"]).update(at=datetime(2050, 1, 2, 3, 4, 5, 678_901, UTC))
    Campaign.objects.update(name='義善 "O\'Neil"\t\\N \\u0000 🎲\r\n')
    before, path = everything(), back_up()

    owner.command(runner, "mark", what="xp", by=1)
    UserFactory(username="Latecomer")
    restore(path, replace=True)

    assert everything() == before
    assert sheet_of(runner).xp == 1
    Person(owner.user, owner.campaign).does("campaigns:undo", world["campaign"], world["action"])
    assert sheet_of(runner).xp == 0


def test_a_backup_is_private_and_lets_nobody_sign_in_with_a_session(gm, back_up):
    path = back_up()

    assert stat.S_IMODE(path.stat().st_mode) == 0o600
    assert gm.client.session.session_key.encode() not in gzip.decompress(path.read_bytes())


def test_jsons_null_stays_json_and_a_deleted_accounts_id_is_not_given_out_again(campaign, back_up):
    Campaign.objects.update(scene=Value(None, JSONField()))
    UserFactory()
    gone = UserFactory().id
    User.objects.filter(id=gone).delete()
    restore(back_up(), replace=True)

    assert Campaign.objects.filter(scene=None).count() == 1  # SQL's NULL would not match
    assert UserFactory().id == gone + 1


def test_nul_is_kept_by_sqlite_and_replaced_and_counted_by_postgres(campaign, back_up):
    lines = lines_of(back_up())
    [row] = [line for line in lines if isinstance(line, list) and campaign.name in line]
    columns = lines[lines.index(row) - 1]["columns"]
    row[columns.index("name")] = "a\0b"
    row[columns.index("scene")] = json.dumps(
        {"nul": "\0", "half": "\ud83c", "whole": "🎲", "text": "\\u0000"}
    )

    done = restore(forge(back_up(), lines))

    campaign.refresh_from_db()
    nul, half, count = ("\0", "\ud83c", 0) if connection.vendor == "sqlite" else ("\ufffd", "\ufffd", 3)
    assert (campaign.name, done.replaced_characters) == (f"a{nul}b", count)
    assert campaign.scene == {"nul": nul, "half": half, "whole": "🎲", "text": "\\u0000"}


def test_data_is_replaced_only_when_asked_and_is_backed_up_first(back_up):
    UserFactory(username="Earlier")
    path = back_up()
    UserFactory(username="Later")

    with pytest.raises(Refusal, match=r"2 accounts.*--replace"):
        restore(path)
    assert (User.objects.count(), folder.backups()) == (2, [])

    former = restore(path, replace=True).former_data
    assert [user.username for user in User.objects.all()] == ["Earlier"]
    assert [row["username"] for row in tables_of(former)["accounts_user"]] == ["Earlier", "Later"]


def test_a_backup_of_an_older_schema_is_loaded_and_then_migrated():
    assert "sprawls_apitoken" not in tables_of(SAMPLE)
    restore(SAMPLE)

    call_command("migrate", check_unapplied=True)
    marlowe = User.objects.get(is_owner=True)
    assert marlowe.api_tokens.count() == 0
    gm = Person(marlowe, Campaign.objects.get(shelf_of=None))
    for dossier in Dossier.objects.filter(binned_at=None):
        assert dossier.name in gm.reads("dossiers:sheet", dossier.id)
    assert "30 days left" in gm.reads("bin:index")


def test_every_migration_can_share_the_restores_transaction():
    assert [key for key, each in MigrationLoader(None).disk_migrations.items() if not each.atomic] == []


def test_a_file_cut_or_changed_anywhere_is_refused(tmp_path):
    whole, path, chance = SAMPLE.read_bytes(), tmp_path / "damaged.backup", random.Random(6)
    # Gzip's first ten bytes include a date and a system's name, which mean nothing.
    for place in (0, 11, len(whole) - 9, len(whole) - 1, *chance.sample(range(10, len(whole)), 20)):
        for content in (whole[:place], whole[:place] + bytes([whole[place] ^ 255]) + whole[place + 1 :]):
            path.write_bytes(content)
            with pytest.raises(Refusal, match="damaged"):
                file.verify(path)


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda text: gzip.compress(text.replace(b"Marlowe", b"Mallory")), "checksum does not match"),
        (lambda text: gzip.compress(text[: text.rindex(b'{"sha256"')]), "checksum does not match"),
        (lambda text: gzip.compress(text + text), "checksum does not match"),
        (lambda text: gzip.compress(text)[:-100], "cut short"),
        (lambda text: gzip.compress(text.replace(b'"version":1', b'"version":2', 1)), "newer release"),
        (lambda text: gzip.compress(text.replace(b'"version":1', b'"version":[', 1)), "header"),
        (lambda text: b'{"format": "sixthworld", "holds": "campaign"}', "sixthworld import"),
    ],
)
def test_a_refusal_names_the_cause_and_comes_before_any_query(
    spoil, message, tmp_path, django_assert_num_queries
):
    (tmp_path / "bad.backup").write_bytes(spoil(gzip.decompress(SAMPLE.read_bytes())))

    with django_assert_num_queries(0), pytest.raises(Refusal, match=message):
        restore(tmp_path / "bad.backup", replace=True)


def from_the_future(lines):
    lines[0]["migrations"].append(["sprawls", "9999_not_written_yet"])


def without_the_gms_account(lines):
    lines.remove(next(line for line in lines if isinstance(line, list) and "marlowe" in line))


def with_a_short_last_row(lines):
    lines.append([])


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (from_the_future, "newer release"),
        (without_the_gms_account, "is as it was"),
        (with_a_short_last_row, "do not fit"),
    ],
)
def test_a_restore_that_fails_however_late_changes_nothing(gm, runner, spoil, message, tmp_path):
    before, lines = everything(), lines_of(SAMPLE)
    spoil(lines)

    with pytest.raises(Refusal, match=message):
        restore(forge(tmp_path / "bad.backup", lines), replace=True)

    assert everything() == before
    assert "Tin Lily" in gm.reads("table", gm.campaign.id)


def test_backup_replaces_an_older_backup_and_no_other_file(tmp_path, back_up):
    back_up()
    UserFactory()
    assert len(tables_of(back_up())["accounts_user"]) == 1

    (tmp_path / "notes.txt").write_text("Mine")
    for name, message in (("notes.txt", "left alone"), (".", "left alone"), ("no/folder", "not be written")):
        with pytest.raises(Refusal, match=message):
            back_up(name)
    assert (tmp_path / "notes.txt").read_text() == "Mine"
