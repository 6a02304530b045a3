"""The book's hacker and bounty hunter, and its security guard."""

from tests.group import Group
from tests.once import group_fixture


@group_fixture
def group(monkeypatch):
    group = Group.of("shadowrun4", monkeypatch)
    for name, sample in (("Hacker", "hacker"), ("Hunter", "bounty-hunter")):
        group.character(name)
        group.do(name, "take-sample", sample=sample)
    group.threat("Guard", "security-guard")
    return group
