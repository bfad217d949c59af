"""Wilcoxon's signed-rank test, exact even with ties, which SciPy's quick method is not."""

import numpy as np

from induce.models.arrays import Floats


def signed_rank(differences: Floats) -> tuple[float, float]:
    """The smaller sum of ranks, and its exact two-sided p. Zero differences are dropped."""
    differences = differences[differences != 0]
    size = abs(differences)
    doubled_ranks = (size[:, None] > size).sum(axis=1) + (size[:, None] >= size).sum(axis=1) + 1
    chances = np.zeros(doubled_ranks.sum() + 1)
    chances[0] = 1
    for rank in doubled_ranks.tolist():
        chances[rank:] += chances[:-rank]
    chances /= 2 ** len(size)
    smaller = min(doubled_ranks[differences > 0].sum(), doubled_ranks[differences < 0].sum())
    return float(smaller / 2), min(1.0, float(2 * chances[: smaller + 1].sum()))
