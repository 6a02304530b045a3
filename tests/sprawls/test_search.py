"""The one search."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sixthworld.campaigns.models import Member
from sprawls.models import GameSession
from sprawls.queries.search import search
from sprawls.queries.search_text import plain, snippet, words_of
from tests.sprawls.revealing import plant, reveal

KINDS = {"headline", "person", "threat", "map", "node", "run", "peril", "district"}


def text(pieces):
    return "".join(piece.text for piece in pieces)


def hits(person, query):
    return search(person.viewer, query).hits


def titles(person, query):
    return [text(hit.title) for hit in hits(person, query)]


def audiences(person, word):
    return {text(hit.title).removeprefix(f"{word}-"): hit.audience for hit in hits(person, f"{word}-")}


def test_what_is_hidden_is_found_only_by_the_gm_and_is_marked(gm, owner):
    planted = plant(gm, "Quill")
    assert audiences(gm, "Quill") == dict.fromkeys(KINDS, "gms")
    assert "Nothing matches" in owner.reads("commons:search", gm.campaign.id, q="quill-")

    reveal(gm, planted)
    assert audiences(gm, "Quill") == audiences(owner, "Quill") == dict.fromkeys(KINDS, "table")


def test_every_hit_leads_to_a_page_that_shows_it_to_that_viewer(gm, owner):
    reveal(gm, plant(gm, "Quill"))
    for person in (gm, owner):
        for hit in hits(person, "quill-"):
            path, _, anchor = hit.address.partition("#")
            page = person.client.get(path).text
            assert text(hit.title) in page
            assert not anchor or f'id="{anchor}"' in page


def test_gm_notes_on_revealed_things_neither_show_nor_help_a_players_search(gm, owner):
    planted = reveal(gm, plant(gm, "Quill"))
    for kind, secret_id in planted.secrets.items():
        gm.does("secrets:text", kind, secret_id, "notes", value="Xyzzy")
    gm.does("sprawls:district-text", planted.district, "notes", value="Xyzzy")
    gm.does("sprawls:peril-text", planted.peril, "outcome", value="Xyzzy")

    assert [[each.secret for each in hit.snippets] for hit in hits(gm, "quill xyzzy")] == [[True]] * 7
    assert hits(owner, "xyzzy") == hits(owner, "quill xyzzy") == []
    assert "Xyzzy" not in owner.reads("commons:search", gm.campaign.id, q="quill")


def test_what_was_deleted_with_its_sprawl_or_map_is_not_found(gm):
    planted = plant(gm, "Quill")
    gm.does("sprawls:delete-sprawl", planted.sprawl)
    gm.does("secrets:delete", "map", planted.secrets["map"])
    assert audiences(gm, "Quill").keys() == {"person", "threat", "run"}


def test_a_sessions_draft_is_the_gms_until_it_is_the_recap(gm, owner):
    texts = {"shared_notes": "ferry", "recap": "bells", "draft": "traitor", "notes": "ambush"}
    GameSession.objects.create(campaign=gm.campaign, number=3, first_sequence=1, **texts)

    assert [titles(gm, word) for word in texts.values()] == [["Session 3"]] * 4
    assert [titles(owner, word) for word in texts.values()] == [["Session 3"], ["Session 3"], [], []]


def test_a_dossier_is_found_by_its_notes_gear_and_contacts(owner, teammate, runner):
    owner.command(runner, "edit", path="notes", value="The ferry leaves at dawn.")
    owner.command(runner, "add-contact", name="Arms dealer", notes="Yevgenia")
    owner.command(runner, "buy", ref="katana", free=True)

    found = [hits(teammate, word)[0].address for word in ("lily", "ferry", "katana", "yevgenia")]
    assert found == [f"/dossiers/{runner.id}/{tab}" for tab in ("", "#notes", "#loadout", "#people")]


def test_a_private_note_is_found_by_its_author_alone(gm, owner, teammate, runner):
    owner.does("dossiers:private-note", runner.id, value="I took the money.")
    assert [hit.audience for hit in hits(owner, "took money")] == ["private"]
    assert hits(gm, "took money") == hits(teammate, "took money") == []

    gm.post("campaigns:view-as", gm.campaign.id, member=Member.objects.get(user=owner.user).id)
    assert gm.viewer.borrowed
    assert hits(gm, "took money") == []


@pytest.mark.parametrize(
    ("name", "typed"),
    [
        ("Źmija", "zmija"),
        ("Zmija", "ŹMIJA"),
        ("義善", "善"),
        ("O'Neil / <Ghost>", "O'Neil / <Ghost>"),
        ("O’Neil", "o'neil"),
        ("Łukasz Straße", "strasse lukasz"),
        ("ОЛЁНА", "олена"),
        ("Ｇｈｏｓｔ", "ghost"),
        ("100% (.*)", "(.*)"),
    ],
)
def test_case_accents_and_script_do_not_matter(gm, name, typed):
    for each in (name, "Somebody else"):
        gm.does("people:add", gm.campaign.id, name=each)
    assert titles(gm, typed) == [name]


def test_a_name_stays_text_on_the_page(gm):
    gm.does("people:add", gm.campaign.id, name="O'Neil / <Ghost>")
    page = gm.reads("commons:search", gm.campaign.id, q="<ghost>")
    assert "<mark>&lt;Ghost&gt;</mark>" in page
    assert "<ghost>" not in page.lower()


def test_names_come_before_mentions_and_a_long_list_is_cut(gm):
    for number in range(50):
        gm.does("people:add", gm.campaign.id, name=f"Agent {number}", role="Works for Zed")
    gm.does("people:add", gm.campaign.id, name="Zed")

    results = search(gm.viewer, "zed")
    assert (text(results.hits[0].title), len(results.hits), results.count) == ("Zed", 50, 51)


def test_too_long_a_search_says_so_and_keeps_the_text(gm):
    page = gm.reads("commons:search", gm.campaign.id, q="x" * 401)
    assert "Keep this to 400 characters." in page
    assert "x" * 401 in page


def test_a_snippet_is_cut_round_the_match_as_it_was_written():
    pieces = snippet("ß" * 300 + " Źmija " + "y" * 300, {"zmija"})
    assert pieces == [("…", False), ("ß" * 49 + " ", False), ("Źmija", True), (" " + "y" * 114 + "…", False)]


@given(st.text(max_size=40), st.text(min_size=1, max_size=5), st.text(max_size=40))
def test_any_text_is_found_in_itself_and_marking_it_changes_nothing(before, typed, after):
    whole, words = before + typed + after, words_of(typed)
    if words:
        pieces = snippet(whole, words)
        assert text(pieces) == whole
        assert all(word in plain(whole) for word in words)
        assert any(piece.matches for piece in pieces)


def test_a_snippet_reads_as_its_page_does_and_not_as_markdown(gm):
    gm.does("journal:start", gm.campaign.id)
    notes = "## Leads\n- **Lily** robbed [R\\&D](https://example.org)\n- then *ran*"
    gm.does("journal:shared-notes", GameSession.objects.get().id, value=notes)
    [hit] = hits(gm, "r&d")
    assert text(hit.snippets[0].pieces) == "Leads · Lily robbed R&D · then ran"
