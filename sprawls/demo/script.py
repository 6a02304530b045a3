"""Plays the turns of a game's demo fixture through the real commands.

A turn is `Who: {command: arguments}`. Who is a character, `GM for` a character, a threat, `Scene`, or `Clock`
for the GM's clock. In an argument, `$Name` is that one's id, `@Name` the id of a thing on the acting sheet,
and `$roll` that sheet's latest roll."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from dossiers.actions import play, scene
from dossiers.models import Dossier
from dossiers.tables import Archive
from sixthworld.campaigns.access import Viewer
from sixthworld.campaigns.journal import Receipt
from sixthworld.campaigns.models import Campaign
from sprawls.actions import screen, threats
from sprawls.models import Threat

Turn = dict[str, dict[str, dict[str, Any]]]


@dataclass
class Stage:
    gm: Viewer
    players: dict[str, Viewer] = field(default_factory=dict)  # by their character's name
    ids: dict[str, str] = field(default_factory=dict)  # of characters and threats, by name

    def play(self, turn: Turn) -> Receipt:
        [(who, command)] = turn.items()
        [(name, written)] = command.items()
        if who == "Clock":
            return screen.advance(self.gm, "", screen.Tick.model_validate({"what": name, **written}))
        if who == "Scene":
            sheet = Campaign.objects.get(id=self.gm.campaign.id).scene
            return scene.run_command(self.gm, "", name, self.filled_in(written, self.gm.campaign.id, sheet))
        viewer, who = self.players.get(who, self.gm), who.removeprefix("GM for ")
        sheet_id, model = self.ids[who], Dossier if who in self.players else Threat
        arguments = self.filled_in(written, sheet_id, model.objects.get(id=sheet_id).sheet)
        run = play.run_command if who in self.players else threats.run_command
        return run(viewer, "", sheet_id, name, arguments)

    def filled_in(self, arguments: dict[str, Any], sheet_id: str, sheet: Any) -> dict[str, Any]:
        if not {"$", "@"} & set(str(arguments)):
            return arguments
        shared = Campaign.objects.get(id=self.gm.campaign.id).scene
        ids = {f"@{thing['name']}": thing["id"] for thing in named_things([shared, sheet])}
        ids |= {f"${name}": known for name, known in self.ids.items()}
        ids["$roll"] = Archive(self.gm).latest_roll(sheet_id)

        def filled(value: Any) -> Any:
            if isinstance(value, list):
                return [filled(each) for each in value]
            if isinstance(value, str) and "/#@" in value:  # a path, such as gear/#@Rope/name
                return "/".join(f"#{ids[step[1:]]}" if step[0] == "#" else step for step in value.split("/"))
            return ids.get(value, value)

        return {key: filled(value) for key, value in arguments.items()}


def named_things(part: Any) -> Iterator[dict[str, Any]]:
    """Inner ones first, so that an outer one of the same name wins."""
    for inner in part.values() if isinstance(part, dict) else part if isinstance(part, list) else ():
        yield from named_things(inner)
    if isinstance(part, dict) and {"id", "name"} <= part.keys():
        yield part
