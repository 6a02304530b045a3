"""Honor, oaths, a session's end and Shadow."""

import pytest

from sixthworld.rules.gizen.samurai import is_doomed

QUESTIONS = ["conduct", "defense", "beyond", "victory", "giri"]


@pytest.mark.parametrize(("honor", "answers", "advancements"), [(3, 2, 0), (3, 3, 1), (7, 5, 1)])
def test_six_honor_after_the_questions_earns_one_advancement_and_all_restart_at_three(
    court, honor, answers, advancements
):
    court.samurai("Rei", playbook="monk", honor=honor)
    court.end_session()
    assert court.notices("Rei") == {"The session is over.": ["Answer"]}

    court.do("Rei", "reckon", yes=QUESTIONS[:answers])
    assert (court.sheet("Rei").advancements_owed, court.sheet("Rei").honor) == (advancements, 3)
    assert "have been answered" in court.refusal("Rei", "reckon", yes=QUESTIONS)


def test_a_late_answer_keeps_the_two_sessions_honor_apart(court):
    court.samurai("Rei")
    court.end_session()
    court.do("Rei", "mark", what="honor", by=2)
    court.do("Rei", "reckon", yes=["giri", "giri", "giri", "nonsense"])

    assert (court.sheet("Rei").advancements_owed, court.sheet("Rei").honor) == (0, 5)


@pytest.mark.parametrize(
    ("who", "command", "arguments"),
    [("Clock", "start-session", {}), ("Clock", "end-scene", {}), ("Rei", "roll", {"move": "reflexes"})],
)
def test_honor_stands_until_the_next_session_starts_and_is_reset_only_once(court, who, command, arguments):
    court.samurai("Rei", honor=5)
    court.do("Rei", "end-session")
    court.do("Rei", "reckon", yes=QUESTIONS[:2])
    assert court.sheet("Rei").honor == 7

    court.do(who, command, **arguments)
    assert court.sheet("Rei").honor == 3
    court.do("Rei", "mark", what="honor", by=1)
    court.do("Rei", "roll", move="reflexes")
    assert court.sheet("Rei").honor == 4


def test_a_move_that_opens_a_session_is_paid_from_the_new_honor(court):
    court.samurai("Rei", honor=1)
    court.do("Rei", "end-session")
    assert not court.drawer("Rei", "move", move="striking-unopposed").submits.confirm

    court.do("Rei", "roll", move="striking-unopposed")
    assert (court.sheet("Rei").honor, court.sheet("Rei").reckonings[0].honor) == (2, 1)


def test_an_oath_between_sessions_falls_due_in_time_though_nobody_starts_the_next(court):
    court.samurai("Rei", honor=5)
    court.do("Rei", "end-session")
    court.do("Rei", "reckon")
    court.do("Rei", "swear", oath="Guard the gate")
    court.do("Rei", "end-session")
    sheet = court.sheet("Rei")

    assert (sheet.honor, [oath.name for oath in sheet.reckonings[0].oaths]) == (4, ["Guard the gate"])


def test_an_oath_earns_honor_and_falls_due_when_the_next_session_ends(court):
    court.samurai("Rei")
    court.do("Clock", "start-session")
    court.do("Rei", "swear", oath="Guard the gate")
    assert court.sheet("Rei").honor == 4
    court.do("Clock", "start-session")
    assert court.sheet("Rei").reckonings[0].oaths == []

    court.do("Rei", "reckon")
    court.do("Clock", "start-session")
    court.do("Rei", "reckon", yes=QUESTIONS[:3], broken=["@Guard the gate"])
    assert (court.sheet("Rei").advancements_owed, court.sheet("Rei").oaths) == (0, [])


def test_an_oath_sworn_between_sessions_falls_due_when_the_coming_one_ends(court):
    court.samurai("Rei")
    court.do("Rei", "swear", oath="Guard the gate")
    court.end_session()

    assert [oath.name for oath in court.sheet("Rei").reckonings[0].oaths] == ["Guard the gate"]


def test_the_last_scenes_shadow_is_asked_about_once(court):
    court.samurai("Rei", playbook="monk")
    court.do("Clock", "start-session")
    court.do("Clock", "end-scene")
    court.do("Clock", "start-session")

    assert list(court.notices("Rei")) == ["The session is over."]


def test_striking_unopposed_with_the_last_honor_asks_first_and_can_be_undone(court):
    court.samurai("Rei", honor=1)
    assert "last of your Honor" in court.refusal("Rei", "roll", move="striking-unopposed")
    assert "last of your Honor" in court.refusal("Rei", "mark", what="honor", by=-1)
    form = court.drawer("Rei", "move", move="striking-unopposed").submits
    assert "cast out" in form.confirm

    blow = court.do("Rei", "roll", move="striking-unopposed", **form.arguments)
    court.end_session()
    assert court.notices("Rei") == {"Cast out.": []}
    assert not court.rules("Rei").is_alive(court.sheet("Rei"))
    court.undo(blow)
    assert court.sheet("Rei").in_play


def test_a_family_focus_pays_what_the_player_picks(court):
    court.samurai("Rei", "subversive")
    for option, amount in ((0, 1), (1, 4), (2, 1)):
        court.do("Rei", "roll", move="subversive", option=option, amount=amount)
    sheet = court.sheet("Rei")

    assert (sheet.honor, sheet.credits, [each.way for each in sheet.favors]) == (4, 4, ["they owe me"])


def test_only_a_new_multiple_of_five_brings_a_shadow_move(court):
    court.samurai("Rei", shadow=4)
    court.samurai("Mio", shadow=4)
    owed = []
    for who, by in (("Rei", 1), ("Rei", -3), ("Rei", 3), ("Mio", 6)):
        court.do(who, "mark", what="shadow", by=by)
        owed.append(court.sheet(who).shadow_moves_owed)

    assert owed == [1, 1, 1, 2]


def test_the_fourth_shadow_move_dooms_and_each_strikes_out_an_advancement(court):
    court.samurai("Rei", playbook="warrior")
    court.do("Rei", "mark", what="shadow", by=15)
    for move, slot in (("sympathizer", "own"), ("detect-evil", "retire"), ("rabble-rousing", "void")):
        court.do("Rei", "take-shadow-move", move=move, slot=slot)
    assert not is_doomed(court.sheet("Rei"))
    assert [each.struck for each in court.sheet("Rei").advances] == [True] * 3

    court.do("Rei", "mark", what="shadow", by=5)
    assert "Doomed." in court.notices("Rei")


def test_cleansing_stops_at_no_shadow(court):
    court.samurai("Rei", "cleansing-spirit", shadow=2)
    court.throw("Rei", "cleansing-spirit", "6 6")
    court.on_card("Rei", "pick", option=2)

    assert court.sheet("Rei").shadow == 0


def test_a_scenes_end_asks_about_the_shadow_but_a_sessions_start_does_not(court):
    court.samurai("Rei", playbook="monk")
    court.do("Clock", "start-session")
    assert court.notices("Rei") == {}

    court.do("Clock", "end-scene")
    court.do("Rei", "answer-shadow", touched=True)
    assert (court.sheet("Rei").shadow, court.notices("Rei")) == (1, {})


def test_the_toast_of_a_sessions_start_is_not_a_sheets_quiet_change(court):
    court.samurai("Rei")
    court.do("Rei", "swear", oath="Guard the envoy")
    receipt = court.person().does("screen:clock", court.viewer().campaign.id, what="start-session")
    assert receipt["text"] == "Session 1 began"
