"""Signs that two classes of vowels are two sets of words: loans, or another transcriber's."""

import math
from functools import cached_property
from typing import NamedTuple

import numpy as np

from induce import thresholds
from induce.grammar.pattern import Pattern
from induce.learn.ties import TiedTier
from induce.models.arrays import Flags, Ints, looked_up, ratio

STEM_SEGMENTS = 5
MOST_WORDS = (
    30_000  # whose stems are compared; they stand in a random order, and more would add only time
)
# Stems recur if this many words, and this share of those that look alike, have one in common.
RECURRING_STEMS, RECURRING_SHARE = 25, 0.03
AT_ONE_EDGE = 500  # fewer, where nothing recurs at the other edge, may be strings of affixes


class Estimate(NamedTuple):
    value: float
    error: float  # its standard error


class Division:
    """The words of a list, each in the class that most of its vowels belong to, or in none."""

    def __init__(self, tier: TiedTier, pattern: Pattern) -> None:
        self.tier, self.pattern, self.text = tier, pattern, tier.text
        self.side = np.zeros(self.text.size, np.int8)
        self.side[tier.tier.members] = pattern.class_of[tier.group_of]
        self.ends = np.flatnonzero(self.text.stream == self.text.boundary)
        self.lengths = (np.diff(self.ends, prepend=-1) - 1).astype(np.int16)

    @cached_property
    def _majorities(self) -> Ints:
        sides = looked_up(self.side, self.text.stream)
        return np.add.reduceat(sides, self.ends - self.lengths, dtype=np.int8)

    @cached_property
    def class_of_word(self) -> Ints:
        return np.sign(self._majorities)

    def plainest(self, side: int, count: int) -> list[int]:
        """Some words in which the vowels of one class lead by two or more."""
        return list(
            np.argsort(-np.minimum(side * self._majorities, 2), kind="stable")[:count].tolist()
        )

    def shorter_words(self) -> Flags:
        """The words of the class in which they are shorter on average."""
        sets = (self.class_of_word == side for side in (1, -1))
        return min(sets, key=lambda words: self.lengths[words].mean())

    def nearest_decides(self) -> Estimate | None:
        """After a clash, how far the next vowel sides with the nearer of the two.

        It is 1 where harmony spreads from vowel to vowel, and 0 where the word as a whole has a
        class. The better direction counts. None if there are too few clashes.
        """
        member = np.array([self.pattern.class_of > 0, self.pattern.class_of < 0], np.float64)
        found = []
        for pairs in (self.tier.pairs, self.tier.pairs.reversed):
            counts = np.tensordot(member, member @ pairs.triples[:-1] @ member.T, 1)
            totals = counts.sum(axis=2)
            shares = ratio(counts[:, :, 0], totals)
            if totals.min() >= thresholds.FEW and (whole := shares[0, 0] - shares[1, 1]) > 0:
                error = math.sqrt(1 / totals[1, 0] + 1 / totals[0, 1]) / 2
                found.append(Estimate((shares[1, 0] - shares[0, 1]) / whole, error / whole))
        return max(found, default=None)

    def stems_keep_class(self) -> Estimate | None:
        """How far words that are alike at one edge, but for class members, have one class there.

        It is 1 if every stem that recurs keeps its class, and 0 if its class is a toss-up. At one
        edge there may be alternating affixes, so the better edge counts.
        None unless stems recur at both, or very often at one.
        """
        long = np.flatnonzero(self.lengths >= STEM_SEGMENTS)[:MOST_WORDS]
        steps = np.arange(STEM_SEGMENTS)
        edges = (self.ends - self.lengths)[long, None] + steps, self.ends[long, None] - 1 - steps
        found = list(filter(None, (self._kept(self.text.stream[edge]) for edge in edges)))
        if len(found) < len(edges) and sum(words for _, words in found) < AT_ONE_EDGE:
            return None
        return max((estimate for estimate, _ in found), key=sum)

    def _kept(self, stems: Ints) -> tuple[Estimate, float] | None:
        """The estimate at one edge, and the number of words whose stem recurs there."""
        sides = np.sign(self.side[stems].sum(axis=1))
        stems, sides = stems[sides != 0], sides[sides != 0]
        is_vowel: Flags = self.side[stems] != 0
        places = (self.text.size + 1) ** np.arange(STEM_SEGMENTS, dtype=np.int64)
        vowels, consonants = ((stems + 1) * mask @ places for mask in (is_vowel, ~is_vowel))

        def neighbours(key: Ints) -> tuple[int, int, int]:
            """Words next to one with the same key; those of its class; those with its vowels."""
            order = np.argsort(key, kind="stable")
            alike, *same = (np.diff(values[order]) == 0 for values in (key, sides, vowels))
            return int(alike.sum()), int((alike & same[0]).sum()), int((alike & same[1]).sum())

        mates, same_class, same_vowels = neighbours(consonants)
        strangers, *by_chance = neighbours(
            (is_vowel @ 2 ** np.arange(STEM_SEGMENTS)).astype(np.uint8)
        )
        class_chance, vowel_chance = ratio(by_chance[0], strangers), ratio(*by_chance[::-1])
        recurring = float(ratio(same_vowels - vowel_chance * same_class, 1 - vowel_chance))
        if recurring < max(RECURRING_STEMS, RECURRING_SHARE * mates) or class_chance == 1:
            return None
        due = (1 - class_chance) * recurring
        error = math.sqrt(mates * class_chance * (1 - class_chance))
        kept = float((same_class - class_chance * mates) / due)
        return Estimate(kept, float(error / due)), recurring

    def words_alike(self) -> Estimate | None:
        """1 less the gap between the two classes' mean lengths of word, in standard deviations."""
        first, second = (self.lengths[self.class_of_word == side] for side in (1, -1))
        if min(len(first), len(second)) < thresholds.FEW:
            return None
        gap = float(ratio(abs(first.mean() - second.mean()), self.lengths.std()))
        return Estimate(1 - gap, math.sqrt(1 / len(first) + 1 / len(second)))
