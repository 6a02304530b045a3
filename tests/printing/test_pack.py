"""The game-night pack, and the campaign's Print page."""

import re
from html import unescape

import pytest

from sixthworld.campaigns.models import Member
from sixthworld.rules.sixth_world.sheet import Item
from sprawls.models import Run
from tests.cast import write_on
from tests.printing.city import add, hide_secrets, threat
from tests.printing.reading import Pdf, Printed, absent, on_both_papers
from tests.printing.runners import ARCHETYPES, starting, veteran

DOCUMENTS = ("pack", "playbooks", "moves", "sprawl")


def view_as(gm, player):
    Member.objects.filter(user=gm.user).update(viewing_as=Member.objects.get(user=player.user))


@on_both_papers
def test_the_gms_pack_has_the_dossiers_the_crew_the_sprawl_and_the_threats(
    gm, runner, crewmate, sprawl, paper
):
    on_sheet, on_cards = hide_secrets(sprawl)
    pdf = Printed(gm, "pack", paper=paper)
    assert pdf.footers == [
        *["Tin Lily", "Tin Lily", "Kestrel", "Kestrel"],
        *["Crew summary", "Buffalo · GM only", "Threat cards · GM only"],
    ]
    crew, city, cards = pdf.pages[4:]
    assert absent(["Tin Lily", "played by Oksana", "Kestrel", "Wounds 0 / 8"], crew) == []
    assert absent(on_sheet, city) == []
    assert absent([*on_cards, "Wounds 3 / 8 Armor 4 Attack 1d6"], cards) == []
    assert pdf.reader.metadata.title == "Rust Belt Blues game-night pack"


@on_both_papers
def test_a_players_pack_is_drawn_the_same_whatever_is_hidden(gm, owner, runner, sprawl, paper):
    before = Printed(owner, "pack", paper=paper)
    hide_secrets(sprawl)
    for person in (gm, owner):
        person.does("dossiers:private-note", runner.id, value="SECRET-private")
    assert "SECRET-private" not in Printed(gm, "pack", private="true")
    view_as(gm, owner)
    prying = {"run": Run.objects.get().id, "version": "gm", "private": "true", "paper": paper}
    for person in (owner, gm):
        pdf = Printed(person, "pack", **prying)
        assert "SECRET" not in pdf
        assert pdf.drawing == before.drawing
    assert "Ghoul Wounds 3 / 8 Pale and quick." in before.pages[-1]


def test_a_dossier_in_the_pack_has_the_same_pages_as_alone_and_the_next_starts_a_leaf(owner, keep, crewmate):
    sheet = starting("rigger")
    sheet.notes = "\n".join(f"Line {number}." for number in range(60))
    alone, pack = Pdf(owner, keep(sheet)), Printed(owner, "pack")
    assert len(alone.pages) == 3
    assert [page.text for page in pack.pages[:3]] == [page.text for page in alone.pages]
    assert "Notes" in pack.pages[3]
    assert pack.footers[3:5] == [sheet.name, "Kestrel"]


def test_only_played_dossiers_are_in_the_pack(gm, owner, teammate, runner, crewmate):
    gm.does("dossiers:create", gm.campaign.id, way="random", ready_made=True)
    owner.does("dossiers:create", gm.campaign.id, way="guided")
    teammate.does("dossiers:retire", crewmate.id, retired=True)
    assert Printed(gm, "pack").footers == ["Tin Lily", "Tin Lily", "Crew summary"]


@on_both_papers
def test_a_crew_of_twelve_is_summed_up_on_one_page(owner, paper):
    sheets = [veteran(), starting("face", seed=1), *map(starting, ARCHETYPES)]
    for sheet in sheets:
        dossier = owner.make_runner("New")
        dossier.store(sheet)
        dossier.save()
    pdf = Printed(owner, "pack", paper=paper)
    assert pdf.footers.count("Crew summary") == 1
    assert absent([sheet.name for sheet in sheets], pdf.pages[-1]) == []
    assert all(index % 2 == 0 for index, page in enumerate(pdf.pages) if "Page 1 of" in page)


def test_the_crew_summary_says_who_owes_whom(owner, keep):
    sheet = starting("face")
    keep(sheet)
    debts = [f"{sheet.name} owes Kestrel", f"Moth owes {sheet.name}", "Moth still has my second-best pistol."]
    assert absent(debts, Printed(owner, "pack").pages[-1]) == []


def test_the_gm_chooses_the_run_whose_threats_get_cards(gm, sprawl):
    hide_secrets(sprawl)
    later = add(Run, gm.campaign, name="Next week")
    threat(gm.campaign, "Sniper", run=later)
    chosen, neither = Printed(gm, "pack", run=later.id), Printed(gm, "pack", run="")
    assert absent(["Sniper", "Ghoul", "SECRET-prepared"], chosen) == ["SECRET-prepared"]
    assert absent(["Sniper", "Ghoul", "SECRET-prepared"], neither) == ["Sniper", "SECRET-prepared"]
    assert gm.get("paper:pdf", gm.campaign.id, "pack", run="nothing").status_code == 404


@on_both_papers
def test_a_card_stays_on_one_page_unless_it_is_longer_than_one(gm, paper):
    essay = " ".join(f"word{number}" for number in range(1_500))
    for number in range(21):
        threat(gm.campaign, f"Ganger {number}:", notes=f"Last line {number}.", in_scene=True)
    threat(gm.campaign, "Dragon", notes=essay, foe={"wounds": 60}, in_scene=True)
    pdf = Printed(gm, "pack", paper=paper)
    for number in range(21):
        [page] = [page for page in pdf.pages if f"Ganger {number}:" in page]
        assert f"Last line {number}." in page
    assert essay in pdf


def test_clean_boxes_clear_the_wounds_of_runners_and_threats(gm, keep, sprawl):
    keep(starting("face").model_copy(update={"lethal": 5}))
    wounds = ["Wounds 5 / 8", "Wounds 3 / 8"]
    assert absent(wounds, Printed(gm, "pack")) == []
    assert absent(wounds, Printed(gm, "pack", boxes="clean")) == wounds


@pytest.mark.usefixtures("dry_press")
@pytest.mark.parametrize("document", DOCUMENTS)
def test_the_print_page_previews_and_offers_it_with_no_secret_for_a_player(owner, runner, sprawl, document):
    hide_secrets(sprawl)
    page = owner.reads("paper:index", owner.campaign.id, document=document)
    page += owner.reads("paper:proof", owner.campaign.id, document)
    previews = re.findall(r'<img class="a4" src="([^"]*)"', page)
    assert {owner.client.get(unescape(each))["Content-Type"] for each in previews} == {"image/png"}
    assert re.findall(r"print/(\w+)\.pdf", page) == list(DOCUMENTS)
    assert "SECRET" not in page
    assert "GM only" not in page


def test_the_download_carries_the_pages_choices(gm, sprawl):
    page = gm.reads("paper:index", gm.campaign.id, document="sprawl", version="handout")
    [address] = re.findall(r'href="([^"]*)" download>Download PDF', page)
    assert address == f"/campaigns/{gm.campaign.id}/print/sprawl.pdf?version=handout"


def test_the_two_print_pages_link_to_each_other(owner, runner):
    assert f'href="/campaigns/{owner.campaign.id}/print/"' in owner.reads("printing:page", runner.id)
    assert f'href="/dossiers/{runner.id}/print/"' in owner.reads("paper:index", owner.campaign.id)


def test_a_pack_that_is_too_long_leaves_the_page_offering_the_rest(owner, keep):
    tomes = [Item(id=f"i{n}", kind="supplies", name="Tome", text="word " * 9_000) for n in range(10)]
    keep(starting("face").model_copy(update={"items": tomes}))
    assert "too long to print" in owner.reads("paper:proof", owner.campaign.id, "pack")
    assert "print/moves.pdf" in owner.reads("paper:index", owner.campaign.id)


@pytest.mark.parametrize(("route", "more"), [("index", []), ("pdf", ["moves"]), ("preview", ["moves", 1])])
@pytest.mark.usefixtures("dry_press")
def test_a_stranger_finds_nothing(owner, stranger, route, more):
    answers = [each.get(f"paper:{route}", owner.campaign.id, *more) for each in (owner, stranger)]
    assert [answer.status_code for answer in answers] == [200, 404]


def test_the_dead_are_left_out_of_the_pack(gm, runner, crewmate):
    write_on(runner, lethal=14, condition="dead")
    pdf = Printed(gm, "pack")
    assert "Kestrel" in pdf
    assert "Tin Lily" not in pdf
