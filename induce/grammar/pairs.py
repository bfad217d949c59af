"""The evidence on a tier: its successive pairs, and what chance would make of them."""

import math
from dataclasses import dataclass, fields, replace
from functools import cached_property
from typing import Self

import numpy as np

from induce.models import kernels
from induce.models.arrays import Flags, Floats, Ints, looked_up, ratio
from induce.models.text import Text
from induce.models.tiers import Tier

PLACES = 4  # a pair may open its word's tier, close it, both or neither
RAKING_ROUNDS = 25
# The share of chance that ignores the surroundings, so that no pair is ever impossible.
BLIND_SHARE = 0.02


def table(
    indices: tuple[Ints, ...], shape: tuple[int, ...], weights: Floats | None = None
) -> Floats:
    """How often each combination of indices occurs, or the sum of its weights."""
    cells = indices[0].astype(np.intp)
    for index, size in zip(indices[1:], shape[1:], strict=True):
        cells *= size
        cells += index
    return np.bincount(cells, weights, math.prod(shape)).astype(np.float64).reshape(shape)


def raked(
    seed: Floats, observed: Floats, blocks: Flags | None = None, rounds: int = RAKING_ROUNDS
) -> Floats:
    """Scale `seed` until its rows and columns, and the cells in `blocks`, sum as observed."""
    fitted, rows, columns = seed.copy(), observed.sum(axis=1), observed.sum(axis=0)
    for _ in range(rounds):
        if blocks is not None:
            fitted[blocks] *= (observed[blocks].sum() + 0.5) / (fitted[blocks].sum() + 0.5)
        fitted *= columns / (fitted.sum(axis=0) + 1e-300)
        fitted *= (rows / (fitted.sum(axis=1) + 1e-300))[:, None]
    return fitted


@dataclass(frozen=True)
class Pairs:
    """Each two successive symbols of a tier that have another segment between them.

    The two letters of a diphthong or a doubled vowel are therefore no pair. Symbols are numbered
    from 0, and `size` stands for the edge of the word.
    """

    size: int
    before: Ints  # the symbol before the pair
    first: Ints
    second: Ints
    after: Ints
    setting: Ints  # the segment before the later of the two, and the pair's place in the word
    distinct: Flags  # false where an earlier pair has the same span, from the segment before it
    word: Ints
    start: Ints  # where the earlier of the two stands in the text
    end: Ints

    @classmethod
    def of(cls, text: Text, tier: Tier) -> Self:
        size, stream = tier.text.boundary, tier.text.stream
        found = np.flatnonzero(tier.distal & (stream != size) & (tier.text.previous != size))
        before, first, second, after = (stream.take(found + shift) for shift in (-2, -1, 0, 1))
        start, end = tier.positions[found - 1], tier.positions[found]
        setting = looked_up(text.stream, end - 1) * np.int16(PLACES)
        setting += (2 * (before == size) + (after == size)).astype(np.int16)
        spans: Ints = first.astype(np.int64) * size + second
        for place in (start - 1, start + 1, end - 1):
            spans = spans * text.size + looked_up(text.stream, place)
        kernels.renumber(spans, len(spans))
        distinct = np.diff(np.maximum.accumulate(spans, out=spans), prepend=-1) > 0
        word = tier.text.word[found]
        return cls(size, before, first, second, after, setting, distinct, word, start, end)

    def __len__(self) -> int:
        return len(self.first)

    def only(self, kept: Flags) -> Self:
        columns, rows = [field.name for field in fields(self)[1:]], np.flatnonzero(kept)
        return replace(self, **{name: getattr(self, name).take(rows) for name in columns})

    def grouped(self, group_of: Ints) -> Self:
        """With each symbol replaced by its group."""
        codes = np.append(group_of, group_of.max() + 1).astype(np.int16)
        names = "before", "first", "second", "after"
        columns = {name: looked_up(codes, getattr(self, name)) for name in names}
        return replace(self, size=int(codes[-1]), **columns)

    @cached_property
    def reversed(self) -> Self:
        """The same pairs, read from the end of the word."""
        other = replace(
            self, before=self.after, first=self.second, second=self.first, after=self.before
        )
        vars(other).update(chance=self.chance.T)
        return other

    def towards(self, leftward: bool) -> Self:
        return self.reversed if leftward else self

    @cached_property
    def triples(self) -> Floats:
        """Counts, indexed [before, first, second]."""
        return table((self.before, self.first, self.second), (self.size + 1, self.size, self.size))

    @cached_property
    def observed(self) -> Floats:
        return table((self.first, self.second), (self.size, self.size))

    @cached_property
    def chance(self) -> Floats:
        """The table if each second symbol were that of another pair in the same setting.

        So agreement that the consonant between or the place in the word explains is expected.
        """
        shape = int(self.setting.max(initial=0)) + 1, self.size
        firsts, seconds = (table((self.setting, side), shape) for side in (self.first, self.second))
        others = ratio(1, firsts.sum(axis=1) - 1)
        own = table((self.first, self.second), (self.size, self.size), others[self.setting])
        alone = others == 0  # a pair with no fellow in its setting is compared with all the pairs
        blind = firsts[alone].sum(axis=0) + BLIND_SHARE * firsts.sum(axis=0)
        within = np.maximum(firsts.T @ (seconds * others[:, None]) - own, 0)
        return within + np.outer(blind, seconds.sum(axis=0)) / max(len(self), 1)
