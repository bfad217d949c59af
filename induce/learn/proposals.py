"""Splits of the vowels from which the search starts. None of them decides anything."""

from collections.abc import Iterator, Sequence
from itertools import combinations

import numpy as np

from induce.grammar.cost import Analysis
from induce.models import hmm
from induce.models.arrays import Ints, ratio

Proposal = tuple[str, Ints]  # its source, and each symbol's class

EMISSION_BITS = 1.0  # an HMM puts a vowel in a class if one state is twice as likely to emit it
SPECTRAL_CUTS = 3
SEED_VOWELS = 6
SEEDS = "two vowels"


def from_hmms(fits: Sequence[hmm.Fit], group_of: Ints) -> Iterator[Proposal]:
    for index, fit in enumerate(fits):
        first, second = (np.bincount(group_of, row) for row in fit.model.emission)
        bits = np.log2(first / second)
        sides = np.sign(bits) * (abs(bits) > EMISSION_BITS)
        yield "HMM restart" if index else "HMM", sides.astype(np.intp)


def from_spectrum(analysis: Analysis) -> Iterator[Proposal]:
    """Cuts along the directions in which pairs most exceed what the analysis expects."""
    seen, due = (table[-1] + table[-1].T for table in analysis.tables)
    mass = due.sum(axis=1)
    vectors = np.linalg.eigh(ratio(seen - due, np.sqrt(np.outer(mass, mass)))).eigenvectors
    top = vectors.T[::-1][:SPECTRAL_CUTS]
    for vector in (*top, *([top[0] + top[1], top[0] - top[1]] if len(top) > 1 else [])):
        yield "spectral cut", np.sign(vector.round(9)).astype(np.intp)


def from_seeds(common: int, size: int) -> Iterator[Proposal]:
    """Each two of the commonest vowels against each other, for classes to grow from."""
    for first, second in combinations(np.eye(size, dtype=np.intp)[: min(common, SEED_VOWELS)], 2):
        yield SEEDS, first - second
