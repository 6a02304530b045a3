"""What the dossier pages send, apart from a game's own commands."""

from sixthworld.rules.fields import Id, Input, Prose
from sixthworld.rules.game import Way


class NewDossier(Input):
    way: Way = "guided"
    ready_made: bool = False


class NoteEdit(Input):
    base: Prose = ""
    value: Prose = ""


class HandOver(Input):
    member: Id = ""  # none: for anyone to claim


class Destination(Input):
    campaign: Id = ""  # none: the owner's shelf


class Retirement(Input):
    retired: bool


class Position(Input):
    step: Id = ""
