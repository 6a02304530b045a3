"""A Gizen campaign, and samurai typed in with just what a test needs."""

import pytest

from sixthworld.rules.blocks import Button, Notice
from tests.group import Group
from tests.screens import within


class Court(Group):
    def samurai(self, name, *moves, playbook="", gear=(), **numbers):
        self.character(name)
        if playbook:
            self.do(name, "belong", what="playbook", to=playbook)
        for move in moves:
            self.do(name, "learn", move=move)
        for ref in gear:
            self.do(name, "take-gear", ref=ref)
        if "honor" in numbers:
            self.do(name, "mark", what="honor", by=numbers.pop("honor") - 3)
        for path, value in numbers.items():
            self.do(name, "edit", path=path, value=str(value))

    def throw(self, who, move, faces, **answers):
        self.do(who, "roll", move=move, faces=faces, **answers)
        return self.roll(who).thrown

    def on_card(self, who, command, **arguments):
        return self.do(who, command, roll="$roll", **arguments)

    def offers(self, who):
        return [button.label for button in self.roll(who).face.buttons]

    def notices(self, who):
        layout = self.rules(who).play(self.table(who))
        return {each.lead: [button.label for button in each.buttons] for each in within(layout, Notice)}

    def duel_buttons(self, who):
        return [button.label for button in within(self.rules("Scene").show(self.table(who)), Button)]

    def end_session(self):
        """And start the next."""
        self.do("Clock", "start-session")
        self.do("Clock", "start-session")


@pytest.fixture
def court(db, monkeypatch):
    return Court.of("gizen", monkeypatch)
