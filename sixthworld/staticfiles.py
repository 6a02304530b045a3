"""Hashes and compresses the static files into the data folder, once for each version of them."""

import hashlib
from importlib.metadata import version
from pathlib import Path

from django.conf import settings
from django.core.management import call_command
from whitenoise.storage import CompressedManifestStaticFilesStorage

from sixthworld.resources import resource_folder

# Compressing what no page loads would add seconds to the first start.
UNUSED = ["ext", "*-4*.js", "htmx-2.js", "django-htmx.js", "*.ttf", "*.otf"]


class HashedStorage(CompressedManifestStaticFilesStorage):  # type: ignore[misc]
    support_js_module_import_aggregation = True


def collect() -> None:
    stamp = Path(settings.DATA_DIR) / "static.stamp"
    current = fingerprint()
    if not (stamp.exists() and stamp.read_text("ascii") == current and any(settings.STATIC_ROOT.iterdir())):
        call_command("collectstatic", interactive=False, clear=True, verbosity=0, ignore_patterns=UNUSED)
        stamp.write_text(current, "ascii")


def fingerprint() -> str:
    files = sorted((str(path), path.stat().st_mtime_ns) for path in resource_folder("static").rglob("*"))
    return hashlib.sha256(repr((files, version("django-htmx"))).encode()).hexdigest()
