"""Attacks between two sheets, their defences, and the prices and hazards that are met in the same way."""

from typing import Annotated, Literal

from pydantic import Field

from sixthworld.rules.fate import exchange, kit
from sixthworld.rules.fate.commands.rolling import Effort
from sixthworld.rules.fate.sheet import Fire, Hit, Manner, Seat, Sheet, Stress, Weapon
from sixthworld.rules.fate.throws import Throw
from sixthworld.rules.fields import Count, Id, Label, Signed, joined
from sixthworld.rules.game import Command
from sixthworld.rules.refusal import Refusal
from sixthworld.rules.things import find, maybe

DEFENDS: dict[Stress, str] = {"physical": "Move", "mental": "Focus", "wealth": "Scrounge"}
NOBODY = "nobody"


class Aim(Effort):
    weapon: Id = ""
    target: Id = ""
    track: Stress = "physical"
    manner: Literal["lethal", "nonlethal", "duel", "virtual"] = "lethal"
    fire: Fire | None = None
    rounds: Literal["regular", "gel"] | None = None

    def armed(self, sheet: Sheet) -> tuple[Weapon | None, Throw]:
        weapon = find(sheet.weapons, self.weapon) if self.weapon else None
        skill = self.skill or (weapon.skill if weapon else "Hit")
        throw = Throw(action="attack", terms=self.terms(sheet, skill), manner=self.manner)
        if weapon or self.track == "physical":
            throw.rating = kit.total(kit.red_dice(sheet, weapon))
        if weapon:
            throw.weapon, throw.plus, throw.fire = weapon.id, weapon.plus, self.fire or weapon.fire
            throw.gel = self.rounds == "gel" if self.rounds else weapon.gel
        if self.manner == "virtual":
            throw.fire = "no ammo"  # lining up a shot fires nothing
        return weapon, throw


class Attack(Aim, Command):
    quiet = True

    def apply(self, table: Seat) -> None:
        weapon, throw = self.armed(table.sheet)
        if self.target == table.id:
            raise Refusal("Choose somebody else to attack.", "target")
        target = None if self.target in ("", NOBODY) else table.reach(self.target)
        means = weapon.name if weapon else throw.terms[0][0]
        rolled = exchange.log(table, f"{means} at {target.known_as}" if target else means, throw, self.faces)
        if weapon and throw.fire == "counted rounds":
            weapon.fired = min(weapon.magazine, weapon.fired + 1)
        if target:
            throw.target, throw.opponent, throw.hit = target.id, target.known_as, rolled.id
            source = joined(table.known_as, "" if table.chair == "hidden foe" else means)
            hit = Hit(id=rolled.id, source=source, total=throw.total, attack_roll=rolled.id)
            hit.track, hit.manner, hit.gel = self.track, self.manner, throw.gel
            target.sheet.hits.append(hit)
            target.say(f"is under attack: {source}")
        table.say(f"attacked with {means}")
        exchange.check_ammo(table, rolled, throw)
        exchange.update(table, rolled, throw)


class Guard(Effort):
    hit: Id = ""

    def raised(self, sheet: Sheet, hit: Hit) -> Throw:
        throw = Throw(action="defend", terms=self.terms(sheet, self.skill or DEFENDS[hit.track]), gel=hit.gel)
        throw.rating, throw.manner = armor_against(sheet, hit), hit.manner
        return throw


def armor_against(sheet: Sheet, hit: Hit) -> int:
    return kit.total(kit.blue_dice(sheet)) if hit.track == "physical" and hit.manner != "drain" else 0


class Defend(Guard, Command):
    quiet = True

    rolls: bool = True  # somebody unaware may get no roll: they stand at Mediocre

    def apply(self, table: Seat) -> None:
        hit = exchange.waiting(table.sheet, self.hit)
        if hit.defence is not None:
            raise Refusal("The defense has been rolled already.")
        throw, edge = self.raised(table.sheet, hit), table.sheet.edge_for(self.edge)
        hit.edge = edge.id if edge else ""
        if not self.rolls:
            hit.defence, hit.absorbed = 0, throw.effect  # of armor that needs no dice
            table.say("did not defend")
            exchange.retell(table, hit)
            return
        label = f"Buy {hit.goods}" if hit.goods else f"Defend against {hit.attacker}"
        rolled = exchange.log(table, label, throw, self.faces)
        throw.target, throw.hit, throw.buying = table.id, hit.id, bool(hit.goods)
        table.say(f"rolled against {hit.source}")
        hit.defence_roll = rolled.id
        exchange.update(table, rolled, throw)


class Purchase(Effort):
    goods: Label = ""
    price: Signed = 2


class Buy(Purchase, Command):
    """The price attacks the buyer's wealth."""

    quiet = True

    def apply(self, table: Seat) -> None:
        if not self.goods:
            raise Refusal("Say what is being bought.", "goods")
        hit = Hit(id=table.new_id(), source=self.goods, total=self.price, track="wealth", goods=self.goods)
        table.sheet.hits.append(hit)
        Defend(hit=hit.id, **self.model_dump(include=set(Effort.model_fields))).apply(table)


class TakeHit(Command):
    """Stress from something that has no sheet, such as a fall or a spell's drain."""

    quiet = True

    shifts: Annotated[Count, Field(ge=1, le=99)] = 1
    track: Stress = "physical"
    manner: Manner = "lethal"
    defended: bool = False

    def apply(self, table: Seat) -> None:
        source = "Spellcasting" if self.manner == "drain" else "A hazard"
        hit = Hit(id=table.new_id(), source=source, total=self.shifts, track=self.track, manner=self.manner)
        edge = table.sheet.edge_for()
        hit.defence, hit.edge = None if self.defended else 0, edge.id if edge else ""
        table.sheet.hits.append(hit)
        table.say(f"faces a {self.track} hit of {self.shifts}")


class EaseOff(Command):
    """An attack with style may deal one shift less, for a boost."""

    roll: Id

    def apply(self, table: Seat) -> None:
        rolled, throw = exchange.open_roll(table, self.roll)
        if not throw.can_ease:
            raise Refusal("Only an attack that succeeds with style can trade a shift, and only once.")
        exchange.aimed_at(table, throw)
        throw.eased = True
        table.say("traded a shift for a boost")
        exchange.update(table, rolled, throw)


class EvenTheScore(Command):
    """A feat equal to the one that left a social consequence clears it, in place of dealing stress."""

    roll: Id
    slot: Id

    def apply(self, table: Seat) -> None:
        _, throw = exchange.open_roll(table, self.roll)
        target, hit = exchange.aimed_at(table, throw)
        consequence = maybe(table.sheet.consequences, self.slot)
        matched = dict(exchange.matched_feats(table, hit, target.id)) if throw.action == "attack" else {}
        if consequence is None or self.slot not in matched:
            raise Refusal("This feat is not enough to clear that.")
        table.sheet.consequences.remove(consequence)
        table.say(f"evened the score and cleared {consequence.name}")
        exchange.close(target, hit, f"The score is even: {consequence.name} is cleared.")
