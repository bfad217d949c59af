"""A word list as one stream of symbols, and counting on it."""

import math
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

import numpy as np

from induce.models import kernels
from induce.models.arrays import Floats, Ints


class Folds(NamedTuple):
    """A division of the words into `size` groups."""

    of_word: Ints
    size: int


@dataclass(frozen=True)
class Text:
    """Words end to end, each followed by the boundary `#`, which has the highest code.

    What has an entry for each position and is quick to make is not kept, since it is large.
    """

    stream: Ints
    word: Ints  # for each position, the word that it belongs to
    weights: Floats  # for each word
    size: int  # P: the number of symbols, the boundary included

    @classmethod
    def of(cls, codes: Ints, offsets: Ints, weights: Floats, symbols: int) -> "Text":
        """The text of the words `codes[offsets[i]:offsets[i + 1]]`."""
        stream = np.insert(np.asarray(codes, np.int16), offsets[1:], symbols)
        word = np.repeat(np.arange(len(weights), dtype=np.int32), np.diff(offsets) + 1)
        return cls(stream, word, weights, symbols + 1)

    @property
    def boundary(self) -> int:
        return self.size - 1

    @property
    def previous(self) -> Ints:
        """The symbol before each position; before a word it is the boundary."""
        return np.concatenate([self.stream[-1:], self.stream[:-1]])

    @property
    def bigram_keys(self) -> Ints:
        """Each position's cell in a table of bigrams."""
        keys = np.multiply(self.previous, self.size, dtype=np.int32)
        keys += self.stream
        return keys

    @cached_property
    def bigram_counts(self) -> Floats:
        return self.count(self.bigram_keys, (self.size, self.size))

    @cached_property
    def one_fold(self) -> Folds:
        return Folds(np.zeros(len(self.weights), np.int32), 1)

    def count(self, keys: Ints, shape: tuple[int, ...]) -> Floats:
        """The weighted table of `keys`, which give a flat cell for each position."""
        return self.count_folds(keys, shape, self.one_fold)[0]

    def count_folds(self, keys: Ints, shape: tuple[int, ...], folds: Folds) -> Floats:
        """As `count`, with a table for each fold of the words."""
        tables = np.zeros((folds.size, math.prod(shape)))
        kernels.tally(keys, self.word, self.weights, folds.of_word, tables)
        return tables.reshape(folds.size, *shape)

    def by_word(self, table: Floats, keys: Ints) -> Floats:
        """Sum over each word the cell of `table` that each position's key names."""
        sums: Floats = kernels.word_sums(table.ravel(), keys, self.word, len(self.weights))
        return sums

    def weighted(self, weights: Floats) -> "Text":
        """The same words with other weights."""
        return self if (weights == self.weights).all() else replace(self, weights=weights)

    def sequences(self) -> tuple[Ints, Ints]:
        """The codes and offsets of the words, without boundaries."""
        ends = np.flatnonzero(self.stream == self.boundary)
        return np.delete(self.stream, ends), np.append(0, ends - np.arange(len(ends)))

    @cached_property
    def starts(self) -> Ints:
        """The position of each word's first symbol, and then the length of the text."""
        return np.append(0, np.flatnonzero(self.stream == self.boundary) + 1)

    def take(self, words: Ints) -> "Text":
        """The text of the words with these numbers, in their order."""
        lengths = np.diff(self.starts)[words]
        word = np.repeat(np.arange(len(words), dtype=np.int32), lengths)
        shifts = self.starts[words] - np.cumsum(lengths) + lengths
        stream = self.stream[shifts[word] + np.arange(len(word))]
        return Text(stream, word, self.weights[words], self.size)

    def words(self, first: int, last: int) -> "Text":
        """The text of the words from `first` up to, but without, `last`."""
        if first == 0 and last >= len(self.weights):
            return self
        span = slice(*np.searchsorted(self.word, np.array([first, last], np.int32)))
        return Text(self.stream[span], self.word[span] - first, self.weights[first:last], self.size)
