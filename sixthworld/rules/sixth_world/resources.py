"""The things that get spent and regained. Some are the runner's own, and some belong to an item or a boon."""

from sixthworld.rules.refusal import Refusal
from sixthworld.rules.sixth_world.effects import Resource
from sixthworld.rules.sixth_world.equipment import toughness
from sixthworld.rules.sixth_world.runner import Runner
from sixthworld.rules.sixth_world.sheet import Active, Item, Seat

Holder = Item | Active | None

PLENTY, MOST_KARMA, MOST_SERVICES = 999, 20, 30
OWN = ("essence", "karma", "lasting-karma", "xp", "prep")
LOSING: dict[Resource, str] = {"system": "lost", "lasting-karma": "burned"}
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
            return runner.karma_left, max(0, runner.karma.value)
        case "lasting-karma", _:
            return max(0, runner.karma.value), max(runner.karma.value, MOST_KARMA)
        case "xp", _:
            return sheet.xp, max(sheet.xp, runner.xp_needed.value)
        case "prep", _:
            return sheet.prep, PLENTY
        case "hold", Active() if holder.hold or holder.refill:
            return holder.hold, PLENTY
        case "ammo", Item():
            return max(0, holder.ammo - holder.fired), holder.ammo
        case "supply", Item() if holder.supply is not None:
            return holder.supply, PLENTY
        case "services", Item(kind="summon" | "drone"):
            return holder.services, MOST_SERVICES
        case "fuel", Item():
            return max(0, holder.ratings.get("fuel", 0) - holder.fuel_used), holder.ratings.get("fuel", 0)
        case "system", Item():
            return max(0, toughness(holder) - holder.harm), toughness(holder)
    return 0, 0


def available(runner: Runner, what: Resource, holder: Holder) -> int:
    """What can be paid. Essence is of no use to a mundane."""
    return 0 if what == "essence" and "awakened" not in runner.tags else level(runner, what, holder)[0]


def check_enough(table: Seat, what: Resource, amount: int, holder: Holder = None) -> None:
    runner = Runner(table)
    if amount and what == "essence" and "awakened" not in runner.tags:
        raise Refusal("Only the Awakened can spend Essence.")
    if (left := available(runner, what, holder)) < amount:
        whose = f"{holder.name} has" if holder and what not in OWN else "you have"
        name = "Karma" if what == "lasting-karma" else name_of(what, amount, holder)
        raise Refusal(f"That takes {amount} {name}, and {whose} {left}.")


def spend(table: Seat, what: Resource, amount: int, holder: Holder = None) -> None:
    check_enough(table, what, amount, holder)
    adjust(table, what, -amount, holder)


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


def name_of(what: Resource, amount: int, holder: Holder) -> str:
    if what == "services" and isinstance(holder, Item) and holder.kind == "drone":
        return NAMES["hold"]
    return "service" if what == "services" and abs(amount) == 1 else NAMES[what]


def describe(what: Resource, change: int, holder: Holder = None) -> str:
    if what == "xp" and change < 0:
        return f"erased {-change} XP"
    if what == "xp":
        return "marked XP" if change == 1 else f"marked {change} XP"
    verb = "gained" if change > 0 else LOSING.get(what, "spent")
    whose = f" ({holder.name})" if holder and what not in OWN else ""
    return f"{verb} {abs(change)} {name_of(what, change, holder)}{whose}"
