"""Finds what a draft of a recap tells that the players cannot see, such as something hidden since."""

import re
from collections.abc import Iterator

from sprawls.markdown import literal
from sprawls.models import District, GameSession, Headline, Map, Peril, Person, Reveal, Run, Sprawl, Threat
from sprawls.queries.recaps import bold


def telling_lines(session: GameSession) -> list[str]:
    if not session.draft.strip():
        return []
    names = list(named(session.campaign_id))
    # A name that something on show has too gives nothing away.
    hidden = {name for name, shown in names if not shown} - {name for name, shown in names if shown}
    spellings = {spelling for name in hidden if name for spelling in (name, literal(name))}
    patterns = [rf"(?<![^\W_]){re.escape(each)}(?![^\W_])" for each in spellings if each in session.draft]
    patterns += [f"^- {re.escape(bold(peril.title))} " for peril in with_hidden_doom(session.campaign_id)]
    return [line for line in session.draft.split("\n") if any(re.search(each, line) for each in patterns)]


def named(campaign_id: str) -> Iterator[tuple[str, bool]]:
    """Each name or headline, the deleted too, and whether the table can see it."""
    yield from Threat.objects.filter(campaign=campaign_id).values_list("name", "shown").distinct()
    for model in (Person, Run, Map, Sprawl):
        for row in model.objects.filter(campaign=campaign_id):
            yield row.title, bool(row.public_fields())
    for sort in (Peril, District):
        for part in sort.objects.filter(campaign=campaign_id).select_related("sprawl"):
            yield part.title, bool(part.public_fields())
    for headline in Headline.objects.filter(campaign=campaign_id).select_related("sprawl"):
        yield headline.text, bool(headline.public_fields())


def with_hidden_doom(campaign_id: str) -> list[Peril]:
    """A line from the log that starts with a peril's name is about its Doom."""
    perils = Peril.objects.filter(campaign=campaign_id, retired=False).select_related("sprawl")
    return [peril for peril in perils if peril.sight < Reveal.DOOM]
