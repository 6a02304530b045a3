"""A GM's world with a marker in every secret."""

from sixthworld.rules.registry import DEFAULT_GAME as GAME
from sprawls.models import District, Headline, Map, Node, Peril, Reveal, Run, Sprawl, Threat


def add(model, campaign, **fields):
    return model.objects.create(campaign=campaign, **fields)


def threat(campaign, name, notes="", foe=(), **place):
    row = Threat(campaign=campaign, game=GAME.id, notes=notes, **place)
    row.store(GAME.foes.blank().model_copy(update={"name": name, **dict(foe)}))
    row.save()
    return row


def known_city(campaign):
    """All that the players have been shown."""
    sprawl = add(Sprawl, campaign, name="Buffalo", description="A lake port.", is_draft=False, shown=True)
    peril = {"sprawl": sprawl, "influence": "man"}
    add(Peril, campaign, **peril, name="Halcyon", category="league", reveal=Reveal.NAME)
    add(Peril, campaign, **peril, name="The Ferrymen", marked=3, reveal=Reveal.DOOM)
    add(Peril, campaign, **peril, name="Echo Nine", crisis="havoc", outcome="riots", reveal=Reveal.CRISIS)
    for column, name in ((2, "Old Docks"), (4, "Neon Mile")):
        add(District, campaign, sprawl=sprawl, name=name, tags=["slum"], reveal=1, column=column, row=4)
    add(Headline, campaign, sprawl=sprawl, text="The ferries have stopped.")
    threat(campaign, "Ghoul", foe={"text": "Pale and quick.", "harm": 3}, in_scene=True, shown=True)
    return sprawl


def hide_secrets(sprawl):
    """Returns the markers that the GM's sprawl sheet must have, and those that the threat cards must."""
    campaign, perils = sprawl.campaign, sprawl.perils
    Sprawl.objects.update(notes="SECRET-city", man=3, magic=2)
    perils.update(impulse="SECRET-impulse", people="SECRET-people", notes="SECRET-peril-note")
    perils.filter(name="Halcyon").update(marked=4, stalled=True)
    perils.filter(name="The Ferrymen").update(crisis="control", outcome="SECRET-outcome")
    choir = add(Peril, campaign, sprawl=sprawl, influence="magic", name="SECRET-peril")
    add(Peril, campaign, sprawl=sprawl, influence="machine", name="SECRET-retired", retired=True)
    sprawl.districts.update(notes="SECRET-district-note", peril=choir)
    add(District, campaign, sprawl=sprawl, name="SECRET-district", column=3, row=4)
    add(Sprawl, campaign, name="SECRET-sprawl", is_draft=False)

    ghoul = Threat.objects.get()
    ghoul.notes = "SECRET-threat-note"
    ghoul.store(ghoul.open().model_copy(update={"instinct": "SECRET-instinct", "armor": 4}))
    ghoul.save()
    run = add(Run, campaign, name="SECRET-run", stage="under-way")
    node = add(Node, campaign, map=add(Map, campaign, run=run))
    threat(campaign, "SECRET-lurker", in_scene=True)
    threat(campaign, "SECRET-prepared", run=run)
    threat(campaign, "SECRET-guard", node=node)
    on_sheet = "city impulse people peril-note outcome retired district-note"
    on_cards = "threat-note instinct run lurker prepared guard"
    return [[f"SECRET-{each}" for each in markers.split()] for markers in (on_sheet, on_cards)]
