"""A hit that waits: its notice, and the drawers that defend against it and absorb it."""

from collections.abc import Iterator

from sixthworld.rules.blocks import Block, Button, Do, Notice, Open, Pick, Stepper, Submit, Text, Tick, Typed
from sixthworld.rules.combat import YOUR_ROLL
from sixthworld.rules.fate import exchange, kit, stress
from sixthworld.rules.fate.commands.absorbing import OUT, Choice
from sixthworld.rules.fate.commands.attacks import DEFENDS
from sixthworld.rules.fate.samples import suggested_consequence
from sixthworld.rules.fate.sheet import NO_EDGE, TRACKS, Hit, Manner, Seat, Sheet, Stress
from sixthworld.rules.fields import Count, joined, signed
from sixthworld.rules.game import Drawer
from sixthworld.rules.layouts import Panel
from sixthworld.rules.things import maybe

MANNERS: dict[Manner, str] = {
    "lethal": "For real",
    "nonlethal": "Nonlethal",
    "duel": "Duel",
    "virtual": "Virtual",
}
TRACK_NAMES = {str(track): track.title() for track in TRACKS}


def hit_notice(sheet: Sheet, hit: Hit) -> Notice:
    this = {"hit": hit.id}
    if hit.defence is None:
        skill = DEFENDS[hit.track]
        manner = MANNERS.get(hit.manner, "").lower() if hit.manner != "lethal" else ""
        bonus = signed(kit.total(kit.skill_terms(sheet, skill, sheet.edge_for())))
        buttons = [
            Button("Defend", Do("defend", this, rolls=True), primary=True, note=f"{skill} {bonus}"),
            Button("Other ways", Open("defend", this)),
        ]
        about = joined(f"{hit.track.title()} attack at {signed(hit.total)}", manner, "gel rounds" * hit.gel)
        return Notice(f"{hit.source}:", f"{about}.", buttons, cue=YOUR_ROLL)
    buttons = [Button("Invoke", Open("invoke", {"roll": hit.defence_roll}))] if hit.defence_roll else []
    plans = stress.plans(sheet, hit, maybe(sheet.edges, hit.edge))
    if plans and not plans[0].slots:
        label = "Buy it" if hit.goods else f"Take {hit.stress} stress" if hit.stress else "Finish"
        buttons.insert(
            0,
            Button(label, Do("absorb", {**this, "plan": plans[0].id, "expected": hit.stress}), primary=True),
        )
        buttons.append(Button("More", Open("absorb", this), spoken="More ways to absorb it"))
    else:
        label = "Pay" if hit.goods else "Absorb" if plans else "Too much to absorb"
        buttons.insert(0, Button(label, Open("absorb", this), primary=True))
    text = f"{hit.line}.{' Either side may still invoke.' * bool(hit.attack_roll)}"
    return Notice(f"{hit.source}:", text, buttons, "harm" if hit.stress else "good", "To settle")


def dangers(sheet: Sheet) -> Iterator[Notice]:
    yield from (hit_notice(sheet, hit) for hit in sheet.hits)
    if stress.has_virtual(sheet):
        buttons = [
            Button("Notice it", Do("disturb", {"pay": "true"}), note="1 Fate"),
            Button("Setup disturbed", Do("disturb")),
        ]
        yield Notice("Lined up.", "The virtual stress turns real on being taken out.", buttons, "arcane")


def late_concession(hit: Hit) -> Button:
    warning = "By the rules, a concession comes before the attack is rolled. Concede anyway?"
    return Button("Concede", Do("concede", confirm=warning * bool(hit.attack_roll)))


def plan_name(plan: stress.Plan) -> str:
    boxes = [
        f"{plan.boxes} stress" * bool(plan.boxes),
        f"{plan.edge_boxes} in Edge boxes" * bool(plan.edge_boxes),
    ]
    name = " + ".join(filter(None, [*map(stress.slot_name, plan.slots), *boxes]))
    return name[:1].upper() + name[1:]


class AbsorbDrawer(Choice, Drawer):
    def draw(self, table: Seat) -> Panel:
        sheet, this = table.sheet, {"hit": self.hit}
        hit = exchange.waiting(sheet, self.hit)
        blocks: list[Block] = [Text(f"{hit.line}.")]
        options = self.options(sheet, hit)
        picked = self.picked(options)
        if hit.stress:
            blocks += self.questions(sheet, hit, options)
        verb = "Buy it" if hit.goods else "Absorb" if hit.stress else "Finish"
        buttons = [Button(options[OUT] if picked == OUT else verb, Submit(), primary=True)] * bool(options)
        if hit.stress and not hit.goods:
            buttons.append(late_concession(hit))
        buttons.append(Button("Walk away" if hit.goods else "Set aside", Do("dismiss", this)))
        return Panel(
            hit.source, blocks, submits=Do("absorb", {**this, "expected": hit.stress}), buttons=buttons
        )

    def options(self, sheet: Sheet, hit: Hit) -> dict[str, str]:
        plans = stress.plans(sheet, hit, self.applied_edge(sheet, hit))
        options = {plan.id: plan_name(plan) for plan in plans}
        return options | ({OUT: "Be taken out"} if hit.stress and not hit.goods else {})

    def picked(self, options: dict[str, str]) -> str:
        """An extreme consequence rewrites a character, so it is chosen for them only if nothing else is."""
        if self.plan in options:
            return self.plan
        return next((key for key in options if "extreme" not in key), next(iter(options), ""))

    def questions(self, sheet: Sheet, hit: Hit, options: dict[str, str]) -> Iterator[Block]:
        edge = self.applied_edge(sheet, hit)
        if helpful := {each.id: each.name for each in stress.helpful_edges(sheet, hit.track)}:
            chosen = edge.id if edge and edge.id in helpful else NO_EDGE
            yield Pick("edge", "Edge that applies", {**helpful, NO_EDGE: "None"}, chosen)
        if not options:
            yield Text("This is more than they can pay.", tone="harm")
            return
        picked = self.picked(options)
        yield Pick("plan", "Absorb it with", options, picked)
        for slot in plan.slots if (plan := maybe(stress.plans(sheet, hit, edge), picked)) else ():
            label = f"{stress.slot_name(slot).capitalize()} consequence"
            yield Typed(slot, label, getattr(self, slot), suggested_consequence(hit, slot))
        if hit.goods:
            yield Text("Debts seldom leave a consequence, but they can.", muted=True)


class TakeHitDrawer(Drawer):
    shifts: Count = 1
    track: Stress = "physical"
    manner: Manner = "lethal"
    defended: bool = False

    def draw(self, table: Seat) -> Panel:
        manners = {str(manner): name for manner, name in MANNERS.items()} | {"drain": "From spellcasting"}
        blocks: list[Block] = [
            Stepper("shifts", "Shifts", self.shifts, 1, 99),
            Pick("track", "Track", TRACK_NAMES, self.track),
            Pick("manner", "Manner", manners, self.manner),
            Tick("defended", "Roll a defense against it", checked=self.defended),
        ]
        take = Button("Take it", Submit(), primary=True)
        return Panel("Take a hit", blocks, submits=Do("take-hit"), buttons=[take])
