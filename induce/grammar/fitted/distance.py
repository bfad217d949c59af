"""Restrictions at a distance, each on a tier of its own.

A restriction moves probability among the consonants, or among the vowels, that could come next, and
keeps their total. So any number of them can join a grammar, and its Z stays exactly as it was.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from induce.grammar.fitted.odds import fit_odds, saved_bits
from induce.grammar.pattern import Pattern
from induce.models import kernels
from induce.models.arrays import Flags, Floats, Ints
from induce.models.boltzmann import Grammar, Walk
from induce.models.text import Text

MOST_BANS = kernels.BANS
SWEEPS = 2
# A ban's weights are bonuses for a symbol of `second`: wherever it stands; after one of `first`;
# if that was in the syllable before; if those are the word's first two syllables, which in most
# languages are the root; and if it repeats a symbol of the syllable before, as in Aymara t'ant'a.
ANYWHERE, AFTER, NEAR, OPENING, REPEAT = TERMS = range(5)


class Ban(NamedTuple):
    """A symbol of `second` is unlikely after one of `first`, unless one of `ends` is between."""

    first: list[int]
    second: list[int]
    ends: list[int]
    weights: tuple[float, ...] = (0.0,) * len(TERMS)


class Offer(NamedTuple):
    """A ban that may join a grammar."""

    ban: Ban
    reach: int  # the weight that must pay first: AFTER, NEAR or OPENING
    naming_bits: float
    must_pay: bool = True

    @classmethod
    def of_pattern(cls, pattern: Pattern) -> list["Offer"]:
        """A ban for the triggers of each class. They are the user's own, and so need not pay."""
        tier = np.array(pattern.tier)
        ends, offers = tier[~np.array(pattern.skipped)].tolist(), []
        for side in (1, -1):
            triggers = tier[pattern.triggers == side].tolist()
            wrong = tier[pattern.targets == (-side if pattern.agrees else side)].tolist()
            ban = Ban(wrong, triggers, ends) if pattern.leftward else Ban(triggers, wrong, ends)
            if triggers and wrong:
                naming = len(triggers) * math.log2(len(tier))
                offers.append(cls(ban, AFTER, naming, must_pay=False))
        return offers


class Contexts(NamedTuple):
    """The sets of bans that are ever in force together in a text."""

    of_position: Ints
    echoes: Ints  # for each position, the symbol that would be a repeat
    near: Flags  # [ban, context]
    far: Flags
    opening: Flags  # by context

    @classmethod
    def of(cls, text: Text, kind: Ints, bans: Sequence[Ban]) -> "Contexts":
        masks = np.zeros((3, text.size), np.int64)
        for bit, ban in enumerate(bans):
            for row, symbols in enumerate((ban.first, ban.second, ban.ends)):
                masks[row, symbols] |= 1 << bit
        by_kind = np.column_stack([np.bitwise_or.reduce(masks[:, kind == k], 1) for k in (0, 1)])
        keys, echoes = np.empty(len(text.stream), np.int64), np.empty_like(text.stream)
        kernels.bans_in_force(text.stream, kind, masks, by_kind, keys, echoes)
        distinct = kernels.renumber(keys, min(len(keys), 2 * 3 ** (len(bans) + 1)))
        bits = np.arange(len(bans))[:, None] + 3
        near, far = ((distinct >> shift & 1) > 0 for shift in (bits, bits + MOST_BANS))
        return cls(keys, echoes, near, far, distinct & 4 > 0)

    def terms(self, number: int, ban: Ban, symbols: int) -> list[tuple[Flags, Flags]]:
        """Where each weight of a ban applies: its contexts, and its cells by [repeat, symbol]."""
        second = np.zeros((2, symbols), bool)
        second[:, ban.second] = True
        near, after = self.near[number], self.near[number] | self.far[number]
        repeats = second & np.array([[False], [True]])
        rows = np.ones_like(near), after, near, near & self.opening
        return [*((own, second) for own in rows), (near, repeats)]


class Steps(NamedTuple):
    """Steps from one symbol to the next, with all that a ban's bonus for them depends on."""

    previous: Ints
    symbol: Ints
    state: Ints  # of the vowel tier
    context: Ints
    echo: Ints

    @classmethod
    def of(cls, walk: Walk, contexts: Contexts) -> "Steps":
        states = np.repeat(walk.states, walk.tier.strides())
        return cls(walk.text.previous, walk.text.stream, states, *contexts[:2])


@dataclass(frozen=True)
class Distance:
    """The bans of a grammar."""

    base: Grammar
    bans: tuple[Ban, ...]

    @cached_property
    def _chances(self) -> tuple[Floats, Floats]:
        """The `onward` and `totals` of `kernels.reweigh`."""
        partition, bridges, kind = self.base.partition, self.base.bridges, self.base.kind
        arcs = partition.factors * partition.finish[self.base.automaton.step][:, None, :]
        onward = np.empty((len(arcs), 2, len(kind)))
        onward[:, :, bridges.on] = arcs
        onward[:, :, bridges.off] = (arcs[:, 1] @ bridges.out.T)[:, None, :]
        totals = np.stack([onward @ (bridges.bigram * (kind == k)).T for k in (0, 1)], axis=-1)
        return onward, np.where(kind[:, None] == 0, totals[:, 1], totals[:, 0])

    def _reweigh(self, steps: Steps, factors: Floats, weights: Floats, expected: Floats) -> Floats:
        kind = self.base.kind
        rivals = sorted({symbol for ban in self.bans for symbol in ban.second})
        rivals.sort(key=kind.__getitem__)
        bounds = np.searchsorted(kind[rivals], [0, 1, 2])
        tables = kind, self.base.bridges.bigram, *self._chances, factors, np.array(rivals), bounds
        change: Floats = kernels.reweigh(tuple(steps), weights, tables, expected)
        return change

    def changes(self, steps: Steps, contexts: Contexts) -> Floats:
        """The factor on each step's probability."""
        symbols = len(self.base.kind)
        bonus = np.zeros((contexts.near.shape[1], 2, symbols))
        for number, ban in enumerate(self.bans):
            terms = contexts.terms(number, ban, symbols)
            for weight, (rows, cells) in zip(ban.weights, terms, strict=True):
                if weight:
                    bonus[rows] += weight * cells
        return self._reweigh(steps, np.exp2(bonus), np.empty(0), np.empty((0, 0, 0)))

    def counts(self, walk: Walk, contexts: Contexts) -> tuple[Floats, Floats]:
        """By [context, repeat, symbol]: the steps, and the banned ones that the base expects."""
        text, steps = walk.text, Steps.of(walk, contexts)
        expected = np.zeros((contexts.near.shape[1], 2, text.size))
        self._reweigh(steps, expected + 1, text.weights.take(text.word), expected)
        cells = (steps.context * 2 + (steps.symbol == steps.echo)) * text.size + steps.symbol
        return text.count(cells.astype(np.int32), expected.shape), expected

    def breaches(self, word: Text) -> dict[int, int]:
        """The place of each symbol that a ban penalises, with that of the one that started it."""
        contexts, found = Contexts.of(word, self.base.kind, self.bans), {}
        for place, (context, symbol) in enumerate(
            zip(contexts.of_position, word.stream, strict=True)
        ):
            for number, ban in enumerate(self.bans):
                cell = int(symbol == contexts.echoes[place]), symbol
                terms = zip(ban.weights, contexts.terms(number, ban, word.size), strict=True)
                if (
                    sum(w * rows[context] * cells[cell] for w, (rows, cells) in [*terms][AFTER:])
                    < -1
                ):
                    kinds = self.base.kind[word.stream[: place + 1]]
                    run = np.flatnonzero(kinds != kinds[-1]).max() + 1
                    found[place] = int(np.flatnonzero(np.isin(word.stream[:run], ban.first))[-1])
        return found


def weigh_bans(base: Grammar, offers: Sequence[Offer], walk: Walk, price: float) -> list[Ban]:
    """Each ban with the weights that pay; all zero if it does not pay for its name as well."""
    bans = tuple(offer.ban for offer in offers)
    contexts = Contexts.of(walk.text, base.kind, bans)
    counts = Distance(base, bans).counts(walk, contexts)
    observed, expected = (table.reshape(len(table), -1) for table in counts)
    visits, weights = observed.sum(axis=1), np.zeros((len(bans), len(TERMS)))

    def fitted(rows: Flags, cells: Flags, price: float) -> float:
        """One more weight, or zero if it would not pay."""
        chance = expected @ cells.ravel()
        rows = rows & (chance > 0) & (chance < visits * (1 - 1e-9))
        yes, odds = observed[rows] @ cells.ravel(), chance[rows] / (visits - chance)[rows]
        choices = np.zeros(len(yes), np.intp), yes, visits[rows] - yes, odds
        [factor] = factors = fit_odds(*choices, 1)
        if saved_bits(*choices, factors)[0] <= price:
            return 0.0
        expected[rows] *= np.outer((1 + odds) / (1 + odds * factor), np.where(cells, factor, 1))
        return math.log2(factor)

    for _ in range(SWEEPS):
        for number, (offer, own) in enumerate(zip(offers, weights, strict=True)):
            terms = contexts.terms(number, offer.ban, walk.text.size)
            first = offer.reach
            entry = price + offer.naming_bits if offer.must_pay else -math.inf
            own[first] += fitted(*terms[first], 0 if own[first] else entry)
            for term in TERMS:
                if own[first] and term != first:
                    own[term] += fitted(*terms[term], 0 if own[term] else price)
            if (
                own[REPEAT] and first != OPENING
            ):  # repeats go their own way, so they must not hold the ban back
                change = fitted(terms[first][0], terms[first][1] & ~terms[REPEAT][1], 0)
                own[[first, REPEAT]] += change, -change
    return [ban._replace(weights=tuple(w)) for ban, w in zip(bans, weights.tolist(), strict=True)]
