"""What stays in view, and what waits for an answer."""

from collections.abc import Iterator

from sixthworld.rules.blocks import Block, Button, Chip, Chips, Do, Notice, Open, Row, Stat, Tone, Track
from sixthworld.rules.fields import joined, yen
from sixthworld.rules.layouts import Summary
from sixthworld.rules.shadowrun3 import pools, verdicts, wounds
from sixthworld.rules.shadowrun3.commands.attacks import can_dodge
from sixthworld.rules.shadowrun3.plans import FIGHTING
from sixthworld.rules.shadowrun3.sheet import Contest, Harm, Pool, Seat, Sheet


def wound_track(sheet: Sheet, track: Harm) -> Track:
    boxes = getattr(sheet, track)
    over = f"{boxes - wounds.TRACK} over" if boxes > wounds.TRACK else ""
    return Track(
        track.title(),
        min(boxes, wounds.TRACK),
        wounds.TRACK,
        Do("mark", {"what": track}),
        caption=joined(f"/ {wounds.TRACK}", over),
        tone="harm" if track == "physical" else "chrome",
        shape="large",
    )


def pool_row(sheet: Sheet, pool: Pool) -> Row:
    name, left, size = pools.name_of(pool), pools.left(sheet, pool), pools.size(sheet, pool)
    track = Track(name, left, size, Do("mark-pool", {"pool": pool}))
    return Row(name, pools.USES[pool], f"{left} / {size}", track=track)


def karma_figure(sheet: Sheet) -> str:
    return f"{pools.karma_left(sheet)}/{pools.permanent(sheet)}"


def chips(sheet: Sheet) -> Iterator[Chip]:
    if state := wounds.condition(sheet):
        yield Chip(state.title(), "", Open("wounds"), "harm")
    elif penalty := wounds.penalty(sheet):
        yield Chip(f"+{penalty} TN", "", Open("wounds"), "harm")
    if sheet.hand_of_god == "asked":
        yield Chip("Hand of God", "asked", Open("karma"), "arcane")
    for pool in pools.owned(sheet):
        yield Chip(f"{pools.left(sheet, pool)}/{pools.size(sheet, pool)}", pool.title(), Open("pools"))


def summary(sheet: Sheet) -> Summary:
    stun, physical = wound_track(sheet, "stun"), wound_track(sheet, "physical")
    physical.button = Button("Damage", Open("damage"))
    # The notices scroll away, and this does not.
    alerts = [Chip(str(len(sheet.waiting)), "to answer", Open("waiting"), "harm")] if sheet.waiting else []
    vitals: list[Block] = [
        stun,
        physical,
        Stat("Armor", str(sheet.armor), Open("wounds"), "chrome"),
        Stat("Karma Pool", karma_figure(sheet), Open("karma"), "accent"),
        Chips("Now", [*alerts, *chips(sheet)]),
    ]
    return Summary(joined(sheet.metatype.title(), sheet.concept, yen(sheet.nuyen)), vitals)


def opening(contest: Contest) -> str:
    if contest.kind == "haggle":
        verb = "sell" if contest.selling else "buy"
        return f"{contest.by} wants to {verb} {contest.what or 'something'} at {yen(contest.price)}."
    if contest.kind == "opposed":
        return f"{contest.by} tests {contest.what} against you."
    if not contest.by:
        return "Damage to resist."
    return f"{contest.by} attacks with {contest.what}." if contest.what else f"{contest.by} attacks."


def answers(table: Seat, contest: Contest) -> Iterator[Button]:
    on, sheet = {"contest": contest.id}, table.sheet
    if closing := verdicts.closing_button(contest, table.id, leads=False):
        yield closing
    elif contest.kind == "attack":
        if can_dodge(sheet, contest) and any(pools.left(sheet, pool) for pool in FIGHTING):
            yield Button("Dodge", Open("dodge", on))
        yield Button("Resist", Open("resist", on), primary=True)
    elif contest.answer is None:
        yield Button("Haggle back" if contest.kind == "haggle" else "Oppose", Open("answer", on), True)
    if (side := contest.answer or contest.dodge) and pools.permanent(sheet):
        yield verdicts.more_karma(side.roll)
    yield verdicts.dropping_button(contest, table.id)


def hand_buttons(table: Seat) -> Iterator[Button]:
    sheet = table.sheet
    if sheet.hand_of_god == "used" or not pools.permanent(sheet):
        return
    burn = "This burns the whole Karma Pool, once in a lifetime. Go on?"
    if table.is_gm:
        yield Button("Allow Hand of God", Do("hand-of-god", {"step": "allow"}, confirm=burn))
    elif sheet.hand_of_god == "unused":
        yield Button("Ask for Hand of God", Do("hand-of-god", {"step": "ask"}, confirm=burn))
    if sheet.hand_of_god == "asked":
        yield Button("Deny" if table.is_gm else "Withdraw the plea", Do("hand-of-god", {"step": "deny"}))


def contest_notices(table: Seat) -> Iterator[Notice]:
    for contest in table.sheet.waiting:
        buttons = list(answers(table, contest))
        tone: Tone = "harm" if contest.kind == "attack" else "accent"
        yield Notice(opening(contest), verdicts.standing(contest), buttons, tone, "To answer")


def death_notices(table: Seat) -> Iterator[Notice]:
    sheet, state = table.sheet, wounds.condition(table.sheet)
    margin = f"Overflow is {wounds.overflow(sheet)}; death comes at {sheet.body}."
    if state == "dying":
        stabilize = Button("Stabilize", Do("stabilize"))
        yield Notice(
            "Dying.", f"Out cold and bleeding until treated. {margin}", [stabilize, *hand_buttons(table)]
        )
    elif state == "dead":
        yield Notice("Dead.", margin, list(hand_buttons(table)))
    elif state:
        track = "Physical" if state == "stable" else "Stun"
        yield Notice(f"{state.title()}.", f"Out cold until the {track} track is below {wounds.TRACK} boxes.")
