"""A campaign in memory, which runs commands as the app does: on copies, kept only if the result is valid."""

import json
from copy import deepcopy

import pytest

from sixthworld.rules import dice, patches
from sixthworld.rules.blocks import Do, Notice, Tick, Track
from sixthworld.rules.refusal import Refusal
from sixthworld.rules.registry import DEFAULT_GAME as GAME
from sixthworld.rules.sixth_world.runner import Runner
from sixthworld.rules.table import Crewmate, Table
from tests.group import Dice
from tests.screens import within

# Faces that land in each band at +0, without being snake eyes.
STRONG, WEAK, MISS = "5 5", "4 4", "1 2"


def stored(document):
    """As Postgres gives it back: through JSON, with the keys of every mapping in its own order."""

    def reordered(pairs):
        return dict(sorted(pairs, key=lambda pair: (len(pair[0]), pair[0])))

    return json.loads(json.dumps(document), object_pairs_hook=reordered)


class Party:
    def __init__(self, seed=0):
        self.scene, self.system = {}, []
        self.dice, self.settings = Dice(seed), {}
        self.documents, self.shares, self.rolls = {}, {}, {}
        self.history = []  # for each command, a patch for each sheet

    def sheet(self, sheet_id):
        return GAME.open(self.documents[sheet_id])

    def roll(self, roll_id):
        return deepcopy(self.rolls.get(roll_id))

    def latest_roll(self, sheet_id):
        return next((each.id for each in reversed(self.rolls.values()) if each.sheet_id == sheet_id), "")

    def foes(self):
        return self.scene

    def nodes(self):
        return self.system

    def load(self, *faces):
        self.dice.loaded.extend(faces)

    def table(self, sheet_id, is_gm=False):
        crew = {
            other: Crewmate(document["name"], self.shares[other])
            for other, document in self.documents.items()
            if other != sheet_id and document.get("name")
        }
        return Table(sheet_id, {sheet_id: self.sheet(sheet_id)}, self, self.dice, crew, self.settings, is_gm)

    def save(self, table):
        documents = {each: stored(sheet.document()) for each, sheet in table.sheets.items()}
        self.shares |= {each: stored(GAME.shares(GAME.open(new))) for each, new in documents.items()}
        self.history.append(
            {each: patches.diff(self.documents[each], new) for each, new in documents.items()}
        )
        self.documents |= documents
        for rolled in table.rolls.values():
            rolled.memory = stored(rolled.memory)
            self.rolls[rolled.id] = rolled

    def begin(self, way):
        sheet_id = f"runner-{len(self.documents)}"
        self.documents[sheet_id] = GAME.blank().document()
        table = self.table(sheet_id)
        GAME.begin(table, way)
        self.save(table)
        return Player(self, sheet_id)

    def draft(self, archetype, metatype="human"):
        player = self.begin("guided")
        player.do("set-archetype", archetype=archetype)
        player.do("set-metatype", metatype=metatype)
        player.do("edit", path="name", value=f"Draft {len(self.documents)}")
        return player

    def runner(self, archetype="", metatype="", *, moves=(), gear=(), karma=0, wounds=0, **stats):
        """One typed in from paper, with nothing but what is asked for and every other stat at 0."""
        player = self.begin("paper")
        player.do("edit", path="name", value=f"Runner {len(self.documents)}")
        if archetype:
            player.do("set-archetype", archetype=archetype)
        if metatype:
            player.do("set-metatype", metatype=metatype)
        for stat, value in stats.items():
            player.do("nudge", path=f"stats/{stat}", by=value)
        if karma:
            player.do("nudge", path="karma_earned", by=karma)
        for move in moves:
            player.do("toggle-move", move=move, on=True)
        for ref in gear:
            player.do("buy", ref=ref, free=True)
        self.documents[player.id] |= {"lethal": wounds} if wounds else {}
        return player


class Player:
    """Where an argument names an item, its catalogue id will do."""

    def __init__(self, party, sheet_id):
        self.party, self.id = party, sheet_id

    @property
    def table(self):
        return self.party.table(self.id)

    @property
    def sheet(self):
        return self.party.sheet(self.id)

    @property
    def runner(self):
        return Runner(self.table)

    @property
    def layout(self):
        return GAME.play(self.table)

    @property
    def essence(self):
        """Free, spent and committed."""
        runner = self.runner
        return (
            runner.free_essence,
            runner.sheet.essence_spent,
            sum(part.amount for part in runner.commitments),
        )

    @property
    def boons(self):
        return [active.name for active in self.sheet.actives]

    @property
    def summons(self):
        return self.sheet.items_of("summon")

    @property
    def notices(self):
        return " ".join(f"{notice.lead} {notice.text}" for notice in within(self.layout, Notice))

    @property
    def latest(self):
        return Throw(self, self.party.latest_roll(self.id))

    def item(self, ref):
        return next(item for item in self.sheet.items if item.ref == ref)

    def boon(self, name):
        return next(active for active in self.sheet.actives if name in active.name)

    def track(self, label):
        return next(track for track in within(self.layout, Track) if track.label.endswith(label))

    def resolved(self, arguments):
        ids = {item.ref: item.id for item in reversed(self.sheet.items)}
        return {
            name: ids.get(value, value) if name in ("item", "on", "host", "source") else value
            for name, value in arguments.items()
        }

    def run(self, command, arguments, is_gm=False):
        table = self.party.table(self.id, is_gm)
        GAME.run(table, command, arguments)
        self.party.save(table)
        return "; ".join(table.lines.get(self.id, []))

    def do(self, command, /, is_gm=False, **arguments):
        return self.run(command, self.resolved(arguments), is_gm)

    def refusal(self, command, /, **arguments):
        with pytest.raises(Refusal) as refused:
            self.do(command, **arguments)
        return refused.value.message

    def tap(self, tap):
        assert isinstance(tap, Do)
        return self.run(tap.command, tap.arguments)

    def roll(self, move, faces=WEAK, **answers):
        self.do("roll", move=move, faces=faces, **answers)
        return self.latest

    def use(self, move, **answers):
        return self.do("roll", move=move, **answers)

    def hit(self, damage, *traits, **more):
        return self.do("take-hit", damage=damage, traits=list(traits), **more)

    def drawer(self, name, /, **arguments):
        return GAME.draw(self.table, name, self.resolved(arguments))

    def boxes(self, drawer="move", **arguments):
        """The labels of the tick boxes in a drawer."""
        return [tick.label for tick in within(self.drawer(drawer, **arguments), Tick)]

    def train(self, prep=1):
        self.do("mark", what="prep", by=prep)


class Throw:
    """A roll in the log, as it stands now."""

    def __init__(self, player, roll_id):
        self.player, self.id = player, roll_id

    @property
    def rolled(self):
        return self.player.party.rolls[self.id]

    @property
    def card(self):
        return self.rolled.card

    @property
    def total(self):
        return self.rolled.result.total

    @property
    def outcome(self):
        return self.rolled.result.outcome

    @property
    def expression(self):
        return dice.parse(self.rolled.notation)

    @property
    def modifier(self):
        return self.expression.modifier

    @property
    def notes(self):
        return " ".join(self.card.notes)

    @property
    def buttons(self):
        return [button.label for button in self.card.buttons]

    @property
    def options(self):
        return {option.tap.arguments["option"].partition("/")[2]: option for option in self.card.options}

    @property
    def chosen(self):
        return [name for name, option in self.options.items() if option.chosen]

    def pick(self, *options):
        for option in options:
            self.player.tap(self.options[option].tap)
        return self

    def spend(self, name, faces=""):
        """Tap the button that adds this: Prep, Karma, or a source of hold."""
        button = next(each for each in self.card.buttons if each.label[0] == "+" and name in each.label)
        self.player.do("spend", faces=faces, **button.tap.arguments)
        return self

    def throw(self, faces=""):
        """The side dice that it waits for."""
        self.player.do("side-dice", roll=self.id, faces=faces)
        return self

    def deal(self, faces="", ticks=()):
        self.player.do("deal", roll=self.id, faces=faces, ticks=list(ticks))
        return self.player.latest
