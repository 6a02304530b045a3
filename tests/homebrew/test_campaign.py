"""Homebrew through the pages: who sees it, undo, packs, and what it costs."""

import re
from pathlib import Path

import pytest
import yaml
from django.core.files.uploadedfile import SimpleUploadedFile

from dossiers.models import Homebrew
from sixthworld.rules import packs
from sixthworld.rules.registry import GAMES
from sprawls.models import Threat
from tests.cast import Person, sheet_of
from tests.factories import MemberFactory
from tests.homebrew.brewery import CLINIC, WORKSHOP
from tests.printing.reading import Pdf, Printed
from tests.statements import statements


def upload(pack):
    return SimpleUploadedFile("pack.yaml", pack)


def bring_in(gm, pack=CLINIC):
    return gm.does("homebrew:import", gm.campaign.id, pack=upload(pack))


def exported(gm, **query):
    return gm.get("homebrew:export", gm.campaign.id, **query).content


def elsewhere(gm, game="sixth-world"):
    return Person(gm.user, MemberFactory(user=gm.user, is_gm=True, campaign__game=game).campaign)


def row(name):
    return Homebrew.objects.get(name=name).id


def test_a_pack_goes_out_and_comes_in_as_it_was(gm):
    assert bring_in(gm)["text"].endswith("has homebrew from a pack: 7 new")
    other = elsewhere(gm)
    bring_in(other, exported(gm))

    pack, written = yaml.safe_load(exported(other)), yaml.safe_load(CLINIC)
    assert exported(other) == exported(gm)
    assert pack["implants"] == written["implants"]
    assert pack["archetypes"][0]["look"] == written["archetypes"][0]["look"]
    assert pack["threats"][0] | {"id": "organ-thief"} == written["threats"][0]


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_every_games_threats_travel_in_a_pack(gm, game):
    here, there = elsewhere(gm, game.id), elsewhere(gm, game.id)
    for foe in [game.foes.blank(), *game.foes.bestiary().values()]:
        threat = Threat(campaign=here.campaign, game=game.id)
        threat.store(game.foes.fresh(foe))
        threat.save()
    bring_in(there, exported(here))

    def sheets(person):
        return [each.sheet for each in person.campaign.threats.order_by("created_at")]

    assert sheets(there) == sheets(here)
    assert "Export a pack" in there.reads("homebrew:index", there.campaign.id)


@pytest.mark.parametrize(
    ("written", "instead", "message"),
    [
        (b"inflicts: poisoned", b"inflicts: gout", "“Organ Thief”, attacks 1, inflicts: There is no state"),
        (b"damage: 1d4", b"damage: 1dx", "“Organ Thief”, attacks 1, damage:"),
        (b"wounds: 6", b"wounds: 0", "“Organ Thief”, wounds: The lowest allowed is 1."),
        (b"game: sixth-world", b"game: chess", "That pack is for “chess”"),
        (b"game: sixth-world", b"", "starts with the game"),
        (b"version: 1", b"version: 2", "newer than this server reads"),
        (b"implants:", b"chrome:", "no part called “chrome”"),
    ],
)
def test_a_pack_with_one_mistake_brings_in_nothing(gm, written, instead, message):
    refusal = gm.is_refused("homebrew:import", gm.campaign.id, pack=upload(CLINIC.replace(written, instead)))

    assert message in refusal["message"]
    assert (Homebrew.objects.count(), Threat.objects.count()) == (0, 0)


@pytest.mark.parametrize("limit", ["VALUE_LIMIT", "MEGABYTE_LIMIT"])
def test_a_pack_is_exported_only_if_it_could_be_imported(gm, monkeypatch, limit):
    bring_in(gm)
    pack = exported(gm)
    values = sum(isinstance(event, yaml.NodeEvent) for event in yaml.parse(pack))
    room, unit = (values, 1) if limit == "VALUE_LIMIT" else (len(pack), 2**20)

    monkeypatch.setattr(packs, limit, room / unit)
    bring_in(elsewhere(gm), exported(gm))
    monkeypatch.setattr(packs, limit, (room - 1) / unit)
    assert "more than a pack holds" in exported(gm).decode()


def test_threats_that_are_skipped_need_no_room(gm, monkeypatch):
    bring_in(gm)
    monkeypatch.setattr("sprawls.actions.secrets.LIMIT", 1)

    assert bring_in(gm, CLINIC.replace(b"9000", b"7777"))["text"].endswith("1 replaced")
    another = upload(CLINIC.replace(b"wounds: 6", b"wounds: 7"))
    assert "holds 1 " in gm.is_refused("homebrew:import", gm.campaign.id, pack=another)["message"]


def test_the_manuals_pack_imports(gm):
    manual = (Path(__file__).parents[2] / "docs" / "homebrew.md").read_bytes()

    assert bring_in(gm, re.search(rb"```yaml(.*?)```", manual, re.DOTALL)[1])["text"].endswith("3 new")


def test_a_newer_pack_replaces_what_changed_and_can_be_undone(gm):
    bring_in(gm)
    assert "already" in gm.is_refused("homebrew:import", gm.campaign.id, pack=upload(CLINIC))["message"]
    receipt = bring_in(gm, CLINIC.replace(b"9000", b"7777"))

    assert receipt["text"].endswith("1 replaced")
    assert (Homebrew.objects.count(), Threat.objects.count()) == (7, 1)
    assert "7,777¥" in gm.reads("dossiers:rules", gm.campaign.id)
    gm.undo(receipt)
    assert "9,000¥" in gm.reads("dossiers:rules", gm.campaign.id)


def test_players_find_the_entries_and_nothing_of_the_threats(gm, owner):
    bring_in(gm)
    campaign = gm.campaign.id

    assert "+1 to Gut Check." in owner.reads("dossiers:rules", campaign)
    assert "Homebrew implant" in owner.reads("commons:search", campaign, q="adrenal")
    assert "Organ Thief" in gm.journal()
    assert "Organ Thief" not in owner.journal() + owner.reads("dossiers:rules", campaign)
    assert "cooler" not in owner.reads("commons:search", campaign, q="organ thief")
    assert b"Organ Thief" not in exported(gm, threats="false")


def test_a_players_search_hit_opens_the_rules_at_its_entry(gm, owner):
    bring_in(gm, CLINIC.replace(b"Adrenal Pump", b"Adrenal & Pump"))

    hits = owner.reads("commons:search", gm.campaign.id, q="adrenal")
    address = re.search(r'href="([^"]*find=[^"]*)"', hits)[1]

    assert 'type="search" value="Adrenal &amp; Pump"' in owner.client.get(address).text


def test_one_campaigns_homebrew_is_not_anothers(gm):
    bring_in(gm)
    other = elsewhere(gm)

    assert "Adrenal Pump" in gm.reads("dossiers:rules", gm.campaign.id)
    assert "Adrenal Pump" not in other.reads("dossiers:rules", other.campaign.id)


def test_a_sheets_page_follows_each_change_to_a_house_move(gm, owner, runner):
    def page():
        return owner.reads("dossiers:sheet", runner.id)

    assert "Lie Low" not in page()
    bring_in(gm, b"{game: sixth-world, moves: [{id: lie-low, name: Lie Low, source: core, roll: sharp}]}")
    assert "Lie Low" in page()
    move = row("Lie Low")
    gm.does("homebrew:command", move, "edit", path="name", base="Lie Low", value="Go Dark")
    assert "Go Dark" in page()
    deleted = gm.does("homebrew:delete", move)
    assert "Read Go Dark" not in page()
    gm.undo(deleted)
    assert "Read Go Dark" in page()


def test_undo_takes_back_one_change_to_an_effect(gm):
    bring_in(gm)
    pump = row("Adrenal Pump")
    raised = gm.does("homebrew:command", pump, "nudge", path="effects/#p0/add", by=2)
    gm.does("homebrew:command", pump, "choose", path="effects/#p0/moves", answer="recall")
    gm.undo(raised)

    assert "+1 to Gut Check or Recall." in gm.reads("homebrew:entry", pump)


def test_each_step_of_creation_with_a_homebrew_archetype_can_be_undone(gm):
    bring_in(gm)
    gm.does("dossiers:create", gm.campaign.id, way="guided")
    draft = gm.campaign.dossiers.get()
    before = sheet_of(draft)
    receipts = [gm.command(draft, "set-archetype", archetype="night-doc")]
    receipts += [gm.command(draft, command) for command in ("fill-in", "finish")]

    assert [gm.undo(receipt).status_code for receipt in reversed(receipts)] == [204] * 3
    assert sheet_of(draft).model_copy(update={"kept": None}) == before


@pytest.mark.parametrize(
    "changed",
    [b"    miss: {text: They die., picks: 1}\n    weak:", b"    miss:"],
    ids=["an outcome is added", "one is replaced"],
)
def test_tapping_the_archetype_again_can_be_undone_after_the_gm_changed_its_move(gm, changed):
    bring_in(gm)
    runner = gm.make_runner("Stitch", "night-doc")
    before = sheet_of(runner)
    bring_in(gm, CLINIC.replace(b"    weak:", changed))
    again = gm.command(runner, "set-archetype", archetype="night-doc")

    assert sheet_of(runner).moves[0].miss
    assert gm.undo(again).status_code == 204
    assert sheet_of(runner) == before


def test_a_runner_takes_their_homebrew_to_another_campaign_and_onto_paper(gm):
    bring_in(gm)
    runner = gm.make_runner("Stitch", "night-doc")
    gm.command(runner, "buy", ref="adrenal-pump", free=True)
    other = elsewhere(gm)
    gm.does("dossiers:move", runner.id, campaign=other.campaign.id)

    assert sheet_of(runner).archetype == "night-doc"
    assert runner.campaign == other.campaign
    pdf = Pdf(other, runner)
    assert all(words in pdf for words in ("Night Doc", "Triage", "Adrenal Pump", "+1 to Gut Check."))


def test_a_homebrew_archetype_prints_as_a_playbook(gm, owner):
    bring_in(gm)
    pdf = Printed(owner, "playbooks", playbook="Night Doc")

    wanted = ("Triage", "Bedside Manner", "Bone Saw", "Lead Apron", "stained hands", "burning clinic", "300¥")
    assert [words for words in wanted if words not in pdf] == []


def test_homebrew_costs_no_query_and_is_checked_once_for_each_change(gm, owner, runner, monkeypatch):
    def queries():
        with statements() as sent:
            owner.does("dossiers:command", runner.id, "mark", what="xp", by=1, at=f"/dossiers/{runner.id}/")
            owner.reads("dossiers:sheet", runner.id)
        return [sql for sql in sent if "dossiers_homebrew" in sql]

    assert queries() == []
    bring_in(gm)
    assert len(queries()) == 1
    monkeypatch.setattr(type(WORKSHOP), "catalogue", None)
    assert queries() == []


def test_the_barest_and_the_most_extreme_entries_show_and_print(gm):
    drains = [{"modify": number, "add": -20} for number in ("boxes", "karma", "essence", "armor")]
    kinds = [shelf.part for kind, shelf in WORKSHOP.shelves.items() if kind not in ("archetype", "move")]
    pack = {part: [{"id": f"bare-{part}", "name": f"Bare {part}"}] for part in kinds}
    pack["totems"][0]["effects"] = drains
    lists = [
        {"id": each, "label": each, "options": ["bare-decks"]} for each in ("deck", "vehicle", "spirits")
    ]
    pack["archetypes"] = [{"id": "nobody", "name": "Nobody"}, {"id": "odd", "name": "Odd", "choices": lists}]
    bring_in(gm, yaml.safe_dump(pack | {"game": "Sixth World"}).encode())
    runner = gm.make_runner("Husk", "nobody")
    for part in kinds:
        gm.command(runner, "buy", ref=f"bare-{part}", free=True)

    page, pdf = gm.reads("dossiers:sheet", runner.id), Pdf(gm, runner)
    assert all(f"Bare {part}" in page and f"Bare {part}" in pdf for part in kinds)
    assert all(name in Printed(gm, "playbooks", playbook=name) for name in ("Odd", "Nobody"))
