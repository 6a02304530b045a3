"""What the commands `import`, `export` and `print` share."""

from itertools import pairwise
from pathlib import Path

from sixthworld.accounts.models import User
from sixthworld.rules.fields import fold
from sixthworld.rules.refusal import Refusal
from sprawls.archives import files, reading


def read_file(path: Path) -> reading.Parcel:
    with path.open("rb") as file:
        return reading.read(file.read(files.BYTE_LIMIT + 1), str(path))


def user_named(name: str) -> User:
    for user in User.objects.filter(folded=fold(name)):
        return user
    raise Refusal(f"Nobody on this server is called “{name}”. Give the name that they sign in with.")


def id_in(address: str) -> str:
    """An id by itself, or from the address of any page of that campaign or character."""
    steps = address.strip().partition("#")[0].partition("?")[0].strip("/").split("/")
    named = (step for before, step in pairwise(steps) if before in ("campaigns", "dossiers"))
    return next(named, steps[-1]).lower()
