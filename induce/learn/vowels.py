"""Consonants and vowels: a two-state HMM, then a second look at each letter's neighbours."""

import math
from dataclasses import dataclass

import numpy as np

from induce import config
from induce.learn.neighbours import reconsider
from induce.models import hmm
from induce.models.arrays import Flags, Floats, Ints, ratio
from induce.models.information import conditional, entropy, merged
from induce.models.ngrams import distinct_trigrams
from induce.models.text import Text

ALTERNATING = 0.2  # the chance of staying in a state, at the start of training
# Words stand in a random order, so the first few are a fair sample, and more would add only time.
MOST_WORDS = 60_000
MOST_WINDOWS = 15_000


@dataclass(frozen=True)
class Split:
    """Which symbols are vowels, and the HMM that proposed it, with the vowels' state first."""

    is_vowel: Flags
    proposed: Flags
    fit: hmm.Fit
    alternation: float  # P(vowel after a consonant) − P(vowel after a vowel)
    certainty: float = 1.0  # that the vowels are this class and not the other, from 0 to 1


def find_vowels(text: Text, base_of: Ints, settings: config.Hmm, rng: np.random.Generator) -> Split:
    """Split the symbols of a text."""
    symbols, bigrams = text.boundary, text.bigram_counts
    trigrams = distinct_trigrams(text.words(0, MOST_WORDS))
    windows = _windows(trigrams[:MOST_WINDOWS], symbols)
    frequency = np.bincount(windows.symbol, windows.passing, symbols).astype(np.float64) + 1
    leans = [hmm.spectral_lean(bigrams[:-1, :-1], alternating=True)]
    leans += [rng.uniform(0.1, 0.9, symbols) for _ in range(settings.restarts - 1)]
    starts = [hmm.leaning(frequency, lean, ALTERNATING) for lean in leans]
    fits = [hmm.train(s, windows, settings.max_iterations, settings.tolerance) for s in starts]
    # A model that stays in its state has found two sets of words, such as two scripts.
    fit = min(fits, key=lambda fit: (np.trace(fit.model.transition) > 1, fit.data_bits))
    emitted = hmm.expect(fit.model, windows)[0].emission
    share = ratio(emitted[0], emitted.sum(axis=0), 0.5).round(9)
    first = share > 0.5
    if first.all() or not first.any():  # too little data for the states to differ
        first = np.arange(symbols) == share.argmax()
    if _consonantness(bigrams, first) > _consonantness(bigrams, ~first):
        fit, first = fit.swapped(), ~first
    is_vowel = reconsider(first, bigrams, trigrams)
    return Split(is_vowel, first, fit, _alternation(bigrams, is_vowel))


def _windows(trigrams: Ints, boundary: int) -> hmm.Trie:
    """Each distinct run of three symbols, once, so that no frequent digraph outweighs the rest."""
    inside = trigrams != boundary
    whole = inside.all(axis=1)
    # Two-symbol runs stand in where no word is longer.
    chosen = inside & (whole if whole.any() else inside[:, 1])[:, None]
    lengths = chosen.sum(axis=1)
    offsets = np.append(0, np.cumsum(lengths[lengths > 0]))
    return hmm.trie(trigrams[chosen], offsets, np.ones(len(offsets) - 1))


def _alternation(bigrams: Floats, is_vowel: Flags) -> float:
    """A doubled letter is as a rule one long segment, so it does not count."""
    unlike = bigrams[:-1, :-1] * ~np.eye(len(is_vowel), dtype=bool)
    after_consonant, after_vowel = conditional(merged(unlike, is_vowel.astype(np.intp)))[:, 1]
    return float(after_consonant - after_vowel)


def _consonantness(bigrams: Floats, members: Flags) -> float:
    """Consonants begin more words, and are more varied, both there and overall. In bits."""
    initial, overall = bigrams[-1, :-1][members], bigrams[:-1].sum(axis=1)[members]
    return math.log2(initial.sum() + 1) / 2 + entropy(initial) + entropy(overall)
