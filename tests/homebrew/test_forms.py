"""Entries made through the forms alone, and then played."""

import pytest

from sixthworld.rules.blocks import Do, Row
from sixthworld.rules.refusal import Refusal
from sixthworld.rules.sixth_world.catalogue import catalogue
from sixthworld.rules.sixth_world.workshop.copying import originals
from tests.homebrew.brewery import WORKSHOP
from tests.rules.sixth_world.party import MISS, STRONG, WEAK
from tests.screens import within

BOOK = catalogue()


def with_effect(entry, recipe, heading="Effects"):
    return entry.close().tap(f"Add an effect to {heading}", recipe)


def test_an_implant_is_sold_at_its_price_and_adds_to_the_chosen_move_alone(brewery):
    pump = brewery.start("implant", "Pump").type("Price", "2,350¥")
    with_effect(pump, "A bonus or penalty to rolls").step("Add to rolls", 1)
    pump.tap("Choose: On which moves", "Choose: Stay Frosty")
    runner = brewery.runner(gear=[pump.ref])

    row = next(row for row in within(runner.drawer("shop"), Row) if row.name == "Pump")
    assert (row.aside, row.keywords) == ("2,350¥", "+2 to Stay Frosty.")
    assert (runner.roll("stay-frosty").modifier, runner.roll("recall").modifier) == (2, 0)
    assert runner.runner.essence.value == 5


def test_a_weapons_bonus_counts_only_when_it_is_the_one_used(brewery):
    axe = brewery.start("weapon", "Axe").type("Damage", " D8 + 1 ")
    with_effect(axe, "More or less damage").type("Add", "1D4")
    runner = brewery.runner(gear=[axe.ref, "staff"])

    assert "Deal 1d8+1+1d4" in runner.roll("rock-and-roll", STRONG, item=axe.ref).buttons
    assert "Deal 1d6+2" in runner.roll("rock-and-roll", STRONG, item="staff").buttons


@pytest.mark.parametrize(("on_a_strong_hit", "expected"), [(0, [0, 1]), (1, [1, 0])])
def test_a_moves_first_option_is_offered_on_some_outcome(brewery, on_a_strong_hit, expected):
    move = brewery.start("move", "Dig Deep").step("Options to pick on 10+", on_a_strong_hit)
    move.tap("Add an option to Options").type("The option", "It hurts")
    runner = brewery.runner(moves=[move.ref])

    assert [len(runner.roll(move.ref, faces).options) for faces in (STRONG, "4 4")] == expected


def test_a_move_has_its_cost_outcomes_and_options(brewery):
    move = brewery.start("move", "Dig Deep").choose("Roll 2d6 plus", "Hard")
    move.type("What happens on 10+", "You find {it}.").step("Options to pick on 7–9", 1)
    move.tap("Add a step to Steps on 10+", "Take +1 forward").close()
    move.tap("Add a step to Before the dice", "Pay a cost, or it cannot be done").choose(
        "What", "Prep"
    ).close()
    move.tap("Add an option to Options").type("The option", "It hurts")
    move.tap("Add a step to When it is picked", "Take stun or wounds").type("Amount", "1 + Hard")
    runner = brewery.runner(moves=[move.ref], hard=1)

    assert "That takes 1 Prep" in runner.refusal("roll", move=move.ref)
    runner.train(2)
    weak = runner.roll(move.ref, "3 3")
    weak.pick(*weak.options)
    assert runner.sheet.stun == 2
    assert runner.roll(move.ref, STRONG).card.text == "You find {it}."
    assert (runner.roll("recall").modifier, runner.roll("recall").modifier) == (1, 0)


def test_a_spell_is_cast_with_its_categorys_stat_and_heals_its_target(brewery):
    spell = brewery.start("spell", "Knit").choose("Category", "Health (Skilled)").step("Essence", 1)
    spell.tap("Add a step to Steps", "Heal").type("Amount", "3").choose("To whom", "The target")
    mage, friend = brewery.runner("mage", gear=[spell.ref], skilled=2), brewery.runner(wounds=4)

    assert mage.roll("cast-a-spell", STRONG, target=friend.id).modifier == 2
    assert (friend.sheet.lethal, mage.sheet.essence_spent) == (1, 2)


def test_a_totem_can_act_on_a_miss_alone(brewery):
    totem = with_effect(brewery.start("totem", "Moth"), "After a roll, something happens")
    totem.tap("Choose: When", "If the roll is a miss", "Back", "Add a step to What happens")
    totem.tap("Gain Karma, XP, Prep or the like")
    runner = brewery.runner(gear=[totem.ref])

    runner.roll("recall", WEAK)
    runner.roll("recall", MISS)
    assert runner.sheet.prep == 1


def test_a_bonus_after_the_dice_is_paid_for(brewery):
    charm = with_effect(brewery.start("talisman", "Charm"), "A bonus or penalty to rolls")
    charm.tap("After them, at a cost")
    runner = brewery.runner(gear=[charm.ref], karma=1)

    assert runner.roll("recall", "3 3").spend("Karma").outcome == "weak"
    assert runner.runner.karma_left == 0


def test_a_core_move_is_everybodys_and_a_gear_move_comes_with_its_item(brewery):
    brewery.start("move", "Lie Low").tap("Everyone, as a core move")
    rope = brewery.start("supplies", "Rope")
    brewery.start("move", "Climb").tap("Whoever has an item", "Choose: The item", "Choose: Rope")
    climber, other = brewery.runner(gear=[rope.ref]), brewery.runner()

    def moves(runner):
        return {row.name for section in runner.layout.rolls for row in section.blocks} & {"Lie Low", "Climb"}

    assert (moves(climber), moves(other)) == ({"Lie Low", "Climb"}, {"Lie Low"})
    brewery.delete(*brewery.brews)
    assert (moves(climber), moves(other)) == ({"Climb"}, set())


def test_a_copy_of_a_host_holds_what_the_original_does(brewery):
    eyes = brewery.start("implant", like="cybereyes")
    runner = brewery.runner(gear=[eyes.ref, "flare-compensator"])

    assert runner.item("flare-compensator").host == runner.item(eyes.ref).id


def test_a_copy_of_a_core_move_does_not_double_its_effects(brewery):
    move = brewery.start("move", like="rock-and-roll")
    runner = brewery.runner(moves=[move.ref], gear=["ak-97"])

    for ref in ("rock-and-roll", move.ref):
        [deal] = [each for each in runner.roll(ref, STRONG, choice="auto").buttons if "Deal" in each]
        assert deal == f"Deal {BOOK.gear['ak-97'].damage}+1"


@pytest.mark.parametrize("kind", WORKSHOP.shelves)
def test_every_built_in_entry_can_be_copied_and_shown_in_the_forms(brewery, kind):
    for ref, original in originals(BOOK, kind).items():
        copy = brewery.start(kind, like=ref)
        edits = [
            button.tap for row in within(copy.screen, Row) for button in row.buttons if button.label == "Edit"
        ]
        assert all(copy.follow(edit).screen.blocks for edit in edits)
        assert WORKSHOP.rows(brewery.book, kind)[copy.ref].name == f"{original.name} (copy)"
        brewery.delete(copy.ref)


@pytest.mark.parametrize(
    ("label", "typed", "message"),
    [("Damage", "lots", "plain dice"), ("Price", "1.5", "whole number"), ("Name", " ", "Fill this in")],
)
def test_a_bad_value_is_refused_and_changes_nothing(brewery, label, typed, message):
    axe = brewery.start("weapon", "Axe")
    before = brewery.pack
    with pytest.raises(Refusal, match=message):
        axe.type(label, typed)
    assert brewery.pack == before


def test_a_second_tap_on_remove_does_not_take_the_next_effect(brewery):
    pump = brewery.start("implant", "Pump")
    with_effect(with_effect(pump, "Armor"), "Karma").close()
    remove = next(row for row in within(pump.screen, Row) if row.text == "+1 armor").buttons[1].tap
    pump.follow(remove)

    with pytest.raises(Refusal, match="meanwhile"):
        pump.follow(remove)
    assert brewery.pack["implants"][0]["effects"] == [{"modify": "karma", "add": 1}]


def test_only_what_a_form_asks_can_be_changed(brewery):
    move = brewery.start("move", "Dig Deep")
    for tap in (Do("edit", {"path": "drawer", "value": "x"}), Do("choose", {"path": "roll", "answer": "x"})):
        with pytest.raises(Refusal):
            move.follow(tap)


def test_a_list_that_is_typed_line_by_line_is_not_taken_for_a_clash(brewery):
    archetype = brewery.start("archetype", "Bard")
    for base, value in [("", "Be loud \n"), ("Be loud \n", "Be lou"), ("Be lou", "Be proud\r\n\r\nSing")]:
        archetype.follow(Do("edit", {"path": "codes", "base": base, "value": value}))

    assert brewery.book.archetypes[archetype.ref].codes == ("Be proud", "Sing")
