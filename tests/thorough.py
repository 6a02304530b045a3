"""Sweeps take a seeded few of their cases, and all of them if SIXTHWORLD_THOROUGH is set, as in .ci/run."""

import os
from random import Random

THOROUGH = bool(os.environ.get("SIXTHWORLD_THOROUGH"))


def in_strides(cases, stride):
    """For a sweep whose ends matter: the first, the last, and some between."""
    return cases if THOROUGH else [*cases[:-1:stride], cases[-1]]


def a_few(cases, count, seed=0):
    cases = list(cases)
    return cases if THOROUGH else Random(seed).sample(cases, min(count, len(cases)))
