"""Spells, spirits, totem and talismans, and the drawers that build a spirit or fill a fetish."""

from collections.abc import Iterator

from sixthworld.rules.blocks import (
    Block,
    Button,
    Buttons,
    Counter,
    Do,
    Open,
    Pick,
    Row,
    Section,
    Stepper,
    Submit,
    Text,
    Tick,
    Track,
    Typed,
)
from sixthworld.rules.fields import Id, joined, signed
from sixthworld.rules.game import Drawer
from sixthworld.rules.layouts import Panel
from sixthworld.rules.sixth_world import spirits
from sixthworld.rules.sixth_world.catalogue import catalogue
from sixthworld.rules.sixth_world.commands.magic import storable
from sixthworld.rules.sixth_world.creation.build import preview
from sixthworld.rules.sixth_world.equipment import toughness
from sixthworld.rules.sixth_world.runner import Runner
from sixthworld.rules.sixth_world.screens import words
from sixthworld.rules.sixth_world.screens.boons import switches
from sixthworld.rules.sixth_world.screens.loadout import item_row
from sixthworld.rules.sixth_world.screens.moves import button_for
from sixthworld.rules.sixth_world.screens.vitals import mark
from sixthworld.rules.sixth_world.sheet import Item, Seat
from sixthworld.rules.things import find, maybe


def harm_track(item: Item, label: str) -> Row:
    size = toughness(item)
    return Row(
        label,
        track=Track(f"{item.name} {label}", min(item.harm, size), size, mark("harm", item.id), tone="harm"),
    )


def used_with(runner: Runner, item: Item, label: str, move: str) -> Row:
    row = item_row(item, words.figures(item))
    row.buttons = [button_for(runner, label, move, item=item.id)] if move in runner.moves else []
    return row


def magic_sections(runner: Runner) -> Iterator[Section]:
    sheet = runner.sheet
    yield from (summon_card(runner, summon) for summon in sheet.items_of("summon"))
    if spells := sheet.items_of("spell"):
        yield Section("Spells", [used_with(runner, spell, "Cast", "cast-a-spell") for spell in spells])
    if known := sheet.items_of("spirit"):
        rows = [used_with(runner, spirit, "Conjure", "conjure") for spirit in known]
        yield Section("Spirits", rows, [Button("Build one", Open("spirit"))])
    totems = [
        Text(totem.text, f"{totem.name}.", "arcane", muted=not runner.in_force(totem))
        for totem in sheet.items_of("totem")
    ]
    astral: list[Block] = [*totems, *switches(runner, "magic")]
    if astral:
        yield Section("Totem and the astral" if totems else "The astral", astral, prints=bool(totems))
    if talismans := sheet.items_of("talisman"):
        yield Section("Foci and fetishes", [talisman_row(runner, talisman) for talisman in talismans])


def summon_card(runner: Runner, summon: Item) -> Section:
    if "rogue" in summon.tags:
        moves = [button_for(runner, "Banish", "banish", item=summon.id)] if "banish" in runner.moves else []
    else:
        rated = [move for move in spirits.MOVES if move in summon.ratings]
        moves = [
            button_for(runner, f"{move.title()} {signed(summon.ratings[move])}", move, item=summon.id)
            for move in rated
        ]
    ends = [
        Button("Take a hit", Open("hit", {"on": summon.id}), spoken=f"{summon.name} takes a hit"),
        Button("Dismiss", Do("release", {"item": summon.id}), note=f"{summon.committed} back"),
        Button(
            "Banished", Do("release", {"item": summon.id, "forced": 1}), note=f"{summon.committed // 2} back"
        ),
    ]
    blocks: list[Block] = [
        Buttons(moves),
        Counter("Services", str(summon.services), mark("services", summon.id)),
    ]
    blocks += [harm_track(summon, "Wounds"), Buttons(ends)]
    facts = joined(
        "out of control" if "rogue" in summon.tags else "",
        summon.damage,
        f"armor {summon.ratings.get('armor', 0)}",
    )
    return Section(summon.name, blocks, aside=facts)


def talisman_row(runner: Runner, talisman: Item) -> Row:
    row = item_row(talisman)
    if "stored" in talisman.tags:
        row.detail = f"fetish, holding {talisman.committed} Essence"
        move = "release-spirit" if "stored-spirit" in talisman.tags else "release-spell"
        row.buttons = [button_for(runner, "Set off", move, item=talisman.id)]
    elif any(tag.startswith("stores-") for tag in talisman.tags):
        row.detail, row.buttons = "blank", [Button("Invest", Open("fetish", {"item": talisman.id}))]
    elif any(step.do == "attune" for step in talisman.does):
        attuned = any(active.item == talisman.id for active in runner.sheet.actives)
        row.detail = joined(
            "attuned" if attuned else "not attuned", "weak" if "weak" in talisman.tags else ""
        )
        row.buttons = [] if attuned else [button_for(runner, talisman.verb, "use", item=talisman.id)]
    elif talisman.verb:
        row.buttons = [button_for(runner, talisman.verb, "use", item=talisman.id)]
    return row


class FetishDrawer(Drawer):
    item: Id
    source: Id = ""

    def draw(self, table: Seat) -> Panel:
        blank = find(table.sheet.items, self.item)
        sources = storable(Runner(table), blank)
        if not sources:
            return Panel(blank.name, [Text("You know nothing that it could store.")])
        source = maybe(sources, self.source) or sources[0]
        blocks: list[Block] = [
            Text(blank.text, muted=True),
            Pick("source", "Store", {each.id: each.name for each in sources}, source.id),
        ]
        if source.kind == "spirit" or source.amount:
            blocks.append(Stepper("amount", "Essence", 1, 1, 9))
        return Panel(
            blank.name, blocks, submits=Do("invest"), buttons=[Button("Invest", Submit(), primary=True)]
        )


class SpiritDrawer(spirits.Design, Drawer):
    def draw(self, table: Seat) -> Panel:
        runner, spirit, tags = Runner(preview(table)), self.spirit(""), catalogue().tags
        blocks: list[Block] = [
            Text(words.figures(spirit), f"{spirit.name}.", "arcane"),
            Pick("type", "Type", {"natural": "Natural", "elemental": "Elemental"}, self.type),
            Pick("domain", "Domain", {domain: domain.title() for domain in self.domains}, self.home),
            Pick("nature", "Nature", {nature: nature.title() for nature in spirits.NATURES}, self.nature),
            *(
                Stepper(move, f"{move.title()} {signed(spirit.ratings[move])}", getattr(self, move), 0, 5)
                for move in self.moves
            ),
            *(
                Tick("tags[]", tags[tag].name, tag, tag in self.tags, tags[tag].text)
                for tag in spirits.TAG_POINTS
            ),
            *([Typed("weakness", "Weak to", hint="Cold iron")] if "weakness" in self.tags else []),
            Typed("name", "Name", hint=spirit.name),
            *(Text("", problem, "harm") for problem in self.problems(runner)),
        ]
        left = f"{self.points_left(runner)} left".replace("-", "−")
        return Panel(
            "Build a spirit", blocks, left, Do("build-spirit"), [Button("Learn it", Submit(), primary=True)]
        )


class TotemDrawer(Drawer):
    def draw(self, table: Seat) -> Panel:
        blocks = [
            Typed("name", "Totem", hint="Heron"),
            Typed("text", "Its boon and flaw", hint="Agree them with the GM"),
        ]
        return Panel(
            "Your own totem",
            blocks,
            submits=Do("choose", {"slot": "totem"}),
            buttons=[Button("Follow it", Submit(), primary=True)],
        )
