"""The choice between the forms of a suffix, such as Hungarian -nak and -nek.

Harmony is stricter there than inside roots, and some stems choose against it. These weights move
probability among the words that differ only in their last vowel, so Z stays exactly as it was.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from induce.grammar.fitted.endings import RADIX, Endings, place_among
from induce.grammar.fitted.memory import Memory
from induce.grammar.fitted.odds import fit_odds
from induce.models.arrays import Flags, Floats, Ints, ratio
from induce.models.text import Text

STEM = 7  # the most segments by which a stem is known
DEMANDS = 5  # −2 to 2: a class, doubled if a neutral vowel or the other class is in play
_EVERY = slice(None)


def _stem_key(demand: int, segments: Sequence[int]) -> int:
    key = demand + DEMANDS
    for segment in reversed(segments):
        key = (key * RADIX + segment + 1) % 2**64
    return key


def _stem_keys(text: Text, position: Ints, demand: Ints) -> Iterator[Ints]:
    """`_stem_key` of the last 1, 2, 3… segments before each ending; 0 past a word's start."""
    key, inside = (demand + DEMANDS).astype(np.uint64), np.ones(len(position), bool)
    for length in range(1, STEM + 1):
        segment = text.stream.take(position - 1 - length, mode="wrap")
        key = key * np.uint64(RADIX) + (segment + 1).astype(np.uint64)
        yield key * inside
        inside &= segment != text.boundary


class Stem(NamedTuple):
    """Stems that end so and make this demand, as *ami* does in *aminek*, lean to class +1."""

    demand: int
    segments: list[int]  # the boundary first, if they are the whole stem
    bits: float


class Choice(NamedTuple):
    """How one system chooses a form."""

    bears: Ints  # by vowel
    demands: Ints  # by the tier's state
    leans: Floats  # by the tier's state: the bits in favour of class +1
    by_frame: Floats  # the same, indexed [frame, demand]
    stems: list[Stem]

    def applied(self, text: Text, sites: Endings, chances: Floats) -> Floats:
        """The chances of each site's forms, once one class has gained at the other's expense."""
        demand = self.demands[sites.state]
        bits = self.leans[sites.state] + self.by_frame[sites.frame, demand]
        if self.stems:
            by_key = sorted((_stem_key(*stem[:2]), stem.bits) for stem in self.stems)
            known = np.array([key for key, _ in by_key], np.uint64)
            weights = np.array([*(weight for _, weight in by_key), 0])
            longest = max(len(stem.segments) for stem in self.stems)
            lengths = _stem_keys(text, sites.position, demand)
            for _, keys in zip(range(longest), lengths, strict=False):
                bits += weights[place_among(keys, known)]
        plus, minus, factor = chances @ (self.bears > 0), chances @ (self.bears < 0), np.exp2(bits)
        scale = ratio(plus + minus, plus * factor + minus)
        return chances * np.column_stack([np.ones(len(bits)), scale * factor, scale])[:, self.bears]


class Suffixes(NamedTuple):
    """The endings that alternate, and the weights that choose among their forms."""

    frames: Ints  # sorted
    forms: Flags  # [frame, vowel]
    choices: list[Choice]

    def sites(self, endings: Endings) -> tuple[Endings, Flags]:
        """The endings that are forms of a suffix, with its number as their frame, and its forms."""
        frame = place_among(endings.frame, self.frames)
        known = (frame >= 0) & self.forms[frame, endings.vowel]
        return endings._replace(frame=frame).only(known), self.forms[frame[known]]

    def only(self, kept: Flags) -> "Suffixes":
        choices = [choice._replace(by_frame=choice.by_frame[kept]) for choice in self.choices]
        return Suffixes(self.frames[kept], self.forms[kept], choices)

    def bonuses(self, text: Text, sites: Endings, chances: Floats) -> Floats:
        """The bits that come off each site. `chances` are its forms' without these weights."""
        new, own = chances, (np.arange(len(chances)), sites.vowel)
        for choice in self.choices:
            new = choice.applied(text, sites, new)
        return np.log2(new[own] / chances[own])


class _Chooser:
    """The choices of class at some sites, and the odds that the weights so far give them."""

    def __init__(self, sides: Ints, weights: Floats, odds: Floats, price: float) -> None:
        self.yes, self.no = weights * (sides > 0), weights * (sides < 0)
        self.odds, self.price, self.parameters = odds, price, 0

    def offer(self, rows: Ints | slice, group: Ints, groups: int = 0) -> Floats:
        """A weight for each group of these sites, in bits; zero where it would not pay."""
        factor, saved = fit_odds(group, self.yes[rows], self.no[rows], self.odds[rows], groups)
        pays = saved > self.price
        self.parameters += int(pays.sum())
        factor[~pays] = 1
        self.odds[rows] *= factor[group]
        return np.log2(factor)

    def costly(self, rows: Ints, group: Ints) -> Flags:
        """Whether each site's group still costs more than a weight does."""
        odds, yes = self.odds[rows], self.yes[rows]
        bits = (yes + self.no[rows]) * np.log2(1 + odds) - yes * np.log2(odds)
        return np.bincount(group, bits)[group] > self.price


def _leans(chooser: _Chooser, states: Ints, memory: Memory, trace: Ints) -> Floats:
    """Weights by what the tier remembers: for whole classes, single vowels, and monosyllables."""
    (demand, run, buried), last = trace, memory.automaton.last
    fine = [demand, run, buried]
    leans = np.zeros(len(last))
    for keys in ([demand, run > 0, buried > 0], [*fine, last], [*fine, memory.syllables == 1]):
        group = np.unique(np.column_stack(keys) @ 8 ** np.arange(len(keys)), return_inverse=True)[1]
        leans += chooser.offer(_EVERY, group[states], len(last))[group]
    return leans


def _stems(chooser: _Chooser, text: Text, position: Ints, demand: Ints) -> list[Stem]:
    """Weights by how the stem ends, the shortest endings first."""
    rows, stems = np.arange(len(position)), []
    for length, keys in enumerate(_stem_keys(text, position, demand), 1):
        rows = rows[keys[rows] != 0]
        group = np.unique(keys[rows], return_inverse=True)[1]
        costly = chooser.costly(rows, group)
        rows, group = rows[costly], group[costly]
        bits = chooser.offer(rows, group)
        for number in np.flatnonzero(bits):
            row = rows[(group == number).argmax()]
            segments = text.stream.take(position[row] - 1 + np.arange(-length, 0))
            stems.append(Stem(int(demand[row]), segments.tolist(), float(bits[number])))
    return stems


def learn_choices(
    text: Text, sites: Endings, chances: Floats, memory: Memory, price: float
) -> tuple[list[Choice], int]:
    """The weights that pay in each system, and their number."""
    choices, parameters = [], 0
    for roles, trace in zip(memory.systems, memory.traces, strict=True):
        odds = ratio(chances @ (roles.bears > 0), chances @ (roles.bears < 0))
        free = (roles.bears[sites.vowel] != 0) & (odds > 0)
        own = sites.only(free)
        chooser = _Chooser(roles.bears[own.vowel], text.weights[own.word], odds[free], price)
        demands = trace[0] * (1 + trace[1:].any(axis=0))
        demand, frames = demands[own.state], sites.frame.max() + 1
        by_frame = chooser.offer(_EVERY, own.frame, frames)[:, None]
        leans = _leans(chooser, own.state, memory, trace)
        cells = chooser.offer(_EVERY, own.frame * DEMANDS + demand % DEMANDS, frames * DEMANDS)
        by_frame = by_frame + cells.reshape(-1, DEMANDS)
        stems = _stems(chooser, text, own.position, demand)
        if chooser.parameters:
            choices.append(Choice(roles.bears, demands, leans, by_frame, stems))
            chances = choices[-1].applied(text, sites, chances)
            parameters += chooser.parameters
    return choices, parameters
