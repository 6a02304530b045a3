"""Members' Markdown is drawn, and can do nothing else."""

import re
from html import unescape

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from sixthworld.rules.fields import PROSE_LIMIT
from sprawls.markdown import literal, render

SIGNS = st.text("\\`*_~[]()<>&#!-+=|.:;/1a ", min_size=1, max_size=12).filter(str.strip)


def tags(text):
    return re.findall(r"<(\w+)", render(text))


def test_the_everyday_marks_are_drawn():
    text = "**a** *b* ~~c~~ `d`\ne\n\n- f\n\n> g"
    assert tags(text) == ["p", "strong", "em", "s", "code", "br", "ul", "li", "blockquote", "p"]


def test_html_stays_text():
    assert render("<script>alert(1)</script>") == "<p>&lt;script&gt;alert(1)&lt;/script&gt;</p>\n"


@pytest.mark.parametrize(
    "address",
    ["javascript:alert(1)", "JaVa&#x53;cript:x", "data:image/png;base64,AA", "//example.com", "x:y"],
)
def test_an_address_that_is_not_plainly_a_page_or_mail_makes_no_link(address):
    assert tags(f"[a]({address}) <{address}> ![a]({address})") == ["p"]


@pytest.mark.parametrize("address", ["https://example.com/a", "mailto:a@example.com", "/dossiers/a/"])
def test_a_link_tells_its_far_end_nothing(address):
    assert f'<a href="{address}" rel="nofollow noopener noreferrer">a</a>' in render(f"[a]({address})")


def test_an_image_loads_nothing_and_a_link_without_words_shows_its_address():
    assert tags("![](https://example.com/a.png)") == ["p", "a"]
    assert ">https://example.com/a.png</a>" in render("![](https://example.com/a.png)")


def test_headings_start_under_the_panels_and_skip_no_level():
    assert tags("###### a\n# b\n#### c\n###### d\n## e\n#") == ["h3", "h3", "h4", "h5", "h4", "p"]
    assert tags("".join(f"{'#' * level} a\n" for level in range(1, 7)))[-3:] == ["h6"] * 3


@pytest.mark.parametrize(("mark", "tag", "deepest"), [("> ", "blockquote", 10), ("- ", "ul", 5)])
def test_deep_nesting_is_flattened_and_loses_no_word(mark, tag, deepest):
    text = f"{mark * 5_000}inside\n\nafter"
    assert tags(text).count(tag) == deepest
    assert "inside" in render(text)
    assert "<p>after</p>" in render(text)


@pytest.mark.parametrize(
    "text",
    [
        f"[a]: https://example.com/{'a' * 20_000}\n\n{'[a]' * 900}",
        f"{'|a' * 500}\n{'|-' * 500}\n" + "a\n" * 500,
    ],
    ids=["references", "table"],
)
def test_a_text_cannot_multiply_itself(text):
    assert len(render(text)) < PROSE_LIMIT


@given(SIGNS)
@example("1. a")
@example("- - -")
def test_a_literal_reads_as_the_text_that_it_was_made_from(text):
    plain, escaped = " ".join(text.split()), literal(text)
    for line, inner in ((f"- {escaped}", []), (f"- **{escaped}**", ["strong"])):
        assert tags(line) == ["ul", "li", *inner]
        assert unescape(re.sub("<.*?>", "", str(render(line)))).strip() == plain


def test_an_ampersand_between_words_is_left_as_typed():
    assert literal("Rock & Roll &amp;") == "Rock & Roll \\&amp;"
