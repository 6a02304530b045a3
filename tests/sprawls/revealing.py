"""One of each thing that the table can be shown, named after a word."""

from dataclasses import dataclass

from sprawls.models import Map, Node, Person, Run, Threat
from tests.sprawls.world import add_district, add_peril, new_sprawl
from tests.world import newest


@dataclass
class Planted:
    sprawl: str
    peril: str
    district: str
    secrets: dict[str, str]  # ids by kind


def plant(gm, word):
    """All hidden. Each has a name such as `WORD-run`."""
    campaign, sprawl = gm.campaign, new_sprawl(gm, way="random")
    gm.does("sprawls:add-headline", sprawl.id, headline=f"{word}-headline")
    gm.does("people:add", campaign.id, name=f"{word}-person")
    gm.does("threats:add", campaign.id, scene=True)
    gm.does(
        "threats:command", newest(Threat), "edit", path="name", base=threat_name(), value=f"{word}-threat"
    )
    chart = Map.objects.create(campaign=campaign, name=f"{word}-map", style="matrix")
    kind = chart.rules.kinds[0].id
    Node.objects.create(campaign=campaign, map=chart, name=f"{word}-node", category=kind, spot=[0, 0])
    Run.objects.create(campaign=campaign, name=f"{word}-run")
    return Planted(
        sprawl.id,
        add_peril(gm, sprawl, f"{word}-peril").id,
        add_district(gm, sprawl, f"{word}-district").id,
        {model.kind(): newest(model) for model in (Person, Threat, Map, Node, Run)},
    )


def threat_name():
    return Threat.objects.latest("created_at").name


def reveal(gm, planted):
    gm.does("sprawls:reveal-peril", planted.peril, level=2)
    gm.does("sprawls:show-district", planted.district, shown=True)
    for kind, secret_id in planted.secrets.items():
        gm.does("secrets:show", kind, secret_id, shown=True)
    return planted
