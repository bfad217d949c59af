"""Which two of three possible splits are the features behind four blocks of vowels.

Two systems cut the vowels into four blocks, such as a ı, o u, e i and ö ü. Any two of the three
ways to pair up the blocks describe nearly the same agreement, so agreement can seldom tell whether
u goes with ü or with i. Real features vary independently of each other beside any one consonant.
"""

import numpy as np

from induce.models.arrays import Floats, Ints, log2, ratio, weighted


def bases(first: Ints, second: Ints) -> list[list[Ints]]:
    """The pairs of splits that give the same blocks; only the given one if a block is empty."""
    if len(set(zip(first[first * second != 0], second[first * second != 0], strict=True))) < 4:
        return [[first, second]]
    return [[first, second], [first, first * second], [second, first * second]]


def dependence_bits(first: Ints, second: Ints, contexts: Floats) -> float:
    """What it costs to code two features apart, with `contexts` the vowels' counts in each one."""
    member = np.array([[(first == a) & (second == b) for b in (1, -1)] for a in (1, -1)])
    tables = np.einsum("abv,cv->cab", member, contexts)
    margins = tables.sum(axis=2, keepdims=True) * tables.sum(axis=1, keepdims=True)
    due = ratio(margins, tables.sum(axis=(1, 2), keepdims=True))
    return float(weighted(tables, log2(ratio(tables, due, 1.0))).sum())
