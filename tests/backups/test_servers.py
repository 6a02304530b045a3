"""The real commands, beside real servers, on both databases."""

import re
import shutil
import stat
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, nullcontext
from itertools import count

import httpx
import pytest

from sixthworld.rules.registry import GAMES
from tests.backups.files import SAMPLE, lines_of, tables_of
from tests.cluster import Cluster
from tests.factories import PASSWORD
from tests.server import POSTGRES

MARLOWE = {"username": "Marlowe", "password": PASSWORD}
CAMPAIGN = f"/campaigns/{tables_of(SAMPLE)['campaigns_member'][0]['campaign_id']}/"


@pytest.fixture
def postgres():
    """The one that the tests run on, or else one of the test's own."""
    with nullcontext() if POSTGRES else Cluster() as cluster:
        yield POSTGRES or cluster.url


@pytest.fixture
def server(new_server):
    """With the sample's campaign."""
    server = new_server()
    server.succeeds("restore", SAMPLE)
    return server


def kept(server, occasion):
    return sorted((server.folder / "data" / "backups").glob(f"*-{occasion}.backup"))


@contextmanager
def dice_rolling(server):
    """Yields the labels of the rolls that the server has acknowledged so far."""
    client, stop, acknowledged = server.sign_in(MARLOWE), threading.Event(), []

    def roll():
        for number in count():
            form = {"notation": "2d6", "label": f"Busy {number}"}
            reply = client.post(f"{CAMPAIGN}dice/roll/", data=form, headers={"HX-Request": "true"})
            if reply.is_success:
                acknowledged.append(form["label"])
            if stop.is_set():
                return

    with ThreadPoolExecutor() as pool:
        rolling = pool.submit(roll)
        try:
            yield acknowledged
        finally:
            stop.set()
        rolling.result()


def busy_rolls(tables):
    return {roll["label"] for roll in tables["dice_roll"] if roll["label"].startswith("Busy")}


def test_all_the_games_go_from_a_laptop_to_postgres_and_back_unchanged(postgres, new_server, tmp_path):
    laptop, host, another = new_server(""), new_server(postgres), new_server("")
    demos = [laptop.demo(game) for game in GAMES]
    first, second, third = (tmp_path / f"{name}.backup" for name in ("first", "second", "third"))

    laptop.succeeds("backup", first)
    host.succeeds("restore", first)
    host.succeeds("backup", second)
    another.succeeds("restore", second)
    another.succeeds("backup", third)

    assert {row["game"] for row in tables_of(first)["dossiers_dossier"]} == set(GAMES)
    assert tables_of(first) == tables_of(second) == tables_of(third)
    host.start()
    for demo in demos:
        player = demo["users"][1]
        client = host.sign_in(player)
        assert client.get(player["dossier"]).status_code == 200
        assert client.post(f"{demo['campaign']}dice/roll/", data={"notation": "2d6"}).is_success


def test_a_backup_taken_during_play_is_of_one_instant(server, tmp_path):
    with dice_rolling(server.start()) as acknowledged:
        server.succeeds("backup", tmp_path / "live.backup")

    tables = tables_of(tmp_path / "live.backup")
    latest = max(campaign["sequence"] for campaign in tables["campaigns_campaign"])
    assert latest == max(action["sequence"] for action in tables["campaigns_action"])
    assert latest == max(entry["sequence"] for entry in tables["campaigns_entry"])
    cards = {entry["subject_id"] for entry in tables["campaigns_entry"] if entry["is_card"]}
    assert cards == {roll["id"] for roll in tables["dice_roll"]}
    assert set() < busy_rolls(tables) <= set(acknowledged)


def test_a_restore_under_a_running_server_signs_everybody_out_and_loses_no_write(server, tmp_path):
    bystander = server.start().sign_in(MARLOWE)
    with dice_rolling(server) as acknowledged:
        server.succeeds("restore", "--replace", SAMPLE)

    assert bystander.get(CAMPAIGN).status_code == 302
    assert server.sign_in(MARLOWE).get(CAMPAIGN).status_code == 200
    server.succeeds("backup", tmp_path / "after.backup")
    before, after = (
        busy_rolls(tables_of(path)) for path in (*kept(server, "restore"), tmp_path / "after.backup")
    )
    assert before | after == set(acknowledged)
    assert before
    assert len(after) <= 1  # the one that was waiting for the restore


def test_processes_that_start_together_make_one_daily_backup(server):
    chore = "from sixthworld.backups import folder; folder.back_up_daily()"
    with ThreadPoolExecutor() as pool:
        list(pool.map(lambda _: server.succeeds("shell", "-c", chore), range(3)))

    assert len(kept(server, "daily")) == 1


def test_no_migration_runs_without_a_backup_of_the_schema_before_it(server):
    server.succeeds("migrate")
    assert kept(server, "upgrade") == []
    server.succeeds("migrate", "accounts", "0001")
    backups = server.folder / "data" / "backups"
    shutil.rmtree(backups)
    backups.write_text("in the way")

    refused = server.run("demo")
    assert (refused.returncode, refused.stderr.count("\n")) == (1, 1)
    assert "No backup could be written" in refused.stderr

    backups.unlink()
    server.demo()
    [backup] = kept(server, "upgrade")
    assert [name for app, name in lines_of(backup)[0]["migrations"] if app == "accounts"] == ["0001_initial"]
    assert len(tables_of(backup)["accounts_user"]) == 5


def test_an_owner_who_lost_their_password_gets_a_link_from_the_command_line(server):
    link = re.search(r"http\S+", server.succeeds("resetlink", "--port", str(server.port)))[0]
    server.start()

    assert "Marlowe" in httpx.get(link, trust_env=False).text
    assert "Tomás sets" in server.succeeds("resetlink", "TOMÁS")
    assert server.run("resetlink", "No", "Body").stderr == "sixthworld: Nobody here is called No Body.\n"


@pytest.mark.parametrize(("others_files", "mode"), [((), 0o700), (("holiday.jpg",), 0o755)])
def test_the_data_is_private_and_a_folder_that_others_use_stays_open(new_server, others_files, mode):
    server = new_server("")
    data = server.folder / "data"
    data.mkdir()
    data.chmod(0o755)
    for name in ("sixthworld.sqlite3", *others_files):
        (data / name).touch(0o644)
    server.start()

    assert stat.S_IMODE(data.stat().st_mode) == mode
    private = [data / "secret-key", *data.glob("sixthworld.sqlite3*")]
    assert {stat.S_IMODE(path.stat().st_mode) for path in private} == {0o600}
