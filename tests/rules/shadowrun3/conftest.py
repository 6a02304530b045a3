"""The primer's Johnny and Bob, at one table."""

from sixthworld.rules.registry import GAMES
from tests.group import Group
from tests.once import group_fixture


class Crew(Group):
    def set(self, who, **values):
        for path, value in values.items():
            self.do(who, "edit", path=path, value=str(value))

    def shoot(self, faces="2 2 2 2 2 2 2 2 1 1", **changes):
        shot = {"weapon": "@Heavy pistol", "against": "$Bob", "target": 2, "pool_dice": 5, "faces": faces}
        return self.do("Johnny", "attack", **shot | changes)

    def total(self, who):
        return self.roll(who).thrown.total

    def play(self, who):
        return self.rules(who).play(self.table(who))

    def karma(self, who):
        """Left and permanent, as the vitals show them."""
        return next(each.value for each in self.play(who).summary.vitals if each.label == "Karma Pool")


@group_fixture
def crew(monkeypatch):
    crew = Crew.of(GAMES["shadowrun3"].id, monkeypatch)
    crew.character("Johnny")
    crew.character("Bob")
    crew.set("Johnny", combat_pool=7, starting_pool=6)
    crew.do("Johnny", "add", path="skills", name="Pistols", rating=5, pool="combat")
    crew.do("Johnny", "add", path="weapons", name="Heavy pistol", skill=" PISTOLS ", power=9, level="M")
    crew.set("Bob", body=4, armor=6, combat_pool=12)
    return crew
