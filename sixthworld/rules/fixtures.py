"""Reads the hand-editable YAML catalogues."""

from typing import Any

import yaml

from sixthworld.resources import resource_folder


def read_fixture(name: str) -> Any:
    path = resource_folder("fixtures") / f"{name}.yaml"
    return yaml.load(path.read_text("utf-8"), Loader=yaml.CSafeLoader)
