"""A saved draft as the rules of creation read it."""

from sixthworld.rules.sprawl.creation import AreaPlan, PerilPlan, Plan
from sprawls.models import Sprawl


def plan_of(sprawl: Sprawl) -> Plan:
    perils = sprawl.perils.filter(binned_at=None).order_by("created_at")
    districts = sprawl.districts.filter(binned_at=None).order_by("created_at")
    return Plan(
        sprawl.land,
        sprawl.name,
        sprawl.points,
        [
            PerilPlan(peril.influence, peril.name, peril.category, peril.crisis, peril.outcome, peril.marked)
            for peril in perils
        ],
        [AreaPlan(district.name, district.tags) for district in districts],
    )
