"""Fitting single weights: to a count, or to a group of two-way choices."""

import math

import numpy as np

from induce.models.arrays import Floats, Ints

# A group is fitted as if it had also chosen each way this often. That is little, since
# phonology has many bans that nothing breaks.
PRIOR_CHOICES = 0.02
STEPS = 3
UNSEEN = 0.5  # added to a count and to its expectation alike


def count_weights(observed: Floats, expected: Floats) -> tuple[Floats, Floats]:
    """The weight that brings each expected count to the observed one, and the bits saved."""
    factor = (observed + UNSEEN) / (expected + UNSEEN)
    weight = np.log2(factor)
    return weight, observed * weight - expected * (factor - 1) / math.log(2)


def fit_odds(group: Ints, yes: Floats, no: Floats, odds: Floats, groups: int = 0) -> tuple[Floats, Floats]:
    """For each group, the factor on its odds of "yes" that suits its choices, and the bits saved.

    A row is a situation: its group, how often it went each way, and the odds so far.
    """
    factor = np.ones(groups or group.max(initial=0) + 1)
    for _ in range(STEPS):
        against = 1 / (1 + odds * factor[group])
        prior = 2 * PRIOR_CHOICES / (1 + factor)
        too_few = np.bincount(group, yes * against, len(factor)) + prior
        factor *= too_few / (np.bincount(group, no - no * against, len(factor)) + prior * factor)
    by_row = factor[group]
    saved = yes * np.log2(by_row) - (yes + no) * np.log2((1 + odds * by_row) / (1 + odds))
    return factor, np.bincount(group, saved, len(factor))
