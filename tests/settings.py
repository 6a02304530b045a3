"""The real settings, with a throw-away data folder, quick password hashing and unhashed static files."""

import atexit
import os
import shutil
import tempfile

os.environ["SIXTHWORLD_DATA_DIR"] = tempfile.mkdtemp(prefix="sixthworld-tests-")
atexit.register(shutil.rmtree, os.environ["SIXTHWORLD_DATA_DIR"], ignore_errors=True)

from sixthworld.settings import *  # noqa: E402, F403

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
STORAGES = {"staticfiles": {"BACKEND": "django.contrib.staticfiles.storage.StaticFilesStorage"}}
