"""Boltzmann models: a bigram's plogs, less a bonus for each arc of a tier (sections 4.1, 4.2)."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np

from induce.models.arrays import Floats, Ints, log2, weighted
from induce.models.descent import minimise
from induce.models.partition import Bridges, Partition
from induce.models.text import Text
from induce.models.tiers import Automaton, Tier, kinds

# The spread, in bits, of a Gaussian prior on each fitted weight. It is wide enough to leave a
# weight with evidence at its maximum likelihood, and keeps that of an unseen event finite.
PRIOR_BITS = 4.0
# A fit ends when its next step would save less than the largest of these, in bits.
TOLERANCE_BITS, TOLERANCE_A_WORD, TOLERANCE_A_WEIGHT = 0.1, 2e-6, 1e-4


class Walk(NamedTuple):
    """A text, its tier, and the automaton's state before each position of the tier."""

    text: Text
    tier: Tier
    states: Ints


@dataclass(frozen=True)
class Grammar:
    """A model that gives any word its probability, 2^−score / Z (equation 13)."""

    bridges: Bridges
    automaton: Automaton
    bonus: Floats  # bits, indexed [state, distal, symbol]

    @cached_property
    def partition(self) -> Partition:
        """Raises `DivergenceError` if there is no Z."""
        return Partition(self.bridges, self.automaton, self.bonus)

    @cached_property
    def plogs(self) -> Floats:
        return -log2(self.bridges.bigram)

    @cached_property
    def kind(self) -> Ints:
        return kinds(self.bridges.on[:-1], len(self.bridges.bigram))

    def data_bits(self, bigrams: Floats, arcs: Floats) -> Floats:
        """The cost of the words that have these counts, or of each fold in stacks of them."""
        score = weighted(bigrams, self.plogs).sum(axis=(-2, -1))
        score -= weighted(arcs, self.bonus).sum(axis=(-3, -2, -1))
        return score + bigrams[..., -1, :].sum(axis=-1) * math.log2(self.partition.z)

    def walk(self, text: Text) -> Walk:
        tier = Tier.of(text, self.bridges.on[:-1])
        return Walk(text, tier, self.automaton.walk(tier))

    def word_scores(self, walk: Walk) -> Floats:
        """Each word's plogs, less its bonuses."""
        text, tier, states = walk
        bonuses = tier.text.by_word(self.bonus, tier.arcs(states))
        return text.by_word(self.plogs, text.bigram_keys) - bonuses


class Term(NamedTuple):
    """A family of `size` weights. Arc by arc: which of them applies, and times what."""

    size: int
    which: Ints | int
    factor: Any


class Design:
    """The linear map from weights to the bonus of each arc."""

    def __init__(self, shape: tuple[int, ...], terms: Sequence[Term]) -> None:
        self.shape, self.size = shape, 0
        cells, indices, factors = [], [], []
        zero = np.zeros(shape, np.intp)
        for term in terms:
            factor = (term.factor + zero).ravel()
            cells.append(np.flatnonzero(factor))
            indices.append((term.which + zero).ravel()[cells[-1]] + self.size)
            factors.append(factor[cells[-1]])
            self.size += term.size
        self.cells, self.index = np.concatenate(cells), np.concatenate(indices)
        self.factor = np.concatenate(factors).astype(np.float64)

    @property
    def parameters(self) -> int:
        """The number of weights that apply to some arc."""
        return int(np.count_nonzero(np.bincount(self.index)))

    def bonus(self, weights: Floats) -> Floats:
        flat = np.bincount(self.cells, weights[self.index] * self.factor, math.prod(self.shape))
        return flat.astype(np.float64, copy=False).reshape(self.shape)

    def totals(self, arcs: Floats, power: int = 1) -> Floats:
        """For each weight, the sum over arcs of count times factor."""
        factor = self.factor if power == 1 else self.factor**power
        totals = np.bincount(self.index, arcs.take(self.cells) * factor, self.size)
        return totals.astype(np.float64, copy=False)


class Fitted(NamedTuple):
    grammar: Grammar
    weights: Floats
    converged: bool


class Likelihood:
    """The cost in bits of a corpus and its exact gradient, as a function of the weights.

    With `bigrams`, the weights end in a correction to the log of each of the bigram's own.
    """

    def __init__(
        self,
        bridges: Bridges,
        automaton: Automaton,
        design: Design,
        arcs: Floats,
        bigrams: Floats | None = None,
    ) -> None:
        self.bridges, self.automaton, self.design = bridges, automaton, design
        self.joint = bigrams is not None
        self.words = float(arcs[0].sum())
        extra = np.empty(0) if bigrams is None else bigrams.ravel()
        self.observed = np.append(design.totals(arcs), extra)
        self.curvature = math.log(2) * np.append(design.totals(arcs, 2), extra)
        self.stiffness = 1 / (PRIOR_BITS**2 * math.log(2))

    def grammar(self, weights: Floats) -> Grammar:
        bridges = self.bridges
        if self.joint:
            corrections = weights[self.design.size :].reshape(bridges.bigram.shape)
            bridges = Bridges(bridges.bigram * np.exp2(corrections), bridges.on[:-1])
        return Grammar(bridges, self.automaton, self.design.bonus(weights))

    def __call__(self, weights: Floats) -> tuple[float, Floats]:
        partition = self.grammar(weights).partition
        expected = self.design.totals(partition.expected_arcs())
        if self.joint:
            expected = np.append(expected, partition.expected_bigrams())
        pull = self.stiffness * weights
        cost = self.words * math.log2(partition.z) + weights @ (pull / 2 - self.observed)
        return float(cost), self.words * expected - self.observed + pull

    def inverse_hessian(self, weights: Floats) -> Floats:
        """By differences of the gradient."""
        gradient, nudges = self(weights)[1], 1e-5 * np.eye(len(weights))
        hessian = np.array([gradient - self(weights - nudge)[1] for nudge in nudges]) / 1e-5
        return np.linalg.inv((hessian + hessian.T) / 2 + np.eye(len(weights)))

    def maximise(self, start: Floats | None = None, known: Floats | None = None) -> Fitted:
        """Fit the weights. `start` may give the first few, and `known` their inverse Hessian."""
        point = np.zeros(len(self.observed))
        if start is not None:
            point[: len(start)] = start
        scale = 1 / (self.curvature + 1)

        def guess(gradient: Floats) -> Floats:
            step = scale * gradient
            if known is not None:
                step[: len(known)] = known @ gradient[: len(known)]
            return step

        tolerance = max(
            TOLERANCE_BITS, TOLERANCE_A_WORD * self.words, TOLERANCE_A_WEIGHT * len(point)
        )
        with np.errstate(over="ignore", invalid="ignore"):
            best = minimise(self, point, guess, tolerance)
        return Fitted(self.grammar(best.point), best.point, best.converged)
