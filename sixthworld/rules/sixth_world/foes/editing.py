"""The form in which a GM changes a threat."""

from sixthworld.rules.blocks import (
    Block,
    Button,
    Counter,
    Do,
    Field,
    Option,
    Options,
    Section,
)
from sixthworld.rules.sixth_world.catalogue import catalogue
from sixthworld.rules.sixth_world.entries import Topic
from sixthworld.rules.sixth_world.foes.sheet import (
    Foe,
    FoeAttack,
    attack_tags,
    foe_tags,
)

ATTACK_TAGS = ("stun", "forceful", "ignores-armor", "area", "matrix", "biofeedback")


def edit_sections(foe: Foe) -> list[Section]:
    numbers = [
        Counter(name.title(), str(getattr(foe, name)), Do("nudge", {"path": name}))
        for name in ("wounds", "armor", "services")
    ]
    known = [Field("Name", "name", foe.name), Field("What players see of it", "text", foe.text, "prose")]
    conduct = [
        Field("Instinct", "instinct", foe.instinct),
        Field("Moves, one to a line", "moves", foe.moves, "prose"),
    ]
    tags = Options(
        "",
        [tag_option(tag, foe.tags) for tag in foe_tags().values() if tag.id not in ATTACK_TAGS],
        compact=True,
    )
    return [
        Section("Threat", [*known, *numbers], half=True),
        Section("Conduct", conduct, [Button("Add an attack", Do("add-attack"))], half=True),
        *map(attack_section, foe.attacks),
        Section("Tags", [tags]),
    ]


def tag_option(tag: Topic, chosen: list[str], attack: str = "") -> Option:
    return Option(
        tag.name,
        Do("tag", {"tag": tag.id, "on": int(tag.id not in chosen), "attack": attack}),
        tag.id in chosen,
    )


def attack_section(attack: FoeAttack) -> Section:
    path = f"attacks/#{attack.id}"
    states = {"": "Nothing"} | {
        state.id: state.name for state in catalogue().states.values() if state.group == "afflictions"
    }
    inflicts = [
        Option(name, Do("inflict", {"attack": attack.id, "state": each}), each == attack.inflicts)
        for each, name in states.items()
    ]
    blocks: list[Block] = [
        Field("Attack", f"{path}/name", attack.name),
        Field("Damage", f"{path}/damage", attack.damage, hint="2d6b+1"),
        Options(
            "Tags",
            [tag_option(attack_tags()[tag], attack.tags, attack.id) for tag in ATTACK_TAGS],
            compact=True,
        ),
        Options("Inflicts", inflicts, compact=True),
    ]
    remove = Button("Remove", Do("remove-attack", {"attack": attack.id}), spoken=f"Remove {attack.name}")
    return Section(attack.name, blocks, [remove], half=True)
