"""The bigram of the default grammar, fitted to what its vowel tier leaves unexplained."""

import math
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from induce.grammar.fitted.odds import count_weights
from induce.models.arrays import Floats, Ints, log2
from induce.models.boltzmann import Grammar
from induce.models.descent import minimise
from induce.models.information import conditional, merged
from induce.models.partition import Bridges
from induce.models.tiers import Automaton

# The spread of each bigram's Gaussian prior, in bits. Most consonants go with most vowels, and in a
# short list a few recurring stems must not outweigh harmony. Clusters are less free.
ACROSS_KINDS_BITS, WITHIN_KIND_BITS, WIDEST_BITS = 0.06, 3.0, 4.0
SURPRISE_BITS = 8.0  # the spread widens where a count is more surprising than this
# A fit ends when its next step would save less than the larger of these, in bits.
TOLERANCE_BITS, TOLERANCE_A_WORD = 2.0, 1e-3


class Prior(NamedTuple):
    """Its centre is the bigram if a symbol cared only whether a vowel stood beside it."""

    centre: Floats
    spreads: Floats
    estimate: Floats  # a first bigram: the counts' own, drawn towards the centre

    @classmethod
    def of(cls, counts: Floats, vowels: Ints) -> "Prior":
        kind = np.append(np.zeros(len(counts) - 1, np.intp), 2)
        kind[vowels] = 1
        by_kind, of_kind = merged(counts, kind), np.eye(3)[kind]
        # Each table of counts has one more, which is shared out as in a coarser table.
        next_kind = conditional(counts @ of_kind + conditional(by_kind, 0.5)[kind])
        share = counts.sum(axis=0) + 0.5
        share /= (share @ of_kind)[kind]
        centre = next_kind[:, kind] * ((of_kind.T @ counts + share) / (by_kind + 1)[:, kind])[kind]
        shift, surprise = count_weights(counts, centre * counts.sum(axis=1, keepdims=True))
        least = np.where(kind[:, None] + kind == 1, ACROSS_KINDS_BITS, WITHIN_KIND_BITS)
        spreads = np.minimum(least * np.hypot(1, (surprise / SURPRISE_BITS) ** 2), WIDEST_BITS)
        trust = 1 - 1 / (1 + counts.clip(1) * (spreads * math.log(2)) ** 2)
        return cls(centre, spreads, conditional(centre * np.exp2(shift * trust)))


@dataclass(frozen=True)
class Posterior:
    """The cost in bits of a corpus and a bigram, and its exact gradient.

    Its argument is the bigram's logarithm, less that of the prior's centre. The tier is fixed.
    """

    counts: Floats
    prior: Prior
    vowels: Ints
    automaton: Automaton
    bonus: Floats

    def grammar(self, shifts: Floats) -> Grammar:
        bigram = self.prior.centre * np.exp2(shifts).reshape(self.counts.shape)
        return Grammar(Bridges(bigram, self.vowels), self.automaton, self.bonus)

    @property
    def _stiffness(self) -> Floats:
        return 1 / (self.prior.spreads.ravel() ** 2 * math.log(2))

    def __call__(self, shifts: Floats) -> tuple[float, Floats]:
        partition, words = self.grammar(shifts).partition, self.counts[-1].sum()
        pull, counts = self._stiffness * shifts, self.counts.ravel()
        cost = words * math.log2(partition.z) + shifts @ (pull / 2 - counts)
        return float(cost), words * partition.expected_bigrams().ravel() - counts + pull

    def best(self) -> tuple[Grammar, bool]:
        """The grammar of least cost, and whether the search for it converged."""
        scale = 1 / (math.log(2) * self.counts.ravel() + self._stiffness + 1)
        tolerance = max(TOLERANCE_BITS, TOLERANCE_A_WORD * self.counts[-1].sum())
        start = log2(self.prior.estimate / self.prior.centre).ravel()
        with np.errstate(over="ignore", invalid="ignore"):
            found = minimise(self, start, lambda gradient: scale * gradient, tolerance)
        return self.grammar(found.point), found.converged
