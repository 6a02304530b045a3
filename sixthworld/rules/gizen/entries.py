"""The shape of moves and gear, in the fixtures and as copies on a sheet."""

from typing import Annotated, Literal, TypeVar, get_args

from pydantic import Field

from sixthworld.rules.fields import Id, Label, Line, Prose, Signed
from sixthworld.rules.table import Record

StatName = Literal["focus", "vigilance", "void"]
STATS: tuple[StatName, ...] = get_args(StatName)
T = TypeVar("T")
Few = Annotated[tuple[T, ...], Field(max_length=20)]


class Effect(Record):
    """Something that holds while its move, weapon or boon is on the sheet."""

    modify: Literal[
        "roll",  # adds to the total
        "d8",
        "advantage",
        "picks",
        "credits",  # may be spent after the roll
        "reroll",
        "injuries",  # adds to those dealt
        "spread",  # an Injury lands on any number of targets
        "pierce",  # armor cannot take the Injury
        "subdue",  # the target may be left helpless instead
        "dodge",  # avoids one Injury
        "hands",
        "armor-boxes",
        "wound-boxes",
    ]
    add: Signed = 1
    add_stat: StatName | None = None  # in place of `add`
    cap: Signed | None = None  # the most that the stat and this may come to
    to: Few[Id] = ()  # moves, or whole lists of them; with none, every roll
    stat: StatName | None = None  # only when this one is rolled
    band: Literal["strong", "weak", "miss"] | None = None
    variant: Label = ""
    ask: Label = ""  # it counts only if the player ticks this
    price: "Few[Step]" = ()
    optional: bool = False  # a pick that need not be taken

    def fits(self, move: "Move", stat: str | None, band: str = "") -> bool:
        named = not self.to or move.id in self.to or move.source in self.to
        return named and self.stat in (None, stat) and self.band in (None, band)


class Kit(Record):
    name: Label = ""
    kind: Literal["item", "weapon", "armor"] = Field("item", title="Kind")
    tags: Line = Field("", title="Tags", description="close, wargear, ammo")
    text: Line = Field("", title="Notes")
    effects: Few[Effect] = ()
    until: Literal["", "scene", "struck"] = ""  # conjured: gone with the scene, or sooner when struck


class Gift(Record):
    """Forward is used up by a roll, hold by its options, and a charm by its effect."""

    kind: Literal["forward", "ongoing", "hold", "charm"] = "forward"
    effects: Few[Effect] = ()
    options: "Few[Choice]" = ()
    until: Literal["", "scene"] = ""


class Step(Record):
    """Something that happens once."""

    do: Literal[
        "honor",
        "shadow",
        "credits",
        "injure",
        "injure-all",
        "suffer",
        "heal",  # the worst wound
        "shrug",  # the latest Injury
        "tire",  # the move needs a rest
        "unload",
        "boon",
        "gear",
        "tag",  # for the weapon that was conjured last
        "companion",  # with `by` Injury boxes
        "favor",
        "owe",
        "win-duel",
        "lose-duel",
    ]
    by: Signed = 1
    who: Literal["self", "target", "ally", "allies"] = "self"  # an ally is a target other than yourself
    name: Label = ""
    like: Id = ""  # whose numbers a companion has: a kind of NPC, or `self`
    boon: Gift | None = None
    gear: Kit | None = None


class Choice(Record):
    text: Line
    does: Few[Step] = ()
    needs: Label = ""  # a tag of a weapon in hand
    then: Literal["", "succeed", "reroll"] = ""


for looped in (Effect, Kit, Gift, Step, Choice):
    looped.model_rebuild()


class Outcome(Record):
    text: Line = ""
    picks: Signed = 0
    does: Few[Step] = ()
    options: Few[Choice] = ()  # in place of the move's


class Move(Record):
    id: Id
    source: Id  # its list, which is its file's name
    name: Label
    text: Prose = ""
    range: Label = ""
    roll: StatName | None = None
    or_roll: dict[StatName, Label] = {}  # another stat, and when
    does: Few[Step] = ()  # before any dice
    strong: Outcome = Outcome()
    weak: Outcome = Outcome()
    miss: Outcome = Outcome()
    options: Few[Choice] = ()  # with no roll, pick one
    effects: Few[Effect] = ()
    once: Literal["", "scene", "session"] = ""
    variants: Few[Label] = ()  # its owner settles on one
    repeats: bool = False
    lends: Few[Id] = ()  # its owner gets one move from these lists, which costs `lending_price` to use
    lending_price: Few[Step] = ()
    brings: Few[Step] = ()  # when it is learned
    drawer: Id = ""  # where it is played, if it has a screen of its own
    bookkeeping: bool = False

    def outcome(self, band: str) -> Outcome:
        return {"strong": self.strong, "weak": self.weak, "miss": self.miss}[band]

    @property
    def steps(self) -> list[Step]:
        """All that it might do."""
        outcomes = (self.strong, self.weak, self.miss)
        choices = [*self.options, *(choice for outcome in outcomes for choice in outcome.options)]
        parts: list[Move | Outcome | Choice] = [self, *outcomes, *choices]
        return [step for part in parts for step in part.does]
