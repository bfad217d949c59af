"""How strong a system is, and what that lets us say of the language."""

import math
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from induce.discovery.candidates import LABEL_BITS
from induce.models.agreement import Evidence
from induce.models.arrays import ratio
from induce.models.classes import Clustering

ALPHA = 0.01
# Seeing no exception allows this many to be expected, at the end of a 95% interval (Poisson).
UNSEEN_EXCEPTIONS = -math.log(0.025)


class Bar(NamedTuple):
    """What an effect must reach."""

    kappa: float
    bits_per_pair: float


HARMONY = Bar(0.35, 0.03)
# A second system has only the choices that the first leaves, but must be all the clearer.
SECOND_HARMONY = Bar(0.55, 0.02)
# A second system this large helps to choose the first, even if it is too unsure to report.
SECOND_HINT = Bar(0.7, 0.15)
WEAK = Bar(0.2, 0.015)
COPYING = Bar(0.6, 0.1)  # identical pairs included
SECOND_COPYING = Bar(0.8, 0.1)
# Finding nothing means "none" only with this much data.
ENOUGH_WORDS = 500
ENOUGH_PAIRS = 100
# Below this alternation, the two classes of symbols are not consonants and vowels. Real lists
# reach 0.38 or more; lists with their vowels deleted or their letters jumbled, 0.25 or less.
ALTERNATION = 0.72


@dataclass(frozen=True)
class Effect:
    """How far targets agree with the trigger before them. Intervals are 95%, over words."""

    pairs: int
    agreeing: int
    expected: float
    kappa: float
    interval: tuple[float, float]
    bits_per_pair: float  # over all pairs, so a pattern in a corner of the lexicon gets little
    p_value: float

    @property
    def significant(self) -> bool:
        return self.p_value < ALPHA

    def as_large_as(self, bar: Bar) -> bool:
        return self.kappa >= bar.kappa and self.bits_per_pair >= bar.bits_per_pair

    def reaches(self, bar: Bar) -> bool:
        return self.as_large_as(bar) and self.significant


def search_bits(system: Clustering, vowels: int) -> float:
    """The length of a prefix code that picks this clustering out of all possible ones."""
    members = int(np.count_nonzero(system.sides))
    return math.log2((vowels + 1) * math.comb(vowels, members)) + LABEL_BITS * members - 1


def effect(evidence: Evidence, system: Clustering, *, identical: bool) -> Effect:
    """Measure a system, with or without the pairs of a vowel and itself.

    Chance saves k bits for one given clustering with probability at most 2^−k. Charging the bits
    that name the clustering makes that a bound for all of them at once, however they were searched.
    """
    pairs = evidence.pairs
    found = evidence.agreement(pairs.observed, system, identical)
    resampled = evidence.agreement(pairs.resamples, system, identical)
    low, high = np.percentile(resampled.kappa, [2.5, 97.5]).tolist()
    # Resamples of a list that has no exceptions have none either.
    low = min(low, float(found._replace(agreeing=found.pairs - UNSEEN_EXCEPTIONS).kappa))
    surprise = max(float(found.bits) - search_bits(system, int(pairs.common.sum())), 0)
    total = (pairs.observed * evidence.cells(identical)).sum()
    return Effect(
        pairs=int(found.pairs),
        agreeing=int(found.agreeing),
        expected=float(found.expected),
        kappa=float(found.kappa),
        interval=(low, high),
        bits_per_pair=float(ratio(found.bits, total)),
        p_value=max(2.0**-surprise, 1e-300),
    )


def enough_data(words: int, unlike_pairs: int) -> bool:
    return words >= ENOUGH_WORDS and unlike_pairs >= ENOUGH_PAIRS


def first_strength(unlike: Effect, every: Effect, *, stops_short: bool, enough: bool) -> str:
    """`harmony`, `weak` or `none`. A sizeable effect that may be chance is not `none`."""
    if unlike.reaches(HARMONY) and not stops_short:
        return "harmony"
    unproven = enough and unlike.as_large_as(WEAK if unlike.pairs >= ENOUGH_PAIRS else HARMONY)
    return "weak" if unproven or unlike.reaches(WEAK) or every.reaches(COPYING) else "none"


def verdict(strengths: list[str], *, enough: bool) -> str:
    """The strongest finding; if there is none, whether there was enough data to have found one."""
    for found in ("harmony", "weak"):
        if found in strengths:
            return found
    return "none" if enough else "insufficient"
