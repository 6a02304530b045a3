"""Whatever an earlier version stored or exported still opens. Never change a sample: add one."""

import pytest

from dossiers import models
from sixthworld.latest import Latest
from sixthworld.rules.registry import DEFAULT_GAME, GAMES
from sprawls.archives import files
from tests.archives.carrying import bring, campaign_file, new_gm, newcomer, opens_whole
from tests.archives.conftest import SAMPLES, saved
from tests.cast import sheet_of

CAMPAIGNS = sorted(path.stem for path in SAMPLES.glob("campaign-*.json"))
CHARACTERS = sorted(path.stem for path in SAMPLES.glob("character-*.json"))


def versions(steps):
    return set(range(1, len(steps) + 2))


def test_each_version_of_the_file_and_of_each_games_documents_has_a_sample():
    for names in (CAMPAIGNS, CHARACTERS):
        assert {saved(name)["version"] for name in names} == versions(files.UPGRADES)
    for game in GAMES.values():
        own = [file for file in map(saved, CAMPAIGNS) if file["game"] == game.id]
        stored = {
            game: [row["sheet"] for file in own for row in file["dossiers"]],
            game.foes: [row["sheet"] for file in own for row in file.get("threats", ())],
            game.scenes: [file["campaign"]["scene"] for file in own if "scene" in file["campaign"]],
            game.workshop: [row["sheet"] for file in own for row in file.get("homebrew", ())],
        }
        for rules, documents in stored.items():
            if rules:
                assert {document["version"] for document in documents} == versions(rules.upgrades), rules


@pytest.mark.django_db
@pytest.mark.parametrize("name", CAMPAIGNS)
def test_a_saved_campaign_opens_whole(name):
    file = saved(name)

    gm = new_gm(file)

    again = campaign_file(gm)
    lists = [key for key, rows in file.items() if isinstance(rows, list)]
    assert [len(again[key]) for key in lists] == [len(file[key]) for key in lists]
    opens_whole(gm)


@pytest.mark.django_db
@pytest.mark.parametrize("name", CHARACTERS)
def test_a_saved_character_opens_whole(name):
    person = newcomer()

    dossier = bring(person, saved(name))

    assert "Wounds 4/8" in person.reads("archives:text", dossier.id)
    assert "Kestrel talks in her sleep." in person.reads("dossiers:sheet", dossier.id)
    assert person.get("dossiers:portrait", dossier.id, dossier.portrait_id).status_code == 200


@pytest.mark.django_db
def test_an_older_file_takes_each_later_step(monkeypatch):
    def rename(file):
        file["campaign"]["name"] += f" (was {file['version']})"
        return file

    monkeypatch.setattr(files, "UPGRADES", [rename, rename])

    again = campaign_file(new_gm(saved("campaign-1")))

    assert (again["version"], again["campaign"]["name"]) == (3, "Rust Belt Blues (was 1) (was 2)")


@pytest.fixture
def upgrade(monkeypatch):
    """Call it to move to a version of the sheet that counts Prep in halves."""

    def in_halves(sheet):
        return sheet | {"prep": 2 * sheet.get("prep", 0)}

    def restart():
        monkeypatch.setattr(DEFAULT_GAME, "upgrades", [*DEFAULT_GAME.upgrades, in_halves])
        for cache in ("OPENED", "SPARE"):
            monkeypatch.setattr(models, cache, Latest())

    return restart


def test_a_sheet_is_upgraded_alike_in_the_database_and_in_a_file(gm, owner, runner, upgrade):
    owner.command(runner, "mark", what="prep", by=3)
    file = campaign_file(gm)

    upgrade()

    assert sheet_of(runner).prep == sheet_of(new_gm(file).campaign.dossiers.get()).prep == 6


def test_a_change_from_before_an_upgrade_is_undone_while_the_sheet_is_still_stored_that_way(
    owner, runner, upgrade
):
    owner.command(runner, "mark", what="prep", by=3)
    receipt = owner.command(runner, "mark", what="prep", by=1)
    upgrade()

    assert owner.undo(receipt).status_code == 204
    assert sheet_of(runner).prep == 6


def test_once_a_sheet_is_stored_upgraded_only_later_changes_can_be_undone(owner, runner, upgrade):
    owner.command(runner, "mark", what="prep", by=3)
    before = owner.command(runner, "mark", what="prep", by=-3)
    upgrade()
    first, second = (owner.command(runner, "mark", what="xp", by=1) for _ in range(2))

    refused = owner.undo(before)  # which would put 3 halves back, where 3 wholes were

    assert refused.status_code == 422
    assert "Tin Lily has been upgraded to a newer format since" in refused.json()["message"]
    assert [owner.undo(receipt).status_code for receipt in (second, first)] == [204, 204]
    assert (sheet_of(runner).xp, sheet_of(runner).prep) == (0, 0)
