"""The table page."""

import re

from sixthworld.campaigns.queries import shelf_of
from tests.sprawls.revealing import plant, reveal
from tests.statements import statements

IN_ORDER = ["threat", "headline", "run", "map", "district", "person"]


def shown(person, word):
    """Leaves out the log, where the GM also reads of hidden things."""
    page = person.reads("table", person.campaign.id).split('class="log-column"')[0]
    return re.findall(rf"{word}-(\w+)", page)


def queries(person, campaign_id):
    with statements() as sent:
        person.reads("table", campaign_id)
    return sent


def test_players_and_the_gm_see_what_has_been_revealed_and_no_more(gm, owner):
    planted = plant(gm, "Quill")
    assert shown(owner, "Quill") == shown(gm, "Quill") == []

    reveal(gm, planted)
    assert shown(owner, "Quill") == shown(gm, "Quill") == IN_ORDER


def test_hiding_a_sprawl_takes_its_places_and_headlines_off_the_table(gm, owner):
    gm.does("sprawls:show-sprawl", reveal(gm, plant(gm, "Quill")).sprawl, shown=False)
    assert shown(owner, "Quill") == ["threat", "run", "map", "person"]


def test_a_newcomer_finds_making_or_claiming_a_runner_before_the_scene(gm, owner):
    reveal(gm, plant(gm, "Quill"))
    gm.does("dossiers:create", gm.campaign.id, way="random", ready_made=True)

    page = owner.reads("table", gm.campaign.id)
    assert page.index("Ready to claim") < page.index("Make one for me") < page.index("Quill-threat")


def test_the_queries_do_not_grow_with_the_world(gm, owner):
    reveal(gm, plant(gm, "One"))
    few = len(queries(owner, gm.campaign.id))
    reveal(gm, plant(gm, "Two"))
    assert len(queries(owner, gm.campaign.id)) == few


def test_a_shelf_asks_nothing_about_the_world(gm, owner):
    assert any("sprawls_" in sql for sql in queries(owner, gm.campaign.id))
    assert not any("sprawls_" in sql for sql in queries(owner, shelf_of(owner.user.id).id))
