"""The template environment."""

from collections.abc import Mapping
from functools import cache, lru_cache
from itertools import accumulate
from typing import Any

import segno
from django.templatetags.static import static
from django.urls import reverse
from jinja2 import Environment, StrictUndefined
from markupsafe import Markup

from sixthworld import parts
from sixthworld.controls import Controls
from sixthworld.rules.fields import plural, signed


@lru_cache(maxsize=20_000)
def url(name: str, *args: str) -> str:
    return reverse(name, args=args)


def qr_code(text: str) -> Markup:
    code = segno.make(text, micro=False)
    return Markup(code.svg_inline(omitsize=True, light="#fff", svgclass="qr", title="QR code of the link"))


def percent(chance: float) -> str:
    """Only the impossible reads 0%, and only the certain 100%."""
    return "<1%" if 0 < chance < 1 else ">99%" if 99 < chance < 100 else f"{chance:.0f}%"


@lru_cache(maxsize=1_000)
def odds_bar(chances: tuple[tuple[str, float], ...]) -> Markup:
    """Drawn as SVG because the content security policy allows no inline widths."""
    spoken = ", ".join(f"{percent(chance)} {outcome}" for outcome, chance in chances)
    starts = accumulate((chance for _, chance in chances), initial=0.0)
    bands = Markup().join(
        Markup('<rect class="{}" x="{:.1f}%" width="{:.1f}%" height="6"/>').format(outcome, start, chance)
        for (outcome, chance), start in zip(chances, starts, strict=False)
    )
    return Markup('<svg class="odds" role="img" aria-label="{}">{}</svg>').format(spoken, bands)


def initials(name: str) -> str:
    words = ["".join(filter(str.isalnum, word)) for word in name.split()]
    return "".join(word[0] for word in words if word)[:2].upper()


class Templates(Environment):
    def make_globals(self, own: Mapping[str, Any] | None) -> dict[str, Any]:
        """Each import in a template lists them, which takes far longer with Jinja's own chain of maps."""
        return {**self.globals, **(own or {})}


def environment(**options: Any) -> Environment:
    jinja = Templates(**{**options, "undefined": StrictUndefined}, trim_blocks=True, lstrip_blocks=True)
    jinja.globals.update(
        url=url,
        static=cache(static),
        qr_code=qr_code,
        odds_bar=odds_bar,
        remembered=parts.remembered,
        remembered_each=parts.remembered_each,
        remembering=parts.remembering,
        draw_each=parts.draw_each,
        plural=plural,
        Controls=Controls,
    )
    jinja.filters.update(
        signed=signed, percent=percent, initials=initials, kind=lambda block: type(block).__name__
    )
    return jinja
