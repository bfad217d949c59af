"""A grammar of whole words: a Boltzmann model, and the terms that leave its Z as it is."""

import math
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from induce.grammar.fitted.distance import Contexts, Distance, Steps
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

    def word_bits(self, text: Text) -> Floats:
        """Each word's plog."""
        bits = np.empty(len(text.weights))
        for first in range(0, len(bits), WORDS_AT_ONCE):
            parse = Parse(self, self.base.walk(text.words(first, first + WORDS_AT_ONCE)))
            sites, bonuses = parse.suffix_bonuses()
            bits[first : first + WORDS_AT_ONCE] = parse.bits_before_suffixes()
            bits[first + parse.walk.text.word[sites]] -= bonuses
        return bits


@dataclass(frozen=True)
class Parse:
    """A text on its way through a grammar."""

    grammar: WordGrammar
    walk: Walk

    @cached_property
    def _contexts(self) -> Contexts:
        bans = self.grammar.distance.bans if self.grammar.distance else ()
        return Contexts.of(self.walk.text, self.grammar.base.kind, bans)

    def ban_bonuses(self) -> Floats:
        """The bits that come off the cost of each position."""
        if not (distance := self.grammar.distance):
            return np.zeros(len(self.walk.text.stream))
        return np.log2(distance.changes(Steps.of(self.walk, self._contexts), self._contexts))

    def bits_before_suffixes(self) -> Floats:
        base = self.grammar.base
        bits = base.word_scores(self.walk) + math.log2(base.partition.z)
        if self.grammar.distance:
            bits -= np.add.reduceat(self.ban_bonuses(), self.walk.text.starts[:-1])
        return bits

    def chances(self, sites: Endings, forms: Flags) -> Floats:
        """The odds of each site's forms, before the suffixes' own weights. Indexed [site, vowel].

        They differ only from the vowel on, since no ban of such a grammar holds both kinds.
        """
        base, distance, stream = self.grammar.base, self.grammar.distance, self.walk.text.stream
        site, vowel = np.divmod(np.flatnonzero(forms), forms.shape[1])
        position, state = sites.position[site], sites.state[site]
        onset, symbol = stream[position - 1], base.bridges.on[vowel].astype(stream.dtype)
        coda, after = stream[position + 1], base.automaton.step[state, vowel]
        odds = base.bridges.bigram[onset, symbol] * base.bridges.bigram[symbol, coda]
        apart, factors = (base.kind == 0).astype(np.intp), base.partition.factors
        odds *= factors[state, apart[onset], vowel] * factors[after, apart[coda], -1]
        if distance:
            lengths = self.walk.text.starts[sites.word[site] + 1] - 1 - position
            form, firsts = np.repeat(np.arange(len(site)), lengths), np.cumsum(lengths) - lengths
            places = (position - firsts)[form] + np.arange(len(form))
            symbols, states = stream[places], after[form]
            symbols[firsts], states[firsts] = symbol, state
            previous = np.roll(symbols, 1)
            previous[firsts] = onset
            steps = Steps(previous, symbols, states, *(at[places] for at in self._contexts[:2]))
            odds *= np.multiply.reduceat(distance.changes(steps, self._contexts), firsts)
        chances = np.zeros(forms.shape)
        chances[site, vowel] = odds
        return chances

    def suffix_bonuses(self) -> tuple[Ints, Floats]:
        """The position of each suffix's vowel, and the bits that come off it."""
        if not (suffixes := self.grammar.suffixes):
            return np.empty(0, np.intp), np.empty(0)
        sites, forms = suffixes.sites(Endings.of(self.walk))
        return sites.position, suffixes.bonuses(self.walk.text, sites, self.chances(sites, forms))
