"""What deleting an account would do, worked out for the user to read first."""

from dataclasses import dataclass

from django.db.models import Q

from dossiers.models import Dossier
from sixthworld.accounts.models import User
from sixthworld.campaigns.models import Campaign, Member


@dataclass(frozen=True)
class Departure:
    owns_server: bool
    need_a_gm: list[Campaign]  # others play in them, and the user is their only GM
    left: list[Campaign]
    erased: list[Campaign]  # nobody else could open or restore them; the user's shelf is one
    kept_dossiers: list[Dossier]
    erased_dossiers: list[Dossier]

    @property
    def is_possible(self) -> bool:
        return not (self.owns_server or self.need_a_gm)


def departure_of(user: User) -> Departure:
    present = Member.objects.filter(binned_at=None)
    mine = Campaign.objects.filter(id__in=present.filter(user=user).values("campaign")).order_by("name")
    others = present.exclude(user=user)
    shared = Q(id__in=others.values("campaign"))
    has_another_gm = Q(id__in=others.filter(is_gm=True).values("campaign"))
    erased = list(mine.exclude(has_another_gm).exclude(shared, binned_at=None))
    dossiers = Dossier.objects.filter(owner=user).select_related("campaign").defer("sheet").order_by("name")
    return Departure(
        owns_server=user.is_owner,
        need_a_gm=list(mine.filter(shared, binned_at=None).exclude(has_another_gm)),
        left=list(mine.filter(has_another_gm)),
        erased=erased,
        kept_dossiers=list(dossiers.filter(binned_at=None).exclude(campaign__in=erased)),
        erased_dossiers=list(dossiers.filter(campaign__in=erased)),
    )
