"""The three sprawl sheets, read back from the PDF."""

from itertools import product

from sixthworld.rules.sprawl.catalogue import catalogue
from sprawls.models import District, Sprawl
from tests.printing.city import add, hide_secrets
from tests.printing.reading import Printed, absent, on_both_papers

KNOWN = [
    *["Buffalo", "A lake port.", "Halcyon League", "The Ferrymen Doom 3", "Crisis. Havoc: riots"],
    *["1. Old Docks slum", "2. Neon Mile", "The ferries have stopped."],
]


@on_both_papers
def test_the_gms_sheet_has_every_secret_and_says_so(gm, sprawl, paper):
    markers, _ = hide_secrets(sprawl)
    pdf = Printed(gm, "sprawl", paper=paper)
    hidden = ["Magic Influence 2 SECRET-peril", "3. SECRET-district hidden", "Doom 4 · stalled"]
    assert absent([*markers, *hidden, *KNOWN], pdf) == []
    assert set(pdf.footers) == {"Buffalo · GM only"}


@on_both_papers
def test_the_handout_is_drawn_the_same_whatever_is_hidden_and_whoever_asks(gm, owner, sprawl, paper):
    before = Printed(owner, "sprawl", paper=paper)
    hide_secrets(sprawl)
    asked = [(gm, "handout"), (owner, "handout"), (owner, "gm")]
    for person, version in asked:
        assert Printed(person, "sprawl", version=version, paper=paper).drawing == before.drawing
    assert absent(KNOWN, before) == []
    assert before.footers == ["Buffalo · Players’ handout"]


def test_a_hidden_sprawl_has_no_handout_and_is_as_missing_to_a_player(gm, owner, sprawl):
    Sprawl.objects.update(shown=False)
    for sprawl_id in (sprawl.id, "nothing"):
        assert owner.get("paper:pdf", owner.campaign.id, "sprawl", sprawl=sprawl_id).status_code == 404
    assert "Players’ handout" not in gm.reads("paper:index", gm.campaign.id, document="sprawl")
    assert "Buffalo" not in Printed(gm, "sprawl", version="handout")
    assert "Buffalo" not in Printed(owner, "sprawl")


@on_both_papers
def test_the_blank_is_one_leaf_with_five_perils_and_the_lists_to_choose_from(owner, sprawl, paper):
    front, back = Printed(owner, "sprawl", version="blank", paper=paper).pages
    book = catalogue()
    assert absent(["Influences", "Man", "Magic", "Machine", "Peril 1", "Peril 5", "Doom"], front) == []
    assert absent([each.name for each in (*book.kinds, *book.crises, *book.district_tags)], back) == []
    assert "Buffalo" not in front


@on_both_papers
def test_a_full_map_and_long_notes_run_on_with_nothing_cut(gm, sprawl, paper):
    District.objects.all().delete()
    names = {spot: f"Ward {spot} of the long river bank" for spot in product(range(10), repeat=2)}
    for (column, row), name in names.items():
        add(District, gm.campaign, sprawl=sprawl, name=name, column=column, row=row)
    notes = " ".join(f"word{number}" for number in range(2_000))
    sprawl.perils.filter(name="Halcyon").update(notes=notes)
    assert absent([notes, *names.values()], Printed(gm, "sprawl", paper=paper)) == []
