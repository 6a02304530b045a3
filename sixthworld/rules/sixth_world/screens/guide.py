"""What each step of guided creation shows."""

from collections.abc import Iterator

from sixthworld.rules.blocks import (
    Block,
    Button,
    Buttons,
    Counter,
    Do,
    Field,
    Open,
    Option,
    Options,
    Row,
    Section,
    Text,
)
from sixthworld.rules.fields import plural, signed, yen
from sixthworld.rules.layouts import Step
from sixthworld.rules.sixth_world.catalogue import catalogue
from sixthworld.rules.sixth_world.creation.build import preview
from sixthworld.rules.sixth_world.creation.checks import points_left
from sixthworld.rules.sixth_world.creation.picks import looks, slots
from sixthworld.rules.sixth_world.effects import STATS
from sixthworld.rules.sixth_world.entries import Archetype
from sixthworld.rules.sixth_world.runner import Runner
from sixthworld.rules.sixth_world.screens.editing import kind_options, nudge, toggles
from sixthworld.rules.sixth_world.screens.people import bonds_section, contacts_section
from sixthworld.rules.sixth_world.screens.pick_lists import (
    pick_list,
)
from sixthworld.rules.sixth_world.sheet import Draft, Seat


class Guide:
    def __init__(self, table: Seat) -> None:
        assert table.sheet.draft
        self.runner, self.finished = Runner(table), Runner(preview(table))
        self.sheet, self.archetype = table.sheet, self.runner.archetype
        self.draft: Draft = table.sheet.draft
        self.slots = slots(self.runner.book, self.archetype, self.draft) if self.archetype else []

    def sections(self, step: Step) -> Iterator[Section]:
        if step.id == "archetype":
            yield Section(
                "What do you do for the crew?", [kind_options(self.runner, "archetype", compact=False)]
            )
        elif step.id == "identity":
            yield from self.identity()
        elif step.id == "stats":
            yield self.stats()
        elif step.id == "finish":
            yield self.finish(step)
        elif self.archetype is None:
            yield Section(step.label, [Text("Choose an archetype first.")])
        else:
            openings = {
                "gear": self.gear,
                "chrome": self.chrome,
                "moves": self.moves,
                "people": self.people,
                "funds": self.funds,
            }
            if step.id in openings:
                yield from openings[step.id](self.archetype)
            yield from (
                pick_list(self.archetype, self.draft, slot) for slot in self.slots if slot.step == step.id
            )

    def identity(self) -> Iterator[Section]:
        sheet = self.sheet
        no_karma = bool(sheet.metatype) and not self.finished.karma.value
        warning = Text("With no Karma, Last Chance cannot save you until your third Advance.", muted=True)
        can_try = self.runner.table.settings.get("last-chance-free")
        yield Section(
            "Metatype",
            [kind_options(self.runner, "metatype", compact=False), *[warning] * (no_karma and not can_try)],
        )
        suggest = [
            Button(f"Suggest a {label}", Do("suggest", {"field": field}))
            for field, label in (("name", "street name"), ("real_name", "real name"))
        ]
        yield Section(
            "Names",
            [
                Field("Street name", "name", sheet.name),
                Field("Real name", "real_name", sheet.real_name),
                Buttons(suggest),
            ],
        )
        rows = self.archetype.look.items() if self.archetype else ()
        menus = [
            toggles(label, "toggle-look", "phrase", {each: each for each in row}, looks(sheet))
            for label, row in rows
        ]
        yield Section("Look", [*menus, Field("In your own words", "look", sheet.look)])

    def stats(self) -> Section:
        primer = catalogue().primer
        best = (
            f" Your moves lean on {' and '.join(map(str.title, self.archetype.stats[:2]))}."
            if self.archetype
            else ""
        )
        blocks: list[Block] = [
            Text(
                f"Spend 4 points, up to +2 in a stat. Drop one stat to −1 for a fifth point.{best}",
                muted=True,
            )
        ]
        for stat in STATS:
            blocks.append(
                Counter(
                    stat.title(),
                    signed(self.sheet.stats.get(stat, 0)),
                    nudge(f"stats/{stat}"),
                    primer[stat].text,
                )
            )
        left = f"{plural(points_left(self.sheet), 'point')} left".replace("-", "−")
        return Section("Stats", blocks, [Button("Suggest", Do("suggest", {"field": "stats"}))], left)

    def gear(self, archetype: Archetype) -> Iterator[Section]:
        given = ", ".join(gear.name for gear in self.runner.book.gear_named(archetype.gear))
        yield Section("You start with", [Text(given or "The clothes that you stand in.")])

    def chrome(self, archetype: Archetype) -> Iterator[Section]:
        budget = archetype.cyberware.budget if archetype.cyberware else 0
        rule = f"Take up to {budget} Essence of chrome. What fits in your eyes, ears or arm costs none."
        yield Section(
            "Essence",
            [
                Text(
                    rule if budget else "Chrome costs Essence for good.",
                    f"You have {self.finished.essence.value} left.",
                    "arcane",
                )
            ],
        )

    def moves(self, archetype: Archetype) -> Iterator[Section]:
        known = [move for move in self.finished.own_moves if move.id not in self.draft.picks.get("moves", [])]
        yield Section(
            "You start with",
            [
                *(Row(move.name, move.text) for move in known),
                Text("And every core and secondary move.", muted=True),
            ],
        )
        if archetype.codes:
            yield Section(
                "Your code",
                [
                    Field(
                        "What you will always do, and never do",
                        "code",
                        self.sheet.code,
                        "prose",
                        f"Such as: {archetype.codes[0]}",
                    )
                ],
            )

    def people(self, archetype: Archetype) -> Iterator[Section]:
        known = {contact.name: contact.id for contact in self.sheet.contacts}
        options = [
            Option(
                name,
                Do("forget", {"id": known[name]}) if name in known else Do("add-contact", {"name": name}),
                name in known,
            )
            for name in archetype.contacts.options
        ]
        section = contacts_section(self.runner)
        section.blocks = [Options("", options, compact=True), *(section.blocks if known else ())]
        section.aside = f"{len(known)} of {archetype.contacts.count}"
        yield section
        yield bonds_section(self.runner)

    def funds(self, archetype: Archetype) -> Iterator[Section]:
        roll = f"3d6 × {archetype.funds}¥"
        if self.draft.funds:
            lead = f"{self.draft.funds} × {archetype.funds}¥ = {yen(self.draft.funds * archetype.funds)}."
            blocks: list[Block] = [Text("The shop opens on your sheet when you finish.", lead, "accent")]
        else:
            blocks = [
                Buttons(
                    [
                        Button(f"Roll {roll}", Do("roll-funds", rolls=True), primary=True),
                        Button("Real dice", Open("funds")),
                    ]
                )
            ]
        yield Section("Starting funds", blocks, aside=f"{yen(self.finished.sheet.nuyen)} in hand")

    def finish(self, step: Step) -> Section:
        runner, sheet = self.finished, self.finished.sheet
        lines = {
            "Stats": ", ".join(
                f"{stat.title()} {signed(number.value)}" for stat, number in runner.stats.items()
            ),
            "Vitals": f"Armor {runner.armor.value}, Essence {runner.essence.value}",
            "Funds": yen(sheet.nuyen),
            "Moves": ", ".join(move.name for move in runner.own_moves),
            "Gear": ", ".join(item.name for item in sheet.items),
            "Contacts": ", ".join(contact.name for contact in sheet.contacts),
        }
        blocks: list[Block] = [Text(text, f"{label}.") for label, text in lines.items() if text]
        blocks += [Text("", problem, "accent") for problem in step.problems]
        if not step.problems:
            return Section("Ready", [*blocks, Buttons([Button("Finish", Do("finish"), primary=True)])])
        buttons = [
            Button("Fill in the rest for me", Do("fill-in"), primary=True),
            Button("Finish anyway", Do("finish")),
        ]
        return Section(
            "Nearly there",
            [
                *blocks,
                Buttons(buttons),
                Text("A broken rule shows on your sheet until the GM waives it.", muted=True),
            ],
        )
