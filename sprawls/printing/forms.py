"""What can be chosen about a campaign's prints."""

from typing import Literal

from dossiers.printing.forms import Common
from sixthworld.rules.fields import Count, Id, Label

Document = Literal["pack", "playbooks", "moves", "sprawl"]
Version = Literal["gm", "handout", "blank", "wild"]  # the last two are blanks


class Choices(Common):
    document: Document = "pack"
    playbook: Label = ""  # blank: all of them
    sprawl: Id = ""  # blank: the first
    version: Version | None = None  # none: the fullest that the viewer may have
    run: Id | None = None  # none: the one under way; blank: no run
    part: Count = 0  # the one to preview
