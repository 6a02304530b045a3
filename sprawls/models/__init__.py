"""The rows of the GM's world."""

from sprawls.models.chronicle import Calendar, GameSession
from sprawls.models.district import District
from sprawls.models.maps import Map, Node
from sprawls.models.peril import Peril
from sprawls.models.person import Person
from sprawls.models.run import Run, Stage
from sprawls.models.secret import Secret
from sprawls.models.sprawl import Headline, Part, Reveal, Sprawl
from sprawls.models.television import Television
from sprawls.models.threat import Threat
from sprawls.models.token import ApiToken, Scope
from sprawls.models.webhook import Webhook

__all__ = [
    "ApiToken", "Calendar", "District", "GameSession", "Headline", "Map", "Node", "Part", "Peril", "Person",
    "Reveal", "Run", "Scope", "Secret", "Sprawl", "Stage", "Television", "Threat", "Webhook",
]  # fmt: skip
