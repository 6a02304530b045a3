"""The drawers behind the vitals: wounds, damage, pools and Karma."""

from collections.abc import Iterator
from typing import Literal

from sixthworld.rules import forms
from sixthworld.rules.blocks import (
    Block,
    Button,
    Buttons,
    Counter,
    Do,
    Pick,
    Row,
    Stepper,
    Submit,
    Text,
    Typed,
)
from sixthworld.rules.fields import Count, Line, signed
from sixthworld.rules.game import Drawer
from sixthworld.rules.layouts import Panel
from sixthworld.rules.shadowrun3 import pools, wounds
from sixthworld.rules.shadowrun3.commands import COMMANDS
from sixthworld.rules.shadowrun3.screens import vitals
from sixthworld.rules.shadowrun3.sheet import Harm, Level, Seat, Sheet

TRACKS: tuple[Harm, ...] = ("stun", "physical")
RESISTED = {"blast": "Body", "ranged": "Dodge, then Body", "spell": "As a spell or drain"}
REFRESH_POOLS = Button("Refresh", Do("refresh", {"what": "pools"}), spoken="Refresh the dice pools")


class Wounds(Drawer):
    def draw(self, table: Seat) -> Panel:
        sheet = table.sheet
        stun, physical = (signed(wounds.penalty_for(getattr(sheet, track))) for track in TRACKS)
        death = f"{physical} TN · dying at {wounds.TRACK}, dead at {wounds.TRACK + sheet.body}"
        blocks: list[Block] = [
            *vitals.death_notices(table),
            Counter("Stun boxes", str(sheet.stun), Do("mark", {"what": "stun"}), f"{stun} TN"),
            Counter("Physical boxes", str(sheet.physical), Do("mark", {"what": "overflow"}), death),
            *forms.inputs(sheet, "armor"),
            Text(
                "Each track gives +1 at 1 box, +2 at 3 and +3 at 6. Damage resistance is exempt.", muted=True
            ),
        ]
        return Panel("Wounds and armor", blocks, f"{signed(wounds.penalty(sheet))} TN", stays=True)


class Hurt(Drawer):
    power: Count = 6
    level: Level = "M"
    track: Harm = "physical"
    form: Literal["ranged", "blast", "spell"] = "blast"
    successes: Count = 0

    def draw(self, table: Seat) -> Panel:
        blocks: list[Block] = [Buttons(list(self.wounds(track)), f"Mark {track} boxes") for track in TRACKS]
        blocks += [
            Text("For a fall, a trap, drain or an attacker with no sheet.", "Or resist it first."),
            Stepper("power", "Power", self.power, 1, 50),
            Pick("level", "Level", {str(level): level for level in wounds.LEVELS}, self.level),
            Pick("track", "Track", {str(track): track.title() for track in TRACKS}, self.track),
            Pick("form", "Resisted by", RESISTED, self.form),
            Stepper("successes", "The attack’s successes", self.successes, 0, 50),
        ]
        return Panel(
            "Damage", blocks, submits=Do("suffer"), buttons=[Button("Set up the roll", Submit(), True)]
        )

    def wounds(self, track: Harm) -> Iterator[Button]:
        for level, boxes in wounds.BOXES.items():
            tap = Do("wound", {"level": level, "track": track})
            yield Button(level, tap, note=str(boxes), spoken=f"{wounds.NAMES[level]} {track}")


class Waiting(Drawer):
    def draw(self, table: Seat) -> Panel:
        return Panel("To answer", list(vitals.contest_notices(table)) or [Text("Nothing is waiting.")])


class Pools(Drawer):
    def draw(self, table: Seat) -> Panel:
        rows = [vitals.pool_row(table.sheet, pool) for pool in pools.owned(table.sheet)]
        hint = Text("They refresh by themselves with each new combat turn.", muted=True)
        return Panel("Dice pools", [*rows, hint], buttons=[REFRESH_POOLS], stays=True)


def karma_rows(sheet: Sheet) -> Iterator[Row]:
    earned = pools.earned(sheet)
    yield Row("Starting pool", "The primer gives none, so 1 is our default", str(sheet.starting_pool))
    upcoming = (
        f"From {sheet.total_karma:,} Total Karma; the next point is at {pools.karma_for(sheet, earned + 1):,}"
    )
    yield Row("Earned", upcoming, signed(earned))
    if sheet.burned:
        yield Row("Burned", "Gone for good", signed(-sheet.burned))


class KarmaPool(Drawer):
    def draw(self, table: Seat) -> Panel:
        sheet = table.sheet
        left = str(pools.karma_left(sheet))
        blocks: list[Block] = [
            Counter(
                "Left to spend", left, Do("mark-pool", {"pool": "karma"}), "Refreshes when the scene ends"
            ),
            *karma_rows(sheet),
            Row("Hand of God", "Cheat death once, for the whole permanent pool", sheet.hand_of_god),
            Buttons(list(vitals.hand_buttons(table))),
        ]
        refresh = Button("Refresh", Do("refresh", {"what": "karma"}), spoken="Refresh the Karma Pool")
        return Panel("Karma Pool", blocks, vitals.karma_figure(sheet), buttons=[refresh], stays=True)


class Award(Drawer):
    amount: Line = ""

    def draw(self, table: Seat) -> Panel:
        blocks: list[Block] = [
            Typed("amount", "Karma", self.amount, numeric=True),
            Text("Earning adds to Total Karma too. Spending never lowers it.", muted=True),
        ]
        buttons = [Button("Spend", Submit("way", "spend")), Button("Earn", Submit("way", "earn"), True)]
        return Panel("Karma", blocks, f"{table.sheet.karma:,} unspent", Do("karma"), buttons)


def asking_commands() -> Iterator[tuple[str, type[Drawer]]]:
    for name, command in COMMANDS.items():
        if issubclass(command, Drawer):
            yield name, command


DRAWERS: dict[str, type[Drawer]] = {
    **dict(asking_commands()),
    "new": forms.NewDrawer,
    "thing": forms.ThingDrawer,
    "wounds": Wounds,
    "damage": Hurt,
    "waiting": Waiting,
    "pools": Pools,
    "karma": KarmaPool,
    "award": Award,
}
