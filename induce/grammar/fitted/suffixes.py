"""The choice between the forms of a suffix, such as Hungarian -nak and -nek.

Harmony is stricter there than inside roots, and some stems choose against it. These weights move
probability among the words that differ only in their last vowel, so Z stays exactly as it was.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from induce.grammar.fitted.endings import RADIX, Endings, place_among
from induce.grammar.fitted.memory import Memory
from induce.grammar.fitted.odds import fit_odds, group_by, saved_bits
from induce.models import kernels
from induce.models.arrays import Flags, Floats, Ints, ratio
from induce.models.text import Text

PURE = 0.9  # a frame is one suffix if two forms have this share of its words
STEM = 5  # the most segments by which a stem is known
DEMANDS = 5  # −2 to 2: a class, doubled if a neutral vowel or the other class is in play
# A stem is listed as an exception: nine bits pick it from the stems that recur, and three give it
# one of eight weights.
STEM_BITS, STEM_STEP, STEM_STEPS = 12.0, 3.0, 4


def _stem_key(demand: int, segments: Sequence[int]) -> int:
    key = demand + DEMANDS
    for segment in reversed(segments):
        key = key * RADIX + segment + 1
    return key


def _longer(keys: Ints, text: Text, position: Ints, length: int) -> Ints:
    """`_stem_key` of the last `length` segments before these endings, from that of one fewer."""
    return keys * RADIX + text.stream.take(position - 1 - length, mode="wrap") + 1


class Stem(NamedTuple):
    """Stems that end so and make this demand, as *ami* does in *aminek*, lean to class +1."""

    demand: int
    segments: list[int]  # the boundary first, if they are the whole stem
    bits: float


class Choice(NamedTuple):
    """How one system chooses a form."""

    bears: Ints  # by vowel
    demands: Ints  # by the tier's state
    leans: Floats  # the bits in favour of class +1, indexed [frame, state]
    stems: list[Stem]

    def applied(self, text: Text, sites: Endings, chances: Floats) -> Floats:
        """The chances of each site's forms, once one class has gained at the other's expense."""
        demand = self.demands[sites.state]
        bits = self.leans[sites.frame, sites.state]
        rows, keys = np.arange(len(bits)), demand + DEMANDS
        for length in range(1, max((len(stem.segments) for stem in self.stems), default=0) + 1):
            # A shorter ending of a listed stem is known too, with no weight, to lead to it.
            known = {_stem_key(s.demand, s.segments[-length:]): 0.0 for s in self.stems}
            known |= {_stem_key(*s[:2]): s.bits for s in self.stems if len(s.segments) == length}
            keys = _longer(keys, text, sites.position[rows], length)
            listed, weights = zip(*sorted(known.items()), strict=True)
            place = place_among(keys, np.array(listed))
            rows, keys = rows[place >= 0], keys[place >= 0]
            bits[rows] += np.take(weights, place[place >= 0])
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
        choices = [choice._replace(leans=choice.leans[kept]) for choice in self.choices]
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


def _groupings(memory: Memory, trace: Ints, demands: Ints, pure: Flags) -> list[Ints]:
    """The weights on offer, as tables of groups indexed [frame, state].

    Pure frames, such as b_n, are one suffix. Others, such as t_k, end many suffixes and roots, so
    the two kinds are weighed apart: by class, by single vowel, and with monosyllables apart. A
    frame has weights of its own only for the plain demands, since the others are too rare.
    """
    (demand, run, buried), kind = trace, pure[:, None]
    return [
        group_by(kind, demand, run > 0, buried),
        group_by(kind, demand, run, buried, memory.automaton.last),
        group_by(kind, demand, run, buried, memory.syllables == 1),
        group_by(np.arange(len(pure))[:, None] * (abs(demands) < 2), demands),
    ]


class _StemGroups(NamedTuple):
    """The sites that a weight for a stem of one length could help, grouped by that stem."""

    rows: Ints
    group: Ints
    bits: Floats


def _stem_groups(
    chooser: _Chooser, text: Text, position: Ints, demand: Ints
) -> Iterator[_StemGroups]:
    """The shortest first. No stem can save more than the words that end like it still cost."""
    rows, keys = np.arange(len(position)), demand + DEMANDS
    for length in range(1, STEM + 1):
        keys = _longer(keys, text, position[rows], length)
        group = keys.copy()
        kernels.renumber(group, len(group))
        costly = chooser.costly(rows, group)
        rows, keys, group = rows[costly], keys[costly], group[costly]
        used = np.bincount(group) > 0
        yield _StemGroups(rows, np.cumsum(used)[group] - 1, np.zeros(used.sum()))
        inside = keys % RADIX != text.size  # the word's start is not yet reached
        rows, keys = rows[inside], keys[inside]


def _choice(
    chooser: _Chooser, text: Text, sites: Endings, pure: Flags, memory: Memory, system: int
) -> tuple[Choice, int]:
    """One system's weights, and the number of those that are not stems'."""
    trace = memory.traces[system]
    demands = trace[0] * (1 + trace[1:].any(axis=0))
    demand, tables = demands[sites.state], _groupings(memory, trace, demands, pure)
    groups = [table[sites.frame, sites.state] for table in tables]
    weights = [np.zeros(table.max() + 1) for table in tables]
    for group, bits in zip(groups, weights, strict=True):
        chooser.offer(group, bits)
    lengths = []
    for stems in _stem_groups(chooser, text, sites.position, demand):
        chooser.offer_stems(*stems)
        lengths.append(stems)
    # With the exceptional stems accounted for, the rule itself is stricter.
    for group, bits in zip(groups[:-1], weights[:-1], strict=True):
        chooser.offer(group, bits)
    for stems in lengths:
        chooser.offer_stems(*stems)
    found = []
    for length, (rows, group, bits) in enumerate(lengths, 1):
        for number in np.flatnonzero(bits):
            row = rows[(group == number).argmax()]
            segments = text.stream.take(sites.position[row] - 1 + np.arange(-length, 0))
            found.append(Stem(int(demand[row]), segments.tolist(), float(bits[number])))
    leans = np.sum([bits[table] for bits, table in zip(weights, tables, strict=True)], axis=0)
    choice = Choice(memory.systems[system].bears, demands, leans, found)
    return choice, sum(map(np.count_nonzero, weights))


def learn_choices(
    text: Text, sites: Endings, chances: Floats, memory: Memory, price: float
) -> tuple[list[Choice], int, Floats]:
    """Each system's weights, the number of those that are not stems', and the sites' bonuses."""
    choices: list[Choice] = []
    parameters, vowels = 0, chances.shape[1]
    counts = np.bincount(
        sites.frame * vowels + sites.vowel, minlength=(sites.frame.max() + 1) * vowels
    )
    ranked = np.sort(counts.reshape(-1, vowels))
    pure = ranked[:, -2:].sum(axis=1) >= PURE * ranked.sum(axis=1)
    before, chosen = chances, (np.arange(len(chances)), sites.vowel)
    for system, roles in enumerate(memory.systems):
        odds = ratio(chances @ (roles.bears > 0), chances @ (roles.bears < 0))
        free = (roles.bears[sites.vowel] != 0) & (odds > 0)
        own = sites.only(free)
        chooser = _Chooser(roles.bears[own.vowel], text.weights[own.word], odds[free], price)
        choice, weights = _choice(chooser, text, own, pure, memory, system)
        if weights or choice.stems:
            choices, parameters = [*choices, choice], parameters + int(weights)
            chances = choice.applied(text, sites, chances)
    return choices, parameters, np.log2(chances[chosen] / before[chosen])
