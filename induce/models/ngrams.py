"""Models with too many contexts for a full table, so that only the events seen are counted."""

from dataclasses import dataclass

import numpy as np

from induce.models import kernels
from induce.models.arrays import Floats, Ints, log2, ratio
from induce.models.text import Folds, Text
from induce.models.tiers import Tier


@dataclass(frozen=True)
class Events:
    """The distinct pairs of a context and a symbol in a text, and their counts in each fold."""

    context: Ints
    symbol: Ints
    counts: Floats
    symbols: int

    @classmethod
    def of(cls, text: Text, memory: Ints, memories: int, folds: Folds) -> "Events":
        """A context is the previous symbol and, at each position, one of `memories` more."""
        keys = memory.astype(np.int32)
        for symbols in (text.previous, text.stream):
            keys *= text.size
            keys += symbols
        distinct = kernels.renumber(keys, min(len(keys), memories * text.size**2))
        counts = text.count_folds(keys, distinct.shape, folds)
        return cls(distinct // text.size, distinct % text.size, counts, text.size)

    def plogs(self, counts: Floats, smoothing: float = 0.0) -> Floats:
        """The plog of each event given its context, from a count of each (equations 6 and 9)."""
        totals = np.bincount(self.context, counts)[self.context]
        return -log2(ratio(counts + smoothing, totals + smoothing * self.symbols))


def trigram(text: Text, folds: Folds) -> Events:
    """Both contexts before a word are the boundary."""
    earlier = np.roll(text.stream, 2)
    earlier[text.previous == text.boundary] = text.boundary
    return Events.of(text, earlier, text.size, folds)


def vc_combo(text: Text, vowels: Tier, folds: Folds) -> Events:
    """A bigram whose consonant contexts are split by the last vowel, or none yet (section 4.4)."""
    return Events.of(
        text, np.repeat(vowels.text.previous, vowels.strides()), vowels.text.size, folds
    )


def distinct_trigrams(text: Text) -> Ints:
    """Each distinct run of three symbols as a row, boundaries included, as they first occur."""
    events = trigram(text, text.one_fold)
    return np.column_stack([*np.divmod(events.context, text.size), events.symbol])
