"""Plain text, and files for a spreadsheet."""

import csv
from io import StringIO

import pytest


def rows(response):
    assert response.content.startswith(b"\xef\xbb\xbf")
    return list(csv.reader(StringIO(response.content.decode("utf-8-sig"), newline="")))


def test_plain_text_has_a_sheets_numbers_gear_and_notes_but_no_private_note(owner, runner):
    owner.command(runner, "buy", ref="ares-predator", free="1")
    owner.command(runner, "mark", what="xp", by=3)
    owner.command(runner, "edit", path="notes", value="One <b>line</b>\nand another")
    owner.does("dossiers:private-note", runner.id, value="Mine alone")

    text = owner.reads("archives:text", runner.id)

    assert "\nXP 3/10\n" in text
    assert "\n\nWEAPONS\n- Ares Predator · " in text
    assert text.endswith("\n\nNOTES\nOne <b>line</b>\nand another\n")
    assert "Mine alone" not in text
    assert "One &lt;b&gt;line" in owner.reads("archives:offer", runner.id)


def test_the_ledger_keeps_a_running_balance(owner, runner):
    assert "ledger.csv" not in owner.reads("archives:offer", runner.id)
    owner.command(runner, "pay", amount="2,350¥", note='The "milk" run, 義善')
    owner.command(runner, "pay", amount="−400", note="Rent")

    assert "ledger.csv" in owner.reads("archives:offer", runner.id)
    assert rows(owner.get("archives:ledger", runner.id)) == [
        ["Note", "Amount", "Balance"],
        ['The "milk" run, 義善', "2350", "2350"],
        ["Rent", "-400", "1950"],
    ]


@pytest.mark.parametrize("text", ["=1+1", "+1 forward", "-2 ongoing", "@SUM(A1)", "＝1+1"])
def test_no_text_reaches_a_spreadsheet_as_a_formula(owner, runner, text):
    owner.command(runner, "pay", amount="1", note=text)
    owner.does("dice:roll", owner.campaign.id, notation="1d6", label=text)

    assert rows(owner.get("archives:ledger", runner.id))[1][0] == f"'{text}"
    assert rows(owner.get("archives:rolls", owner.campaign.id))[1][3] == f"'{text}"


def test_the_roll_log_lists_each_roll_in_order_with_its_dice(owner, runner):
    owner.command(runner, "roll", move="stay-frosty", faces="6 5")
    owner.undo(owner.does("dice:roll", owner.campaign.id, notation="2d6-9", faces="3 4", audience="me"))

    _, move, tray = rows(owner.get("archives:rolls", owner.campaign.id))

    assert move[1:4] + move[5:] == [
        *("Oksana", "Tin Lily", "Stay Frosty", "[6 5]", "11", "Strong hit", "The table", "yes", "")
    ]
    assert tray[1:4] + tray[5:] == ["Oksana", "", "", "[3 4]", "-2", "", "Me and the GM", "yes", "yes"]


def test_a_download_is_named_after_its_character_in_any_script(owner):
    runner = owner.make_runner("O'Neil / <義善>")

    saved_as = owner.get("archives:character", runner.id).headers["Content-Disposition"]

    assert saved_as == "attachment; filename*=utf-8''O%27Neil%20%E7%BE%A9%E5%96%84.json"
