"""An attack, the dodge and the resistance test."""

from collections.abc import Iterator

from sixthworld.rules.blocks import Block, Pick, Stepper, Text
from sixthworld.rules.fields import Id
from sixthworld.rules.refusal import Refusal
from sixthworld.rules.shadowrun3 import contests, wounds
from sixthworld.rules.shadowrun3.commands.attempt import Attempt
from sixthworld.rules.shadowrun3.commands.tests import others, target_stepper
from sixthworld.rules.shadowrun3.plans import (
    ATTRIBUTES,
    CASTING,
    FIGHTING,
    Plan,
    Trait,
    skill_or,
    trait_of,
    traits,
    weapon_skill,
)
from sixthworld.rules.shadowrun3.sheet import (
    USUAL_TARGET,
    Contest,
    Damage,
    Form,
    Pool,
    Rating,
    Seat,
    Sheet,
    Target,
    Weapon,
    is_npc,
)
from sixthworld.rules.shadowrun3.turns import shared_place
from sixthworld.rules.shadowrun3.verdicts import standing
from sixthworld.rules.things import find, maybe

NOBODY = "nobody"
ATTACK_POOLS: dict[Form, tuple[Pool, ...]] = {
    "ranged": FIGHTING,
    "melee": (*FIGHTING, "astral"),
    "blast": (*FIGHTING, "task"),
    "spell": CASTING,
}


def can_dodge(sheet: Sheet, contest: Contest) -> bool:
    in_time = contest.kind == "attack" and not (contest.dodge or contest.answer)
    return in_time and contest.damage.form in ("ranged", "melee") and not wounds.condition(sheet)


def resistance_bonus(sheet: Sheet) -> dict[str, int]:
    return {"troll": int(sheet.metatype == "troll"), "extra": sheet.resistance_dice}


class Attack(Attempt):
    name = "attack"

    weapon: Id
    against: Id = ""
    target: Target = USUAL_TARGET
    trait: Id = ""

    def trait_for(self, sheet: Sheet, weapon: Weapon) -> str:
        return self.trait or skill_or(sheet, weapon_skill(sheet, weapon), "quickness")

    def defender(self, table: Seat) -> str:
        """By default, neither an ally nor anybody who is down."""
        if is_npc(table):
            up = (key for key, mate in table.crew.items() if not shared_place(mate).is_out)
        else:
            up = (key for key, npc in table.archive.foes().items() if not wounds.condition(npc))
        return self.against or next(up, NOBODY)

    def plan(self, table: Seat) -> Plan:
        weapon, against = find(table.sheet.weapons, self.weapon), self.defender(table)
        trait = trait_of(table.sheet, self.trait_for(table.sheet, weapon))
        damage = Damage(power=weapon.power, level=weapon.level, track=weapon.track, form=weapon.form)
        contest = Contest(id="", kind="attack", by=table.known_as, damage=damage)
        if table.chair != "hidden foe":
            contest.by_id, contest.what = table.id, weapon.name
        plan = Plan(weapon.name, trait, self.target, {"weapon": weapon.modifier}, contest=contest)
        own = () if self.trait_for(table.sheet, weapon) in ATTRIBUTES else trait.pools
        plan.pools, plan.typed_target = tuple(dict.fromkeys(own + ATTACK_POOLS[weapon.form])), True
        if against != NOBODY:
            plan.holder, contest.against = against, table.reach(against).known_as
            plan.label += f" at {contest.against}"
        return plan

    def apply(self, table: Seat) -> None:
        """A weapon with no skill keeps the first that it is rolled with."""
        super().apply(table)
        weapon = find(table.sheet.weapons, self.weapon)
        if not weapon.skill and (skill := maybe(table.sheet.skills, self.trait)):
            weapon.skill = skill.name
            table.say(f"uses {skill.name} for {weapon.name}")

    def questions(self, table: Seat, plan: Plan) -> Iterator[Block]:
        sheet, weapon = table.sheet, find(table.sheet.weapons, self.weapon)
        if others(table):
            yield Pick("against", "At", others(table) | {NOBODY: "Something else"}, self.defender(table))
        if sheet.skill_named(weapon.skill) is None:
            label = f"No {weapon.skill} skill on the sheet, so roll" if weapon.skill else "Its skill"
            yield Pick("trait", label, traits(sheet), self.trait_for(sheet, weapon))
        yield target_stepper(self.target)


class Dodge(Attempt):
    name = "dodge"

    contest: Id = ""
    target: Target = USUAL_TARGET

    def plan(self, table: Seat) -> Plan:
        contest = contests.waiting_on(table, self.contest)
        if not can_dodge(table.sheet, contest):
            raise Refusal("That cannot be dodged now.")
        plan = Plan("Dodge", Trait("Dodge", 0), self.target, pools=FIGHTING, capped=False, typed_target=True)
        plan.contest, plan.holder, plan.part = contest, table.id, "dodge"
        return plan

    def check(self, sheet: Sheet, plan: Plan) -> None:
        if not (self.pool_dice or self.extra):
            raise Refusal("A dodge is rolled with pool dice alone. Add at least one.", "pool_dice")
        super().check(sheet, plan)

    def questions(self, table: Seat, plan: Plan) -> Iterator[Block]:
        yield Text(standing(contests.waiting_on(table, self.contest)))
        yield Text("A dodge is pool dice alone. Those that you keep can help to resist.", muted=True)
        yield target_stepper(self.target)


class Resist(Attempt):
    name = "resist"

    contest: Id = ""
    armor: Rating | None = None
    trait: Id = ""

    def armor_against(self, sheet: Sheet) -> int:
        return sheet.armor if self.armor is None else self.armor

    def plan(self, table: Seat) -> Plan:
        sheet, contest = table.sheet, contests.waiting_on(table, self.contest)
        if contest.kind != "attack" or contest.answer:
            raise Refusal("There is nothing more to resist.")
        power = contest.damage.power
        if contest.damage.form == "spell":
            plan = Plan("Spell resistance", trait_of(sheet, self.trait or "willpower"), power, pools=CASTING)
        else:
            armor = {"armor": -self.armor_against(sheet)}
            plan = Plan("Damage resistance", trait_of(sheet, "body"), power, armor, resistance_bonus(sheet))
            plan.pools, plan.capped, plan.feels_wounds = FIGHTING, False, False
        plan.contest, plan.holder, plan.part = contest, table.id, "answer"
        return plan

    def questions(self, table: Seat, plan: Plan) -> Iterator[Block]:
        contest = contests.waiting_on(table, self.contest)
        yield Text(standing(contest))
        if contest.damage.form == "spell":
            options = {"willpower": "Willpower", "body": "Body", "intelligence": "Intelligence"}
            yield Pick("trait", "Resist with (Willpower is our default)", options, self.trait or "willpower")
        else:
            yield Stepper("armor", "Armor against this attack", self.armor_against(table.sheet), 0, 50)
