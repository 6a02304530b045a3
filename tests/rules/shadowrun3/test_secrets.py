"""What players may not learn of NPCs."""

from sixthworld.campaigns.history import visible_entries
from sixthworld.dice.models import Roll
from sixthworld.rules.blocks import Odds
from tests.cast import Person
from tests.rules.shadowrun3.test_tracker import tracker, up
from tests.screens import within


def everything_read_by(crew, who):
    viewer, own = crew.viewer(who), crew.stage.ids[who]
    player = Person(viewer.campaign.members.get(user=viewer.user_id).user, viewer.campaign)
    pages = [player.reads(route, own) for route in ("dossiers:sheet", "dossiers:history")]
    pages += [
        player.reads(route, viewer.campaign.id) for route in ("table", "campaigns:history", "dice:page")
    ]
    return " ".join([*pages, str(crew.sheet(who).document())])


def test_a_hidden_npcs_attack_names_neither_it_nor_its_weapon(crew):
    crew.threat("Lurker", "company-man", shown=False)
    crew.do("Lurker", "attack", weapon="@Satchel charge", against="$Bob", faces="4 4 1 1")
    crew.do("Lurker", "reroll", roll="$roll", faces="4 1")
    assert "Something unseen attacks. 10S with 3 successes" in " ".join(
        f"{each.lead} {each.text}" for each in crew.play("Bob").notices
    )
    crew.do("Bob", "resist")
    seen = everything_read_by(crew, "Bob")
    crew.do("Bob", "settle")
    seen += everything_read_by(crew, "Bob") + repr(crew.drawer("Bob", "test", kind="opposed"))
    assert [word for word in ("Lurker", "Satchel", crew.stage.ids["Lurker"]) if word in seen] == []


def test_a_hidden_npcs_place_and_passes_change_nothing_that_a_player_sees(crew):
    crew.threat("Lurker", "company-man", shown=False)
    crew.do("Bob", "initiative", faces="3")

    def seen():
        viewer = crew.viewer("Bob")
        return tracker(crew, "Bob"), visible_entries(viewer).count(), viewer.campaign.stamps["table"]

    before = seen()
    crew.do("Scene", "roll-for")
    assert up(crew) == ["Lurker"]
    crew.do("Scene", "next")
    assert (seen(), up(crew)) == (before, ["Bob"])


def test_a_hidden_npc_can_be_neither_attacked_nor_haggled_with(crew):
    crew.threat("Lurker", "fixer", shown=False)
    refusal = crew.refusal("Johnny", "attack", weapon="@Heavy pistol", against="$Lurker")
    assert refusal == crew.refusal("Johnny", "attack", weapon="@Heavy pistol", against="no-such-id")
    assert "Reveal" in crew.refusal("Lurker", "haggle", against="$Bob", price=5)


def test_a_revealed_npcs_figures_stay_off_cards_drawers_and_the_log(crew):
    crew.threat("Fixer", "fixer")
    crew.set("Fixer", intelligence=37)
    drawer = crew.drawer("Bob", "haggle", against="$Fixer")
    crew.do("Bob", "haggle", against="$Fixer", price=100, faces="2 2 2")
    crew.do("Fixer", "answer", extra=1, karma_dice=1)
    crew.do("Fixer", "refresh", what="pools")
    crew.do("Fixer", "karma", way="earn", amount=4321)
    drawers = [drawer, crew.drawer("Bob", "reroll", roll="$roll")]

    assert list(within(drawers, Odds)) == []
    assert "TN 37" not in repr(drawers)
    assert {roll.notation for roll in Roll.objects.all()} == {"3d6", "8d6"}
    seen = everything_read_by(crew, "Bob")
    assert [words for words in ("TN 37", "Negotiation 6", "4,321", "bought 1 die") if words in seen] == []
