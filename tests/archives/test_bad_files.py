"""A file that cannot be imported says why and where, and leaves nothing behind."""

import json
from functools import reduce
from html import unescape
from operator import getitem

import pytest
from django.db import IntegrityError

from sixthworld.campaigns.journal import Act
from sprawls.archives import files
from tests.archives.carrying import campaign_file, census, new_gm, newcomer, refusal, send
from tests.archives.conftest import SAMPLES, saved

pytestmark = pytest.mark.django_db

WHOLE = (SAMPLES / "campaign-1.json").read_bytes()
GONE = object()


def changed(name, path, value):
    file = saved(name)
    *way, last = (int(step) if step.isdigit() else step for step in path.split("/"))
    holder = reduce(getitem, way, file)
    if value is GONE:
        del holder[last]
    else:
        holder[last] = value
    return file


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "It is empty"),
        (WHOLE[: len(WHOLE) // 2], "It is cut short"),
        (WHOLE[:-3], "It is cut short"),
        (WHOLE.replace(b'"holds":', b'"holds"'), "It is damaged at line 4, column 9"),
        (WHOLE.replace("’".encode(), b"\x92"), "is not UTF-8 text"),
        (b'{"name": "A character from another program"}', "at format: It is not a character or a campaign"),
        (b"%PDF-1.7", "It is not a character or a campaign exported from here, nor a .chum save"),
        (b'{"a":' * 100_000, "nests too deeply"),
    ],
    ids=lambda each: each if isinstance(each, str) else "",
)
def test_a_file_that_cannot_be_read_is_refused_with_the_cause(content, cause):
    assert cause in refusal(newcomer(), content)


def test_a_file_over_the_limit_is_refused(monkeypatch):
    monkeypatch.setattr(files, "BYTE_LIMIT", len(WHOLE) - 1)

    assert f"over {files.MEGABYTE_LIMIT} MB" in refusal(newcomer(), WHOLE)


@pytest.mark.parametrize(
    ("path", "value", "message"),
    [
        ("version", 99, "at version: This file: version 99 is newer than this server reads"),
        ("game", "chess", "at game: Choose one of these games"),
        ("members", [], "at members: This server knows no such field"),
        ("campaign", GONE, "at campaign: This must be an object"),
        ("campaign/name", " ", "at campaign.name: Fill this in"),
        ("campaign/settings", {"cheat": True}, "at campaign.settings.cheat: Sixth World has no such setting"),
        ("campaign/scene", {"version": 1}, "at campaign.scene: Sixth World has no shared scene"),
        ("dossiers", {}, "at dossiers: This must be a list"),
        ("dossiers/1/owner", 1, "at dossiers[1].owner: This server knows no such field"),
        ("dossiers/1/id", "@dossier-1", "at dossiers[1].id: Give it an id of its own"),
        ("dossiers/0/sheet/version", 99, "at dossiers[0].sheet.version: Sixth World: version 99 is newer"),
        ("dossiers/0/sheet/xp", -1, "at dossiers[0].sheet.xp: The lowest allowed is 0"),
        ("dossiers/0/sheet/waived", ["\0"], "at dossiers[0].sheet: This holds a character that is not"),
        ("dossiers/0/sheet/waived", ["\ud800"], "at dossiers[0].sheet: This holds a character that is not"),
        ("dossiers/0/sheet/injuries", ["gout"], "at dossiers[0].sheet: The game’s rules cannot use this"),
        ("dossiers/0/portrait", "AAAA", "at dossiers[0].portrait: That is not a whole JPEG"),
        ("perils/0/sprawl", "@run-1", "at perils[0].sprawl: The file has no sprawl with the id @run-1"),
        ("perils/0/marked", 6, "at perils[0].marked: The highest allowed is 5"),
        ("perils/0/runs_left", 1, "at perils[0].runs_left: Only a peril at Doom 0 is in remission"),
        ("perils/0/influence", GONE, "at perils[0].influence: This is missing"),
        ("districts/0/tags/0", "haunted-mall", "at districts[0].tags[0]: That is not one of the choices"),
        ("runs/0/ended_at", GONE, "at runs[0].ended_at: A run has this when it is done"),
        ("runs/0/began_at", "0001-01-01T00:00:00+09:00", "at runs[0].began_at: Give a time from 1970"),
        ("maps/0/alert", 9, "at maps[0].alert: The highest allowed is"),
        ("nodes/0/links", ["@node-1"], "at nodes[0].links: A node links only to older nodes"),
        ("nodes/1/spot", [1, 0], "at nodes[1]: An earlier one has the same place"),
        ("sessions/1/number", 1, "at sessions[1]: An earlier one has the same number"),
        ("rolls/0/result/total", "many", "at rolls[0].result.total: Input should be a valid integer"),
        ("history/0/undoes", 1, "at history[0].undoes: An action can undo only an earlier one"),
        ("history/0/lines/0/is_card", True, "at history[0].lines: The file has no roll"),
        ("history/0/lines/0/changes", [{"path": ["bar"]}], "at history[0].lines[0].changes[0]: “bar” cannot"),
    ],
)
def test_a_bad_value_is_refused_with_its_place(path, value, message):
    assert f"file.json, {message}" in unescape(refusal(newcomer(), changed("campaign-1", path, value)))


@pytest.mark.parametrize(
    ("path", "value", "message"),
    [
        ("perils", [], "at perils: This server knows no such field"),
        ("history/0/lines/0/about", "@campaign-1", "at history[0]: A character’s file holds only"),
        ("rolls/0/sheet_id", GONE, "at rolls: A character’s file holds only"),
    ],
)
def test_a_characters_file_brings_nothing_else_into_a_campaign(owner, path, value, message):
    assert message in refusal(owner, changed("character-1", path, value), campaign=owner.campaign.id)


def test_a_campaign_over_a_limit_of_its_pages_is_refused():
    file = saved("campaign-1")
    file["sprawls"] += [{"id": f"@sprawl-{number}"} for number in range(2, 52)]

    assert "at sprawls[50]: There is room for 50 of these" in refusal(newcomer(), file)


def test_a_failure_while_saving_leaves_nothing_behind(monkeypatch):
    def fail(*arguments):
        raise IntegrityError

    person, before = newcomer(), census()
    monkeypatch.setattr(Act, "finish", fail)

    for name in ("campaign-1", "character-1"):
        with pytest.raises(IntegrityError):
            send(person, saved(name), key="a")
        assert census() == before


def test_a_file_that_an_editor_saved_again_imports_the_same():
    text = json.dumps(saved("campaign-1"), indent=4, sort_keys=True, ensure_ascii=False).replace("\n", "\r\n")
    plain = campaign_file(new_gm(WHOLE))

    for encoding in ("utf-8-sig", "utf-16"):
        assert campaign_file(new_gm(f"\r\n{text}".encode(encoding))) == plain


def test_a_name_that_two_screens_wrote_at_once_still_imports(gm):
    gm.does("people:add", gm.campaign.id, name="A" * 100)
    gm.does("secrets:text", "person", gm.campaign.persons.get().id, "name", value="B" * 100)

    assert new_gm(campaign_file(gm)).campaign.persons.get().name == f"{'A' * 100} | {'B' * 100}"
