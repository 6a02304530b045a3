"""The things that get spent and regained. Some are the runner's own, and some belong to an item or a boon."""

from sixthworld.rules.refusal import Refusal
from sixthworld.rules.sixth_world.effects import Resource
from sixthworld.rules.sixth_world.runner import Runner, Seat, toughness
from sixthworld.rules.sixth_world.sheet import Active, Item

Holder = Item | Active | None

PLENTY = 999
NAMES: dict[Resource, str] = {
    "essence": "Essence",
    "karma": "Karma",
    "lasting-karma": "Karma for good",
    "xp": "XP",
    "prep": "Prep",
    "hold": "hold",
    "ammo": "ammo",
    "supply": "supply",
    "services": "services",
    "fuel": "Fuel",
    "system": "System",
}


def level(runner: Runner, what: Resource, holder: Holder) -> tuple[int, int]:
    """How much there is, and the most there can be."""
    sheet = runner.sheet
    match what, holder:
        case "essence", _:
            return runner.free_essence, runner.uncommitted_essence
        case "karma", _:
            return runner.karma_left, runner.karma.value
        case "lasting-karma", _:
            return runner.karma.value, 20
        case "xp", _:
            return sheet.xp, max(sheet.xp, runner.xp_needed.value)
        case "prep", _:
            return sheet.prep, PLENTY
        case "hold", Active():
            return holder.hold, PLENTY
        case "ammo", Item():
            return max(0, holder.ammo - holder.fired), holder.ammo
        case "supply", Item():
            return holder.supply or 0, PLENTY
        case "services", Item():
            return holder.services, 30
        case "fuel", Item():
            return max(0, holder.ratings.get("fuel", 0) - holder.fuel_used), holder.ratings.get("fuel", 0)
        case "system", Item():
            return max(0, toughness(holder) - holder.harm), toughness(holder)
    return 0, 0


def available(runner: Runner, what: Resource, holder: Holder) -> int:
    """What can be paid. Essence is of no use to a mundane."""
    return 0 if what == "essence" and "awakened" not in runner.tags else level(runner, what, holder)[0]


def spend(table: Seat, what: Resource, amount: int, holder: Holder = None) -> None:
    runner = Runner(table)
    if amount and what == "essence" and "awakened" not in runner.tags:
        raise Refusal("Only the Awakened can spend Essence.")
    if (left := available(runner, what, holder)) < amount:
        whose = f"{holder.name} has" if holder and what not in OWN else "you have"
        raise Refusal(f"That takes {amount} {NAMES[what].removesuffix(' for good')}, and {whose} {left}.")
    adjust(table, what, -amount, holder)


OWN = ("essence", "karma", "lasting-karma", "xp", "prep")


def adjust(table: Seat, what: Resource, by: int, holder: Holder = None) -> int:
    """Change it as far as its limits allow, and return the change."""
    runner, sheet = Runner(table), table.sheet
    now, most = level(runner, what, holder)
    new = max(0, min(now + by, most))
    if new == now:
        return 0
    match what, holder:
        case "essence", _:
            sheet.essence_spent = most - new
        case "karma", _:
            sheet.karma_spent = most - new
        case "lasting-karma", _:
            sheet.karma_earned += new - now
            sheet.karma_spent = max(0, sheet.karma_spent + min(0, new - now))
            if "karma" in sheet.overrides:
                sheet.overrides["karma"] = new
        case "xp" | "prep", _:
            setattr(sheet, what, new)
        case "hold", Active():
            holder.hold = new
            if not new and not holder.refill:
                sheet.actives.remove(holder)
        case "supply" | "services", Item():
            setattr(holder, what, new)
        case _, Item():
            setattr(holder, {"ammo": "fired", "fuel": "fuel_used", "system": "harm"}[what], most - new)
    return new - now


def describe(what: Resource, change: int, holder: Holder = None) -> str:
    if what == "xp":
        return (
            ("marked XP" if change == 1 else f"marked {change} XP") if change > 0 else f"erased {-change} XP"
        )
    name = "service" if what == "services" and abs(change) == 1 else NAMES[what]
    whose = f" ({holder.name})" if holder and what not in OWN else ""
    verb = (
        "gained"
        if change > 0
        else "lost"
        if what == "system"
        else "burned"
        if what == "lasting-karma"
        else "spent"
    )
    return f"{verb} {abs(change)} {name}{whose}"
