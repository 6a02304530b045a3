import errno
import os
import stat
from datetime import UTC, datetime, timedelta

import pytest
from django.utils import timezone

from sixthworld.accounts.models import User
from sixthworld.backups import folder
from sixthworld.rules.refusal import Refusal
from tests.backups.files import tables_of

pytestmark = pytest.mark.django_db


@pytest.fixture
def host(gm):
    User.objects.filter(id=gm.user.id).update(is_owner=True)
    return gm


@pytest.fixture
def old_dailies():
    """Fourteen, from the first of January 2020."""
    folder.location().mkdir()
    paths = [folder.location() / f"2020-01-{day:02}-120000-000000-daily.backup" for day in range(1, 15)]
    for path in paths:
        path.write_text("an old backup")
    return paths


def fill_the_disk(monkeypatch):
    def full(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)


def test_there_is_one_daily_backup_for_each_date(gm, monkeypatch):
    for hours in (0, 1, 23, 24, 25):
        now = datetime(2030, 5, 1, tzinfo=UTC) + timedelta(hours=hours)
        monkeypatch.setattr(timezone, "now", lambda now=now: now)
        folder.back_up_daily()

    assert [(each.taken_at.day, each.taken_at.hour) for each in folder.backups()] == [(2, 0), (1, 0)]
    assert stat.S_IMODE(folder.location().stat().st_mode) == 0o700


def test_a_server_with_no_accounts_leaves_older_backups_alone(old_dailies):
    folder.back_up_daily()

    assert sorted(folder.location().iterdir()) == old_dailies


def test_only_the_oldest_daily_and_a_crashs_leavings_make_way(gm, old_dailies):
    names = (
        "mine.backup",
        "2019-01-01-120000-000000-upgrade.backup",
        "2019-13-45-120000-000000-daily.backup",
    )
    others = [folder.location() / name for name in names]
    for path in (*others, folder.location() / ".killed.unfinished"):
        path.touch()
    folder.back_up_daily()

    assert set(folder.location().iterdir()) == {*others, *old_dailies[1:], folder.backups()[0].path}


def test_a_full_disk_deletes_nothing_and_tells_the_owner_until_there_is_room(
    host, teammate, old_dailies, monkeypatch
):
    with monkeypatch.context() as patch:
        fill_the_disk(patch)
        with pytest.raises(Refusal):
            folder.back_up_daily()
        assert "No space left" in host.post("backups:make").text

    assert sorted(folder.location().iterdir()) == old_dailies
    assert "No space left" in host.reads("home")
    assert "No space left" in host.reads("backups:index")
    assert "No space left" not in teammate.reads("home")

    folder.back_up_daily()
    assert "No space left" not in host.reads("home")


def test_the_owner_makes_and_downloads_a_backup_and_nobody_else_can(host, teammate, tmp_path):
    assert host.post("backups:make").status_code == 302
    [backup] = folder.backups()
    assert backup.path.stem in host.reads("backups:index")

    (tmp_path / "got").write_bytes(host.get("backups:download", backup.path.stem).getvalue())
    assert [row["username"] for row in tables_of(tmp_path / "got")["accounts_user"]] == ["Marlowe", "Devi"]
    assert teammate.get("backups:download", backup.path.stem).status_code == 404
    assert host.get("backups:download", "secret-key").status_code == 404
