"""Text on its way in from a keyboard, and on its way out in a message."""

from string import ascii_lowercase, ascii_uppercase

from sixthworld.rules.dice.errors import DiceError

LONGEST_QUOTE = 20


def _plain_characters() -> dict[int, str]:
    # Not NFKC or lower(): they turn 2d6² into 2d62, and change lengths, which would shift error positions.
    plain = dict(zip(ascii_uppercase, ascii_lowercase, strict=True))
    plain |= dict.fromkeys("−–—‐‑‒﹣", "-") | dict.fromkeys("×*", "x") | {"、": ","}
    full_width = {code + 0xFEE0: plain.get(chr(code), chr(code)) for code in range(ord("!"), ord("~") + 1)}
    return full_width | {ord(typed): meant for typed, meant in plain.items()}


PLAIN_CHARACTERS = _plain_characters()


def fold(text: str, longest: int) -> str:
    """Undo differences of case and typography, one character for one."""
    if len(text) > longest:
        raise DiceError(f"That is too long: the limit is {longest:,} characters.", longest)
    return text.translate(PLAIN_CHARACTERS)


def quote(part: str) -> str:
    # Control characters and lone surrogates would break a terminal, a database or an encoder.
    shown = "".join(char if char.isprintable() else ascii(char)[1:-1] for char in part[:LONGEST_QUOTE])
    return f"“{shown}…”" if len(part) > LONGEST_QUOTE else f"“{shown}”"


def counted(count: int, one: str, many: str) -> str:
    return f"{count} {one if count == 1 else many}"


def signed(modifier: int) -> str:
    return f"{modifier:+}" if modifier else ""


def spaced(*parts: str) -> str:
    return " ".join(filter(None, parts))
