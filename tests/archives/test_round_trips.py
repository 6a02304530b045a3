"""Export, import and export again, for every game."""

import json
import re

import pytest

from dossiers.models import Dossier
from dossiers.tables import table_for
from sixthworld.campaigns.models import Campaign
from sixthworld.rules.registry import GAMES
from sprawls.archives.tables import OF_A_CAMPAIGN
from sprawls.queries.recaps import draft
from tests.archives.carrying import (
    bring,
    campaign_file,
    character_file,
    join,
    new_gm,
    newcomer,
    opens_whole,
    send,
)
from tests.samples import sample
from tests.thorough import a_few
from tests.world import picture

pytestmark = [pytest.mark.django_db, pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)]

AN_ID = re.compile(r"\b[a-z0-9]{16}\b")


def ids_in(campaign):
    tables = [row.model.objects.all() for row in OF_A_CAMPAIGN]
    return {campaign.id, *(row.id for rows in tables for row in rows if row.journal_id == campaign.id)}


def documents(campaign):
    """Its sheets and its scene as stored, with each id replaced by the place of the row that it names."""
    campaign = Campaign.objects.get(id=campaign.id)
    tables = (campaign.dossiers, campaign.threats, campaign.rolls)
    dossiers, threats, rolls = (list(rows.order_by("created_at", "id")) for rows in tables)
    places = {row.id: f"row {n}" for n, row in enumerate([campaign, *dossiers, *threats, *rolls])}
    text = json.dumps([campaign.scene, *(row.sheet for row in dossiers + threats)])
    return json.loads(AN_ID.sub(lambda found: places.get(found[0], found[0]), text))


def test_a_campaign_comes_back_the_same_under_new_ids_drafts_the_same_recap_and_plays_on(game):
    gm, player, *_ = sample(game)
    player.does("dossiers:set-portrait", Dossier.objects.get(owner=player.user).id, picture=picture())
    first = campaign_file(gm)

    heir = new_gm(first)

    assert campaign_file(heir) == first
    assert documents(heir.campaign) == documents(gm.campaign)
    assert not ids_in(gm.campaign) & {*ids_in(heir.campaign), *AN_ID.findall(json.dumps(first))}
    assert heir.campaign.entry_set.count() == gm.campaign.entry_set.count() + 1
    before, after = (draft(each.campaign.gamesessions.latest("number")) for each in (gm, heir))
    assert any(lines for heading, lines in before.items() if heading)
    assert after == before | {"": []}  # who was at the table goes by accounts, which stay behind
    opens_whole(heir)

    guest = join(heir.campaign)
    member = heir.campaign.members.get(user=guest.user)
    for dossier in heir.campaign.dossiers.all():
        assert dossier.owner is None
        heir.does("dossiers:hand-over", dossier.id, member=member.id)
    for dossier in heir.campaign.dossiers.all():
        assert dossier.name in guest.reads("dossiers:sheet", dossier.id)
    guest.command(dossier, "edit", path="name", base=dossier.name, value="Renamed")
    assert dossier.name == "Renamed"
    heir.reads("screen:page", heir.campaign.id)


def test_a_players_file_imports(game):
    _, player, *_ = sample(game)

    heir = new_gm(campaign_file(player))

    assert heir.campaign.dossiers.count() == player.campaign.dossiers.count()
    opens_whole(heir)


def test_each_character_comes_back_the_same_on_a_shelf_and_reads_as_text(game):
    _, *players = sample(game)
    for player in a_few(players, 2):
        original, heir = Dossier.objects.get(owner=player.user), newcomer()
        player.does("dossiers:private-note", original.id, value="Mine alone")
        first = character_file(player, original)

        copy = bring(heir, first)

        assert (copy.owner, copy.campaign.shelf_of) == (heir.user, heir.user)
        assert character_file(heir, copy) == first
        assert "Mine alone" in heir.reads("dossiers:sheet", copy.id)
        assert "imported" in heir.reads("dossiers:history", copy.id)
        text = heir.reads("archives:text", copy.id)
        assert text.startswith(f"{original.name}\n")
        for tile in game.paper(table_for(player.viewer, original), marks=True).tiles:
            assert f"{tile.label} {tile.value}" in text


def test_a_character_made_in_any_way_can_be_previewed_and_imported(game):
    _, player, *_ = sample(game)
    for way in game.ways:
        made = player.post("dossiers:create", player.campaign.id, way=way).headers["HX-Redirect"]
        original = Dossier.objects.get(id=made.split("/")[2])
        file = character_file(player, original)

        assert original.title in send(player, file).text
        assert original.title in player.reads("archives:text", original.id)
        assert bring(player, file, campaign=player.campaign.id).sheet == original.sheet
