"""What waits for the player."""

from collections.abc import Iterator

from sixthworld.rules.blocks import Button, Do, Notice, Open
from sixthworld.rules.fields import plural
from sixthworld.rules.gizen import samurai
from sixthworld.rules.gizen.catalogue import catalogue
from sixthworld.rules.gizen.learning import has_yet_to_lend, on_offer
from sixthworld.rules.gizen.screens.vitals import dying, ways_to_take
from sixthworld.rules.gizen.sheet import STARTING_HONOR, Sheet

ENDS = {
    "retired": ("Retired.", "You live on as an NPC. Make a new samurai from the Table page."),
    "monster": (
        "Lost to the Shadow.",
        "This one is the GM’s now. Make a new, unrelated samurai from the Table page.",
    ),
    "disgraced": (
        "Cast out.",
        "With no Honor you are no samurai. Make a new, unrelated one from the Table page.",
    ),
}


def ending(sheet: Sheet) -> Notice:
    if sheet.fate == "dead" and sheet.honor:
        confirm = "This sheet becomes the heir’s, and keeps its notes and history. Go on?"
        heir = Button("Name an heir", Do("succeed", confirm=confirm), primary=True)
        return Notice("Dead, with Honor.", "An heir may take up your name.", [heir])
    return Notice(*ENDS.get(sheet.fate, ENDS["disgraced"]))


def dangers(sheet: Sheet) -> Iterator[Notice]:
    for blow in sheet.blows[:1]:
        lead = "A killing stroke." if blow.kills else "Take an Injury."
        more = f" {len(sheet.blows) - 1} more to follow." if sheet.blows[1:] else ""
        yield Notice(lead, f"From {blow.name}.{more}", ways_to_take(sheet, blow), cue="Injured")
    is_fatal = any(wound.kills and key in sheet.injuries for key, wound in catalogue().wounds.items())
    if is_fatal and not sheet.blows:
        die = Button("Die", Do("meet-fate", {"fate": "dead"}, confirm=dying(sheet)))
        yield Notice("A fatal wound.", "You have little time left.", [die])
    if samurai.is_doomed(sheet):
        text = "Agree with the GM how you turn monster, by the end of the session or the quest."
        yield Notice("Doomed.", text, [Button("Meet your fate", Open("fate"))], "arcane")


def questions(sheet: Sheet) -> Iterator[Notice]:
    if sheet.asked_about_shadow:
        answers = [
            Button(word, Do("answer-shadow", {"touched": touched}))
            for word, touched in (("No", 0), ("Yes: +1 Shadow", 1))
        ]
        yield Notice(
            "The scene is over.", "Did Maho or a creature of the Shadowlands touch you?", answers, "arcane"
        )
    for reckoning in sheet.reckonings[:1]:
        answer = Button("Answer", Open("questions", {"reckoning": reckoning.id}), primary=True)
        yield Notice(
            "The session is over.",
            f"You ended on {sheet.ended_on(reckoning)} Honor. Five questions may add to it.",
            [answer],
            "accent",
        )


def choices(sheet: Sheet) -> Iterator[Notice]:
    if not sheet.playbook:
        yield Notice("A blank sheet.", "Fill it in under Edit.", tone="accent")
    if sheet.shadow_moves_owed and on_offer(sheet, "shadow"):
        choose = Button("Choose a Shadow move", Open("shadow-move"), primary=True)
        yield Notice(
            "The Shadow grows.",
            f"You have {plural(sheet.shadow_moves_owed, 'move')} to take.",
            [choose],
            "arcane",
        )
    if sheet.advancements_owed and samurai.unused(sheet):
        advance = Button("Advance", Open("advance"), primary=True)
        yield Notice(
            "Well done.",
            f"You have {plural(sheet.advancements_owed, 'advancement')} to take.",
            [advance],
            "accent",
        )
    for known in sheet.moves:
        if has_yet_to_lend(sheet, known):
            tap, text = Open("borrow", {"lender": known.id}), "Choose the move that it gives you."
        elif known.move.variants and not known.variant:
            tap, text = Open("style", {"move": known.id}), "It comes in several kinds. Choose yours."
        else:
            continue
        yield Notice(
            f"{known.title}.", text, [Button("Choose", tap, spoken=f"Choose for {known.title}")], "accent"
        )


def interval(sheet: Sheet) -> Iterator[Notice]:
    if sheet.between_sessions and not sheet.reckonings and sheet.honor != STARTING_HONOR:
        text = f"Honor goes back to {STARTING_HONOR} when play resumes."
        yield Notice("Between sessions.", text, [Button("Resume", Do("start-session"))], "accent")


def notices(sheet: Sheet) -> list[Notice]:
    if not sheet.in_play:
        return [ending(sheet)]
    return [*dangers(sheet), *questions(sheet), *choices(sheet), *interval(sheet)]
