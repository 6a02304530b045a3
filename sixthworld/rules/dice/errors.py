"""The error for bad notation or faces."""

from sixthworld.rules.refusal import Refusal


class DiceError(Refusal):
    """`position` is the index of the mistake in the text as typed, or None if no one place is at fault."""

    def __init__(self, message: str, position: int | None = None) -> None:
        super().__init__(message)
        self.position = position
