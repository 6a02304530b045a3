"""Keeps an attack, its defence and the hit between them in step, until the stress is absorbed."""

from collections.abc import Iterator

from sixthworld.rules.fate import kit, stress
from sixthworld.rules.fate.cards import card
from sixthworld.rules.fate.scene import is_npc
from sixthworld.rules.fate.sheet import Consequence, Hit, Seat, Sheet
from sixthworld.rules.fate.throws import Throw
from sixthworld.rules.fields import signed
from sixthworld.rules.refusal import Refusal
from sixthworld.rules.table import Rolled
from sixthworld.rules.things import maybe


def log(table: Seat, label: str, throw: Throw, faces: str) -> Rolled:
    rolled = table.log_roll(label, throw.expression, faces)
    throw.faces, throw.npc = list(rolled.result.dice), is_npc(table)
    return rolled


def write(rolled: Rolled, throw: Throw) -> None:
    rolled.memory, rolled.notation = throw.document(), str(throw.expression)
    rolled.result, rolled.card = throw.result, card(rolled.id, throw)


def own_roll(table: Seat, roll_id: str) -> tuple[Rolled, Throw]:
    rolled = table.own_roll(roll_id)
    return rolled, Throw.model_validate(rolled.memory)


def open_roll(table: Seat, roll_id: str) -> tuple[Rolled, Throw]:
    rolled, throw = own_roll(table, roll_id)
    if throw.ending:
        raise Refusal("That roll has been settled.")
    return rolled, throw


def waiting(sheet: Sheet, hit_id: str) -> Hit:
    """With no id, the one that has waited longest."""
    if (hit := maybe(sheet.hits, hit_id) if hit_id else next(iter(sheet.hits), None)) is None:
        raise Refusal("That hit has been settled.")
    return hit


def aimed_at(table: Seat, throw: Throw) -> tuple[Seat, Hit]:
    """Refuses if the target has been hidden or removed, since a change to the roll would not reach them."""
    target = table.reach(throw.target)
    return target, waiting(target.sheet, throw.hit)


def rolls_of(table: Seat, hit: Hit) -> Iterator[tuple[Rolled, Throw]]:
    """A character who changes campaigns leaves their rolls behind."""
    for roll_id in filter(None, (hit.attack_roll, hit.defence_roll)):
        if roll_id in table.rolls or table.archive.roll(roll_id):
            yield table.roll(roll_id), Throw.model_validate(table.roll(roll_id).memory)


def within_reach(table: Seat, who: str) -> Seat | None:
    return table.reach(who) if who == table.id or who in table.cast else None


def attacker(table: Seat, hit: Hit) -> Seat | None:
    found = (rolled.sheet_id for rolled, throw in rolls_of(table, hit) if throw.action == "attack")
    return within_reach(table, next(found, ""))


def opponent(table: Seat, throw: Throw) -> Seat | None:
    if throw.action == "attack":
        return within_reach(table, throw.target)
    hit = maybe(table.sheet.hits, throw.hit)
    return attacker(table, hit) if hit else None


def check_ammo(table: Seat, rolled: Rolled, throw: Throw) -> None:
    """Whenever the dice fall."""
    if weapon := maybe(table.sheet.weapons, throw.weapon):
        throw.emptied = kit.runs_dry(weapon, throw.fire, throw.faces)
        if weapon.emptied_by in ("", rolled.id):
            weapon.emptied_by = rolled.id if throw.emptied else ""


def update(table: Seat, rolled: Rolled, throw: Throw) -> None:
    """After any change to a roll of this sheet's."""
    write(rolled, throw)
    target = within_reach(table, throw.target)
    if target and (hit := maybe(target.sheet.hits, throw.hit)):
        if throw.action == "attack":
            if hit.total != throw.total:
                target.say(f"now faces an attack at {signed(throw.total)}")
            hit.total, hit.extra, hit.eased = throw.total, throw.effect, throw.eased
        else:
            hit.defence, hit.absorbed = throw.total, throw.effect
        retell(table, hit)
    table.rolls[rolled.id] = table.rolls.pop(rolled.id)  # the last one saved is the card that a phone raises


def retell(table: Seat, hit: Hit) -> None:
    for rolled, throw in rolls_of(table, hit):
        throw.against = hit.defence if throw.action == "attack" else hit.total
        throw.stress, throw.standing = hit.stress, hit.line
        if throw.action == "attack" and (seat := within_reach(table, rolled.sheet_id)):
            throw.clearable = matched_feats(seat, hit, throw.target)
        write(rolled, throw)


def dealt_by(table: Seat, consequence: Consequence, who: str) -> bool:
    """One that was written in by hand could be anybody's doing."""
    rolled = table.archive.roll(consequence.attack_roll) if consequence.attack_roll else None
    return rolled is None or rolled.sheet_id == who


def matched_feats(table: Seat, hit: Hit, target: str) -> list[tuple[str, str]]:
    """The social consequences that the target gave the attacker, and that this hit is an equal answer to."""
    sheet: Sheet = table.sheet
    if hit.defence is None or hit.manner != "nonlethal" or stress.is_broken(sheet):
        return []
    social = [each for each in sheet.consequences if each.kind == "social" and dealt_by(table, each, target)]
    return [(each.id, each.name) for each in social if stress.worth(each.id) <= hit.stress]


def close(target: Seat, hit: Hit, ending: str) -> None:
    target.sheet.hits.remove(hit)
    for rolled, throw in rolls_of(target, hit):
        throw.ending = ending
        write(rolled, throw)


def close_all(target: Seat, ending: str) -> None:
    for hit in list(target.sheet.hits):
        close(target, hit, ending)
