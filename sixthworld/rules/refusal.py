"""The one error that users are meant to read."""


class Refusal(Exception):
    """A request that cannot be carried out. The message names the cause, and `field` the input at fault."""

    def __init__(self, message: str, field: str = "") -> None:
        super().__init__(message)
        self.message = message
        self.field = field
