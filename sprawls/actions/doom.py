"""Changes of Doom, and the headlines that tell the players of them."""

from sixthworld.campaigns.journal import Act, action
from sixthworld.rules.refusal import Refusal
from sixthworld.rules.sprawl import doom
from sprawls.access import load
from sprawls.actions.perils import require_finished
from sprawls.forms import DoomChange
from sprawls.models import Headline, Peril, Sprawl

HEADLINE_LIMIT = 1_000


def change_doom(act: Act, peril_id: str, form: DoomChange) -> None:
    peril = load(act, Peril, peril_id)
    require_finished(peril.sprawl)
    if peril.retired:
        raise Refusal(f"{peril.title} is retired. Bring it back into play first.")
    peril.doom, summary = doom.apply(peril.doom, form.change)
    act.record(peril, summary, aside=form.reason)
    if form.headline:
        add_headline(act, peril.sprawl, form.headline)


change = action(change_doom)


def add_headline(act: Act, sprawl: Sprawl, text: str) -> None:
    if sprawl.headlines.filter(binned_at=None).count() >= HEADLINE_LIMIT:
        raise Refusal(f"{sprawl.title} has {HEADLINE_LIMIT:,} headlines. Remove one first.", "headline")
    act.add(Headline(campaign=act.campaign, sprawl=sprawl, text=text), text)


@action
def spread_word(act: Act, sprawl_id: str, text: str) -> None:
    add_headline(act, load(act, Sprawl, sprawl_id), text)


@action
def delete_headline(act: Act, headline_id: str) -> None:
    headline = load(act, Headline, headline_id)
    headline.binned = True
    act.record(headline, f"“{headline.text}” was removed", quiet=True)
