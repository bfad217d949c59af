"""Consonants and vowels: a two-state HMM, then a second look at each letter's neighbours."""

import math
from dataclasses import dataclass, replace

import numpy as np

from induce import config
from induce.learn.neighbours import Neighbours, reconsider
from induce.models import hmm
from induce.models.arrays import Flags, Floats, Ints, ratio
from induce.models.information import conditional, entropy
from induce.models.ngrams import distinct_trigrams
from induce.models.text import Text

ALTERNATING = 0.2  # the chance of staying in a state, at the start of training
# Words stand in a random order, so the first few are a fair sample, and more would add only time.
MOST_WORDS = 10_000
MOST_WINDOWS = 5000
TRIAL_ITERATIONS = 12  # restarts compete for this long, and only the best is trained to the end

# In the order of `signs`, rounded from what `benchmarks/vowels.py --refit` gives.
SIGN_WEIGHTS = (3.5, 4.4, 1.2)
# No letter counts as beginning more of the words than this: the top of a sorted list is all a.
MOST_INITIAL = 0.1
FEW_INITIAL = 0.05  # added to each class's share of the beginnings, so that none is nil


@dataclass(frozen=True)
class Split:
    """Which symbols are vowels, and the HMM that proposed it, with the vowels' state first."""

    is_vowel: Flags
    proposed: Flags
    fit: hmm.Fit
    alternation: float  # 1 if no three consonants or vowels stand in a row, and 0 at chance
    certainty: float  # that the vowels are this class and not the other, from 0 to 1


def find_vowels(text: Text, base_of: Ints, settings: config.Hmm, rng: np.random.Generator) -> Split:
    """Split the symbols of a text. Those with the same `base_of` may be variants of one letter."""
    bigrams, sample = text.bigram_counts, text.words(0, MOST_WORDS)
    trigrams = distinct_trigrams(sample)
    neighbours = Neighbours(bigrams, trigrams, base_of)
    fit, proposed = _propose(bigrams, trigrams, settings, rng)
    # The second look depends on which state is the vowels', so each state is given its turn.
    readings = [reconsider(state, neighbours) for state in (proposed, ~proposed)]
    odds = [np.dot(SIGN_WEIGHTS, signs(each, bigrams, trigrams, base_of)) for each in readings]
    if odds[1] > odds[0]:
        fit, proposed = fit.swapped(), ~proposed
    is_vowel = readings[np.argmax(odds)]
    # If the readings are opposed and the signs favour each in its turn, neither is sure.
    opposed = np.mean(readings[0] != readings[1]) > 0.5
    certainty = (1 + math.tanh((max(odds) - opposed * max(min(odds), 0)) / 2)) / 2
    return Split(is_vowel, proposed, fit, alternation(is_vowel, sample), certainty)


def _propose(
    bigrams: Floats, trigrams: Ints, settings: config.Hmm, rng: np.random.Generator
) -> tuple[hmm.Fit, Flags]:
    """The best HMM, and the symbols that its first state emits more often than its second."""
    symbols = len(bigrams) - 1
    windows = _windows(trigrams[:MOST_WINDOWS], symbols)
    frequency = np.bincount(windows.symbol, windows.passing, symbols).astype(np.float64) + 1
    leans = [hmm.spectral_lean(bigrams[:-1, :-1], alternating=True)]
    leans += [rng.uniform(0.1, 0.9, symbols) for _ in range(settings.restarts - 1)]
    starts = [hmm.leaning(frequency, lean, ALTERNATING) for lean in leans]
    brief = min(TRIAL_ITERATIONS, settings.max_iterations)
    trials = [hmm.train(start, windows, brief, settings.tolerance) for start in starts]
    # A model that stays in its state has found two sets of words, such as two scripts.
    fit = min(trials, key=lambda fit: (np.trace(fit.model.transition) > 1, fit.data_bits))
    if not fit.converged:
        rest = hmm.train(fit.model, windows, settings.max_iterations - brief, settings.tolerance)
        fit = replace(rest, iterations=brief + rest.iterations)
    emitted = hmm.expect(fit.model, windows)[0].emission
    share = ratio(emitted[0], emitted.sum(axis=0), 0.5).round(9)
    first = share > 0.5
    if first.all() or not first.any():  # too little data for the states to differ
        first = np.arange(symbols) == share.argmax()
    return fit, first


def _windows(trigrams: Ints, boundary: int) -> hmm.Trie:
    """Each distinct run of three symbols, once, so that no frequent digraph outweighs the rest."""
    inside = trigrams != boundary
    whole = inside.all(axis=1)
    # Two-symbol runs stand in where no word is longer.
    chosen = inside & (whole if whole.any() else inside[:, 1])[:, None]
    lengths = chosen.sum(axis=1)
    offsets = np.append(0, np.cumsum(lengths[lengths > 0]))
    return hmm.trie(trigrams[chosen], offsets, np.ones(len(offsets) - 1))


def alternation(is_vowel: Flags, text: Text) -> float:
    """Of the runs of three consonants that chance would give, the share that is missing, averaged
    with the same share for vowels. Runs of two are too common in Irish spelling to tell anything.
    """
    # A doubled letter is as a rule one long segment.
    classes = np.append(is_vowel, 2).astype(np.int8)[text.stream[text.stream != text.previous]]
    runs = np.bincount(9 * classes[:-2] + 3 * classes[1:-1] + classes[2:], minlength=27)
    inside = runs.reshape(3, 3, 3)[:2, :2, :2]
    tokens = np.bincount(classes, minlength=2)[:2]
    by_chance = inside.sum() * ratio(tokens, tokens.sum()) ** 3
    return float(1 - ratio([inside[0, 0, 0], inside[1, 1, 1]], by_chance).mean())


def signs(is_vowel: Flags, bigrams: Floats, trigrams: Ints, base_of: Ints) -> Floats:
    """By how many bits the consonants outdo the vowels in each sign of being the consonants.

    They are more varied, both in their tokens and in their distinct contexts, and begin more words.
    """
    tokens = bigrams[:-1].sum(axis=1)
    contexts = np.bincount(trigrams[:, 1], minlength=len(bigrams))[:-1]
    initial = np.minimum(conditional(bigrams[-1, :-1]), MOST_INITIAL)

    def of(members: Flags) -> Floats:
        # Accents multiply the vowels, so the variants of a letter count as one.
        by_token, by_context = (
            conditional(np.bincount(base_of, counts * members).astype(np.float64))
            for counts in (tokens, contexts)
        )
        # The entropy of collisions, which the rare letters of loans hardly raise.
        variety = -math.log2(by_token @ by_token)
        return np.array([variety, entropy(by_context), math.log2(initial @ members + FEW_INITIAL)])

    return of(~is_vowel) - of(is_vowel)
