"""The rows of the GM's world."""

from sprawls.models.district import District
from sprawls.models.peril import Peril
from sprawls.models.sprawl import Headline, Part, Reveal, Sprawl

__all__ = ["District", "Headline", "Part", "Peril", "Reveal", "Sprawl"]
