"""`sixthworld roll` and `sixthworld odds`, as processes."""

import json
import os
import shlex
import subprocess
import sys
from fractions import Fraction

import pytest


@pytest.fixture
def run(tmp_path):
    def command(line, *python_options, encoding="utf-8"):
        folder = tmp_path / "data"
        settings = {"SIXTHWORLD_DATA_DIR": str(folder), "DATABASE_URL": "none", "PYTHONIOENCODING": encoding}
        done = subprocess.run(
            [sys.executable, *python_options, "-m", "sixthworld", *shlex.split(line)],
            env=os.environ | settings,
            capture_output=True,
            encoding=encoding,
            timeout=60,
        )
        assert not folder.exists()
        return done

    return command


@pytest.mark.parametrize(
    ("line", "dice", "total", "outcome", "flags"),
    [
        ("2d6+1 --dice 3,5", [3, 5], 9, None, []),
        ("move -1 boosted --dice 1,1", [1, 1], 7, "weak", ["snake-eyes"]),
        ("--dice=6,5 'move -1 boosted'", [6, 5], 10, "strong", []),
        ("1d8 -1d4 --dice '7 2'", [7, 2], 5, None, []),
        ("--dice 2,7 -- -1d4+1d8", [2, 7], 5, None, []),
        ("'sr4 2 (2)' --dice 1,2", [1, 2], 0, "failure", ["glitch", "critical-glitch"]),
        ("fate +3 --dice +,-,0,-", [1, -1, 0, -1], 2, None, []),
        ("fate +3 --dice -,-,0,+", [-1, -1, 0, 1], 2, None, []),
        ("4dF --dice ----", [-1, -1, -1, -1], -4, None, []),
        ("2dF --dice --", [-1, -1], -2, None, []),
    ],
)
def test_roll_reads_real_dice(run, line, dice, total, outcome, flags):
    printed = json.loads(run(f"roll --json {line}").stdout)
    assert [printed[key] for key in ("dice", "total", "outcome", "flags")] == [dice, total, outcome, flags]


def test_roll_throws_new_dice_each_time(run):
    first, second = (json.loads(run("roll 40d6+1 --json").stdout) for _ in range(2))
    assert len(first["dice"]) == 40
    assert first["total"] == sum(first["dice"]) + 1
    assert first["dice"] != second["dice"]


def test_odds_are_exact_fractions(run):
    printed = json.loads(run("odds move +0 --json").stdout)
    assert printed["outcomes"] == {"strong": "1/6", "weak": "5/12", "miss": "5/12"}
    assert printed["totals"] == {str(total): str(Fraction(6 - abs(total - 7), 36)) for total in range(2, 13)}


def test_without_json_both_are_for_reading(run):
    assert run("roll sr4 4 --dice 1,3,5,6").stdout.splitlines()[1:] == [
        "  1! 3 [5] [6]",
        "Hits: 2 | success | 2 hits, 1 needed",
    ]
    assert "16.7%  Strong hit" in run("odds move").stdout
    assert "31 or more" in run("odds sr3 5 open").stdout
    assert "--dice FACES" in run("roll --help").stdout


def test_a_terminal_without_unicode_still_gets_the_result(run):
    assert "Total: -4" in run("roll 4dF --dice ----", encoding="ascii").stdout


@pytest.mark.parametrize(
    ("line", "says"),
    [
        ("roll", "found nothing"),
        ("roll 2dx --json", "found “x”"),
        ("roll 2d6 --dice 3", "Too few faces"),
        ("roll 2d6 --dice ''", "Too few faces"),
        ("roll 2d6 --dice", "needs the faces"),
        ("roll 2d6 --dice --json", "needs the faces"),
        ("roll 2d6 --jsno", "no option “--jsno”"),
        ("odds 2d6 --dice 3,5", "no option “--dice”"),
        ("odds 999999999d6", "out of range"),
    ],
)
def test_a_mistake_is_one_line_on_stderr(run, line, says):
    done = run(line)
    assert (done.returncode, done.stdout) == (1, "")
    [message] = done.stderr.splitlines()
    assert says in message


@pytest.mark.parametrize("line", ["roll 2d6", "odds 2d6"])
def test_neither_imports_django(run, line):
    imports = run(line, "-X", "importtime").stderr
    assert "sixthworld.rules.dice" in imports
    assert "django" not in imports
    assert "pydantic" not in imports
