"""Filling in a blank sheet from a sample."""

from collections.abc import Mapping

from sixthworld.rules.fields import joined
from sixthworld.rules.samples import TakeSample
from sixthworld.rules.shadowrun3 import catalogue
from sixthworld.rules.shadowrun3.sheet import VERSION, Sheet


class Sample(TakeSample):
    @staticmethod
    def unfilled() -> Sheet:
        return Sheet(version=VERSION)

    @staticmethod
    def samples() -> Mapping[str, Sheet]:
        return catalogue.samples("runners")

    @staticmethod
    def describe(sample: Sheet) -> tuple[str, str]:
        return sample.concept, joined(sample.metatype.title(), ", ".join(each.name for each in sample.skills))
