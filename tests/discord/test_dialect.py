"""Users' text as Discord will read it."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sprawls.discord.dialect import from_markdown, messages_of, plain
from sprawls.markdown import literal


def posted(markdown):
    return messages_of(from_markdown(markdown))


@pytest.mark.parametrize(
    ("text", "written"),
    [
        ("Źmija, 義善 and O'Neil", "Źmija, 義善 and O'Neil"),
        ("@everyone <@&42>", "@\u200beveryone \\<@\u200b&42\\>"),
        ("*a* __b__ ~~c~~ `d` ||e||", r"\*a\* \_\_b\_\_ \~\~c\~\~ \`d\` \|\|e\|\|"),
        ("[a](https://example.invalid)", r"\[a\](https\://example\.invalid)"),
        ("# a", r"\# a"),
        ("-# a", r"\-\# a"),
        ("> a :smile:", r"\> a \:smile:"),
        ("1. a\\", "1\\. a\\\\"),
    ],
)
def test_text_stays_text_in_a_line_and_in_a_drafted_recap(text, written):
    assert plain(text) == written
    assert posted(literal(text)) == [written]


@pytest.mark.parametrize(
    ("markdown", "written"),
    [
        ("# Title\n__bold__ _slanted_ ~~gone~~ `a*b`", "### Title\n\n**bold** *slanted* ~~gone~~ `a*b`"),
        ("**a *b* c**", "**a** ***b*** **c**"),
        ("**a*b***", "**a**\u200b***b***"),
        ("**a\nb**", "**a**\n**b**"),
        ("* a\n  + b\n* c\n\n3) d", "- a\n  - b\n- c\n\n3. d"),
        ("> a\n> b\n\nc", "> a\n> b\n\nc"),
        ("[map](https://example.invalid/a) [here](/campaigns/)", "map (<https://example.invalid/a>) here"),
        ("~~~\n@a\n```\n~~~", "```\n@a\n`\u200b`\u200b`\u200b\n```"),
    ],
)
def test_a_recap_keeps_its_own_formatting(markdown, written):
    assert posted(markdown) == [written]


def test_a_split_leaves_no_emphasis_open():
    messages = posted(f"**{'loud ' * 1_000}end**")

    assert len(messages) == 3
    assert all(re.fullmatch(r"(\*\*[a-z ]+\*\* ?)+", message) for message in messages)


SIGNS = ["Z", "Z ", "😀", "@", "*", "**", "`", "\n", "\n\n", "> ", "- ", "999999999. ", "```\n", "\\", " "]


@given(st.lists(st.tuples(st.sampled_from(SIGNS), st.sampled_from([1, 1, 2, 9, 1_100])), max_size=8))
def test_any_recap_fits_the_limit_and_keeps_its_letters(runs):
    text = "".join(sign * (min(times, 9) if "`" in sign else times) for sign, times in runs)
    messages = posted(text)

    assert all(message.strip() and len(message.encode("utf-16-le")) <= 4_000 for message in messages)
    if "`" not in text:  # the words after an opening fence name its language
        assert [sum(message.count(sign) for message in messages) for sign in "Z😀"] == [
            *map(text.count, "Z😀")
        ]
