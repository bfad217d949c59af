"""The two models in scikit-learn's manner. A sample is a word: a string, a list of segments,
or a row of a data frame.
"""

import warnings
from typing import Any, Self

import numpy as np
from sklearn.base import BaseEstimator, DensityMixin
from sklearn.exceptions import ConvergenceWarning
from sklearn.utils.validation import check_is_fitted

from induce import library, pipeline
from induce.config import Config
from induce.errors import UsageError
from induce.models import hmm
from induce.models.arrays import Floats
from induce.models.text import Text
from induce.models.tiers import Tier
from induce.scoring import Scorer

Samples = library.Source


class _WordModel(DensityMixin, BaseEstimator):
    def score(self, X: Samples, y: None = None) -> float:
        """The mean log₂ probability of a word. Words with unseen symbols are left out."""
        scores = self.score_samples(X)
        known = np.isfinite(scores)
        if not known.all():
            left_out = f"{np.count_nonzero(~known)} of {len(known)} words"
            warnings.warn(f"{left_out} cannot be scored, and are left out", stacklevel=2)
        return float(scores[known].mean()) if known.any() else -np.inf


class HiddenMarkovModel(_WordModel):
    """The two-state HMM of a language's `segments`, or of its `vowels` alone.

    Learns `vowels_`, `consonants_`, and over `symbols_`: `startprob_`, `transmat_`,
    `emissionprob_` and `log_ratios_`; also `n_iter_` and `converged_`.
    """

    def __init__(
        self,
        tier: str = "segments",
        restarts: int = 4,
        max_iterations: int = 300,
        tolerance: float = 1e-6,
        random_state: int = 0,
    ) -> None:
        self.tier = tier
        self.restarts = restarts
        self.max_iterations = max_iterations
        self.tolerance = tolerance
        self.random_state = random_state

    def fit(self, X: library.Source, y: None = None) -> Self:
        """Train by Baum–Welch, as `induce.run` does."""
        if self.tier not in ("segments", "vowels"):
            raise UsageError(f"tier: {self.tier!r} is not one of segments, vowels")
        settings = {key: getattr(self, key) for key in ("restarts", "max_iterations", "tolerance")}
        config = Config().updated({"seed": self.random_state, "hmm": settings})
        corpus = library.as_corpus(X, config)
        split, tier, fits = pipeline.train_hmms(corpus, config)[1:]
        fit = split.fit if self.tier == "segments" else fits[0]
        if not fit.converged:
            warnings.warn("Baum–Welch ran out of iterations", ConvergenceWarning, stacklevel=2)
        self._segmenter, self._inventory, self._model = corpus.segmenter, corpus.symbols, fit.model
        self._members = np.arange(len(corpus.symbols)) if self.tier == "segments" else tier.members
        self.symbols_ = [corpus.symbols[code] for code in self._members]
        self.vowels_ = [corpus.symbols[code] for code in tier.members]
        self.consonants_ = [symbol for symbol in corpus.symbols if symbol not in self.vowels_]
        self.startprob_, self.transmat_ = fit.model.start, fit.model.transition
        self.emissionprob_, self.log_ratios_ = fit.model.emission, fit.model.log_ratios
        self.n_iter_, self.converged_ = fit.iterations, fit.converged
        return self

    def score_samples(self, X: Samples) -> Floats:
        """The log₂ probability of each word's tier given its length; −inf for unseen symbols."""
        check_is_fitted(self)
        forms = library.as_forms(X)
        codes, offsets, problems = self._segmenter.encode(forms, self._inventory)
        text = Text.of(codes, offsets, np.ones(len(forms)), len(self._inventory))
        scores = -hmm.sequence_bits(self._model, *Tier.of(text, self._members).text.sequences())
        scores[list(problems)] = -np.inf
        return scores


class BoltzmannModel(_WordModel):
    """The bigram with a vowel tier: `fitted`, or the paper's `boltzmann`.

    `config` is as for `induce.run`. Learns `vowels_`, `verdict_`, `systems_`, `z_` and the whole
    `result_`.
    """

    def __init__(self, model: str = "fitted", config: library.Settings = None) -> None:
        self.model = model
        self.config = config

    def fit(self, X: library.Source, y: None = None) -> Self:
        """Run the whole analysis."""
        result = library.run(X, self.config)
        self._scorer = Scorer(result, self.model)
        self.result_, self.z_ = result, self._scorer.grammar.partition.z
        self.vowels_, self.verdict_, self.systems_ = result.vowels, result.verdict, result.systems
        return self

    def score_samples(self, X: Samples) -> Floats:
        """The log₂ probability of each word; −inf for one with an unseen symbol."""
        check_is_fitted(self)
        forms = library.as_forms(X, library.as_config(self.config).reading.column)
        bits: Any = self._scorer.score(forms)["bits"]
        return -np.nan_to_num(np.array(bits, np.float64), nan=np.inf, posinf=np.inf)
