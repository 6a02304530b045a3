"""Terry and Gary, as the book's example has them."""

from tests.group import Group
from tests.once import group_fixture


class FateGroup(Group):
    def rate(self, who, **ratings):
        sheet = self.sheet(who)
        for name, rating in ratings.items():
            path = "skills" if any(each.name == name for each in sheet.skills) else "edges"
            self.do(who, "edit", path=f"{path}/#@{name}/rating", value=str(rating))

    def give(self, who, path, name, **fields):
        self.do(who, "add", path=path, name=name, **fields)

    def fight(self, attacker, attack, defender, defence, **aim):
        """Returns the hit, which is left waiting."""
        self.do(attacker, "attack", target=f"${defender}", faces=attack, **aim)
        self.do(defender, "defend", faces=defence)
        return self.sheet(defender).hits[0]

    def suffer(self, who, shifts, plan="", **hit):
        self.do(who, "take-hit", shifts=shifts, **hit)
        self.do(who, "absorb", plan=plan)

    def invoke(self, who, aspect, **how):
        [offered] = [
            block for block in self.drawer(who, "invoke", roll="$roll").blocks if hasattr(block, "options")
        ]
        chosen = next(key for key, label in offered.options.items() if label.startswith(aspect))
        return self.do(who, "invoke", roll="$roll", aspect=chosen, **how)

    def consequences(self, who):
        return {each.id: each.name for each in self.sheet(who).consequences}

    def shown(self, who="Scene"):
        return self.rules("Scene").show(self.table(who))


@group_fixture
def group(monkeypatch):
    group = FateGroup.of("fate", monkeypatch)
    group.character("Terry")
    group.rate("Terry", Move=2, Street=1)
    group.give("Terry", "aspects", "Dapper")
    group.give("Terry", "armor", "Leisure Suit", blue=1)
    group.give("Terry", "stunts", "Troll", blue=1)
    group.threat("Gary", "gary")
    return group
