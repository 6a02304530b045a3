"""Another program's save goes the same way as our own files."""

from base64 import b64encode

import pytest
from django.core.management import call_command
from pypdf import PdfReader

from dossiers.models import Dossier
from tests.archives.carrying import bring, census, newcomer, refusal, send
from tests.factories import MemberFactory
from tests.rules.shadowrun4.saves import element, save
from tests.world import picture

pytestmark = pytest.mark.django_db

PISTOLS = element("skill", name="Pistols", rating=4, attribute="AGI", totalvalue=11)


def test_a_chummer_save_is_previewed_and_then_joins_a_campaign_of_its_game():
    person = newcomer()
    campaign = MemberFactory(user=person.user, campaign__game="shadowrun4", campaign__name="Tacoma").campaign
    file, before = save(skills=[PISTOLS], mugshot=b64encode(picture().read()).decode()), census()

    preview = send(person, file, "Wren.chum").text

    assert [part for part in ("Wren", "- Pistols 11", "Tacoma", "data-jpeg") if part not in preview] == []
    assert census() == before
    dossier = bring(person, file, campaign=campaign.id)
    assert (dossier.name, dossier.campaign, dossier.owner) == ("Wren", campaign, person.user)
    assert person.get("dossiers:portrait", dossier.id, dossier.portrait_id).status_code == 200


def test_a_damaged_portrait_is_listed_as_left_out_and_the_rest_imports():
    person, file = newcomer(), save(mugshot=b64encode(b"no picture").decode())

    assert "<li>The portrait, which is damaged" in send(person, file).text
    assert bring(person, file).portrait is None


def test_a_truncated_save_creates_nothing():
    assert refusal(newcomer(), save()[:600]).startswith("file.json")


def test_the_command_line_prints_and_imports_a_save(tmp_path):
    (path := tmp_path / "Wren.chum").write_bytes(save(skills=[PISTOLS]))

    call_command("print", path, "-o", tmp_path / "wren.pdf")
    call_command("import", path, "--owner", "Noor")

    assert "Pistols" in PdfReader(tmp_path / "wren.pdf").pages[0].extract_text()
    assert Dossier.objects.get(owner__username="Noor", campaign__shelf_of__username="Noor").name == "Wren"
