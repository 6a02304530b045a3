"""The GM's people, and the names at hand."""

import re
from html import unescape
from random import Random

from sixthworld.rules.names import pools, suggestions
from sprawls.actions import secrets
from sprawls.models import Person
from tests.sprawls.world import add_peril, fresh, new_sprawl, undone


def add_person(gm, name, **form):
    gm.does("people:add", gm.campaign.id, name=name, **form)
    return Person.objects.get(name=name)


def offered(drawer):
    return [unescape(name) for name in re.findall(r'aria-label="Keep ([^"]+)"', drawer)]


def test_a_person_starts_hidden_and_revealing_shows_neither_notes_nor_ties(gm, owner, peril):
    person = add_person(gm, "Auntie Wen", role="Fixer", description="Sells noodles.", peril=peril.id)
    gm.does("secrets:text", "person", person.id, "notes", value="An informer.")
    assert "Auntie Wen" not in owner.reads("table", gm.campaign.id) + owner.journal()

    gm.does("secrets:show", "person", person.id, shown=True)
    gm.does("people:tie", person.id, to="peril", choice="")
    gm.does("people:tie", person.id, to="peril", choice=peril.id)
    seen = owner.reads("table", gm.campaign.id) + owner.journal()
    assert all(text in seen for text in ("Auntie Wen", "Fixer", "Sells noodles."))
    assert not any(text in seen for text in ("informer", "Drowned Choir", "belongs to"))
    assert "An informer." in gm.reads("people:person", person.id)


def test_a_perils_page_lists_its_own_people(gm, peril):
    add_person(gm, "The Cantor", peril=peril.id)
    add_person(gm, "A bystander")
    gm.does("secrets:delete", "person", add_person(gm, "The late deacon", peril=peril.id).id)

    page = gm.reads("sprawls:peril", peril.id)
    assert "The Cantor" in page
    assert "A bystander" not in page
    assert "The late deacon" not in page


def test_a_tie_can_be_undone_and_outlasts_an_undone_deletion(gm, district):
    person = add_person(gm, "Źmija")
    undone(gm, gm.does("people:tie", person.id, to="district", choice=district.id))
    assert fresh(person).district is None

    gm.does("people:tie", person.id, to="district", choice=district.id)
    deletion = gm.does("sprawls:delete-district", district.id)
    assert "Canal Ward" not in gm.reads("people:index", gm.campaign.id)
    undone(gm, deletion)
    assert "Canal Ward" in gm.reads("people:index", gm.campaign.id)


def test_a_person_cannot_belong_to_another_campaigns_peril(gm, stranger):
    stranger.campaign = stranger.user.memberships.get().campaign
    foreign = add_peril(stranger, new_sprawl(stranger, way="random"), "Theirs")

    refusal = gm.is_refused("people:add", gm.campaign.id, name="Spy", peril=foreign.id)
    assert refusal["message"] == "That peril is no longer in this campaign. Pick another."
    assert not Person.objects.exists()


def test_a_person_needs_a_name_and_room(gm, monkeypatch):
    assert gm.is_refused("people:add", gm.campaign.id, name=" ")["field"] == "name"
    monkeypatch.setattr(secrets, "LIMIT", 1)
    add_person(gm, "One")
    assert "Delete some first" in gm.is_refused("people:add", gm.campaign.id, name="Two")["message"]


def test_names_stay_put_while_one_is_kept(gm):
    first = gm.reads("people:names", gm.campaign.id)
    kept, *others = offered(first)
    person = add_person(gm, kept)

    again = gm.reads("people:names", gm.campaign.id, seed=re.search(r'name="seed" value="(\d+)"', first)[1])
    assert offered(again) == others
    assert f"/npcs/{person.id}/" in again


def test_each_sort_of_name_comes_from_its_own_pool():
    sorts = {sort.heading: set(sort.names) for sort in suggestions(Random(1))}

    assert len(set(pools()["roads"])) >= 60
    assert all(len(names) == 3 for names in sorts.values())
    for heading, pool in (("Streets", "roads"), ("Bars", "venues"), ("Corporations", "corporations")):
        assert sorts[heading] < set(pools()[pool])
