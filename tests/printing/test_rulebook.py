"""Blank playbooks and the moves reference, read back from the PDF."""

from random import Random

import pytest

from sixthworld.rules.sixth_world.catalogue import catalogue
from sixthworld.rules.table import Table
from tests.printing.reading import Printed, absent, on_both_papers, sentences
from tests.printing.runners import ARCHETYPES, GAME
from tests.thorough import a_few

BOOK = catalogue()


def on_offer(archetype):
    refs = [*archetype.gear, *(ref for choice in archetype.choices for ref in choice.options)]
    kinds = ["spell"] * archetype.spells + ["program"] * (archetype.id == "hacker")
    if chrome := archetype.cyberware:
        refs += chrome.options
        refs += ["smartlink", "flare-compensator"] * ("cybereyes" in chrome.options)
        kinds += ["implant"] * bool(chrome.budget)
    return [*(BOOK.gear[ref] for ref in refs), *BOOK.gear_of(*kinds)]


@on_both_papers
@pytest.mark.parametrize("archetype_id", a_few(ARCHETYPES, 3, seed=1))
def test_a_playbook_has_every_choice_of_creation_and_its_moves_in_full(owner, archetype_id, paper):
    archetype = BOOK.archetypes[archetype_id]
    pdf = Printed(owner, "playbooks", playbook=archetype.name, paper=paper)
    in_front = [
        *["Name", "Wounds", "Armor", "Essence", "Karma", "XP"],
        *(words for move in BOOK.moves_from(archetype_id) for words in sentences(move)),
        *(bond.text for bond in archetype.bonds),
    ]
    behind = [
        *(f"{each.name} {each.text}" for each in BOOK.metatypes.values()),
        *(words for move in BOOK.moves_from("metatype") for words in sentences(move)),
        *(phrase for row in archetype.look.values() for phrase in row),
        *(words for gear in on_offer(archetype) for words in (gear.name, gear.damage, gear.text)),
        *archetype.contacts.options,
        *archetype.codes,
        *["Spend 4 points", f"3d6 × {archetype.funds}¥"],
    ]
    assert absent(in_front, pdf.pages[0]) == []
    assert absent(behind, pdf) == []
    assert len(pdf.pages) == 2


@pytest.mark.parametrize(
    ("name", "moves"),
    [("Shaman", ["enthrall"]), ("Hacker", ["patch"]), ("Rigger", ["sentry"]), ("Mage", ["imbue-focus"])],
)
def test_a_playbook_has_the_moves_that_its_gear_and_magic_bring(owner, name, moves):
    wanted = [words for move in moves for words in sentences(BOOK.moves[move])]
    assert absent(wanted, Printed(owner, "playbooks", playbook=name)) == []
    assert absent(wanted, Printed(owner, "playbooks", playbook="Face"))


@on_both_papers
def test_in_one_file_each_playbook_starts_a_leaf_and_counts_its_own_pages(owner, paper):
    pdf = Printed(owner, "playbooks", paper=paper)
    starts = {pdf.footers[index]: index for index, page in enumerate(pdf.pages) if "Page 1 of" in page}
    assert list(starts) == [f"{each.name} playbook" for each in BOOK.archetypes.values()]
    assert all(index % 2 == 0 for index in starts.values())
    assert len(pdf.pages) == 2 * len(starts)


def test_a_playbooks_tracks_follow_the_campaigns_settings():
    def xp_boxes(settings):
        table = Table("blank", {"blank": GAME.blank()}, None, Random(0), settings=settings)
        return next(each.size for each in GAME.playbooks(table)["Face"].summary.vitals if each.label == "XP")

    assert (xp_boxes({}), xp_boxes({"quick-xp": True})) == (10, 5)


def test_an_unknown_playbook_is_refused_with_the_choices(owner):
    response = owner.get("paper:pdf", owner.campaign.id, "playbooks", playbook="Bard")
    assert response.status_code == 422
    assert "Choose one of these playbooks: Adept, Ex-Cop" in response.text


@on_both_papers
@pytest.mark.parametrize("house_rules", [False, True])
def test_the_moves_reference_is_one_leaf_with_every_move_and_the_rules_of_harm(gm, paper, house_rules):
    for setting in GAME.settings if house_rules else ():
        gm.does("campaigns:setting", gm.campaign.id, setting=setting.id, on=True)
    pdf = Printed(gm, "moves", paper=paper)
    harm = ("armor", "wounds-and-stun", "major-trauma", "bleeding-out-and-death", "healing")
    moves = [words for move in BOOK.moves_from("core", "secondary") for words in sentences(move)]
    assert len(pdf.pages) == 2
    assert absent([*moves, *(BOOK.primer[each].text for each in harm), "Gut Check 2d6 + Steady"], pdf) == []
    assert ("XP: 5 an Advance" in pdf) == house_rules
