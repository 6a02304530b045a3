"""What a Chummer save becomes."""

from base64 import b64encode

import pytest

from sixthworld.rules.blocks import Section
from sixthworld.rules.shadowrun4 import pools
from sixthworld.rules.shadowrun4.monitors import monitors
from sixthworld.rules.shadowrun4.screens.paper import filled_layout
from sixthworld.rules.shadowrun4.screens.play import layout
from tests.rules.shadowrun4.play import rows
from tests.rules.shadowrun4.saves import element, imported, improvement
from tests.screens import within

PISTOLS = element("skill", name="Pistols", rating=4, attribute="AGI", spec="Revolvers", totalvalue=13)


def pool(sheet, name="Pistols"):
    return pools.Test(lead=name).pool(sheet).dice


def test_attributes_keep_both_figures_even_when_the_total_is_lower_and_placeholders_are_ignored():
    converted = imported(totaless="1.28")
    sheet = converted.sheet

    assert [sheet.written(each) for each in ("body", "agility", "reaction")] == ["4", "5 (7)", "4 (3)"]
    assert (sheet.essence, sheet.initiative, converted.left_out) == ("1.28", 6, [])


@pytest.mark.parametrize(
    ("switch", "special"),
    [({}, []), ({"magenabled": True}, ["magic"]), ({"resenabled": True}, ["resonance"])],
)
def test_magic_and_resonance_count_only_when_enabled(switch, special):
    assert imported(**switch).sheet.attributes[8:] == ["edge", *special]


def test_a_skill_keeps_chummers_pool_and_follows_later_edits():
    unrated = element("skill", name="Archery", rating=0, attribute="AGI", totalvalue=6)
    sheet = imported(skills=[unrated, PISTOLS]).sheet
    assert ([skill.name for skill in sheet.skills], pool(sheet)) == (["Pistols"], 13)

    sheet.skills[0].rating += 1
    sheet.natural["agility"] += 1
    assert pool(sheet) == 15


def test_the_wounds_in_chummers_pool_count_once_and_go_with_healing():
    sheet = imported(
        skills=[PISTOLS],
        physicalcmfilled=4,
        stuncmfilled=3,
        improvements=[improvement("ConditionMonitor", -2)],
    ).sheet
    assert (sheet.physical, sheet.stun, pool(sheet)) == (4, 3, 13)

    sheet.physical = sheet.stun = 0
    assert pool(sheet) == 15


def test_an_unrated_language_is_the_native_one():
    tongue = {"knowledge": True, "skillcategory": "Language", "attribute": "INT"}
    skills = [
        element("skill", name="Or’zet", rating=0, **tongue),
        element("skill", name="Latin", rating=2, **tongue),
    ]
    sheet = imported(skills=skills).sheet

    assert (sheet.native, sheet.skills[0].kind, pool(sheet, "Latin")) == ("Or’zet", "language", 5)


def test_improvements_give_passes_initiative_and_boxes_but_rivals_and_disabled_ones_do_not_stack():
    improvements = [
        improvement("InitiativePass", 1, unique="initiativepass"),
        improvement("InitiativePass", 1, unique="initiativepass", rating=2),
        improvement("Initiative", 1),
        improvement("Initiative", 5, enabled=False),
        *[improvement("PhysicalCM", 1)] * 2,
    ]
    sheet = imported(improvements=improvements).sheet

    assert (sheet.passes, sheet.initiative, monitors(sheet)[0].size) == (3, 7, 12)


@pytest.mark.parametrize(
    ("fields", "name", "alias"),
    [
        ({"name": " 義善 ", "alias": "O'Neil / <Ghost>"}, "義善", "O'Neil / <Ghost>"),
        ({"name": "", "alias": "Źmija"}, "Źmija", ""),
        ({"name": "", "metatype": "Hell Hound"}, "Unnamed Hell Hound", ""),
    ],
)
def test_the_name_falls_back_on_the_alias_and_then_the_metatype(fields, name, alias):
    sheet = imported(**fields).sheet

    assert (sheet.name, sheet.alias) == (name, alias)


def test_a_weapon_keeps_its_formula_and_rolls_its_categorys_skill():
    silencer = element("accessory", name="Silencer", notes="Worn out")
    gun = element(
        "weapon", name="Colt", category="Light Pistols", damage="(STR/2+3)P", ap="-", accessories=[silencer]
    )
    row = rows(layout(imported(weapons=[gun], skills=[PISTOLS]).sheet))["Colt"]

    assert (row.detail, row.printed, row.rule) == ("(STR/2+3)P · Silencer", "13", "Silencer: Worn out")


def test_every_kind_of_possession_magic_and_acquaintance_reaches_the_sheet():
    turret = element("mod", name="Mount", weapons=[element("weapon", name="LMG", damage="6P")])
    sheet = imported(
        armors=[element("armor", name="Helmet", b="+1", i="+2", equipped=False)],
        cyberwares=[
            element("cyberware", name="Eyes", rating=2, children=[element("cyberware", name="Zoom")])
        ],
        gears=[element("gear", name="Rounds", qty=1200)],
        lifestyles=[element("lifestyle", name="Low", months=2)],
        vehicles=[element("vehicle", name="Van", body=16, mods=[turret])],
        spells=[element("spell", name="Heal", dv="(Damage Value)-2")],
        powers=[element("power", name="Improved Sense", rating=1, extra="Scent")],
        critterpowers=[element("critterpower", name="Fear")],
        techprograms=[element("techprogram", name="Stealth", rating=4)],
        spirits=[element("spirit", name="Fault Sprite", force=3, type="Sprite")],
        qualities=[element("quality", name="Allergy", qualitytype="Negative"), "<quality>Guts</quality>"],
        contacts=[element("contact", name="Vik", connection=4, loyalty=2, type="Enemy")],
    ).sheet

    shown = {name: row.detail or row.aside for name, row in rows(layout(sheet).tabs).items()}
    assert shown == {
        "Helmet": "Ballistic +1, impact +2 · not worn",
        "Eyes": "Rating 2",
        "Zoom": "",
        "Rounds": "×1,200",
        "Low": "Lifestyle · Months paid: 2",
        "Van": "Body 16",
        "Mount": "LMG (6P)",
        "Heal": "drain (Damage Value)-2",
        "Improved Sense": "Rating 1 · Scent",
        "Fear": "Critter power",
        "Stealth": "Rating 4 · Complex form",
        "Fault Sprite": "Sprite · Force 3",
        "Allergy": "Negative",
        "Guts": "Positive",
        "Vik": "Enemy · Connection 4 · Loyalty 2",
    }


def test_notes_and_the_portrait_come_along():
    converted = imported(notes="One\r\nTwo", gamenotes="Three", mugshot=b64encode(b"picture").decode())

    assert (converted.sheet.notes, converted.portrait) == ("One\nTwo\n\nThree", b"picture")


def test_a_spur_rolls_unarmed_combat_and_an_exotic_weapon_the_skill_that_was_learned_for_it():
    skills = [
        element("skill", name="Unarmed Combat", rating=2, attribute="AGI"),
        element("skill", name="Exotic Melee Weapon", spec="Whip", rating=1, attribute="AGI"),
        element("skill", name="Exotic Melee Weapon", spec="Chainsaw", rating=5, attribute="AGI"),
        element("skill", name="Exotic Ranged Weapon", spec="Flamethrowers", rating=3, attribute="AGI"),
    ]
    weapons = [
        element("weapon", name="Spur", category="Cyberware"),
        element("weapon", name="Whip", category="Exotic Melee Weapons"),
        element("weapon", name="Torch", category="Flamethrowers"),
        element("weapon", name="Dart gun", category="Special Weapons", range="Light Pistols"),
    ]
    shown = rows(layout(imported(weapons=weapons, skills=[*skills, PISTOLS]).sheet))

    assert [shown[name].printed for name in ("Spur", "Whip", "Torch", "Dart gun")] == ["9", "8", "10", "13"]


def test_passes_that_add_to_reflexes_count_too():
    improvements = [improvement("InitiativePass", 1), improvement("InitiativePassAdd", 1)]

    assert imported(improvements=improvements).sheet.passes == 3


@pytest.mark.parametrize(("skills", "in_front"), [(20, True), (40, False)])
def test_contacts_print_on_the_front_only_where_the_skills_leave_room(skills, in_front):
    sheet = imported(skills=[PISTOLS] * skills, contacts=[element("contact", name="Fixer")]).sheet
    [contacts] = (each for each in within(filled_layout(sheet), Section) if each.title == "Contacts")

    assert contacts.front == in_front
