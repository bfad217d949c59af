"""The two-state HMM of the vowel tier, whose optima propose harmony classes (section 3.3)."""

import numpy as np

from induce import config
from induce.models import hmm
from induce.models.tiers import Tier

STICKY = 0.85  # the chance of staying in a state, at the start of training
# Words stand in a random order. Restarts compete on a few, and the best is trained on more.
RESTART_WORDS = 4000
MOST_WORDS = 100_000


def _strings(tier: Tier, words: int) -> hmm.Trie:
    text = tier.text.words(0, words)
    return hmm.trie(*text.sequences(), text.weights)


def vowel_hmms(tier: Tier, settings: config.Hmm, rng: np.random.Generator) -> list[hmm.Fit]:
    """Fits to the words' strings of vowels. The first is the one to report."""
    vowels = tier.text.boundary
    pairs = tier.pair_counts.sum(axis=1)
    frequency = pairs[:-1].sum(axis=1)
    leans = [hmm.spectral_lean(pairs[:-1, :-1], alternating=False)]
    leans += [rng.uniform(0.1, 0.9, vowels) for _ in range(settings.restarts - 1)]
    limits = settings.max_iterations, settings.tolerance
    sample = _strings(tier, RESTART_WORDS)
    # With an even start, a state cannot come to mean "early in the word".
    fits = [
        hmm.train(hmm.leaning(frequency, lean, STICKY), sample, *limits, fixed_start=index % 2 == 1)
        for index, lean in enumerate(leans)
    ]
    # The paper's definition of harmony: each state is likelier to stay than to leave.
    best = min(fits, key=lambda fit: (fit.model.transition.diagonal().min() < 0.5, fit.data_bits))
    # A little of every vowel in both states lets those that the sample lacks find their place.
    emission = best.model.emission + 1e-3 * frequency / frequency.sum()
    start = hmm.Hmm.of(best.model.start, best.model.transition, emission)
    return [hmm.train(start, _strings(tier, MOST_WORDS), *limits), *fits]
