"""The GM screen's clock."""

from typing import Annotated, Literal

from pydantic import Field

from sixthworld.campaigns.journal import Act, action
from sixthworld.rules.fields import Count, Input, plural
from sprawls.actions import chronicle
from sprawls.actions.threats import clear_scene


class Tick(Input):
    what: Literal["start-session", "end-scene", "minutes", "clear-scene"]
    minutes: Annotated[Count, Field(ge=1)] = 15


@action
def advance(act: Act, tick: Tick) -> None:
    act.viewer.require_gm()
    match tick.what:
        case "start-session":
            chronicle.start_session(act)
        case "end-scene":
            act.mention(act.campaign, "moves to a new scene")
            chronicle.pass_time(act, "scene")
            clear_scene(act, only_the_fallen=True)
        case "minutes":
            act.mention(act.campaign, f"moves on by {plural(tick.minutes, 'minute')}")
            chronicle.pass_time(act, "minutes", tick.minutes)
        case "clear-scene":
            clear_scene(act, only_the_fallen=False)
