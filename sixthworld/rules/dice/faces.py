"""Where faces come from: a random source, or what somebody typed after throwing real dice."""

import re
from abc import ABC, abstractmethod
from random import Random

from sixthworld.rules.dice import limits
from sixthworld.rules.dice.errors import DiceError
from sixthworld.rules.dice.results import Die, Mark
from sixthworld.rules.dice.text import counted, fold, quote

# A shape of die is the range of its faces.
D6 = range(1, 7)
FATE = range(-1, 2)

FATE_SYMBOLS = {-1: "−", 0: "0", 1: "+"}
FATE_SPELLINGS = {"-": -1, "-1": -1, "0": 0, "+": 1, "+1": 1, "1": 1}
FATE_FACE = re.compile(r"[-+]?1(?![0-9])|[-+0]")
ENTRY = re.compile(r"[^\s,;]+")


def draw(shape: range, face: int, mark: Mark = "") -> Die:
    return Die(FATE_SYMBOLS[face] if shape == FATE else str(face), mark, len(shape))


class Faces(ABC):
    def __init__(self) -> None:
        self.thrown: tuple[int, ...] = ()

    def throw(self, count: int, shape: range) -> tuple[int, ...]:
        faces = tuple(self._face(shape) for _ in range(count))
        self.thrown += faces
        return faces

    def throw_again(self, shape: range) -> int:
        """One more face for a die that showed its highest."""
        return self.throw(1, shape)[0]

    @abstractmethod
    def _face(self, shape: range) -> int: ...


class RandomFaces(Faces):
    def __init__(self, source: Random) -> None:
        super().__init__()
        self._source = source

    def _face(self, shape: range) -> int:
        return self._source.randint(shape[0], shape[-1])


class TypedFaces(Faces):
    def __init__(self, text: str) -> None:
        super().__init__()
        self._typed = text
        self._text = fold(text, limits.FACES_LENGTH)
        self._position = 0
        self._missing = 0
        self._rerolls = 0

    def throw_again(self, shape: range) -> int:
        self._rerolls += 1
        return super().throw_again(shape)

    def finish(self) -> None:
        """Refuse unless the roll used exactly the faces that were typed."""
        wanted = counted(len(self.thrown), "face", "faces")
        if self._rerolls:
            wanted += f", counting {counted(self._rerolls, 'rerolled six', 'rerolled sixes')}"
        if self._missing:
            given = len(self.thrown) - self._missing
            raise DiceError(f"Too few faces: expected {wanted}, but found {given}.", len(self._typed))
        if extra := ENTRY.search(self._text, self._position):
            rest = quote(self._typed[extra.start() :].strip())
            raise DiceError(f"Too many faces: expected {wanted}, so {rest} is left over.", extra.start())

    def _face(self, shape: range) -> int:
        entry = ENTRY.search(self._text, self._position)
        if entry is None:
            # A stand-in lets the roll run to its end, so that finish() knows how many faces it takes.
            self._missing += 1
            return shape[0]
        return self._fate_face(entry) if shape == FATE else self._numbered_face(entry, shape)

    def _fate_face(self, entry: re.Match[str]) -> int:
        face = FATE_FACE.match(self._text, entry.start())
        if face is None:
            raise self._impossible(entry, "a Fate die: expected +, 0 or -")
        self._position = face.end()
        return FATE_SPELLINGS[face[0]]

    def _numbered_face(self, entry: re.Match[str], shape: range) -> int:
        if not (entry[0].isascii() and entry[0].isdigit() and int(entry[0]) in shape):
            sides = len(shape)
            raise self._impossible(entry, f"a d{sides}: expected 1 to {sides}, with commas or spaces between")
        self._position = entry.end()
        return int(entry[0])

    def _impossible(self, entry: re.Match[str], die: str) -> DiceError:
        typed = quote(self._typed[entry.start() : entry.end()])
        return DiceError(f"{typed} is not a face of {die}.", entry.start())
