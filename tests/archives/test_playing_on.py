"""An imported campaign has its next evening, and one that has lost people and things still travels."""

import pytest

from dossiers.models import Dossier
from sixthworld.rules.registry import GAMES
from sprawls.actions.departure import delete_account
from sprawls.actions.purging import erase_dossiers
from tests.archives.carrying import campaign_file, join, new_gm, opens_whole
from tests.printing.reading import Pdf, Printed
from tests.samples import sample
from tests.sprawls.between import close
from tests.thorough import a_few

pytestmark = [
    pytest.mark.django_db,
    pytest.mark.parametrize("game", a_few(GAMES.values(), 2, seed=1), ids=lambda game: game.id),
]


def test_an_imported_campaign_rolls_undoes_prints_and_closes_its_session(game):
    gm, player, *_ = sample(game)
    heir = new_gm(campaign_file(gm))
    campaign, guest = heir.campaign, join(heir.campaign)
    runner = campaign.dossiers.get(name=Dossier.objects.get(owner=player.user).name)
    session = campaign.gamesessions.get(is_over=False)

    guest.does("dossiers:claim", runner.id)
    assert guest.undo(guest.does("dice:roll", campaign.id, notation="2d6")).status_code == 204
    assert runner.name in Pdf(guest, runner)
    assert runner.name in Printed(heir, "pack")
    close(heir, session=True)
    heir.does("journal:draft", session.id)
    heir.does("journal:publish", session.id)

    session.refresh_from_db()
    assert session.is_over
    assert guest.user.username in session.recap


def test_a_campaign_travels_after_an_account_is_deleted_and_a_character_purged_in_mid_scene(game):
    gm, leaver, other, *_ = sample(game)
    purged = Dossier.objects.get(owner=other.user)
    leaver.does("dossiers:private-note", Dossier.objects.get(owner=leaver.user).id, value="I am the mole")
    other.does("dossiers:delete", purged.id)
    erase_dossiers(Dossier.objects.filter(id=purged.id))
    delete_account(leaver.user.id)

    file = campaign_file(gm)
    heir = new_gm(file)

    assert campaign_file(heir) == file
    assert leaver.user.username in {deed["actor"] for deed in file["history"]}
    assert f"{purged.name} was deleted" in {
        f"{line['title']} {line['summary']}" for deed in file["history"] for line in deed["lines"]
    }
    opens_whole(heir)
