"""Consonants and vowels: a two-state HMM, then a second look at each letter's neighbours."""

import math
from dataclasses import dataclass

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

# In the order of `signs`, from a logistic regression that benchmarks/vowels.py repeats.
SIGN_WEIGHTS = (6.0, 2.2, 0.4, 1.5)
# For the last three signs, the share of words that abbreviations and loans may account for.
NOISE = (0.001, 0.02, 0.05)
# No letter counts as beginning more of the words than this: the top of a sorted list is all a.
MOST_INITIAL = 0.1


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
    neighbours, sample = Neighbours(text.bigram_counts, base_of), text.words(0, MOST_WORDS)
    fit, proposed = _propose(sample, settings, rng)
    # The second look depends on which state is the vowels', so each state is given its turn.
    readings = [reconsider(state, neighbours) for state in (proposed, ~proposed)]
    odds = [_log_odds(reading, sample, base_of) for reading in readings]
    if odds[1] > odds[0]:
        fit, proposed = fit.swapped(), ~proposed
    is_vowel = readings[np.argmax(odds)]
    certainty = (1 + math.tanh(max(odds) / 2)) / 2
    return Split(is_vowel, proposed, fit, alternation(is_vowel, sample), certainty)


def _propose(text: Text, settings: config.Hmm, rng: np.random.Generator) -> tuple[hmm.Fit, Flags]:
    """The best HMM, and the symbols that its first state emits more often than its second."""
    symbols = text.boundary
    windows = _windows(distinct_trigrams(text)[:MOST_WINDOWS], symbols)
    frequency = np.bincount(windows.symbol, windows.passing, symbols).astype(np.float64) + 1
    leans = [hmm.spectral_lean(text.bigram_counts[:-1, :-1], alternating=True)]
    leans += [rng.uniform(0.1, 0.9, symbols) for _ in range(settings.restarts - 1)]
    starts = [hmm.leaning(frequency, lean, ALTERNATING) for lean in leans]
    trials = [hmm.train(start, windows, TRIAL_ITERATIONS, settings.tolerance) for start in starts]
    # A model that stays in its state has found two sets of words, such as two scripts.
    best = min(trials, key=lambda fit: (np.trace(fit.model.transition) > 1, fit.data_bits))
    fit = hmm.train(best.model, windows, settings.max_iterations, settings.tolerance)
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
    by_chance = inside.sum() * conditional(np.bincount(classes, minlength=2)[:2] * 1.0) ** 3
    return float(1 - ratio([inside[0, 0, 0], inside[1, 1, 1]], by_chance).mean())


def _log_odds(is_vowel: Flags, text: Text, base_of: Ints) -> float:
    """The log odds that these symbols are the vowels, against the others being so."""
    return float(np.dot(SIGN_WEIGHTS, signs(is_vowel, text, base_of)))


def signs(is_vowel: Flags, text: Text, base_of: Ints) -> Floats:
    """How much more the consonants show each sign of being so than the vowels do, in bits.

    Consonants are more varied, are missing from more words, cluster more and begin more words.
    """
    bigrams, words = text.bigram_counts, len(text.weights)
    initial = np.minimum(bigrams[-1, :-1] / words, MOST_INITIAL)

    def of(members: Flags) -> Floats:
        variety = entropy(np.bincount(base_of, bigrams[:-1].sum(axis=1) * members))
        lacking = np.sum(np.bincount(text.word, np.append(members, False)[text.stream]) == 0)
        among = bigrams[:-1, :-1][members][:, members]
        shares = (lacking + 1) / words, (among.sum() - among.trace()) / words, initial @ members
        return np.append(variety, np.log2(np.add(shares, NOISE)))

    return of(~is_vowel) - of(is_vowel)
