"""Starts uvicorn. This imports nothing of the app, so that a process that only tends workers stays small."""

import os
import sys

import uvicorn


def start(host: str, port: int, workers: int) -> None:
    if workers > 1:
        os.environ["PYTHONPATH"] = os.pathsep.join(sys.path)
        os.execv(sys.executable, [sys.executable, "-P", "-m", __name__, host, str(port), str(workers)])
    run(host, port, workers)


def run(host: str, port: int, workers: int) -> None:
    uvicorn.run(
        "sixthworld.asgi:application",
        host=host,
        port=port,
        workers=workers,
        log_level="warning",
        server_header=False,
        timeout_keep_alive=75,
        timeout_graceful_shutdown=3,
        ws_max_size=1024,  # sockets only push
        ws_per_message_deflate=False,  # halves each socket's memory
    )


if __name__ == "__main__":
    run(sys.argv[1], int(sys.argv[2]), int(sys.argv[3]))
