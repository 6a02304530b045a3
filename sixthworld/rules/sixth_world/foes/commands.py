"""What a GM does to a threat's sheet. A command's first line is for the table, and any more for the GM."""

from typing import Annotated, Literal

from pydantic import Field

from sixthworld.rules.editing import Edit, Nudge
from sixthworld.rules.fields import Count, Id, Signed
from sixthworld.rules.game import Command
from sixthworld.rules.sixth_world.catalogue import catalogue, look_up
from sixthworld.rules.sixth_world.foes.sheet import (
    Foe,
    FoeAttack,
    attack_tags,
    foe_tags,
    harm_to,
    serve,
    wound,
)
from sixthworld.rules.table import Table
from sixthworld.rules.things import find, toggled

FoeTable = Table[Foe]


class EditFoe(Edit):
    editable = {
        "name": "line",
        "instinct": "line",
        "text": "prose",
        "moves": "prose",
        "attacks/#/name": "line",
        "attacks/#/damage": "value",
    }


class NudgeFoe(Nudge):
    editable = dict.fromkeys(["wounds", "armor", "services"], "value")


class Mark(Command):
    what: Literal["harm", "services"]
    by: Signed

    def apply(self, table: FoeTable) -> None:
        change = wound if self.what == "harm" else serve
        table.say(change(table.sheet, self.by))


class Strike(Command):
    """Damage that did not come from a roll's card."""

    damage: Count
    tags: Annotated[list[Id], Field(max_length=10)] = []

    def apply(self, table: FoeTable) -> None:
        through, working = harm_to(
            table.sheet, self.damage, {tag for each in self.tags for tag in each.split()}
        )
        table.say(wound(table.sheet, through))
        table.say(working)


class Tag(Command):
    """On the threat, or with `attack` on one of its attacks."""

    quiet = True

    tag: Id
    on: bool
    attack: Id = ""

    def apply(self, table: FoeTable) -> None:
        tag = look_up(attack_tags() if self.attack else foe_tags(), self.tag)
        tagged = find(table.sheet.attacks, self.attack) if self.attack else table.sheet
        tagged.tags = toggled(tagged.tags, tag.id, self.on)
        table.say(f"{'gained' if self.on else 'lost'} the tag {tag.name}")


class Inflict(Command):
    quiet = True

    attack: Id
    state: Id = ""

    def apply(self, table: FoeTable) -> None:
        attack = find(table.sheet.attacks, self.attack)
        attack.inflicts = look_up(catalogue().states, self.state).id if self.state else ""
        table.say(f"has a changed {attack.name}")


class AddAttack(Command):
    quiet = True

    def apply(self, table: FoeTable) -> None:
        table.sheet.attacks.append(FoeAttack(id=table.new_id(), name="Attack", damage="1d6"))
        table.say("has another attack")


class RemoveAttack(Command):
    quiet = True

    attack: Id

    def apply(self, table: FoeTable) -> None:
        attack = find(table.sheet.attacks, self.attack)
        table.sheet.attacks.remove(attack)
        table.say(f"no longer has {attack.name}")


COMMANDS: dict[str, type[Command]] = {
    "edit": EditFoe,
    "nudge": NudgeFoe,
    "mark": Mark,
    "strike": Strike,
    "tag": Tag,
    "inflict": Inflict,
    "add-attack": AddAttack,
    "remove-attack": RemoveAttack,
}
