"""A grammar of whole words: a Boltzmann model, and the terms that leave its Z as it is."""

import math
from dataclasses import dataclass

import numpy as np

from induce.grammar.fitted.distance import Distance
from induce.grammar.fitted.endings import Endings
from induce.grammar.fitted.suffixes import Suffixes
from induce.models.arrays import Flags, Floats, Ints
from induce.models.boltzmann import Grammar, Walk
from induce.models.partition import Partition
from induce.models.text import Text

WORDS_AT_ONCE = 16_384  # few enough that their arrays stay in the processor's cache


@dataclass(frozen=True)
class WordGrammar:
    """The papers' `boltzmann` has only a base."""

    base: Grammar
    distance: Distance | None = None
    suffixes: Suffixes | None = None

    @property
    def partition(self) -> Partition:
        return self.base.partition

    def bits_before_suffixes(self, walk: Walk) -> Floats:
        bits = self.base.word_scores(walk) + math.log2(self.partition.z)
        if self.distance:
            bits -= np.bincount(walk.text.word, self.distance.bonuses(walk), len(bits))
        return bits

    def chances(self, text: Text, bits: Floats, sites: Endings, forms: Flags) -> Floats:
        """How likely each form of a site is beside the word itself, whose `bits` are given."""
        chances = np.eye(forms.shape[1])[sites.vowel]
        site, vowel = np.divmod(np.flatnonzero(forms > chances), forms.shape[1])
        rivals = text.take(sites.word[site])
        from_end = (text.starts[sites.word + 1] - sites.position)[site]
        rivals.stream[rivals.starts[1:] - from_end] = self.base.bridges.on[vowel]
        saved = bits[sites.word[site]] - self.bits_before_suffixes(self.base.walk(rivals))
        chances[site, vowel] = np.exp2(saved)
        return chances

    def suffix_bonuses(self, walk: Walk, bits: Floats) -> tuple[Ints, Floats]:
        """The position of each suffix's vowel, and the bits that come off its word's `bits`."""
        if not self.suffixes:
            return np.empty(0, np.intp), np.empty(0)
        sites, forms = self.suffixes.sites(Endings.of(walk))
        chances = self.chances(walk.text, bits, sites, forms)
        return sites.position, self.suffixes.bonuses(walk.text, sites, chances)

    def word_bits(self, text: Text) -> Floats:
        """Each word's plog."""
        bits = np.empty(len(text.weights))
        for first in range(0, len(bits), WORDS_AT_ONCE):
            walk = self.base.walk(text.words(first, first + WORDS_AT_ONCE))
            own = self.bits_before_suffixes(walk)
            positions, bonuses = self.suffix_bonuses(walk, own)
            own[walk.text.word[positions]] -= bonuses
            bits[first : first + WORDS_AT_ONCE] = own
        return bits
