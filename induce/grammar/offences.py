"""The pairs of segments that break a pattern."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from induce.grammar.pattern import Pattern
from induce.models.arrays import Flags, Ints, looked_up
from induce.models.text import Text


class Offences(NamedTuple):
    """In the order of the text. Places count segments from a word's start, `first` the earlier."""

    word: Ints
    first: Ints
    second: Ints
    system: Ints  # the number of the broken pattern, from 0


def _broken(text: Text, pattern: Pattern) -> tuple[Ints, Ints]:
    """The positions in the text of each trigger, and of the target that disobeys it."""

    def by_symbol(values: Sequence[int] | Ints, boundary: int = 0) -> Ints:
        table = np.zeros(text.size, np.int8)
        table[list(pattern.tier)], table[-1] = values, boundary
        return table

    seen = by_symbol(~np.array(pattern.skipped), boundary=1).astype(bool)
    positions = np.flatnonzero(looked_up(seen, text.stream))[:: -1 if pattern.leftward else 1]
    symbols = text.stream[positions]
    demands = looked_up(by_symbol(pattern.triggers * (1 if pattern.agrees else -1)), symbols)
    bears = looked_up(by_symbol(pattern.targets), symbols)
    broken = demands[:-1] * bears[1:] < 0
    if any(pattern.leaky):
        leaks = by_symbol(pattern.leaky).astype(bool)[symbols]
        before = np.maximum.accumulate(np.where(leaks, 0, np.arange(len(leaks))))
        broken &= ~leaks[1:] & (demands[before[:-1]] * bears[1:] <= 0)
    found = np.flatnonzero(broken)
    if pattern.only_in:
        found = found[_in_affixes(text, positions[found + 1], pattern)]
    return positions[found], positions[found + 1]


def _in_affixes(text: Text, positions: Ints, pattern: Pattern) -> Flags:
    """Whether each position lies in one of the pattern's affixes, at the edge of its word."""
    word, inside = text.word[positions], np.zeros(len(positions), bool)
    start, end = np.searchsorted(text.word, word), np.searchsorted(text.word, word, "right") - 1
    for codes, is_suffix in pattern.only_in:
        first = end - len(codes) if is_suffix else start
        near = np.flatnonzero((first <= positions) & (positions < first + len(codes)))
        written = text.stream.take(first[near, None] + np.arange(len(codes)), mode="wrap")
        inside[near] |= (written == codes).all(axis=1)
    return inside


def offences(text: Text, patterns: Sequence[Pattern]) -> Offences:
    """A pair that breaks two patterns is listed under each."""
    ends = [np.sort(_broken(text, pattern), axis=0) for pattern in patterns]
    first, second = np.concatenate([np.empty((2, 0), np.intp), *ends], axis=1)
    system = np.repeat(np.arange(len(ends)), [pairs.shape[1] for pairs in ends])
    order = np.lexsort((system, second, first))
    first, second, word = first[order], second[order], text.word[first[order]]
    starts = np.searchsorted(text.word, word)
    return Offences(word, first - starts, second - starts, system[order])
