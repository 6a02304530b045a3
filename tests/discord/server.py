"""The `sixthworld` command with Discord replaced by files in the working folder, so it cannot call out."""

from pathlib import Path

import httpx

from sixthworld.cli import main
from sprawls.discord import wire

POSTED, STATUS = "posted.jsonl", "status.txt"


def handle(request):
    status = int(Path(STATUS).read_text()) if Path(STATUS).exists() else 200
    if status == 200:
        with Path(POSTED).open("ab") as posted:
            posted.write(request.content + b"\n")
    return httpx.Response(status)


if __name__ == "__main__":
    wire.transport = lambda: httpx.MockTransport(handle)
    main()
