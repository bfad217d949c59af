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

    likeness: Floats  # its neighbours are more like those of the vowels than those of the consonants
    between_consonants: Floats  # the share of consonants beside it, on the side that has fewer
    joins_any_vowel: Floats  # on one side it takes the whole range of vowels, as a consonant does
    in_digraph: Floats  # on one side it keeps to one consonant, as the g of ng does
    variants: Floats  # its variants are vowels, and are commoner than it is


# In the order of the cues, from a logistic regression that benchmarks/vowels.py repeats.
WEIGHTS = (14.0, 5.0, -8.5, -4.0, 8.5)
INTERCEPT = 2.5


def reconsider(is_vowel: Flags, bigrams: Floats, base_of: Ints) -> Flags:
    """Move each letter to the class that its cues favour, until none moves."""
    for _ in range(MAX_ROUNDS):
        moved = np.dot(WEIGHTS, cues(is_vowel, bigrams, base_of)) + INTERCEPT > 0
        if (moved == is_vowel).all() or moved.all() or not moved.any():
            break
        is_vowel = moved
    return is_vowel


def cues(is_vowel: Flags, bigrams: Floats, base_of: Ints) -> Cues:
    """Each cue for each letter. They treat left and right alike."""
    # A doubled letter is as a rule one long segment, so it is not its own neighbour.
    unlike = bigrams * ~np.eye(len(bigrams), dtype=bool)
    neighbours = np.stack([unlike.T[:-1], unlike[:-1]])  # side, letter, neighbour
    vowel, consonant = np.append(is_vowel, False), np.append(~is_vowel, False)
    consonant_shares = conditional(neighbours) * consonant
    # The cube root lets the range of neighbours count for more than their frequency.
    ranges = np.cbrt(neighbours)
    of_vowels, of_consonants = ranges[:, is_vowel].sum(axis=1), ranges[:, ~is_vowel].sum(axis=1)
    return Cues(
        likeness=(_overlap(ranges, of_vowels) - _overlap(ranges, of_consonants)).sum(axis=0),
        between_consonants=consonant_shares.sum(axis=2).min(axis=0),
        joins_any_vowel=_overlap(ranges, of_consonants * vowel).max(axis=0),
        in_digraph=consonant_shares.max(axis=(0, 2)) ** 2,
        variants=_vote_of_variants(is_vowel, bigrams[:-1].sum(axis=1), base_of),
    )


def _overlap(rows: Floats, other: Floats) -> Floats:
    """On each side, the Bhattacharyya coefficient of each row's distribution with another."""
    return (np.sqrt(conditional(rows)) @ np.sqrt(conditional(other))[..., None])[..., 0]


def _vote_of_variants(is_vowel: Flags, counts: Floats, base_of: Ints) -> Floats:
    """From −1 to 1: the other variants' tokens, vowels less consonants, over all the letter's."""
    votes = np.where(is_vowel, counts, -counts)
    others = np.bincount(base_of, votes)[base_of] - votes
    return ratio(others, np.bincount(base_of, counts)[base_of])
