"""A homebrew archetype in creation and in play, and what is left of homebrew once it has gone."""

import pytest

from sixthworld.rules.blocks import Option, Row
from sixthworld.rules.sixth_world.legality import warnings
from sixthworld.rules.sixth_world.screens.vitals import chips
from tests.homebrew.brewery import Brewery
from tests.rules.sixth_world.party import GAME, STRONG
from tests.screens import within


def labels(draft, step):
    return [option.label for option in within(GAME.wizard(draft.table, step), Option)]


def learnable(runner):
    runner.do("nudge", path="free_advances", by=1)
    return [row.name for row in within(runner.drawer("advance"), Row)]


def delete_everything(campaign):
    campaign.delete(*campaign.brews)


def move_to_a_campaign_that_uses_the_ids_otherwise(campaign):
    other = {
        "archetypes": [{"id": "night-doc", "name": "Impostor"}],
        "drugs": [{"id": "triage", "name": "X"}],
    }
    campaign.book = Brewery().take(other).book


def delete_the_archetype(campaign):
    campaign.delete("night-doc")


def strip_the_archetype(campaign):
    campaign.take({"archetypes": [{"id": "night-doc", "name": "Day Doc"}]})


upheavals = pytest.mark.parametrize(
    "upheaval",
    [
        delete_everything,
        delete_the_archetype,
        move_to_a_campaign_that_uses_the_ids_otherwise,
        strip_the_archetype,
    ],
)


@pytest.fixture
def draft(clinic):
    draft = clinic.draft("night-doc")
    draft.do("choose", slot="armor", option="lead-apron")
    draft.do("choose", slot="moves", option="bedside-manner")
    return draft


def test_creation_offers_its_lists_in_their_order(draft):
    assert "Night Doc" in labels(draft, "archetype")
    assert labels(draft, "identity")[-4:] == ["steady hands", "stained hands", "red eyes", "kind eyes"]
    assert labels(draft, "gear") == ["Lead Apron", "Lined Coat"]
    assert labels(draft, "moves") == ["Bedside Manner", "Cold Hands"]


@upheavals
def test_a_draft_is_finished_with_its_picks_whatever_happens_to_the_homebrew(clinic, draft, upheaval):
    upheaval(clinic)
    draft.do("fill-in")
    draft.do("finish")

    assert {item.name for item in draft.sheet.items} == {"Commlink", "Bone Saw", "Lead Apron"}
    assert [move.name for move in draft.sheet.moves] == ["Triage", "Bedside Manner"]
    assert draft.sheet.breaches == []


@upheavals
def test_a_runner_plays_and_advances_whatever_happens_to_the_homebrew(clinic, draft, upheaval):
    draft.do("finish")
    patient = clinic.runner(wounds=3)
    upheaval(clinic)

    assert draft.layout.summary.subtitle.startswith("Human Night Doc")
    assert ("awakened" in draft.runner.tags, draft.runner.armor.value) == (True, 3)
    assert draft.roll("seduce-manipulate").modifier == 2
    draft.roll("triage", STRONG, target=patient.id)
    assert patient.sheet.lethal == 1
    assert learnable(draft)[0] == "Cold Hands"


def test_choosing_the_archetype_again_brings_in_the_gms_changes(clinic, draft):
    strip_the_archetype(clinic)
    draft.do("set-archetype", archetype="night-doc")

    assert draft.runner.archetype.name == "Day Doc"


def test_a_draft_of_a_built_in_archetype_keeps_a_deleted_spell(brewery):
    spell = brewery.start("spell", "Zap")
    mage = brewery.draft("mage")
    mage.do("choose", slot="spells", option=spell.ref)
    delete_everything(brewery)
    mage.do("finish")

    assert [item.name for item in mage.sheet.items_of("spell")] == ["Zap"]
    assert mage.sheet.kept is None


@pytest.mark.parametrize(
    ("archetype", "kind", "step", "offered"),
    [
        ("shaman", "totem", "magic", True),
        ("shaman", "spirit", "magic", True),
        ("rigger", "drone", "gear", True),
        ("hacker", "deck", "gear", False),
    ],
)
def test_a_list_of_everything_of_a_kind_has_the_homebrew_too(brewery, archetype, kind, step, offered):
    brewery.start(kind, "Magpie")

    assert labels(brewery.draft(archetype), step).count("Magpie") == offered


def test_a_boons_chip_and_drawer_name_the_homebrew_move_that_it_is_for(clinic, draft):
    draft.do("finish")
    draft.do("add-effect", sort="forward", amount=1, scope="triage", name="Coffee")

    assert "Triage · Coffee" in [chip.text for chip in chips(draft.runner)]
    drawer = draft.drawer("effect", active=draft.sheet.actives[0].id)
    assert [row.name for row in within(drawer, Row)] == ["Triage"]


def test_an_archetype_does_without_what_was_deleted_from_under_it(clinic):
    clinic.delete("bone-saw", "lead-apron", "triage")
    draft = clinic.draft("night-doc")
    draft.do("fill-in")
    draft.do("finish")

    assert {item.name for item in draft.sheet.items} == {"Commlink", "Lined Coat"}
    assert Brewery().take(clinic.pack).pack == clinic.pack


def test_the_moves_of_a_deleted_archetype_are_open_to_everybody(clinic):
    clinic.delete("night-doc")

    assert "Triage" in learnable(clinic.runner("face"))


def test_a_copy_of_an_archetype_has_the_originals_moves_as_its_own(brewery):
    copy = brewery.start("archetype", like="mage")
    own = [move.id for move in brewery.book.moves_from("mage")]
    runner = brewery.runner(copy.ref, moves=own)

    assert len(runner.sheet.moves) == len(own) > 3
    assert warnings(runner.runner) == []


def test_two_archetypes_with_one_name_each_have_a_playbook(brewery):
    brewery.start("archetype", "Mage")

    assert {"Mage", "Mage 2"} <= GAME.playbooks(brewery.runner().table).keys()
