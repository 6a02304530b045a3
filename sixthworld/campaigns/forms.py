"""What the campaign pages send."""

from typing import Annotated

from pydantic import Field

from sixthworld.rules.fields import Count, Id, Input, Name, Prose
from sixthworld.rules.registry import DEFAULT_GAME


class NewCampaign(Input):
    name: Name
    game: Id = DEFAULT_GAME.id


class NewInvite(Input):
    days: Annotated[Count, Field(ge=1, le=90)] = 7


class Role(Input):
    is_gm: bool


class Disguise(Input):
    member: Id = ""  # none: as oneself again


class Setting(Input):
    setting: Id
    on: bool


class Rename(Input):
    base: Prose = ""
    value: Name


class Paging(Input):
    before: Id = ""
