"""The GM's call for a test. A hidden threshold stays in the scene: no roll, card or line ever holds it."""

from dataclasses import replace
from typing import Any

from sixthworld.rules.dice import outcomes
from sixthworld.rules.dice.sr4 import Sr4
from sixthworld.rules.fields import Id, Line, Signed
from sixthworld.rules.game import Command
from sixthworld.rules.refusal import Refusal
from sixthworld.rules.shadowrun4.aids import Aided
from sixthworld.rules.shadowrun4.monitors import DOWN
from sixthworld.rules.shadowrun4.pools import Pool, Test
from sixthworld.rules.shadowrun4.scene import Asked, Call, Ids, chair_of, check_room, names, scene_of
from sixthworld.rules.shadowrun4.sheet import VERSION, Sheet
from sixthworld.rules.shadowrun4.testing import Judging
from sixthworld.rules.shadowrun4.throws import count_hits, throw
from sixthworld.rules.table import Table
from sixthworld.rules.things import maybe


def crew_sheet(table: Table[Any]) -> Sheet:
    """Every skill in the crew, for the GM to call on."""
    skills = [skill for each in table.crew for skill in table.seat(each).sheet.skills]
    return Sheet.model_construct(version=VERSION, skills=skills)


class Calling(Judging):
    who: Ids = []  # with none, all of the crew who are on their feet
    hidden: bool = False

    def called(self, table: Table[Any]) -> Test:
        return self.chosen.for_anybody(crew_sheet(table))

    def asked(self, table: Table[Any]) -> list[str]:
        if self.who:
            return [each for each in table.crew if each in self.who]
        return [each for each, mate in table.crew.items() if DOWN not in mate.shares]


class MakeCall(Calling, Command):
    def apply(self, table: Table[Any]) -> None:
        asked, calls = self.asked(table), scene_of(table).calls
        if not asked:
            raise Refusal("There is nobody to ask: no character with a name and a player is on their feet.")
        check_room(calls)
        call = Call(
            id=table.new_id(),
            test=self.called(table),
            modifier=self.modifier,
            threshold=self.needed,
            hidden=self.hidden,
            asked=[Asked(id=each) for each in asked],
        )
        calls.append(call)
        table.say(f"calls for {call.notation} from {names(table, asked)}")


def call_in(table: Table[Any], call_id: str) -> Call:
    call = maybe(scene_of(table).calls, call_id)
    if call is None:
        raise Refusal("The GM is no longer waiting for that test.")
    return call


def strike_off(table: Table[Any], call: Call, done: list[Asked]) -> None:
    call.asked = [each for each in call.asked if each not in done]
    if not call.asked:
        scene_of(table).calls.remove(call)


class Answering(Aided):
    call: Id = ""  # with none, the oldest that waits for this character
    who: Id = ""
    modifier: Signed = 0

    def waiting(self, table: Table[Any]) -> tuple[Call, Asked]:
        chair = chair_of(table, self.who)
        for call in [call_in(table, self.call)] if self.call else scene_of(table).calls:
            if (asked := maybe(call.asked, chair.id)) and not asked.roll:
                return call, asked
        raise Refusal("The GM is not waiting for that roll from this character.")

    def pool(self, table: Table[Any], call: Call) -> Pool:
        sheet = chair_of(table, self.who).sheet
        pool = self.aided(call.test.pool(sheet), sheet, call.test)
        return pool.plus("from the GM", call.modifier).plus("modifier", self.modifier)


class Answer(Answering, Command):
    faces: Line = ""

    def apply(self, table: Table[Any]) -> None:
        call, asked = self.waiting(table)
        chair, pool = chair_of(table, self.who), self.pool(table, call)
        if call.hidden:
            rolled = count_hits(chair, pool, self.faces)
            rolled.card.text = "Only the GM knows the threshold."
            asked.roll, asked.hits = rolled.id, rolled.result.total
        else:
            throw(chair, pool, Sr4(pool.dice, call.threshold), self.faces)
            strike_off(table, call, [asked])


class Announce(Command):
    """Puts success or failure on the cards of those who have rolled, and still not the threshold."""

    call: Id = ""  # with none, the oldest that has been answered

    def apply(self, table: Table[Any]) -> None:
        calls = [call_in(table, self.call)] if self.call else scene_of(table).calls
        for call in calls:
            if answered := [each for each in call.asked if each.roll]:
                for asked in answered:
                    rolled = table.roll(asked.roll)
                    outcome = outcomes.against_threshold(asked.hits, call.threshold)
                    rolled.result = replace(rolled.result, outcome=outcome)
                strike_off(table, call, answered)
                table.say(f"has the result of {call.notation}")
                return
        raise Refusal("Nobody has rolled yet.")


class Dismiss(Command):
    """Stops waiting for a call or an opposed test, or with no `test` for all of them."""

    quiet = True

    test: Id = ""

    def apply(self, table: Table[Any]) -> None:
        scene = scene_of(table)
        scene.calls = [each for each in scene.calls if self.test not in ("", each.id)]
        scene.contests = [each for each in scene.contests if self.test not in ("", each.id)]
        table.say("is no longer waiting for a test")
