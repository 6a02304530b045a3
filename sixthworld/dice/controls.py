"""The kinds of control in the tray. Each reads its own field and gives its part of the notation."""

from collections.abc import Mapping
from dataclasses import dataclass

from sixthworld.rules.dice import DiceError
from sixthworld.rules.dice.limits import Limit
from sixthworld.rules.fields import read_number
from sixthworld.rules.refusal import Refusal

Sent = Mapping[str, object]


@dataclass(frozen=True)
class Stepper:
    name: str
    label: str
    start: int
    limit: Limit

    def read(self, sent: Sent) -> int:
        try:
            return self.limit.check(read_number(str(sent.get(self.name, ""))))
        except ValueError as error:
            raise Refusal(f"{self.label}: {error}", self.name) from None
        except DiceError as error:
            raise Refusal(error.message, self.name) from None


@dataclass(frozen=True)
class Tick:
    name: str
    label: str
    note: str

    def read(self, sent: Sent) -> str:
        return self.name if sent.get(self.name) == "true" else ""


@dataclass(frozen=True)
class Typed:
    name: str
    label: str
    hint: str

    def read(self, sent: Sent) -> str:
        return str(sent.get(self.name, ""))


class Part:
    """Controls, and the pattern that their values fill. Among other controls, a part is drawn folded."""

    def __init__(self, label: str, pattern: str, *controls: "Control") -> None:
        self.label, self.pattern, self.controls = label, pattern, controls

    def read(self, sent: Sent) -> str:
        return self.pattern.format(*(control.read(sent) for control in self.controls))


@dataclass(frozen=True)
class Choice:
    """Only the chosen part is shown and read, so a mistake left in another does no harm."""

    name: str
    label: str
    start: str
    parts: dict[str, Part]

    @property
    def labels(self) -> dict[str, str]:
        return {key: part.label for key, part in self.parts.items()}

    def chosen(self, sent: Sent) -> Part:
        if part := self.parts.get(str(sent.get(self.name))):
            return part
        raise Refusal(f"{self.label}: choose one of {', '.join(self.parts)}.", self.name)

    def read(self, sent: Sent) -> str:
        return self.chosen(sent).read(sent)


Control = Stepper | Tick | Typed | Part | Choice


def starting_values(*controls: Control) -> dict[str, object]:
    values: dict[str, object] = {}
    for control in controls:
        if isinstance(control, Stepper | Choice):
            values[control.name] = control.start
        if isinstance(control, Choice):
            values |= starting_values(*control.parts.values())
        if isinstance(control, Part):
            values |= starting_values(*control.controls)
    return values
