"""Whatever a user types is printed as typed, or they are told."""

import json
import string
from urllib.parse import unquote

import pytest
import typst

from dossiers.printing import press
from tests.printing.reading import Pdf, Text, on_both_papers
from tests.printing.runners import GAME

NO_SUCH_CHARACTER = "\U00050001"  # unassigned, so that no system has a font for it


def named(name, notes=""):
    return GAME.blank().model_copy(update={"name": name, "notes": notes})


@on_both_papers
@pytest.mark.parametrize(
    ("name", "file_name"),
    [
        ("Źmija", "Źmija.pdf"),
        ("義善", "義善.pdf"),
        ("O'Neil / <Ghost>", "O'Neil Ghost.pdf"),
        ("Ψυχή Жало Nguyễn", "Ψυχή Жало Nguyễn.pdf"),
        ('../"?', "dossier.pdf"),
        ("善" * 100, "善" * 66 + ".pdf"),
    ],
)
def test_a_name_is_right_in_the_pdf_and_in_its_file_name(owner, keep, name, file_name, paper):
    pdf = Pdf(owner, keep(named(name)), paper=paper)
    assert name in pdf
    assert pdf.reader.metadata.title == name
    header = unquote(pdf.response["Content-Disposition"])
    assert header in (f'attachment; filename="{file_name}"', f"attachment; filename*=utf-8''{file_name}")


def test_the_tests_quick_reader_finds_the_same_text_as_pypdf(owner, keep):
    kanji = "".join(map(chr, range(0x4E00, 0x5100)))  # enough for a font's glyphs to need both bytes
    pdf = Pdf(owner, keep(named("Źmija (\\)", f"{string.printable[:95]} {kanji}")))
    assert [page.text for page in pdf.pages] == [Text(page.extract_text()).text for page in pdf.reader.pages]


def test_typst_markup_prints_as_typed(owner, keep):
    notes = '#pagebreak() #read("type.typ") *bold* _it_ $x^2$ // a -- b "q" \\u{41} <l> @r ]\n= Title\n- item'
    pdf = Pdf(owner, keep(named("#panic()", notes)))
    assert "#panic()" in pdf
    assert notes in pdf.pages[1]


def test_a_character_that_no_font_has_is_reported_in_the_pdf_and_on_the_print_page(owner, keep):
    runner = keep(named("Moth", f"before {NO_SUCH_CHARACTER} after é"))
    pdf = Pdf(owner, runner)
    assert "before [U+50001] after é" in pdf.pages[1]
    assert "No font on the server has U+50001." in pdf.pages[0]
    assert "No font on the server has U+50001." in owner.reads("printing:page", runner.id)


def test_the_bundled_fonts_alone_have_latin_greek_cyrillic_and_japanese():
    ranges = [(0xA1, 0x24F), (0x1E00, 0x1EFF), (0x391, 0x3A1), (0x3A3, 0x3CE), (0x400, 0x52F)]
    alphabets = [chr(code) for first, last in ranges for code in range(first, last + 1)]
    rows = [bytes([row, cell]) for row in (0xA4, 0xA5, *range(0xB0, 0xF5)) for cell in range(0xA1, 0xFF)]
    japanese = list(filter(None, (code.decode("euc_jp", "ignore") for code in rows)))  # JIS X 0208
    fonts = typst.Fonts(False, False, [press.SOURCES / "fonts"])
    inputs = {"characters": json.dumps([*alphabets, *japanese, "한"])}
    compiler = typst.Compiler(press.SOURCES / "glyphs.typ", font_paths=fonts, sys_inputs=inputs)
    assert len(japanese) > 6_000
    assert json.loads(compiler.query("<missing>", field="value", one=True)) == ["한"]
