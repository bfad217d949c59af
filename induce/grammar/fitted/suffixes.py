"""The choice between the forms of a suffix, such as Hungarian -nak and -nek.

Harmony is stricter there than inside roots, and some stems choose against it. These weights move
probability among the words that differ only in their last vowel, so Z stays exactly as it was.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from induce.grammar.fitted.endings import RADIX, Endings, place_among
from induce.grammar.fitted.memory import Memory
from induce.grammar.fitted.odds import fit_odds, saved_bits
from induce.models.arrays import Flags, Floats, Ints, ratio
from induce.models.text import Text

STEM = 7  # the most segments by which a stem is known
DEMANDS = 5  # −2 to 2: a class, doubled if a neutral vowel or the other class is in play
# A stem is listed as an exception: nine bits pick it from the stems that recur, and three give it
# one of eight weights.
STEM_BITS, STEM_STEP, STEM_STEPS = 12.0, 3.0, 4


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
        self.odds, self.price = odds, price

    def offer(self, group: Ints, bits: Floats) -> None:
        """Adjust each group's weight in `bits`. One that is still zero must pay to leave it."""
        choices = group, self.yes, self.no, self.odds
        factor = fit_odds(*choices, len(bits))
        factor[saved_bits(*choices, factor) <= self.price * (bits == 0)] = 1
        self.odds *= factor[group]
        bits += np.log2(factor)

    def offer_stems(self, rows: Ints, group: Ints, bits: Floats) -> None:
        """The same for groups of some sites only, with coarse weights at a lower price."""
        choices = group, self.yes[rows], self.no[rows], self.odds[rows]
        steps = np.round((bits + np.log2(fit_odds(*choices, len(bits)))) / STEM_STEP)
        change = steps.clip(-STEM_STEPS, STEM_STEPS) * STEM_STEP - bits
        change *= saved_bits(*choices, np.exp2(change)) > STEM_BITS * (bits == 0)
        self.odds[rows] *= np.exp2(change)[group]
        bits += change

    def costly(self, rows: Ints, group: Ints) -> Flags:
        """Whether each site's group still costs more than listing a stem does."""
        odds, yes = self.odds[rows], self.yes[rows]
        bits = (yes + self.no[rows]) * np.log2(1 + odds) - yes * np.log2(odds)
        return np.bincount(group, bits)[group] > STEM_BITS


def _state_groups(memory: Memory, trace: Ints) -> list[Ints]:
    """Groupings of the tier's states: by class, by single vowel, and with monosyllables apart."""
    (demand, run, buried), last = trace, memory.automaton.last
    fine = [demand, run, buried]
    keys = [demand, run > 0, buried > 0], [*fine, last], [*fine, memory.syllables == 1]
    codes = (np.column_stack(own) @ 8 ** np.arange(len(own)) for own in keys)
    return [np.unique(own, return_inverse=True)[1] for own in codes]


class _StemGroups(NamedTuple):
    """The sites that a weight for a stem of one length could help, grouped by that stem."""

    rows: Ints
    group: Ints
    bits: Floats


def _stem_groups(
    chooser: _Chooser, text: Text, position: Ints, demand: Ints
) -> Iterator[_StemGroups]:
    """The shortest first. A longer stem cannot save more than the words of its ending still cost."""
    rows = np.arange(len(position))
    for keys in _stem_keys(text, position, demand):
        rows = rows[keys[rows] != 0]
        group = np.unique(keys[rows], return_inverse=True)[1]
        costly = chooser.costly(rows, group)
        rows, group = rows[costly], group[costly]
        used = np.bincount(group) > 0
        yield _StemGroups(rows, np.cumsum(used)[group] - 1, np.zeros(used.sum()))


def _choice(
    chooser: _Chooser, text: Text, sites: Endings, frames: int, memory: Memory, system: int
) -> tuple[Choice, int]:
    """One system's weights, and the number of those that are not stems'."""
    trace = memory.traces[system]
    demands = trace[0] * (1 + trace[1:].any(axis=0))
    demand, by_state = demands[sites.state], _state_groups(memory, trace)
    groups = [
        sites.frame,
        *(g[sites.state] for g in by_state),
        sites.frame * DEMANDS + demand % DEMANDS,
    ]
    weights = [
        np.zeros(size) for size in (frames, *[len(demands)] * len(by_state), frames * DEMANDS)
    ]
    for group, bits in zip(groups, weights, strict=True):
        chooser.offer(group, bits)
    lengths = []
    for stems in _stem_groups(chooser, text, sites.position, demand):
        chooser.offer_stems(*stems)
        lengths.append(stems)
    # With the exceptional stems accounted for, the rule itself is stricter.
    for group, bits in zip(groups[1:-1], weights[1:-1], strict=True):
        chooser.offer(group, bits)
    for stems in lengths:
        chooser.offer_stems(*stems)
    found = []
    for length, (rows, group, bits) in enumerate(lengths, 1):
        for number in np.flatnonzero(bits):
            row = rows[(group == number).argmax()]
            segments = text.stream.take(sites.position[row] - 1 + np.arange(-length, 0))
            found.append(Stem(int(demand[row]), segments.tolist(), float(bits[number])))
    leans = np.sum(
        [bits[group] for bits, group in zip(weights[1:-1], by_state, strict=True)], axis=0
    )
    by_frame = weights[0][:, None] + weights[-1].reshape(frames, DEMANDS)
    choice = Choice(memory.systems[system].bears, demands, leans, by_frame, found)
    return choice, sum(map(np.count_nonzero, weights))


def learn_choices(
    text: Text, sites: Endings, chances: Floats, memory: Memory, price: float
) -> tuple[list[Choice], int]:
    """The weights that pay in each system, and the number of those that are not stems'."""
    choices: list[Choice] = []
    parameters = 0
    for system, roles in enumerate(memory.systems):
        odds = ratio(chances @ (roles.bears > 0), chances @ (roles.bears < 0))
        free = (roles.bears[sites.vowel] != 0) & (odds > 0)
        own = sites.only(free)
        chooser = _Chooser(roles.bears[own.vowel], text.weights[own.word], odds[free], price)
        choice, weights = _choice(chooser, text, own, sites.frame.max() + 1, memory, system)
        if weights or choice.stems:
            choices, parameters = [*choices, choice], parameters + int(weights)
            chances = choice.applied(text, sites, chances)
    return choices, parameters
