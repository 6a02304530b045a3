"""A Postgres of a test's own, which it may stop and start."""

import os
import shutil
import subprocess
import tempfile
from pathlib import Path

import pytest

from tests.server import free_port


class Cluster:
    def __init__(self):
        found = shutil.which("initdb") or max(Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=None)
        if found is None:
            pytest.skip("Postgres is not installed (apt install postgresql)")
        self.programs, self.port = Path(found).parent, free_port()
        self.user = "postgres" if os.geteuid() == 0 else None  # it refuses to run as root
        self.url = f"postgres://sixthworld@127.0.0.1:{self.port}/postgres"

    def __enter__(self):
        self.folder = tempfile.mkdtemp(prefix="sixthworld-postgres-")
        if self.user:
            shutil.chown(self.folder, self.user)
        self.run(
            "initdb", "--username=sixthworld", "--auth=trust", "--encoding=UTF8", "--no-locale", "--no-sync"
        )
        self.start()
        return self

    def __exit__(self, *exception):
        self.stop()
        shutil.rmtree(self.folder)

    def run(self, program, *arguments):
        command = [self.programs / program, f"--pgdata={self.folder}/data", *arguments]
        subprocess.run(command, user=self.user, cwd="/", check=True, stdout=subprocess.DEVNULL)

    def start(self):
        options = (
            f"-c listen_addresses=127.0.0.1 -c port={self.port} -c unix_socket_directories={self.folder}"
        )
        self.run("pg_ctl", "start", "--wait", f"--log={self.folder}/log", f"--options={options}")

    def stop(self):
        """As in a crash."""
        self.run("pg_ctl", "stop", "--mode=immediate")
