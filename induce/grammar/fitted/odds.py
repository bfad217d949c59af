"""Fitting single weights: to a count, or to a group of two-way choices."""

import math
from typing import Any

import numpy as np

from induce.models.arrays import Floats, Ints, sums

# A group is fitted as if it had also chosen each way this often. That is little, since
# phonology has many bans that nothing breaks.
PRIOR_CHOICES = 0.02
STEPS = 3
UNSEEN = 0.5  # added to a count and to its expectation alike


def group_by(*keys: Any) -> Ints:
    """A number for each combination of the values of some arrays, which are broadcast together."""
    group = np.zeros(1, np.intp)
    for key in keys:
        group = group * (np.ptp(key * 1) + 1) + key - np.min(key)
    return group


def count_weights(observed: Floats, expected: Floats) -> tuple[Floats, Floats]:
    """The weight that brings each expected count to the observed one, and the bits saved."""
    factor = (observed + UNSEEN) / (expected + UNSEEN)
    weight = np.log2(factor)
    return weight, observed * weight - expected * (factor - 1) / math.log(2)


def fit_odds(group: Ints, yes: Floats, no: Floats, odds: Floats, groups: int) -> Floats:
    """For each group, the factor on its odds of "yes" that suits its choices.

    A row is a situation: its group, how often it went each way, and the odds so far.
    """
    factor = np.ones(groups)
    for step in range(STEPS):
        against = 1 / (1 + (odds * factor[group] if step else odds))
        prior = 2 * PRIOR_CHOICES / (1 + factor)
        too_few = sums(group, yes * against, groups) + prior
        factor *= too_few / (sums(group, no - no * against, groups) + prior * factor)
    return factor


def saved_bits(group: Ints, yes: Floats, no: Floats, odds: Floats, factor: Floats) -> Floats:
    """What each group's factor takes off the cost of its choices."""
    spread = (yes + no) * np.log2((1 + odds * factor[group]) / (1 + odds))
    return sums(group, yes * np.log2(factor)[group] - spread, len(factor))
