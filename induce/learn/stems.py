"""The ways to part words into a stem and an ending, and how stems recur by accident."""

from dataclasses import dataclass
from functools import cached_property
from typing import Self

import numpy as np

from induce.learn.pieces import (
    Keys,
    Pieces,
    last_before,
    mirrored,
    numbered_in_order,
    runs,
    word_spans,
)
from induce.models.arrays import Flags, Floats, Ints, sums

LONGEST = 5  # symbols in an ending
SHORTEST_STEM = 2
_RUNS = 32  # the alphabetical runs that make up a sample


@dataclass(frozen=True)
class Words:
    """Words end to end, each followed by a boundary, and from right to left if `leftward`."""

    stream: Ints
    vowel_of: Ints  # each symbol's place on the vowel tier, or −1; the boundary is the last symbol
    leftward: bool = False
    lemma: Ints | None = None  # a number for each word; stems then recur only within a lemma

    @property
    def vowel_count(self) -> int:
        return int(self.vowel_of.max()) + 1

    @cached_property
    def spans(self) -> tuple[Ints, Ints]:
        return word_spans(self.stream, len(self.vowel_of) - 1)

    def __len__(self) -> int:
        return len(self.spans[0])

    @cached_property
    def pieces(self) -> Pieces:
        return Pieces(self.stream)

    @cached_property
    def is_vowel(self) -> Flags:
        return (self.vowel_of >= 0).take(self.stream)

    @cached_property
    def vowel_before(self) -> Ints:
        return last_before(self.is_vowel)

    @cached_property
    def stems(self) -> "Stems":
        return Stems.of(self)

    def free_memory(self) -> None:
        """Drop the largest of the tables above. They are made again if they are needed."""
        for name in ("pieces", "stems"):
            vars(self).pop(name, None)

    def mirrored(self) -> "Words":
        lemma = None if self.lemma is None else self.lemma[::-1]
        return Words(mirrored(self.stream), self.vowel_of, not self.leftward, lemma)

    def alphabetical(self) -> Ints:
        """The words in an order that keeps the forms of a stem together."""
        if self.lemma is not None:
            return np.argsort(self.lemma, kind="stable")
        (starts, ends), bits = self.spans, len(self.vowel_of).bit_length()
        keys = np.zeros(len(self), np.int64)
        for depth in range(63 // bits):
            keys <<= bits
            keys |= self.stream[np.minimum(starts + depth, ends)]
        return np.argsort(keys)

    def positions(self, chosen: Ints) -> Ints:
        starts, ends = (each[chosen] for each in self.spans)
        return runs(starts, ends - starts + 1)

    def only(self, chosen: Ints) -> "Words":
        lemma = None if self.lemma is None else self.lemma[chosen]
        return Words(self.stream[self.positions(chosen)], self.vowel_of, self.leftward, lemma)

    def sample(self, most: int) -> "Words":
        """At most this many words, in long runs: a random sample would break up the paradigms."""
        if len(self) <= most:
            return self
        places = runs(np.arange(_RUNS) * len(self) // _RUNS, np.full(_RUNS, most // _RUNS))
        return self.only(np.sort(self.alphabetical()[places]))


@dataclass(frozen=True)
class Stems:
    """Each cut that leaves a stem with a vowel and a short or empty ending, and the distinct stems.

    A stem's decoy is that stem with another last consonant.
    """

    # For each cut:
    start: Ints
    cut: Ints
    end: Ints
    of_cut: Ints
    # For each stem:
    example: Ints  # one of its cuts
    key: Keys
    recurs: Flags  # whether it has two endings that begin differently
    blank: Ints  # where its last consonant stands
    frame: Ints  # alike for a stem and its decoys
    share: Floats  # how often its last consonant follows the symbol before it

    @classmethod
    def of(cls, words: Words) -> Self:
        stream, (starts, ends) = words.stream, words.spans
        vowels = np.append(np.flatnonzero(words.is_vowel), len(stream))
        first = np.maximum(starts + SHORTEST_STEM, vowels[np.searchsorted(vowels, starts)] + 1)
        first = np.maximum(first, ends - LONGEST)
        counts = np.maximum(ends + 1 - first, 0)
        start, cut, end = np.repeat(starts, counts), runs(first, counts), np.repeat(ends, counts)
        lemma: Keys = np.zeros(len(cut), np.uint64)
        if words.lemma is not None:
            lemma += np.repeat(words.lemma, counts).astype(np.uint64)
        keys = words.pieces.key(start, cut) + lemma
        of_cut, example = numbered_in_order(keys)

        following, recurs = stream[cut], np.zeros(len(example), np.bool_)
        recurs[of_cut.compress(following != following[example][of_cut])] = True
        first, last = start[example], cut[example]
        blank = last - 1
        vocalic = np.flatnonzero(words.is_vowel[blank])
        while len(vocalic := vocalic[blank[vocalic] > first[vocalic]]):
            blank[vocalic] -= 1
            vocalic = vocalic.compress(words.is_vowel[blank[vocalic]])
        frames = words.pieces.key_without(first, last, blank) + lemma[example]
        before = stream[blank - 1].astype(np.intp)
        pair = before * len(words.vowel_of) + stream[blank]
        share = np.bincount(pair)[pair] / np.bincount(before)[before]
        frame = numbered_in_order(frames)[0]
        return cls(start, cut, end, of_cut, example, keys[example], recurs, blank, frame, share)

    def decoy_chance(self, holds: Flags, stems: Ints) -> Floats:
        """For each of these stems, the chance that its decoy is a stem of which something holds."""
        holders, share = np.flatnonzero(holds), self.share[stems]
        by_frame = sums(self.frame[holders], self.share[holders], len(self.frame))
        return (by_frame[self.frame[stems]] - share * holds[stems]) / (1 + 1e-9 - share)
