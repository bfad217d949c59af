"""Boltzmann models: a bigram's plogs, less a bonus for each arc of a tier (sections 4.1, 4.2)."""

import math
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from induce.models.arrays import Floats, Ints, log2, weighted
from induce.models.partition import Bridges, Partition
from induce.models.text import Text
from induce.models.tiers import Automaton, Tier, kinds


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
