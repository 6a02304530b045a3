"""The drawers for a session's end, and for all that a samurai gains."""

from collections.abc import Iterable, Iterator

from sixthworld.rules.blocks import (
    Block,
    Button,
    Do,
    Filter,
    Open,
    Option,
    Options,
    Pick,
    Row,
    Section,
    Submit,
    Text,
    Tick,
    Typed,
)
from sixthworld.rules.fields import Id, Line
from sixthworld.rules.game import Drawer
from sixthworld.rules.gizen import samurai
from sixthworld.rules.gizen.catalogue import catalogue, look_up
from sixthworld.rules.gizen.commands.editing import learnable
from sixthworld.rules.gizen.commands.growth import raisable, why_no_augmentation
from sixthworld.rules.gizen.commands.honor import Replies
from sixthworld.rules.gizen.learning import on_offer
from sixthworld.rules.gizen.screens import words
from sixthworld.rules.gizen.sheet import STARTING_HONOR, Seat, Sheet
from sixthworld.rules.layouts import Panel
from sixthworld.rules.things import find


def move_menus(sheet: Sheet, lists: Iterable[str], name: str = "move") -> Iterator[Options]:
    for source in lists:
        options = [
            Option(move.name, Submit(name, move.id), detail="\n".join(words.move_text(move)))
            for move in on_offer(sheet, source).values()
        ]
        if options:
            yield Options(catalogue().lists.get(source, source), options)


def slot_to_strike(sheet: Sheet, slot: str) -> list[Block]:
    slots = {key: each.name for key, each in samurai.unused(sheet).items()}
    return [Pick("slot", "Strike out", slots, slot if slot in slots else list(slots)[-1])] if slots else []


class QuestionsDrawer(Replies, Drawer):
    def draw(self, table: Seat) -> Panel:
        reckoning = self.open_in(table)
        honor = self.honor_for(table.sheet, reckoning)
        blocks: list[Block] = [
            Text(f"You ended on {table.sheet.ended_on(reckoning)} Honor. Tick what is true.", muted=True),
            *(Tick("yes[]", text, key, key in self.yes, "+1") for key, text in catalogue().questions.items()),
            *(
                Tick(
                    "broken[]",
                    f"I never tried to keep my oath: {oath.name}",
                    oath.id,
                    oath.id in self.broken,
                    "−1",
                )
                for oath in reckoning.oaths
            ),
            Tick(
                "touched",
                "Maho or a Shadowlands creature touched me in the last scene",
                checked=self.touched,
                note="+1 Shadow",
            ),
        ]
        short = samurai.ADVANCING_HONOR - honor
        verdict = f"{short} short of an advancement." if short > 0 else "That earns an advancement."
        blocks.append(
            Text(f"The next session begins at {STARTING_HONOR}.", verdict, "accent" if short > 0 else "good")
        )
        submits = Do(
            "reckon", confirm="" if honor else "With no Honor left you are cast out for good. Go on?"
        )
        return Panel(
            "The session’s end", blocks, f"{honor} Honor", submits, [Button("Done", Submit(), primary=True)]
        )


class OathDrawer(Drawer):
    oath: Line = ""

    def draw(self, table: Seat) -> Panel:
        blocks: list[Block] = [
            Typed("oath", "I swear to", self.oath, "bring the envoy home alive"),
            Text("Gain 1 Honor now. Attempt it before the next session is over.", muted=True),
        ]
        return Panel(
            "An oath", blocks, submits=Do("swear"), buttons=[Button("Swear", Submit(), primary=True)]
        )


class AdvanceDrawer(Drawer):
    slot: Id = ""

    def draw(self, table: Seat) -> Panel:
        sheet, slots = table.sheet, samurai.unused(table.sheet)
        if not (sheet.advancements_owed and slots):
            why = (
                f"End a session on {samurai.ADVANCING_HONOR} Honor to earn one."
                if slots
                else "You have no box left."
            )
            grant = Button("The GM grants one", Do("nudge", {"path": "advancements_owed", "by": 1}))
            return Panel("Advancement", [Text(why)], buttons=[grant] if slots else [], stays=True)
        if self.slot not in slots:
            return Panel("Advancement", [Options("", [self.offer(sheet, slot) for slot in slots])])
        advancement = slots[self.slot]
        stats = [
            Option(f"+1 {stat.title()}", Submit("choice", stat)) for stat in raisable(sheet, advancement)
        ]
        menus = [*move_menus(sheet, advancement.learns, "choice"), *([Options("", stats)] if stats else [])]
        blocks: list[Block] = [*menus] or [Text("This has nothing left to give you.")]
        return Panel(
            advancement.name, blocks, submits=Do("advance"), buttons=[Button("Back", Open("advance"))]
        )

    def offer(self, sheet: Sheet, slot: str) -> Option:
        advancement = look_up(samurai.advancements(sheet), slot)
        if advancement.learns or advancement.raises[1:]:
            return Option(advancement.name, Open("advance", {"slot": slot}))
        confirm = f"{sheet.name} leaves play. Go on?" if advancement.retires else ""
        tap = Do("advance", {"slot": slot, "choice": "".join(advancement.raises)}, confirm=confirm)
        return Option(
            advancement.name, tap, detail=catalogue().moves[advancement.perk].text if advancement.perk else ""
        )


class ShadowMoveDrawer(Drawer):
    slot: Id = ""

    def draw(self, table: Seat) -> Panel:
        blocks = [*slot_to_strike(table.sheet, self.slot), *move_menus(table.sheet, ["shadow"])]
        return Panel("A Shadow move", blocks, submits=Do("take-shadow-move"))


class AugmentDrawer(Drawer):
    slot: Id = ""
    name: Line = ""
    style: Line = ""
    price: Line = "0"

    def draw(self, table: Seat) -> Panel:
        if why := why_no_augmentation(table.sheet):
            return Panel("Augmentation", [Text(why)])
        blocks: list[Block] = [
            Typed("name", "Its name", self.name, "Jade eye"),
            Typed("style", "What it looks like", self.style),
            Typed("price", "Credits that the GM asks for it", self.price, numeric=True),
            *slot_to_strike(table.sheet, self.slot),
            *move_menus(table.sheet, ["augmentation"]),
        ]
        return Panel("Augmentation", blocks, submits=Do("augment"))


class BorrowDrawer(Drawer):
    lender: Id

    def draw(self, table: Seat) -> Panel:
        lender = find(table.sheet.moves, self.lender)
        blocks: list[Block] = [
            Text(lender.move.text, muted=True),
            *move_menus(table.sheet, lender.move.lends),
        ]
        return Panel(lender.title, blocks, submits=Do("borrow"))


class LearnDrawer(Drawer):
    def draw(self, table: Seat) -> Panel:
        rows = [
            Row(move.name, move.text, catalogue().lists[move.source], tap=Do("learn", {"move": move.id}))
            for move in on_offer(table.sheet, *learnable()).values()
        ]
        return Panel("Add a move", [Filter("Find a move"), Section("", rows)], stays=True)


class GearDrawer(Drawer):
    def draw(self, table: Seat) -> Panel:
        rows = [
            Row(gear.name, words.kit(gear), tap=Do("take-gear", {"ref": ref}))
            for ref, gear in catalogue().gear.items()
        ]
        own = Button("Something else", Open("new", {"path": "gear"}))
        return Panel("Add gear", [Filter("Find gear"), Section("", rows)], buttons=[own])
