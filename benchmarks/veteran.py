"""The heaviest sheet that play is likely to make: many more moves and things, 200 payments and long notes."""

from collections.abc import Callable

MOVES = [
    "more-power",
    "pain-editor",
    "honorable",
    "cqc-expert",
    "perfect-instincts",
    "dodge-this",
    "awaken",
    "cast-a-spell",
    "conjure",
    "jumped-in",
    "autonomous-mode",
    "born-digital",
    "sling-code",
    "go-tactical",
]
GEAR = [
    "ares-alpha",
    "enfield-as7",
    "frag-grenade",
    "smoke-grenade",
    "armor-charm",
    "jazz",
    "nitro",
    "spy-kit",
    "infiltrators-kit",
    "trauma-patch",
    "medkit",
    "datajack",
    "fuchi-cyber-7",
    "hammer",
    "stealth",
    "decrypt",
    "gmc-bulldog",
    "steel-lynx",
    "mana-bolt",
    "heal",
    "combat-sense",
    "fireball",
    "fire-elemental",
    "sky-watcher",
    "owl",
    "spell-focus",
]


def season(command: Callable[[str, dict[str, str]], object]) -> None:
    for move in MOVES:
        command("toggle-move", {"move": move, "on": "1"})
    for ref in GEAR:
        command("buy", {"ref": ref, "free": "1"})
    for number in range(200):
        command("pay", {"amount": str(100 + number), "note": f"Job {number}"})
    for number in range(8):
        command("add-contact", {"name": f"Contact {number}", "notes": "Owes nobody, knows everybody"})
    command("edit", {"path": "notes", "value": "The east gate camera is a dummy. " * 200})
