"""Writes Discord's own Markdown, in messages that fit its limit."""

import re
from collections.abc import Iterable, Iterator

from markdown_it.token import Token

from sprawls.markdown import parse

MESSAGE_LIMIT = 2_000
PIECE = 400  # characters: with every one escaped and its line's indent, a piece still fits a message
UNSEEN = "\u200b"  # a space with no width

# A backslash before a colon or a dot keeps an address, an invite or an :emoji: from being taken for one.
SIGNS = re.compile(r"[\\*_~`|<>\[\]#]|[:.](?=\S)|^[-+]|(?<=\d)[.)](?= )")
PIECES = re.compile(rf".{{1,{PIECE}}}(?:(?<=\s)|$)|.{{{PIECE}}}", re.DOTALL)
STYLES = {"strong": "**", "em": "*", "s": "~~"}


def plain(text: str) -> str:
    """The Markdown that reads as this text and mentions nobody."""
    return SIGNS.sub(r"\\\g<0>", text).replace("@", f"@{UNSEEN}")


def size(text: str) -> int:
    """In UTF-16 units, the larger of the two ways to count an emoji."""
    return len(text.encode("utf-16-le")) // 2


def styled(text: str, marks: str = "") -> Iterator[str]:
    """In pieces that each close their own marks, so that a message may end after any of them."""
    for piece in PIECES.findall(text.replace("\n", " ")):
        if words := piece.strip():
            before, _, after = piece.partition(words)
            yield f"{before}{marks}{plain(words)}{marks[::-1]}{after}"
        else:
            yield piece


def lines_of(pieces: Iterable[str], lead: str = "", indent: str = "") -> Iterator[str]:
    """One line, unless it would not fit a message."""
    line = lead
    for piece in pieces:
        if size(line + piece) >= MESSAGE_LIMIT:
            yield line
            line = indent
        touching = line.endswith(("*", "~", "`")) and piece.startswith(("*", "~", "`"))
        line += UNSEEN + piece if touching else piece
    yield line


def messages_of(lines: Iterable[str]) -> list[str]:
    messages = [""]
    for line in lines:
        if size(messages[-1] + line) >= MESSAGE_LIMIT:
            messages.append("")
        messages[-1] += f"{line}\n"
    return [message.strip("\n") for message in messages if message.strip()]


def from_markdown(text: str) -> Iterator[str]:
    """The lines that look in Discord as the journal draws this text."""
    indents: list[str] = []
    quotes, lead = 0, ""
    for token in parse(text):
        quote, indent = "> " if quotes else "", "".join(indents)
        match token.type:
            case "blockquote_open" | "blockquote_close":
                quotes += token.nesting
            case "list_item_open":
                bullet = f"{token.info}. " if token.info else "- "
                lead = indent + bullet
                indents.append(" " * len(bullet))
            case "list_item_close":
                indents.pop()
                lead = ""
            case "heading_open":
                lead = f"{lead or indent}### "
            case "inline":
                for pieces in broken(token.children or []):
                    yield from lines_of(pieces, quote + (lead or indent), quote + indent)
                    lead = ""
            case "fence" | "code_block":
                yield from (f"```\n{piece.rstrip()}\n```" for piece in code_pieces(token.content))
            case "hr":
                yield "———"
        if token.level == 0 and token.nesting <= 0:
            yield ""


def code_pieces(code: str) -> list[str]:
    lines = [piece.replace("`", f"`{UNSEEN}") for line in code.split("\n") for piece in PIECES.findall(line)]
    blocks = [""]
    for line in lines:
        if len(blocks[-1] + line) > 2 * PIECE:
            blocks.append("")
        blocks[-1] += f"{line}\n"
    return [block for block in blocks if block.strip()]


def broken(tokens: list[Token]) -> list[list[str]]:
    """A paragraph's pieces, line by line. A link shows its address after its words, with no preview."""
    lines: list[list[str]] = [[]]
    styles: list[str] = []
    link = ""
    for token in tokens:
        if token.tag in STYLES:
            styles = [*styles, token.tag] if token.nesting > 0 else styles[:-1]
        elif token.tag == "br":
            lines.append([])
        elif token.type == "link_open":
            link = str(token.attrs["href"])
        elif token.type == "link_close" and link.lower().startswith("http") and len(link) <= PIECE:
            lines[-1].append(f" (<{link}>)")
        elif token.type == "code_inline" and "`" not in token.content:
            lines[-1].extend(f"`{piece}`" for piece in PIECES.findall(token.content))
        else:
            marks = "".join(mark for style, mark in STYLES.items() if style in styles)
            lines[-1].extend(styled(token.content, marks))
    return lines
