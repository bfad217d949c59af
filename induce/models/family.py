"""The models that the papers compare, each ready to be trained on any folds of one text."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from induce.models import ngrams
from induce.models.arrays import Floats, Ints, weighted
from induce.models.boltzmann import Grammar
from induce.models.information import conditional, merged, mutual_information, plogs
from induce.models.mdl import Part
from induce.models.partition import Bridges
from induce.models.text import Folds, Text
from induce.models.tiers import Automaton, Tier


class Trained(NamedTuple):
    """What each fold costs, trained on or not."""

    fold_bits: Floats
    grammar: Grammar | None = None
    converged: bool = True


class Model(NamedTuple):
    """`train(folds, smoothing)` raises `DivergenceError` if the model has no Z."""

    parts: tuple[Part, ...]
    train: Callable[[slice, float], Trained]


def _bits(counts: Floats, costs: Floats) -> Floats:
    return weighted(counts, costs).reshape(len(counts), -1).sum(axis=1)


@dataclass(frozen=True)
class Family:
    """The models of one text. They share its counts, which are kept by fold."""

    text: Text
    vowels: Tier
    folds: Folds

    @cached_property
    def bigrams(self) -> Floats:
        return self.text.count_folds(self.text.bigram_keys, (self.text.size,) * 2, self.folds)

    @property
    def bigram_part(self) -> Part:
        return Part(self.text.size, self.text.size**2)

    def arcs(self, tier: Tier, automaton: Automaton) -> Floats:
        return tier.text.count_folds(tier.arcs(automaton.walk(tier)), automaton.shape, self.folds)

    @staticmethod
    def _table(counts: Floats, part: Part) -> Model:
        def train(folds: slice, smoothing: float) -> Trained:
            return Trained(_bits(counts, plogs(counts[folds].sum(axis=0), smoothing)))

        return Model((part,), train)

    def _sparse(self, events: ngrams.Events, contexts: int) -> Model:
        counts = events.counts

        def train(folds: slice, smoothing: float) -> Trained:
            return Trained(_bits(counts, events.plogs(counts[folds].sum(axis=0), smoothing)))

        return Model((Part(contexts, contexts * self.text.size),), train)

    def unigram(self) -> Model:
        return self._table(self.bigrams.sum(axis=1), Part(1, self.text.size))

    def bigram(self) -> Model:
        return self._table(self.bigrams, self.bigram_part)

    def trigram(self) -> Model:
        return self._sparse(ngrams.trigram(self.text, self.folds), self.text.size**2)

    def vc_combo(self) -> Model:
        vowels = len(self.vowels.members)
        contexts = (self.text.boundary - vowels) * (vowels + 1) + vowels + 1
        return self._sparse(ngrams.vc_combo(self.text, self.vowels, self.folds), contexts)

    def autosegmental(self) -> Model:
        """A bigram of the timing tier times a bigram of the vowels (equation 11)."""
        size = len(self.vowels.members)
        timing = merged(self.bigrams, self.vowels.timing_codes(self.text.size))
        pairs = self.arcs(self.vowels, Automaton.of_pairs(size)).sum(axis=2)[..., :-1]

        def train(folds: slice, smoothing: float) -> Trained:
            costs = plogs(pairs[folds].sum(axis=0), smoothing)
            costs[0] = plogs(pairs[folds].sum(axis=(0, 1)), smoothing)  # a word's first vowel
            skeleton = _bits(timing, plogs(timing[folds].sum(axis=0), smoothing))
            return Trained(skeleton + _bits(pairs, costs))

        slots = timing.shape[-1]
        return Model((Part(slots, slots**2), Part(size + 1, size**2 + size)), train)

    def boltzmann(self, tier: Tier, cluster: Ints | None = None, *, edges: bool = False) -> Model:
        """The bigram, less the MI of distal pairs on a tier (equation 15).

        With `cluster`, MI is between clusters. With `edges`, the boundary is on the tier (Baker).
        """
        size = len(tier.members)
        cluster = np.arange(size + edges) if cluster is None else cluster
        automaton = Automaton.of_pairs(size)
        arcs = self.arcs(tier, automaton)
        rows = np.argsort(automaton.last)[: len(cluster)]
        pairs = merged(arcs[:, :, 1][:, rows, : len(cluster)], cluster)

        def train(folds: slice, smoothing: float) -> Trained:
            information = mutual_information(pairs[folds].sum(axis=0), smoothing)
            bonus = np.zeros(automaton.shape)
            bonus[rows, 1, : len(cluster)] = information[np.ix_(cluster, cluster)]
            bigram = conditional(self.bigrams[folds].sum(axis=0), smoothing)
            grammar = Grammar(Bridges(bigram, tier.members), automaton, bonus)
            return Trained(grammar.data_bits(self.bigrams, arcs), grammar)

        clusters = pairs.shape[-1]
        return Model((self.bigram_part, Part(clusters + 1, clusters**2)), train)
