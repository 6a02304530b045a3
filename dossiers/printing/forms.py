"""What can be chosen about a print."""

from typing import Literal

from sixthworld.rules.fields import Input

Paper = Literal["a4", "letter"]


class PaperChoice(Input):
    paper: Paper


class Common(Input):
    paper: Paper | None = None  # none: the one that the user keeps
    boxes: Literal["marked", "clean"] = "marked"


class Choices(Common):
    private: bool = False
