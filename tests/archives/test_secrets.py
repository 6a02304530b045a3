"""Who finds what in a file. tests/test_secrets.py also looks for its markers in each download."""

import json

import pytest

from sixthworld.rules.registry import GAMES
from sprawls.models import District, Node, Peril, Threat
from tests.api.bots import Bot
from tests.archives.carrying import campaign_file, character_file, join, new_gm
from tests.samples import sample
from tests.test_secrets import MARKER, Planter
from tests.world import newest


def plant(gm, world):
    planter = Planter(gm)
    for hide in (planter.hidden_city, planter.hidden_prep):
        hide(world)
    for place in ({}, {"run": world["run"]}, {"node": world["node"]}, {"scene": True}):
        gm.does("threats:add", world["campaign"], ref="ghoul", **place)
    return planter


def test_a_players_file_is_the_same_whatever_the_gm_does_in_secret(gm, owner, runner, world):
    gm.does("secrets:show", "run", world["run"], shown=True)
    before = owner.reads("archives:campaign", world["campaign"])

    planter = plant(gm, world)
    planter.write("sprawls:peril-text", [world["peril"]], "notes", "impulse", "people")
    planter.write("journal:text", [world["session"]], "notes")
    gm.does("runs:stake", world["run"], peril=newest(Peril))
    gm.does("maps:armor", world["node"])
    gm.does("maps:move", world["node"], column=3, row=19)
    District.objects.filter(id=world["district"]).update(column=9, row=9)  # as if to make room
    gm.does("dossiers:private-note", runner.id, value="Watch her.")
    owner.does("dice:roll", world["campaign"], notation="2d6", audience="gm")

    assert owner.reads("archives:campaign", world["campaign"]) == before


def test_a_players_file_counts_from_one_and_has_no_column_that_is_the_gms(gm, owner, world):
    plant(gm, world)
    gm.does("sprawls:reveal-peril", newest(Peril), level=1)
    gm.does("sprawls:doom", world["peril"], change="stall", reason="A bribe")
    gm.does("journal:start", world["campaign"])

    file = campaign_file(owner)

    assert [peril["id"] for peril in file["perils"]] == ["@peril-1", "@peril-2"]
    assert file["perils"][1].keys() <= {"id", "sprawl", "name", "reveal", "influence", "category"}
    assert file["threats"][0].keys() == {"id", "shown", "in_scene", "face"}
    assert {key for deed in file["history"] for line in deed["lines"] for key in line} == {
        *("about", "title", "summary", "quiet", "is_card")
    }
    for session in file["sessions"]:
        began = file["history"][session["first_sequence"] - 1]["lines"][-1]
        assert (began["title"], began["summary"]) == (f"Session {session['number']}", "began")


def test_a_full_column_of_districts_stays_on_the_map_of_a_players_file(gm, owner, world):
    District.objects.exclude(id=world["district"]).delete()
    District.objects.update(column=0, row=0)
    for row in range(10):
        District.objects.create(campaign=gm.campaign, sprawl_id=world["sprawl"], column=1, row=row, reveal=1)

    heir = new_gm(campaign_file(owner))

    assert sorted(heir.campaign.districts.filter(column=1).values_list("row", flat=True)) == list(range(10))


def test_private_notes_and_quiet_rolls_go_only_to_those_who_may_read_them(gm, owner, teammate, runner):
    for person in (gm, owner, teammate):
        name = person.user.username
        person.does("dossiers:private-note", runner.id, value=f"{name}-note")
        person.does("dice:roll", gm.campaign.id, notation="2d6", label=f"{name}-roll", audience="me")

    def found(person):
        text = json.dumps([campaign_file(person), character_file(person, runner)])
        text += person.reads("archives:rolls", gm.campaign.id)
        planted = (f"{name}-{what}" for name in ("Marlowe", "Oksana", "Devi") for what in ("note", "roll"))
        return {each for each in planted if each in text}

    assert found(owner) == {"Oksana-note", "Oksana-roll"}
    assert found(gm) == {"Marlowe-note", "Marlowe-roll", "Oksana-roll", "Devi-roll"}
    gm.does("campaigns:view-as", gm.campaign.id, member=gm.campaign.members.get(user=owner.user).id)
    assert found(gm) == {"Oksana-roll"}


def test_what_was_hidden_stays_hidden_from_the_new_players(gm, world):
    planter = plant(gm, world)
    planter.notes_on_the_revealed(world)

    heir = new_gm(campaign_file(gm))

    assert set(MARKER.findall(json.dumps(campaign_file(heir)))) == set(planter.planted)
    guest = join(heir.campaign)
    assert MARKER.findall(json.dumps(campaign_file(guest)) + guest.journal()) == []


def test_no_file_holds_a_link_that_lets_anybody_in(gm, world):
    text = gm.reads("archives:campaign", world["campaign"])

    assert "An invite link" in text
    assert [token for token in (world["token"], world["television_token"]) if token in text] == []


def test_a_player_gets_a_nodes_armor_but_not_where_its_guards_are_kept(gm, owner, world):
    gm.does("maps:armor", world["node"])
    gm.does("threats:add", world["campaign"], ref="goblin", node=world["node"])
    gm.does("threats:send-in", world["campaign"], node=world["node"])
    gm.does("threats:reveal-all", world["campaign"])

    heir = new_gm(campaign_file(owner))

    assert heir.campaign.threats.count() == 3
    assert Threat.objects.get(node__campaign=heir.campaign) == Node.objects.get(campaign=heir.campaign).armor


@pytest.mark.django_db
@pytest.mark.parametrize("game", [game for game in GAMES.values() if game.scenes], ids=lambda game: game.id)
def test_only_a_gm_gets_the_shared_scene(game):
    gm, player, *_ = sample(game)

    assert "scene" in campaign_file(gm)["campaign"]
    assert campaign_file(player)["campaign"].keys() <= {"id", "name", "settings"}


@pytest.mark.django_db
def test_a_hidden_threshold_changes_nothing_in_a_players_file_or_api_replies():
    gm, player, *_ = sample(GAMES["shadowrun4"])
    campaign, bots = gm.campaign, [Bot(player), Bot(gm, "table")]
    calls = [("scene", campaign.id), ("journal", campaign.id)]
    calls += [("dossier", dossier.id) for dossier in campaign.dossiers.all()]

    def read_at(threshold):
        campaign.refresh_from_db()
        [hidden] = [call for call in campaign.scene["calls"] if call["hidden"]]
        hidden["threshold"] = threshold
        campaign.save()
        replies = [bot.reads(*call) for bot in bots for call in calls]
        return [campaign_file(player), *replies], Bot(gm).reads("scene", campaign.id)

    (easy, gms_easy), (hard, gms_hard) = read_at(2), read_at(5)

    assert easy == hard
    assert gms_easy != gms_hard
