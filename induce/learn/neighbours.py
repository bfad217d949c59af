"""A second look at each letter's class, by the range of its neighbours.

An HMM sees only the class of a neighbour, so it takes the c of ch for a vowel and the a of ai for
a consonant. Which letters stand beside them gives them away.
"""

from typing import NamedTuple

import numpy as np

from induce.models.arrays import Flags, Floats, Ints, ratio
from induce.models.information import conditional

MAX_ROUNDS = 10


class Cues(NamedTuple):
    """What tells whether a letter is a vowel, given the classes of the other letters."""

    likeness: (
        Floats  # its neighbours are more like those of the vowels than those of the consonants
    )
    between_consonants: Floats  # the share of consonants beside it, on the side that has fewer
    between_vowels: Floats  # the share of its distinct contexts that have a vowel on both sides
    joins_any_vowel: Floats  # on one side it takes the whole range of vowels, as a consonant does
    in_digraph: Floats  # on one side it keeps to one consonant, as the g of ng does
    variants: Floats  # its variants are vowels, and are commoner than it is


# In the order of the cues, rounded from what `benchmarks/vowels.py --refit` gives.
WEIGHTS = (11.5, 3.0, -13.5, -4.0, -3.5, 8.5)
INTERCEPT = 2.0


class Neighbours:
    """What stands beside each letter, in arrays of side, letter and neighbour."""

    def __init__(self, bigrams: Floats, trigrams: Ints, base_of: Ints) -> None:
        # A doubled letter is as a rule one long segment, so it is not its own neighbour.
        unlike = bigrams * ~np.eye(len(bigrams), dtype=bool)
        beside = np.stack([unlike.T[:-1], unlike[:-1]])
        self.shares = conditional(beside)
        # The cube root lets the range of neighbours count for more than their frequency.
        self.ranges = np.cbrt(beside)
        self.roots = np.sqrt(conditional(self.ranges))
        self.counts, self.base_of = bigrams[:-1].sum(axis=1), base_of
        before, letter, after = trigrams.T
        self.contexts = trigrams[(letter != before) & (letter != after)].T

    def cues(self, is_vowel: Flags) -> Cues:
        """Each cue for each letter. They treat left and right alike."""
        vowel, consonant = np.append(is_vowel, False), np.append(~is_vowel, False)
        of_vowels, of_consonants = (self.ranges[:, c].sum(axis=1) for c in (is_vowel, ~is_vowel))
        return Cues(
            likeness=(self._overlap(of_vowels) - self._overlap(of_consonants)).sum(axis=0),
            between_consonants=(self.shares @ consonant).min(axis=0),
            between_vowels=self._share_between(vowel),
            joins_any_vowel=self._overlap(of_consonants * vowel).max(axis=0),
            in_digraph=self.shares.max(axis=(0, 2), where=consonant, initial=0) ** 2,
            variants=self._vote_of_variants(is_vowel),
        )

    def _overlap(self, ranges: Floats) -> Floats:
        """On each side, the Bhattacharyya coefficient of each letter's range with another."""
        return (self.roots @ np.sqrt(conditional(ranges))[..., None])[..., 0]

    def _share_between(self, members: Flags) -> Floats:
        """The share of each letter's distinct contexts that have a member on both sides."""
        before, letter, after = self.contexts
        between = np.bincount(letter, members[before] & members[after], len(members))
        return ratio(between, np.bincount(letter, minlength=len(members)))[:-1]

    def _vote_of_variants(self, is_vowel: Flags) -> Floats:
        """The other variants' tokens, vowels less consonants, as a share of the whole group's."""
        votes = np.where(is_vowel, self.counts, -self.counts)
        others = np.bincount(self.base_of, votes)[self.base_of] - votes
        return ratio(others, np.bincount(self.base_of, self.counts)[self.base_of])


def reconsider(is_vowel: Flags, neighbours: Neighbours) -> Flags:
    """Move each letter to the class that its cues favour, until none moves."""
    for _ in range(MAX_ROUNDS):
        moved = np.dot(WEIGHTS, neighbours.cues(is_vowel)) + INTERCEPT > 0
        if (moved == is_vowel).all() or moved.all() or not moved.any():
            break
        is_vowel = moved
    return is_vowel
