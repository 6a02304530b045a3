"""`sixthworld import`, `export` and `print`, and moving between databases."""

import json
import lzma
import re
import sqlite3
from contextlib import closing
from io import StringIO

import pytest
from django.contrib.auth.hashers import Argon2PasswordHasher, make_password
from django.core.management import call_command
from django.urls import reverse
from pypdf import PdfReader

from dossiers.models import Dossier
from sixthworld.accounts.models import User
from sixthworld.rules.refusal import Refusal
from sixthworld.rules.registry import GAMES
from tests.archives.carrying import campaign_file, census, new_gm, opens_whole
from tests.archives.conftest import SAMPLES
from tests.cast import rolled_back
from tests.factories import PASSWORD
from tests.samples import sample

CHARACTER, CAMPAIGN = SAMPLES / "character-1.json", SAMPLES / "campaign-1.json"


def run(*arguments):
    output = StringIO()
    call_command(*map(str, arguments), stdout=output)
    return output.getvalue()


@pytest.mark.django_db
def test_every_game_goes_to_an_empty_sqlite_server_and_back_the_same(new_server, tmp_path):
    """Run on Postgres, this crosses between the two databases in both directions."""
    files, laptop = {}, new_server(postgres="")
    for game in GAMES.values():
        with rolled_back():
            files[path := tmp_path / f"{game.id}.json"] = campaign_file(sample(game)[0])
        path.write_text(json.dumps(files[path]))

    done = json.loads(laptop.succeeds("import", *files, "--owner", "Noor", "--json"))
    for imported, (path, file) in zip(done["imported"], files.items(), strict=True):
        laptop.succeeds("export", imported["path"], "-o", path)
        assert json.loads(path.read_bytes()) == file
        assert campaign_file(new_gm(path.read_bytes())) == file


def test_a_name_that_the_terminal_cannot_show_is_printed_with_escapes(new_server):
    server = new_server(postgres="")
    server.environment["PYTHONIOENCODING"] = "ascii"
    assert r"\u0179mija" in server.succeeds("import", CHARACTER, "--owner", "Źmija")


@pytest.mark.django_db
def test_the_database_of_the_first_release_opens_whole_and_its_last_change_can_be_undone(new_server):
    server = new_server(postgres="")
    (server.folder / "data").mkdir()
    with closing(sqlite3.connect(server.folder / "data" / "sixthworld.sqlite3")) as old:
        old.executescript(lzma.decompress((SAMPLES / "database-first-release.sql.xz").read_bytes()).decode())
        old.execute(
            "UPDATE accounts_user SET password = ?", [make_password(PASSWORD, hasher=Argon2PasswordHasher())]
        )
        old.commit()
        [(campaign, action)] = old.execute(
            "SELECT campaign_id, id FROM campaigns_action ORDER BY -sequence LIMIT 1"
        )
        [(entries,)] = old.execute("SELECT count(*) FROM campaigns_entry")

    gm = server.start().sign_in({"username": "Marlowe", "password": PASSWORD})
    before = gm.get(f"/campaigns/{campaign}/export.json").json()
    gm.post(reverse("campaigns:undo", args=[campaign, action])).raise_for_status()
    after = gm.get(f"/campaigns/{campaign}/export.json").json()
    for dossier in set(re.findall(r'href="(/dossiers/\w+/)"', gm.get(f"/campaigns/{campaign}/").text)):
        gm.get(dossier).raise_for_status()

    assert [file["dossiers"][0]["sheet"]["xp"] for file in (before, after)] == [7, 6]
    assert sum(len(deed["lines"]) for deed in before["history"]) == entries - 1  # one is a private note's
    opens_whole(new_gm(before))


@pytest.mark.django_db
def test_a_server_with_no_accounts_makes_the_owners():
    password = run("import", CAMPAIGN, "--owner", " Noor ").split()[-1]

    assert User.objects.get(username="Noor", is_owner=True, memberships__is_gm=True).check_password(password)


def test_characters_go_to_the_owner_however_the_name_is_typed(owner):
    said = run(
        "import", CHARACTER, "--owner", "OKSANA", "--campaign", f"/campaigns/{owner.campaign.id}/people/"
    )

    dossier = Dossier.objects.get(owner=owner.user, campaign=owner.campaign)
    assert said.startswith(f"Imported the character Tin Lily: /dossiers/{dossier.id}/\n")


def test_one_bad_file_or_name_imports_nothing(owner, tmp_path):
    (cut := tmp_path / "cut.json").write_bytes(CHARACTER.read_bytes()[:900])
    before = census()

    with pytest.raises(Refusal, match=r"cut\.json: It is cut short"):
        run("import", CAMPAIGN, cut, "--owner", "Oksana")
    with pytest.raises(Refusal, match="Nobody on this server is called “Oskana”"):
        run("import", CAMPAIGN, "--owner", "Oskana")
    with pytest.raises(Refusal, match="Oksana is in no campaign with the id “nowhere”"):
        run("import", CAMPAIGN, CHARACTER, "--owner", "Oksana", "--campaign", "nowhere")
    assert census() == before


def test_an_export_has_a_private_note_only_as_its_author(owner, runner, stranger, tmp_path):
    owner.does("dossiers:private-note", runner.id, value="Mine alone")
    path = tmp_path / "out.json"

    for wanted in (runner.id, owner.campaign.id):
        run("export", wanted, "-o", path)
        assert b"Tin Lily" in path.read_bytes()
        assert b"Mine alone" not in path.read_bytes()
        run("export", wanted, "-o", path, "--as", "oksana")
        assert b"Mine alone" in path.read_bytes()
    with pytest.raises(Refusal, match="Stranger is not a member"):
        run("export", runner.id, "-o", path, "--as", "Stranger")
    with pytest.raises(Refusal, match="No character or campaign has the id “nothing”"):
        run("export", "nothing", "-o", path)


def test_a_characters_file_prints_with_no_database(tmp_path):
    run("print", CHARACTER, "-o", tmp_path / "lily.pdf", "--paper", "Letter")

    pages = PdfReader(tmp_path / "lily.pdf").pages
    text = " ".join(page.extract_text() for page in pages)
    assert "Ares Predator" in text
    assert "talks in her sleep" not in text
    assert (round(pages[0].mediabox.width), len(pages[0].images)) == (612, 1)
    with pytest.raises(Refusal, match="holds a campaign"):
        run("print", CAMPAIGN, "-o", tmp_path / "all.pdf")
