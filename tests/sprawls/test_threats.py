import re

import pytest

from sixthworld.campaigns.history import LOG_SIZE
from sprawls.models import GameSession, Node, Threat
from tests.cast import sheet_of, write_on


def add(gm, ref="ghoul", **form):
    gm.does("threats:add", gm.campaign.id, ref=ref, **{"scene": True, **form})
    return Threat.objects.latest("created_at")


def names():
    return [threat.name for threat in Threat.objects.filter(binned_at=None).order_by("created_at")]


def harm(threat):
    threat.refresh_from_db()
    return threat.seen.harm


@pytest.fixture
def hit(owner, runner):
    """The id of a strong hit with a katana, whose damage is yet to be dealt."""
    owner.command(runner, "buy", ref="katana", free=True)
    return owner.command(runner, "roll", move="rock-and-roll", faces="6 6")["card"]


def test_several_join_the_scene_at_once_each_with_its_own_wounds(gm):
    last = add(gm, "goblin", count=3, shown=True)
    gm.does("threats:command", last.id, "mark", what="harm", by=2)

    assert names() == ["Goblin", "Goblin 2", "Goblin 3"]
    assert [harm(threat) for threat in Threat.objects.order_by("created_at")] == [0, 0, 2]


def test_a_number_never_tells_players_of_a_hidden_twin(gm, owner):
    third = add(gm, "goblin", count=3)
    gm.does("threats:reveal", gm.campaign.id, third.id)
    assert re.findall(r"Goblin[ \d]*", owner.journal()) == ["Goblin"]

    gm.does("threats:reveal-all", gm.campaign.id)
    assert sorted(names()) == ["Goblin", "Goblin 2", "Goblin 3"]


def test_a_players_damage_reaches_a_threat_and_undoes(gm, owner, runner, hit):
    croc = add(gm, "afanc", shown=True)
    dealt = owner.command(runner, "deal", roll=hit, foe=croc.id, faces="3 5")
    assert harm(croc) == 3
    assert "5 − 2 armor" in gm.journal()
    assert "armor" not in owner.journal()

    assert owner.undo(dealt).status_code == 204
    assert harm(croc) == 0


def test_a_hidden_threat_is_no_target(gm, owner, runner, hit):
    lurker = add(gm)
    assert "Ghoul" not in owner.reads("dossiers:drawer", runner.id, "damage", roll=hit)
    refusals = [
        owner.is_refused("dossiers:command", runner.id, "deal", roll=hit, foe=foe)
        for foe in (lurker.id, "none")
    ]

    assert refusals[0] == refusals[1]
    assert harm(lurker) == 0


def test_a_mobs_attack_adds_one_for_each_that_joins_in_and_raises_the_gut_check(gm, owner, runner):
    ghoul = add(gm, shown=True)
    add(gm, "goblin", count=4, shown=True)
    mob = [threat.id for threat in Threat.objects.all()]
    offered = gm.reads("threats:assault", mob[-1], **{"mob[]": mob})
    first = re.search(r'name="attack" value="([^"]+)" checked', offered)[1]
    assert first.startswith(ghoul.id)

    gm.does("threats:attack", gm.campaign.id, attack=first, runner=runner.id, faces="1 2", **{"mob[]": mob})
    assert sheet_of(runner).wounds == 2 + 4
    assert "Roll Gut Check" in owner.reads("dossiers:sheet", runner.id)


def test_a_hidden_threat_attacks_unnamed_and_never_in_a_mob(gm, owner, runner):
    goblin, ghoul = add(gm, "goblin", shown=True), add(gm)
    for leader, other in ((goblin, ghoul), (ghoul, goblin)):
        assert other.id not in gm.reads("threats:assault", leader.id)
        form = {"attack": f"{leader.id}/a0", "runner": runner.id, "mob[]": [other.id]}
        assert "Reveal" in gm.is_refused("threats:attack", gm.campaign.id, **form)["message"]

    gm.does("threats:attack", gm.campaign.id, attack=f"{ghoul.id}/a0", runner=runner.id, faces="1 2")
    assert sheet_of(runner).wounds == 2
    assert "Ghoul" in gm.journal()
    assert "Ghoul" not in owner.journal()


def test_ic_neither_joins_a_ghoul_nor_feels_a_katana(gm, owner, runner, hit):
    ghoul, blaster = add(gm, shown=True), add(gm, "blaster", shown=True)

    assert blaster.id not in gm.reads("threats:assault", ghoul.id)
    assert (
        "out of reach"
        in owner.is_refused("dossiers:command", runner.id, "deal", roll=hit, foe=blaster.id)["message"]
    )


def test_an_edited_copy_is_the_gms_own_and_leaves_the_bestiary_alone(gm):
    own = add(gm, scene=False)
    gm.does("threats:command", own.id, "edit", path="name", base="Ghoul", value="Mother Teeth")
    gm.does("threats:command", own.id, "nudge", path="wounds", by=5)
    assert (
        "plain dice"
        in gm.is_refused("threats:command", own.id, "edit", path="attacks/#a0/damage", value="sr4 9")[
            "message"
        ]
    )

    copy, plain = add(gm, "", like=own.id), add(gm)
    assert (copy.name, copy.seen.toughness) == ("Mother Teeth", plain.seen.toughness + 5)


def test_players_hear_nothing_of_a_revealed_threats_statistics(gm, owner):
    ghoul = add(gm, shown=True)
    cursor = owner.viewer.cursor
    gm.does("threats:command", ghoul.id, "nudge", path="armor", by=3)
    gm.does("threats:command", ghoul.id, "edit", path="instinct", value="To betray Kestrel")
    gm.does("secrets:text", "threat", ghoul.id, "notes", value="It was Moth's brother")

    assert owner.viewer.cursor == cursor


def test_the_clock_expires_what_it_should_on_every_sheet_and_undoes(gm, owner, teammate, runner, crewmate):
    owner.command(runner, "add-effect", sort="ongoing", lasts="scene", name="Cover")
    teammate.command(crewmate, "add-effect", sort="ongoing", lasts="minutes", minutes=30, name="Jazz")
    fallen, _ = add(gm), add(gm, "afanc")
    gm.does("threats:command", fallen.id, "mark", what="harm", by=20)

    def boons():
        return [boon.name for each in (runner, crewmate) for boon in sheet_of(each).actives]

    gm.does("screen:clock", gm.campaign.id, what="minutes", minutes=29)
    assert boons() == ["Cover", "Jazz"]
    ended = gm.does("screen:clock", gm.campaign.id, what="end-scene")
    assert (boons(), names()) == (["Jazz"], ["Afanc"])
    gm.undo(ended)
    gm.does("screen:clock", gm.campaign.id, what="minutes", minutes=1)
    assert (boons(), names()) == (["Cover"], ["Ghoul", "Afanc"])

    gm.does("screen:clock", gm.campaign.id, what="start-session")
    assert (boons(), GameSession.objects.get().title) == ([], "Session 1")


def test_the_diagram_points_from_debtor_to_creditor(gm, owner, teammate, runner, crewmate):
    owner.command(runner, "add-bond", kind="debt", runner=crewmate.id)
    teammate.command(crewmate, "add-bond", kind="favor", runner=runner.id)
    drawer = gm.reads("screen:debts", gm.campaign.id)

    assert drawer.count("<b>Tin Lily</b> owes <b>Kestrel</b>") == 2
    assert (drawer.count('class="owes"'), "×2" in drawer) == (1, True)


def test_a_fight_stays_in_the_players_log_after_the_scene_is_cleared(gm, owner):
    add(gm, "ghoul", shown=True)
    gm.does("screen:clock", gm.campaign.id, what="clear-scene")

    assert names() == []
    assert "entered the scene" in owner.reads("campaigns:log", gm.campaign.id)


def test_clearing_the_scene_sends_a_guard_back_to_its_node(gm):
    gm.does("maps:create", gm.campaign.id, style="matrix", starter="office")
    node = Node.objects.latest("created_at")
    guard = add(gm, "blaster", scene=False, node=node.id)
    gm.does("threats:send-in", gm.campaign.id, node=node.id)
    gm.does("screen:clock", gm.campaign.id, what="clear-scene")

    guard.refresh_from_db()
    assert (guard.in_scene, guard.binned) == (False, False)


def test_only_the_gm_tells_hidden_twins_apart_by_a_letter(gm, owner):
    add(gm, "goblin")
    third = add(gm, "goblin", count=2)
    assert sorted(threat.title for threat in Threat.objects.all()) == ["Goblin", "Goblin B", "Goblin C"]

    revealed = gm.does("threats:reveal", gm.campaign.id, third.id)
    assert "Goblin C" not in owner.journal() + owner.reads("table", gm.campaign.id)
    gm.undo(revealed)
    assert Threat.objects.get(id=third.id).title == "Goblin C"


def test_damage_can_still_be_dealt_after_the_enemy_has_struck_back(gm, owner, runner, hit):
    ghoul = add(gm, shown=True)
    gm.does("threats:attack", gm.campaign.id, attack=f"{ghoul.id}/a0", runner=runner.id, faces="1 2")
    assert "Deal 2d6b" in owner.reads("dossiers:sheet", runner.id)

    owner.command(runner, "deal", roll=hit, foe=ghoul.id, faces="3 5")
    assert "Deal 2d6b" not in owner.reads("dossiers:sheet", runner.id)


def test_the_gms_attack_takes_the_offered_hit_off_the_card_until_it_is_undone(gm, owner, runner):
    owner.command(runner, "buy", ref="katana", free=True)
    owner.command(runner, "roll", move="rock-and-roll", faces="4 4")
    assert "Take a hit" in owner.reads("campaigns:log", gm.campaign.id)

    attack = gm.does(
        "threats:attack", gm.campaign.id, attack=f"{add(gm).id}/a0", runner=runner.id, faces="1 2"
    )
    log = owner.reads("campaigns:log", gm.campaign.id)
    assert ("Take a hit" in log, "Deal 2d6b" in log) == (False, True)

    gm.undo(attack)
    assert "Take a hit" in owner.reads("campaigns:log", gm.campaign.id)


def test_healing_can_still_be_rolled_after_the_medic_has_been_attacked(gm, owner, crewmate):
    doc = owner.make_runner("Stitch", "street-doc")
    owner.command(doc, "buy", ref="medkit", free=True)
    write_on(crewmate, lethal=4)
    healing = owner.command(doc, "roll", move="combat-medic", target=crewmate.id, faces="6 6")["card"]
    gm.does("threats:attack", gm.campaign.id, attack=f"{add(gm).id}/a0", runner=doc.id, faces="1 2")
    assert "Roll 2d4b" in owner.reads("campaigns:log", gm.campaign.id)

    owner.command(doc, "side-dice", roll=healing, faces="1 3")
    assert sheet_of(crewmate).wounds == 1
    assert "Roll 2d4b" not in owner.reads("campaigns:log", gm.campaign.id)


def test_damage_that_has_left_the_log_is_dealt_from_the_earlier_rolls(gm, owner, teammate, hit):
    for _ in range(LOG_SIZE):
        gm.does("dice:roll", gm.campaign.id, notation="1d6")

    log = owner.reads("campaigns:log", gm.campaign.id)
    assert ("Deal 2d6b" in log, "Earlier rolls" in log) == (False, True)
    assert "Deal 2d6b" in owner.reads("dice:page", gm.campaign.id)
    assert "Deal 2d6b" not in teammate.reads("dice:page", gm.campaign.id)


def test_an_attack_that_armor_stops_says_so(gm, owner, runner):
    owner.command(runner, "buy", ref="lined-coat", free=True)
    gm.does("threats:attack", gm.campaign.id, attack=f"{add(gm).id}/a0", runner=runner.id, faces="1 2")
    assert "Nothing gets through to Tin Lily: 2 − 2 armor." in owner.reads("dossiers:sheet", runner.id)


def test_the_dead_are_not_offered_to_an_attack(gm, runner, crewmate):
    write_on(runner, lethal=14, condition="dead")
    offered = gm.reads("threats:assault", add(gm).id)
    assert re.findall(r">Hit ([\w ]+)<", offered) == ["Kestrel"]


def test_a_packs_habits_move_to_one_that_still_stands(gm):
    add(gm, "goblin", count=2, shown=True)
    first = Threat.objects.earliest("created_at")
    gm.does("threats:command", first.id, "mark", what="harm", by=first.seen.toughness)
    cards = re.findall(r'<article id="threat-.*?</article>', gm.reads("screen:page", gm.campaign.id), re.S)
    assert ["Instinct" in card for card in cards] == [False, True]
