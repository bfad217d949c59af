"""Stems as the sample: words that begin alike, or end alike, are not independent evidence."""

from collections.abc import Sequence
from typing import NamedTuple, Self

import numpy as np

from induce.models.arrays import Floats, Ints, ratio
from induce.models.text import Text

SHARED_SEGMENTS = 3  # words that share this many at one edge may share a stem or an affix
LARGEST_FAMILY = 500  # more words than this are no paradigm, so they must share a segment more
LONGEST_EDGE = 8


def _families(text: Text, edges: Ints, step: int, lengths: Ints) -> Ints:
    """A number for each word, the same for those that are alike at one edge."""
    family, rows = np.zeros(len(edges), np.int64), np.arange(len(edges))
    for depth in range(LONGEST_EDGE):
        inside = edges[rows] + step * np.minimum(depth, lengths[rows])
        family[rows] = family[rows] * text.size + text.stream[inside]
        if depth + 1 >= SHARED_SEGMENTS:
            _, own, sizes = np.unique(family[rows], return_inverse=True, return_counts=True)
            family[rows] = own + (depth + 1) * len(edges)
            rows = rows[sizes[own] > LARGEST_FAMILY]
    return (np.cumsum(np.bincount(family) > 0, dtype=np.int32) - 1)[family]


class Stems(NamedTuple):
    """Each word's family by its beginning, or its lemma if that is known, and by its ending."""

    opening: Ints
    closing: Ints

    @classmethod
    def of(cls, text: Text, lemmas: Sequence[str] | None = None) -> Self:
        ends = np.flatnonzero(text.stream == text.boundary)
        lengths = np.diff(ends, prepend=-1) - 1
        opening = _families(text, ends - lengths, 1, lengths)
        if lemmas:
            known: dict[object, int] = {}
            keys = (lemma or guess for lemma, guess in zip(lemmas, opening.tolist(), strict=True))
            opening = np.array([known.setdefault(key, len(known)) for key in keys])
        return cls(opening, _families(text, ends - 1, -1, lengths))

    @property
    def fewest(self) -> int:
        """How many families the words fall into, at the edge where they are fewer."""
        return int(min(self.opening.max(), self.closing.max())) + 1

    def variance(self, word: Ints, parts: Floats) -> tuple[float, float]:
        """That of the sum of `parts`, each from one word; and how many families it rests on.

        The parts of a word stand together. It is the two-way cluster estimate of Cameron, Gelbach
        and Miller (2011).
        """
        firsts = np.flatnonzero(np.diff(word, prepend=np.int32(-1)) != 0)
        words, sums = word[firsts].astype(np.intp), np.add.reduceat(parts, firsts)
        alone = float(sums @ sums)
        one, other = (float((np.bincount(family[words], sums) ** 2).sum()) for family in self)
        counts = np.add.reduceat(parts != 0, firsts, dtype=np.int16)
        sizes = np.bincount(self[other > one][words], counts)
        families = float(ratio(sizes.sum() ** 2, sizes @ sizes))
        return max(one, other, one + other - alone), families
