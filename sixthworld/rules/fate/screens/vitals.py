"""What stays in view: the stress tracks, Fate points, armor and whatever ails the character."""

from collections.abc import Iterator

from sixthworld.rules.blocks import Block, Button, Chip, Chips, Do, Open, Row, Section, Stat, Tone, Track
from sixthworld.rules.fate import kit, stress
from sixthworld.rules.fate.sheet import TRACKS, Sheet, Slot, Stress
from sixthworld.rules.fields import joined
from sixthworld.rules.layouts import Summary
from sixthworld.rules.things import maybe

TONES: dict[Stress, Tone] = {"physical": "harm", "mental": "arcane", "wealth": "good"}


def stress_track(sheet: Sheet, track: Stress, *, large: bool = False) -> Track:
    size, filled = stress.boxes(sheet, track), stress.marked(sheet, track)
    virtual = min(size - filled, sheet.virtual.get(track, 0))
    return Track(
        track.title(),
        filled,
        size,
        None if virtual else Do("mark", {"track": track}),
        hatched=virtual,
        caption=joined(f"/ {size}", f"{virtual} virtual" * bool(virtual)),
        tone=TONES[track],
        shape="large" if large else "small",
        explain=Open("stress"),
        button=Button("Take a hit", Open("take-hit")) if large else None,
    )


def edge_names(sheet: Sheet, track: Stress) -> str:
    return " or ".join(edge.name for edge in stress.helpful_edges(sheet, track))


def edge_rows(sheet: Sheet, track: Stress) -> Iterator[Row]:
    if size := stress.most_edge_boxes(sheet, track):
        name = f"{track.title()}, only with {edge_names(sheet, track)}"
        mark = Do("mark", {"track": track, "edge_only": "true"})
        filled = min(size, sheet.edge_stress.get(track, 0))
        yield Row(name, track=Track(name, filled, size, mark, tone=TONES[track]), nested=True)


def stress_rows(sheet: Sheet) -> Iterator[Row]:
    for track in TRACKS:
        more: int = getattr(sheet, f"more_{track}")
        parts = [
            (stress.BOLSTERED_BY[track], stress.bolster(sheet, track)),
            *[("boxes by hand", more)] * bool(more),
        ]
        yield Row(track.title(), kit.spelled(parts), track=stress_track(sheet, track))
        yield from edge_rows(sheet, track)


def slot_row(sheet: Sheet, slot: Slot) -> Row:
    kind, tap = stress.slot_name(slot).capitalize(), Open("consequence", {"slot": slot})
    badge = Chip(str(stress.worth(slot)), tone="harm")
    if held := maybe(sheet.consequences, slot):
        states = ("virtual" * held.virtual, "free invoke" * held.free, "treated" * bool(held.healing))
        return Row(held.name, joined(kind, held.kind, *states), badge=badge, tap=tap)
    needs = next((track for track in TRACKS if track == slot), None)
    only = needs and not stress.gives_second_minor(sheet, needs, None)
    detail = f"Only with {edge_names(sheet, needs)}" if needs and only else ""
    return Row(kind, detail, badge=badge, tap=tap, muted=True)


def consequences(sheet: Sheet) -> Section:
    return Section(
        "Consequences", [slot_row(sheet, slot) for slot in stress.slots(sheet)], half=True, front=True
    )


def ailments(sheet: Sheet) -> Iterator[Chip]:
    if sheet.out:
        yield Chip(sheet.out.capitalize(), tap=Open("stress"), tone="harm")
    for track in TRACKS:
        if count := sheet.edge_stress.get(track):
            yield Chip(str(count), f"Edge {track}", Open("stress"), TONES[track])
    for each in sheet.consequences:
        lead = f"{'Virtual ' * each.virtual}{stress.worth(each.id)}"
        name = joined(each.name, "treated" * bool(each.healing))
        yield Chip(lead, name, Open("consequence", {"slot": each.id}), "harm")
    yield from (Chip(each.name, tap=Open("stress")) for each in sheet.conditions if each.marked)
    for weapon in sheet.weapons:
        if weapon.emptied_by:
            yield Chip("Out of Ammo", tap=Open("attack", {"weapon": weapon.id}))


def waiting(sheet: Sheet) -> Iterator[Chip]:
    """Its notice may have scrolled away, and the GM screen shows none."""
    for hit in sheet.hits[:1]:
        task, drawer = ("to defend", "defend") if hit.defence is None else ("to settle", "absorb")
        yield Chip("Purchase" if hit.goods else "Hit", task, Open(drawer, {"hit": hit.id}), "harm")


def summary(sheet: Sheet) -> Summary:
    vitals: list[Block] = [
        *(stress_track(sheet, track, large=track == "physical") for track in TRACKS),
        Stat("Fate", str(sheet.fate), Open("fate"), "accent"),
        Stat("Blue", str(kit.total(kit.blue_dice(sheet))), Open("armor"), "chrome"),
        Chips("In effect", [*waiting(sheet), *ailments(sheet)]),
    ]
    return Summary(sheet.concept or sheet.look, vitals)
