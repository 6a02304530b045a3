from io import BytesIO

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse
from markupsafe import escape
from PIL import Image

from sixthworld.campaigns.models import Member
from tests.cast import sheet_of


def test_a_roll_shows_its_outcome_in_everybodys_log(owner, teammate, runner):
    owner.command(runner, "roll", move="recall", faces="6, 5")
    log = teammate.reads("campaigns:log", owner.campaign.id)

    assert "Strong hit" in log
    assert "The GM hands you a precise detail" in log
    assert "entered by hand" in log


def test_a_finished_sheets_address_forgets_the_wizards_step(owner, runner):
    assert owner.get("dossiers:sheet", runner.id, step="finish").url == f"/dossiers/{runner.id}/"


def test_a_crewmate_reads_a_sheet_that_offers_them_no_way_to_change_it(owner, teammate, runner):
    owner.command(runner, "roll", move="rock-and-roll", faces="4 4")
    commands = f"/dossiers/{runner.id}/do/"

    assert commands in owner.reads("dossiers:sheet", runner.id)
    assert commands not in teammate.reads("dossiers:sheet", runner.id)


def test_resolving_a_bond_marks_xp_for_both_once_and_undoes_as_one(owner, runner, crewmate):
    owner.command(runner, "add-bond", runner=crewmate.id)
    bond = sheet_of(runner).bonds[0].id
    resolved = owner.command(runner, "resolve-bond", bond=bond)
    assert "already" in owner.is_refused("dossiers:command", runner.id, "resolve-bond", bond=bond)["message"]
    assert (sheet_of(runner).xp, sheet_of(crewmate).xp) == (1, 1)

    owner.undo(resolved)
    assert (sheet_of(runner).xp, sheet_of(crewmate).xp, len(sheet_of(runner).bonds)) == (0, 0, 1)


def test_a_command_cannot_reach_a_runner_of_another_campaign(owner, stranger, runner):
    stranger.campaign = Member.objects.get(user=stranger.user).campaign
    outsider = stranger.make_runner("Outsider")
    owner.command(runner, "pay", amount=10)

    refusal = owner.is_refused("dossiers:command", runner.id, "transfer", to=outsider.id, amount=5)
    assert "no longer in the crew" in refusal["message"]
    assert sheet_of(outsider).nuyen == 0


def test_private_notes_reach_nobody_but_their_author(gm, owner, teammate, runner):
    written = owner.does("dossiers:private-note", runner.id, value="I work for Halcyon")
    assert "I work for Halcyon" in owner.reads("dossiers:sheet", runner.id)
    assert "private notes" in owner.journal()

    gm.does("dossiers:hand-over", runner.id, member=Member.objects.get(user=teammate.user).id)
    for other in (gm, teammate):
        assert "Halcyon" not in other.reads("dossiers:sheet", runner.id)
        assert "private notes" not in other.journal() + other.reads("dossiers:history", runner.id)
        assert other.undo(written).status_code == 404


@pytest.mark.parametrize("name", ["Źmija", "義善", "O'Neil / <Ghost>", '"><script>alert(1)</script> {name}'])
def test_a_name_stays_text_everywhere(owner, runner, name):
    owner.command(runner, "edit", path="name", base="Tin Lily", value=name)
    assert name in owner.command(runner, "mark", what="xp", by=1)["text"]

    for page in (owner.reads("dossiers:sheet", runner.id), owner.reads("home"), owner.journal()):
        assert escape(name) in page
        assert "<Ghost>" not in page
        assert "<script>alert" not in page


@pytest.mark.parametrize(
    ("typed", "nuyen"), [("2,350¥", 2350), (" ２３５０ ", 2350), ("−40", -40), ("¥1 000", 1000)]
)
def test_money_is_read_as_people_type_it(owner, runner, typed, nuyen):
    owner.command(runner, "pay", amount=typed)
    assert sheet_of(runner).nuyen == nuyen


@pytest.mark.parametrize(
    ("command", "form", "field", "message"),
    [
        ("pay", {"amount": "2.350"}, "amount", "whole number"),
        ("pay", {"amount": "9" * 5000}, "amount", "whole number"),
        ("add-contact", {"name": "  "}, "name", "Fill this in"),
        ("add-contact", {"name": "a\x00b"}, "name", "control character"),
        ("edit", {"path": "notes", "value": "x" * 50_001}, "value", "50,000 characters"),
        ("edit", {"path": "overrides/armor", "value": "9"}, "", "cannot be changed"),
        ("override", {"number": "armor", "value": 9}, "", "Only a GM"),
        ("levitate", {}, "", "no command"),
    ],
)
def test_bad_input_names_its_field_and_changes_nothing(owner, runner, command, form, field, message):
    before = sheet_of(runner)
    refusal = owner.is_refused("dossiers:command", runner.id, command, **form)

    assert (refusal["field"], message in refusal["message"]) == (field, True)
    assert sheet_of(runner) == before


def picture(size, kind="JPEG", **options):
    content = BytesIO()
    Image.new("RGB", size, "red").save(content, kind, **options)
    return content.getvalue()


def test_a_portrait_is_stored_small_without_its_metadata_and_undoes(owner, teammate, runner):
    exif = Image.Exif()
    exif[0x010E] = "taken at my home address"
    upload = SimpleUploadedFile("me.jpg", picture((3000, 2000), exif=exif))
    receipt = owner.does("dossiers:set-portrait", runner.id, picture=upload)
    runner.refresh_from_db()
    portrait = runner.portrait_id

    served = teammate.get("dossiers:portrait", runner.id, portrait).content
    assert Image.open(BytesIO(served)).size == (384, 384)
    assert b"home address" not in served
    owner.undo(receipt)
    assert teammate.get("dossiers:portrait", runner.id, portrait).status_code == 404


@pytest.mark.parametrize(
    "content", [b"<svg onload='alert(1)'/>", picture((400, 400), "PNG")[:200]], ids=["svg", "cut"]
)
def test_a_file_that_is_no_picture_is_refused(owner, runner, content):
    refusal = owner.is_refused(
        "dossiers:set-portrait", runner.id, picture=SimpleUploadedFile("me.png", content)
    )
    assert "not a whole JPEG" in refusal["message"]


def test_query_counts_stay_level_as_the_campaign_grows(gm, owner, runner):
    sheet = reverse("dossiers:sheet", args=[runner.id])
    requests = [
        lambda: owner.reads("dossiers:sheet", runner.id),
        lambda: owner.reads("table", gm.campaign.id),
        lambda: owner.reads("dossiers:history", runner.id),
        owner.journal,
        lambda: owner.does("dossiers:command", runner.id, "roll", move="recall", faces="6 6", at=sheet),
    ]

    def grow_and_count(runners):
        for number in range(runners):
            gm.command(gm.make_runner(f"Runner {number}"), "roll", move="recall")
        owner.command(runner, "roll", move="recall", faces="6 6")
        counts = []
        for request in requests:
            with CaptureQueriesContext(connection) as queries:
                request()
            counts.append(len(queries))
        return counts

    assert grow_and_count(2) == grow_and_count(4)
