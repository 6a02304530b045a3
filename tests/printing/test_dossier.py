"""What a printed dossier holds, read back from the PDF."""

from io import BytesIO

import pytest
from django.utils import timezone
from PIL import Image

from dossiers.models import Portrait
from dossiers.printing.documents import Printout
from dossiers.printing.dossier import dossier_part
from dossiers.printing.forms import Choices
from sixthworld.rules.sixth_world.catalogue import catalogue
from sixthworld.rules.sixth_world.sheet import Active, Contact, Item, own
from tests.printing.reading import Pdf, absent, ink, on_both_papers, picture, sentences
from tests.printing.runners import ARCHETYPES, GAME, drafted, starting, veteran
from tests.thorough import a_few, in_strides


@on_both_papers
@pytest.mark.parametrize("archetype", a_few(ARCHETYPES, 3))
def test_a_starting_runner_has_play_on_the_front_and_the_rest_on_the_back(owner, keep, archetype, paper):
    sheet = starting(archetype)
    front, back = Pdf(owner, keep(sheet), paper=paper).pages
    weapons = sheet.items_of("weapon")
    in_front = [
        sheet.name,
        *["Wounds", "Armor", "Essence", "Karma", "XP", "Sharp", "Hard", "Steady", "Skilled", "Smooth"],
        *(words for move in sheet.moves for words in sentences(move)),
        *(words for weapon in weapons for words in (weapon.name, weapon.damage)),
        *(bond.text for bond in sheet.bonds),
    ]
    behind = [
        *(words for item in sheet.items if item not in weapons for words in (item.name, item.text)),
        *(contact.notes for contact in sheet.contacts),
        sheet.look,
    ]
    assert absent(in_front, front) == []
    assert absent(behind, back) == []


@on_both_papers
def test_every_last_line_of_a_veteran_is_printed(owner, keep, paper):
    sheet = veteran()
    pdf = Pdf(owner, keep(sheet), paper=paper)
    everything = [
        *(words for move in sheet.moves for words in sentences(move)),
        *(words for item in sheet.items for words in (item.name, item.text)),
        *(contact.notes for contact in sheet.contacts),
        sheet.notes,
    ]
    assert absent(everything, pdf) == []
    assert all(weapon.name in pdf.pages[0] for weapon in sheet.items_of("weapon"))
    assert len(pdf.pages) > 2


def test_wherever_the_notes_end_no_page_is_left_blank(owner, keep):
    sheet, lengths = starting("rigger"), set()
    for count in in_strides([*range(0, 40, 8), *range(40, 56)], 7):
        sheet.notes = "\n".join(f"Line {number}." for number in range(count + 1))
        pages = Pdf(owner, keep(sheet), paper="letter").pages
        assert f"Line {count}." in pages[-1]
        lengths.add(len(pages))
    assert lengths == {2, 3}


def test_wherever_a_page_ends_a_machine_keeps_its_tracks(owner, keep):
    sheet, found_on = starting("face"), set()
    sheet.items.append(own(catalogue().gear["gmc-bulldog"], "van"))
    spells = [Item(id=f"s{number}", kind="spell", name=f"Spell {number}") for number in range(72)]
    gear = sheet.items
    for count in in_strides(range(61, 73), 6):
        sheet.items = gear + spells[:count]
        pages = Pdf(owner, keep(sheet), paper="letter").pages
        [van] = [page for page in pages if "GMC Bulldog" in page]
        assert "Seats 8 Frame Fuel" in van
        found_on.add(pages.index(van))
    assert len(found_on) > 1


def test_a_text_longer_than_a_page_and_a_word_wider_than_one_are_whole(owner, keep):
    sheet = starting("face")
    sheet.name, sheet.notes = "W" * 100, "https://example.org/" + "M" * 900
    sheet.moves[0].text = " ".join(f"word{number}" for number in range(2_000))
    sheet.contacts.append(Contact(id="wide", name="Q" * 100, notes="Z" * 400))
    runner = keep(sheet)
    pdf = Pdf(owner, runner)
    assert all(words in pdf for words in (sheet.name, sheet.notes, sheet.moves[0].text, "Z" * 400))
    for png in Printout(
        "Wide", "a4", [dossier_part(owner.viewer, runner, Choices(), "http://testserver")]
    ).pictures():
        page = Image.open(BytesIO(png)).convert("L")
        margin = page.width * 12 // 210
        assert ink(page.crop((page.width - margin, 0, page.width, page.height))) == 0
        assert ink(page.crop((0, page.height - margin // 2, page.width, page.height))) == 0


def test_an_empty_sheet_and_a_draft_with_its_picks_so_far_print_on_two_pages(owner, keep):
    assert len(Pdf(owner, keep(GAME.blank())).pages) == 2
    draft = drafted("mage").sheet
    front, _ = Pdf(owner, keep(draft)).pages
    assert absent([draft.name, "Wounds 0 / 8", "Cast a Spell"], front) == []


def test_the_derived_armor_is_printed(owner, keep):
    sheet = GAME.blank()
    sheet.items = [own(catalogue().gear[each], each) for each in ("lined-coat", "dermal-plating")]
    assert "Armor 3" in Pdf(owner, keep(sheet)).pages[0]  # 2 worn and 1 inherent


def test_clean_boxes_leave_out_todays_marks(owner, keep):
    sheet = starting("mercenary")
    rested = picture(owner, keep(sheet), 1, boxes="clean")
    sheet.lethal, sheet.stun, sheet.xp, sheet.actives = 3, 1, 4, [Active(id="high", name="High ground")]
    runner = keep(sheet)
    front = Pdf(owner, runner).pages[0]
    assert all(words in front for words in ("Wounds 4 / 8 · 1 stun", "XP 4 / 10", "High ground"))
    assert picture(owner, runner, 1, boxes="clean") == rested
    assert ink(picture(owner, runner, 1)) > ink(rested)


def test_hints_about_the_screen_stay_off_paper(owner, runner):
    assert "The shop has some" in owner.reads("dossiers:sheet", runner.id)
    pdf = Pdf(owner, runner)
    assert "The shop has some" not in pdf
    assert "Time passes" not in pdf


def test_every_footer_has_the_name_date_page_and_a_link_to_the_sheet(owner, runner, settings):
    settings.PUBLIC_URL = "https://games.example.org"
    pdf, today = Pdf(owner, runner), timezone.localdate()
    for number, (text, page) in enumerate(zip(pdf.pages, pdf.reader.pages, strict=True), 1):
        imprint = f"Sixth World · Rust Belt Blues · {today.day} {today:%B %Y}"
        assert f"Tin Lily {imprint} · Page {number} of 2" in text
        assert [link["/A"]["/URI"] for link in page["/Annots"]] == [
            f"https://games.example.org/dossiers/{runner.id}/"
        ]


def test_the_pdf_is_tagged_and_titled_with_its_fonts_embedded(owner, runner):
    pdf = Pdf(owner, runner)
    assert pdf.reader.metadata.title == "Tin Lily"
    assert pdf.reader.root_object["/MarkInfo"]["/Marked"]
    assert "/StructTreeRoot" in pdf.reader.root_object
    descriptors = [font["/DescendantFonts"][0]["/FontDescriptor"] for font in pdf.fonts]
    assert descriptors
    assert all("/FontFile" in " ".join(descriptor) for descriptor in descriptors)


def test_the_portrait_is_on_the_front(owner, runner):
    jpeg = BytesIO()
    Image.new("RGB", (384, 384), "gray").save(jpeg, "JPEG")
    runner.portrait = Portrait.objects.create(jpeg=jpeg.getvalue())
    runner.save()
    assert [each.image.size for each in Pdf(owner, runner).reader.pages[0].images] == [(384, 384)]


def test_a_sheet_of_over_sixty_pages_is_refused_with_the_reason(owner, keep):
    sheet = GAME.blank()
    sheet.items = [Item(id=f"i{n}", kind="supplies", name="Tome", text="word " * 9_000) for n in range(10)]
    response = owner.get("printing:dossier", keep(sheet).id)
    assert response.status_code == 422
    assert "too long to print" in response.text


@on_both_papers
def test_spare_room_on_the_front_lists_the_core_moves_with_their_modifiers(owner, keep, paper):
    sheet = GAME.blank()
    sheet.stats = {"hard": 2, "sharp": 1, "smooth": -1}
    front = Pdf(owner, keep(sheet), paper=paper).pages[0]
    assert "Core moves Rock & Roll +2 Stay Frosty +0 Check the Situation +1" in front
    assert "Seduce / Manipulate −1" in front


def test_the_core_moves_give_way_before_the_front_runs_over(owner, keep):
    sheet, seen = GAME.blank(), set()
    blades = [Item(id=f"w{number}", kind="weapon", name=f"Blade {number}") for number in range(52)]
    for count in in_strides(range(40, 53), 4):
        sheet.items = blades[:count]
        pdf = Pdf(owner, keep(sheet), paper="letter")
        seen.add(("Core moves" in pdf, sheet.items[-1].name in pdf.pages[0]))
    assert {(True, True), (False, True)} <= seen
    assert (True, False) not in seen


def test_what_is_owed_or_wrong_is_on_the_front_unless_the_boxes_are_clean(owner, keep):
    sheet = starting("face")
    sheet.lethal, sheet.condition, sheet.xp = 9, "bleeding", 10
    runner = keep(sheet)
    for words in ("Bleeding Out. A crewmate must stabilize you.", "An Advance is waiting."):
        assert words in Pdf(owner, runner).pages[0]
        assert words not in Pdf(owner, runner, boxes="clean")
