"""Draws members' Markdown so that it can run nothing, load nothing and leave the page's outline whole."""

import re
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import pairwise

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock, paragraph
from markdown_it.token import Token
from markupsafe import Markup

from sixthworld.rules.fields import joined

TOP_HEADING = 3  # under the page's title and a panel's
DEEPEST = 10  # a quotation counts one, and a list two
MOST_BRACKETS = 1_000
SAFE_LINK = re.compile(r"https?://|mailto:|/(?![/\\])", re.IGNORECASE)
SIGNS = re.compile(r"[\\`*_~\[\]<#]|&(?! )|^[-+>]")
LIST_NUMBER = re.compile(r"^(\d+)([.)])(?!\S)")


class Parser(MarkdownIt):
    def validateLink(self, url: str) -> bool:  # noqa: N802
        return bool(SAFE_LINK.match(url))


@cache
def parser(*, links: bool) -> Parser:
    # References and tables can each turn a short text into a huge page. An image is left as its link.
    markdown = Parser("js-default", {"html": False, "breaks": True, "maxNesting": DEEPEST + 2})
    markdown.disable(["image", "reference", "table", *([] if links else ["link"])])
    markdown.block.ruler.before("blockquote", "too_deep", too_deep)
    return markdown


def too_deep(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """At its own limit the parser drops the rest of the text, so stop nesting just short of that."""
    return state.level >= DEEPEST and paragraph(state, start, end, silent)


def parse(text: str) -> list[Token]:
    return parser(links=text.count("[") <= MOST_BRACKETS).parse(text)  # it is slow to give up on a bracket


@lru_cache(maxsize=128)
def render(text: str) -> Markup:
    markdown, tokens = parser(links=True), parse(text)
    rank_headings(tokens)
    for token in tokens:
        token.children = token.children and list(with_safe_links(token.children))
    return Markup(markdown.renderer.render(tokens, markdown.options, {}))


def rank_headings(tokens: list[Token]) -> None:
    """Whichever levels were typed, they start at TOP_HEADING and skip none."""
    above: list[str] = []
    for index, opening in enumerate(tokens):
        if opening.type == "heading_open":
            words, closing = tokens[index + 1 : index + 3]
            if words.content:
                above = [*(tag for tag in above if tag < opening.tag), opening.tag]
            opening.tag = closing.tag = f"h{min(TOP_HEADING + len(above) - 1, 6)}" if words.content else "p"


def with_safe_links(tokens: list[Token]) -> Iterator[Token]:
    """A link tells its far end nothing of this page, and one with no words shows its address."""
    for token, following in pairwise(tokens):
        yield token
        if token.type == "link_open":
            token.attrSet("rel", "nofollow noopener noreferrer")
            if following.type == "link_close":
                yield Token("text", "", 0, content=str(token.attrs["href"]))
    yield tokens[-1]


def literal(text: str) -> str:
    """The Markdown that reads as this text, on one line."""
    return LIST_NUMBER.sub(r"\1\\\2", SIGNS.sub(r"\\\g<0>", " ".join(text.split())))


@lru_cache(maxsize=128)
def unmarked(text: str) -> str:
    """What a reader sees, on one line."""
    blocks = [
        "".join(" " if each.type.endswith("break") else each.content for each in token.children or [token])
        for token in parse(text)
    ]
    return joined(*(" ".join(block.split()) for block in blocks))
