"""Which two of three possible splits are the features behind four blocks of vowels.

Two systems cut the vowels into four blocks, such as a ı, o u, e i and ö ü. Any two of the three
ways to pair up the blocks describe the same agreement, so agreement cannot tell whether u goes
with ü or with i. Real features vary independently of each other beside any one consonant.
"""

import numpy as np

from induce.models.arrays import Floats, Ints, log2, ratio, weighted

# The blocks, numbered by their classes in the two systems, laid out as a 2 × 2 table in each way.
# The layout at 0 does without the first system, at 1 the second, and at 2 their product.
LAYOUTS = np.array([[[0, 3], [2, 1]], [[0, 1], [3, 2]], [[0, 1], [2, 3]]])


def feature_basis(first: Ints, second: Ints, contexts: Floats, pairs: Floats) -> list[Ints]:
    """The two splits that say least about each other.

    `contexts` counts each vowel in each of its surroundings, and `pairs` after each other vowel.
    """
    member = np.array([(first == a) & (second == b) for a in (1, -1) for b in (1, -1)], np.float64)
    if not member.any(axis=1).all():
        return [first, second]
    tables = (np.vstack([contexts, member @ pairs]) @ member.T)[:, LAYOUTS]
    margins = tables.sum(axis=-1, keepdims=True) * tables.sum(axis=-2, keepdims=True)
    due = ratio(margins, tables.sum(axis=(-2, -1), keepdims=True))
    needless = int(weighted(tables, log2(ratio(tables, due, 1.0))).sum(axis=(0, 2, 3)).argmin())
    return [first, second] if needless == 2 else [(second, first)[needless], first * second]
