"""A second look at each letter's class, by the range of its neighbours.

An HMM sees only the class of a neighbour, so it takes the c of ch for a vowel and the a of ai for
a consonant. How many different letters stand beside them gives them away.
"""

import numpy as np

from induce.models.arrays import Flags, Floats, Ints, ratio
from induce.models.information import conditional, entropy

MAX_ROUNDS = 10
FREE = 0.5  # the overlap with a consonant's vowel neighbours that counts as joining any vowel
NUCLEUS = 0.15  # a vowel has no vowel beside it in at least this share of its contexts
NARROW_BITS = 2.0  # a letter follows few others if they are this much less varied than a vowel's


def reconsider(is_vowel: Flags, bigrams: Floats, trigrams: Ints) -> Flags:
    """Move each letter to the class whose neighbours are most like its own, until none moves."""
    # The cube root lets the range of neighbours count for more than their frequency.
    left, right = np.cbrt(bigrams.T[:-1]), np.cbrt(bigrams[:-1])
    for _ in range(MAX_ROUNDS):
        lean = sum(
            _overlap(side, side[is_vowel].sum(axis=0)) - _overlap(side, side[~is_vowel].sum(axis=0))
            for side in (left, right)
        )
        vowel = np.append(is_vowel, False)
        after_any, before_any = (
            _overlap(side, side[~is_vowel].sum(axis=0) * vowel) > FREE for side in (left, right)
        )
        # The r of pr tr kr, or a nasal that closes syllables: it always needs a vowel beside it.
        margin = (after_any | before_any) & (_nucleus_share(vowel, trigrams) < NUCLEUS)
        # The g of ng, or the y of gy ny ly: it follows a letter or two, and any vowel follows it.
        digraph = before_any & _follows_few(is_vowel, bigrams)
        moved = np.greater(lean, 0) & ~margin & ~digraph
        if (moved == is_vowel).all() or moved.all() or not moved.any():
            break
        is_vowel = moved
    return is_vowel


def _overlap(rows: Floats, other: Floats) -> Floats:
    """The Bhattacharyya coefficient of each row's distribution with another."""
    return np.sqrt(conditional(rows)) @ np.sqrt(conditional(other))


def _nucleus_share(vowel: Flags, trigrams: Ints) -> Floats:
    before, letter, after = trigrams.T
    alone = np.bincount(letter, ~vowel[before] & ~vowel[after], len(vowel))
    return ratio(alone, np.bincount(letter, minlength=len(vowel)))[:-1]


def _follows_few(is_vowel: Flags, bigrams: Floats) -> Flags:
    before = bigrams.T[:-1]
    usual = entropy(before[is_vowel].sum(axis=0))
    return np.array([entropy(row) < usual - NARROW_BITS for row in before])
