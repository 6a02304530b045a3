"""The ends of a hit: absorbed, taken out, conceded or waved away."""

from typing import Literal

from sixthworld.rules.fate import exchange, stress
from sixthworld.rules.fate.ladder import STYLE
from sixthworld.rules.fate.samples import suggested_consequence
from sixthworld.rules.fate.scene import is_npc, place
from sixthworld.rules.fate.sheet import Consequence, Edge, Gear, Hit, Seat, Sheet, Slot, Stress
from sixthworld.rules.fields import Count, Id, Input, Label, plural
from sixthworld.rules.game import Command
from sixthworld.rules.refusal import Refusal
from sixthworld.rules.things import maybe

OUT = "out"


def kind_of(hit: Hit) -> Literal[Stress, "social"]:
    if hit.manner in ("nonlethal", "duel"):
        return "social"
    return "physical" if hit.manner == "drain" else hit.track


def fill(table: Seat, consequence: Consequence) -> None:
    sheet: Sheet = table.sheet
    sheet.consequences = [*(each for each in sheet.consequences if each.id != consequence.id), consequence]
    if stress.is_broken(sheet) and not sheet.out:
        sheet.out = "gave up"


def told(consequence: Consequence) -> str:
    return f"the {stress.slot_name(consequence.id)} consequence {consequence.name}"


class Choice(Input):
    hit: Id = ""
    plan: Id = ""  # with none, the mildest
    edge: Id = ""
    # A name for the consequence in each slot that the plan fills.
    minor: Label = ""
    moderate: Label = ""
    severe: Label = ""
    extreme: Label = ""
    physical: Label = ""
    mental: Label = ""
    wealth: Label = ""

    def applied_edge(self, sheet: Sheet, hit: Hit) -> Edge | None:
        return maybe(sheet.edges, self.edge or hit.edge)

    def consequence(self, hit: Hit, slot: Slot) -> Consequence:
        name = getattr(self, slot) or suggested_consequence(hit, slot)
        taken = Consequence(id=slot, name=name, kind=kind_of(hit), free=True, fresh=True)
        taken.virtual, taken.attack_roll = hit.manner == "virtual", hit.attack_roll
        return taken


class Absorb(Choice, Command):
    expected: Count | None = None  # the stress that its button or drawer showed

    def apply(self, table: Seat) -> None:
        sheet: Sheet = table.sheet
        hit = exchange.waiting(sheet, self.hit)
        if hit.defence is None:
            raise Refusal("Roll the defense first.")
        if self.expected not in (None, hit.stress):
            raise Refusal(f"That hit has just changed to {hit.stress} stress. Choose again.")
        plans = stress.plans(sheet, hit, self.applied_edge(sheet, hit))
        plan = maybe(plans, self.plan) if self.plan else next(iter(plans), None)
        if self.plan == OUT and hit.stress:
            line = take_out(table, hit)
        elif plan is None:
            raise Refusal(f"That does not absorb {hit.stress} stress. Choose again.", "plan")
        else:
            line = self.follow(table, hit, plan) if hit.stress else "took no stress"
            if hit.goods:
                sheet.gear.append(Gear(id=table.new_id(), name=hit.goods))
                line = f"bought {hit.goods}; {line}" if hit.stress else f"bought {hit.goods}"
        table.say(line + award_boost(table, hit))
        exchange.close(table, hit, f"{hit.line}.")

    def follow(self, table: Seat, hit: Hit, plan: stress.Plan) -> str:
        sheet: Sheet = table.sheet
        virtual, was_out = hit.manner == "virtual", sheet.out
        if virtual and plan.boxes:
            sheet.virtual[hit.track] = sheet.virtual.get(hit.track, 0) + plan.boxes
        elif not virtual:
            if hit.track != "wealth":
                stress.wipe_virtual(sheet)  # a real hit disturbs the setup
            stress.add_stress(sheet, hit.track, plan.boxes)
            stress.add_edge_stress(sheet, hit.track, plan.edge_boxes)
        count = plan.boxes + plan.edge_boxes
        parts = [f"{count} {hit.track} stress"] if count else []
        for slot in plan.slots:
            fill(table, consequence := self.consequence(hit, slot))
            parts.append(told(consequence))
        line = f"{'virtually ' * virtual}took {' and '.join(parts)}"
        return line if sheet.out == was_out else f"{line}; gave up"


def award_boost(table: Seat, hit: Hit) -> str:
    """An attack earns one by a tie or for a shift, and a defence by succeeding with style."""
    if hit.attack_roll and (hit.shifts == 0 or hit.traded):
        attacker = exchange.attacker(table, hit)
        place(table, "An Opening", 1, boost=True, for_gm=attacker is None or is_npc(attacker))
        return "; the attacker gains a boost"
    if hit.attack_roll and hit.shifts <= -STYLE:
        place(table, "The Upper Hand", 1, boost=True, for_gm=is_npc(table))
        return "; gains a boost for defending with style"
    return ""


def take_out(table: Seat, hit: Hit) -> str:
    sheet: Sheet = table.sheet
    sheet.out = "taken out"
    if hit.manner == "virtual":
        stress.make_virtual_real(sheet)
        return "is taken out, and the virtual stress becomes real"
    stress.wipe_virtual(sheet)
    if hit.manner == "duel" and not set(stress.open_slots(sheet, hit, None)) - {"extreme"}:
        return "is taken out, and the duel can now be lethal"
    return "is taken out, but not lethally" if kind_of(hit) == "social" else "is taken out"


class Dismiss(Command):
    hit: Id = ""

    def apply(self, table: Seat) -> None:
        hit = exchange.waiting(table.sheet, self.hit)
        line = f"walked away from {hit.goods}" if hit.goods else "set a hit aside"
        table.say(line)
        exchange.close(table, hit, f"{table.known_as} {line}.")


class Concede(Command):
    def apply(self, table: Seat) -> None:
        sheet: Sheet = table.sheet
        if sheet.out:
            raise Refusal("They are already out of the conflict.")
        stress.wipe_virtual(sheet)
        points = 1 + sum(each.fresh for each in sheet.consequences)
        sheet.out, sheet.fate = "conceded", sheet.fate + points
        table.say(f"conceded, for {plural(points, 'Fate point')}")
        exchange.close_all(table, f"{table.known_as} conceded.")
