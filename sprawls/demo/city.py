"""The sample's sprawl, some runs into the campaign."""

from random import Random
from typing import Any

from sixthworld.campaigns.access import Viewer
from sixthworld.rules.fixtures import read_fixture
from sixthworld.rules.sprawl.catalogue import catalogue, choose
from sprawls.actions import districts, perils, reveals, sprawls, texts
from sprawls.forms import Move, NewSprawl, PointShift, Tagging
from sprawls.models import Peril, Reveal, Sprawl


def found(gm: Viewer) -> None:
    script = read_fixture("sprawl_demo")
    sprawl_id = sprawls.create(gm, "", NewSprawl(), Random()).subject_id
    for field in ("name", "description", "notes"):
        texts.write(gm, "", Sprawl, sprawl_id, field, {"value": script[field]})
    peril_ids = {peril["name"]: make_peril(gm, sprawl_id, peril) for peril in script["perils"]}
    sprawls.finish(gm, "", sprawl_id)
    for peril in script["perils"]:
        reveals.reveal_peril(gm, "", peril_ids[peril["name"]], Reveal(peril["reveal"]))
    for district in script["districts"]:
        make_district(gm, sprawl_id, district, peril_ids.get(district["peril"], ""))


def make_peril(gm: Viewer, sprawl_id: str, peril: dict[str, Any]) -> str:
    kind = choose(catalogue().kinds, peril["kind"])
    receipt = sprawls.shift_point(gm, "", sprawl_id, PointShift(influence=kind.influence, by=1))
    peril_id = receipt.entries[-1].subject_id
    for field in ("name", "outcome", "people"):
        texts.write(gm, "", Peril, peril_id, field, {"value": peril[field]})
    perils.set_kind(gm, "", peril_id, kind.id)
    perils.set_crisis(gm, "", peril_id, peril["crisis"])
    perils.place_starting_doom(gm, "", peril_id, peril["head_start"])
    return peril_id


def make_district(gm: Viewer, sprawl_id: str, district: dict[str, Any], peril_id: str) -> None:
    district_id = districts.add(gm, "", sprawl_id, district["name"]).subject_id
    column, row = district["spot"]
    districts.move(gm, "", district_id, Move(column=column, row=row))
    for tag in district["tags"]:
        districts.set_tag(gm, "", district_id, Tagging(tag=tag))
    districts.set_peril(gm, "", district_id, peril_id)
    reveals.show_district(gm, "", district_id, district["shown"])
