"""The text of a page that Typst wrote. pypdf's own `extract_text` takes as long as typesetting does, since it
parses every line and box too. test_lettering.py checks that the two agree."""

import re

# The start of the footer, a change of font, or the rest of a line that shows text.
STEP = re.compile(r"(/Subtype/Footer)|(/f\d+) [\d.]+ Tf|Tm(.*)T[Jj]$", re.MULTILINE)
# Two bytes, of which the first is small enough to be escaped. Or a whole string in hexadecimal.
GLYPH = re.compile(r"\\(\d{3})(?:\\(\d{3})|(\\?.))|<(\w+)>")
ESCAPES = {"\\b": "\b", "\\t": "\t", "\\n": "\n", "\\f": "\f", "\\r": "\r"}


def runs_of(page):
    """The runs of text in the page's body, and those in its footer."""
    fonts = {name: letters_of(font) for name, font in page["/Resources"]["/Font"].items()}
    body, footer = [], []
    runs, letters = body, {}
    for is_footer, font, shown in STEP.findall(page["/Contents"].get_data().decode("latin-1")):
        if is_footer:
            runs = footer
        elif font:
            letters = fonts[font]
        else:
            runs.append("".join(letters.get(glyph, "") for glyph in glyphs_in(shown)))
    return body, footer


def letters_of(font):
    pairs = re.findall(r"<(\w+)> <(\w+)>", font["/ToUnicode"].get_data().decode().partition("beginbfchar")[2])
    return {int(glyph, 16): bytes.fromhex(code).decode("utf-16-be") for glyph, code in pairs}


def glyphs_in(shown):
    for high, low, plain, digits in GLYPH.findall(shown):
        if digits:
            yield from (int(each, 16) for each in re.findall("....", digits))
        else:
            yield int(high, 8) * 256 + (int(low, 8) if low else ord(ESCAPES.get(plain, plain[-1])))
