"""Pieces of words as integers, so that equal pieces can be found by sorting."""

from collections.abc import Iterable, Sequence
from itertools import chain, pairwise

import numpy as np
from numpy.typing import NDArray

from induce.models import kernels
from induce.models.arrays import Flags, Ints, looked_up

Keys = NDArray[np.uint64]

_BASE = 0x9E3779B97F4A7C15
_INVERSE = pow(_BASE, -1, 2**64)
_ROW = 512


class Pieces:
    """A hash for any stretch of a stream, which does not depend on where the stretch stands."""

    def __init__(self, stream: Ints) -> None:
        values = _scrambled(np.arange(1, int(stream.max(initial=0)) + 2, dtype=np.uint64))
        powers, self._back = (_powers(base, len(stream) + 1) for base in (_BASE, _INVERSE))
        powers[1:] *= looked_up(values, stream)
        self._sums = np.cumsum(powers, out=powers)

    def key(self, start: Ints, end: Ints) -> Keys:
        """The hash of each `stream[start:end]`."""
        return (self._sums.take(end) - self._sums.take(start)) * self._back.take(start)

    def windows(self, length: int) -> Keys:
        """The hash of the stretch of this length that starts at each position."""
        return np.subtract(self._sums[length:], self._sums[:-length]) * self._back[:-length]

    def key_without(self, start: Ints, end: Ints, blank: Ints) -> Keys:
        """The same, with the symbol at `blank` left open."""
        sums = self._sums.take
        return (sums(end) - sums(blank + 1) + sums(blank) - sums(start)) * self._back.take(start)


def _powers(base: int, count: int) -> Keys:
    """From the first on. A table of products is much faster than one long running product."""
    low = np.cumprod(np.full(_ROW, base, np.uint64))
    high = np.cumprod(np.append(np.uint64(1), np.full(count // _ROW, low[-1])))
    return np.multiply.outer(high, low).ravel()[:count]


def _scrambled(values: Keys) -> Keys:
    for _ in range(3):
        values = values * np.uint64(_BASE)
        values ^= values >> np.uint64(29)
    return values


def numbered(keys: Ints) -> tuple[Ints, Ints]:
    """A number for each key, alike for equal keys, and for each number the first key that has it.

    The keys give up their lowest bits to carry their own indices through a plain sort, which is
    several times faster than `np.unique`.
    """
    bits = np.uint64(len(keys).bit_length())
    packed = keys.astype(np.uint64, copy=False) * np.uint64(_BASE) >> bits << bits
    packed |= np.arange(len(keys), dtype=np.uint64)
    packed.sort()
    order = (packed & ((np.uint64(1) << bits) - np.uint64(1))).view(np.int64)
    packed >>= bits
    new = np.ones(len(keys), np.bool_)
    np.not_equal(packed[1:], packed[:-1], out=new[1:])
    numbers = np.empty(len(keys), np.intp)
    firsts = np.flatnonzero(new)
    numbers[order] = np.cumsum(new, dtype=np.int32) - 1
    return numbers, order[firsts]


def numbered_in_order(keys: Keys) -> tuple[Ints, Ints]:
    """The same, with the numbers given out as the keys come.

    What is then done for each number goes through the text from left to right, which is quicker.
    """
    numbers = keys.astype(np.int64)
    firsts = np.full(len(kernels.renumber(numbers, len(numbers))), len(numbers))
    np.minimum.at(firsts, numbers, np.arange(len(numbers)))
    return numbers, firsts


def runs(starts: Ints, lengths: Ints) -> Ints:
    """The ranges from each start, end to end."""
    return np.repeat(starts - np.cumsum(lengths) + lengths, lengths) + np.arange(lengths.sum())


def word_spans(stream: Ints, boundary: int) -> tuple[Ints, Ints]:
    """Where each word starts, and where its boundary stands."""
    ends = np.flatnonzero(stream == boundary)
    return np.append(0, ends + 1)[:-1], ends


def mirrored(stream: Ints) -> Ints:
    """The stream from right to left, with a boundary still after each word."""
    return np.append(stream[-2::-1], stream[-1:])


def last_before(flags: Flags) -> Ints:
    """For each position, the nearest earlier one that is flagged, or −1."""
    after = np.arange(len(flags), dtype=np.int32)
    after[1:] *= flags[:-1]
    np.maximum.accumulate(after, out=after)
    after -= 1
    return after


def spelled_out(stream: Ints, start: Ints, end: Ints) -> list[tuple[int, ...]]:
    """The symbols of each `stream[start:end]`."""
    symbols, stops = tuple(stream[runs(start, end - start)].tolist()), np.cumsum(end - start)
    return [symbols[left:right] for left, right in pairwise([0, *stops.tolist()])]


def keys_of(pieces: Iterable[Sequence[int]]) -> Keys:
    """The hash that each sequence of symbols would have in any stream."""
    pieces = list(pieces)
    ends = np.cumsum([0, *map(len, pieces)])
    return Pieces(np.fromiter(chain.from_iterable(pieces), np.intp)).key(ends[:-1], ends[1:])


class Lookup:
    """Finds keys among a few. A table of their top bits leads straight to most of them."""

    def __init__(self, keys: Keys) -> None:
        self._order = np.argsort(keys)
        self._keys = keys[self._order]
        self._shift = np.uint64(64 - min(len(keys).bit_length() + 5, 22))
        tops, firsts = np.unique(self._tops(self._keys), return_index=True)
        self._first = np.full(1 << 64 - int(self._shift), -1, np.min_scalar_type(-len(keys) - 1))
        self._first[tops] = firsts

    def _tops(self, keys: Keys) -> Ints:
        return (keys >> self._shift).view(np.int64)

    def find(self, keys: Keys) -> tuple[Ints, Ints]:
        """Which of these keys are known, and where each of those stood among the known."""
        first = self._first.take(self._tops(keys))
        maybe = np.flatnonzero(first >= 0)
        keys, place = keys[maybe], first[maybe].astype(np.intp)
        later = np.flatnonzero(self._keys[place] < keys)
        place[later] = np.minimum(np.searchsorted(self._keys, keys[later]), len(self._keys) - 1)
        found = np.flatnonzero(self._keys[place] == keys)
        return maybe[found], self._order[place[found]]
