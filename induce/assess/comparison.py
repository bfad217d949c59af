"""The models ranked by total cost, and compared again on held-out words (sections 3.7, 4.4)."""

from contextlib import suppress
from dataclasses import dataclass
from itertools import compress
from typing import NamedTuple

import numpy as np

from induce.config import Config, HeldOut
from induce.grammar.fitted.distance import Offer
from induce.grammar.fitted.memory import Memory
from induce.grammar.fitted.model import WordGrammar
from induce.grammar.fitted.training import Learned, train
from induce.grammar.pattern import Pattern
from induce.learn.restrictions import SAMPLE
from induce.models.arrays import Floats, Ints, sums
from induce.models.family import Family, Model, Trained
from induce.models.mdl import Code, Cost, Part
from induce.models.partition import DivergenceError
from induce.models.text import Folds, Text
from induce.models.tiers import Tier

EVERYTHING, TRAINING = slice(None), slice(1)


class Plan(NamedTuple):
    """What the default grammar is built from. It comes from all the words, held out or not."""

    memory: Memory
    offers: list[Offer]


@dataclass(frozen=True)
class Compared:
    """One model. What could not be trained, because Z diverges, is None."""

    cost: Cost
    trained: Trained | None
    held_out_bits: Floats | None


@dataclass(frozen=True)
class Comparison:
    models: dict[str, Compared]
    grammars: dict[str, WordGrammar]  # for new words, so none gives a word zero probability
    fitted: Learned
    word_bits: Floats  # under `fitted`
    training_words: int
    test_words: int


def _folds(words: int, settings: HeldOut, rng: np.random.Generator) -> Folds:
    """Fold 0 is for training, and the others are the test batches."""
    rank = rng.permutation(words) - round(words * settings.train_share)
    return Folds(
        np.where(rank < 0, 0, 1 + rank % settings.batches).astype(np.int32), settings.batches + 1
    )


def _models(family: Family, patterns: tuple[Pattern, ...], given: Ints | None) -> dict[str, Model]:
    text, vowels = family.text, family.vowels
    models = {
        "unigram": family.unigram(),
        "bigram": family.bigram(),
        "trigram": family.trigram(),
        "autosegmental": family.autosegmental(),
        "vc-combo": family.vc_combo(),
        "boltzmann": family.boltzmann(vowels),
        "boltzmann-boundary": family.boltzmann(vowels, edges=True),
    }
    if patterns:
        sides = patterns[0].class_of
        tier = Tier.of(text, np.array(patterns[0].tier)[sides != 0])
        models["boltzmann-no-neutral"] = family.boltzmann(tier)
        models["boltzmann-2-class"] = family.boltzmann(tier, (1 - sides[sides != 0]) // 2)
    if given is not None:
        models["boltzmann-given-vowels"] = family.boltzmann(Tier.of(text, given))
    return models


def _train(model: Model, folds: slice, smoothing: float) -> Trained | None:
    with suppress(DivergenceError):
        return model.train(folds, smoothing)
    return None


def _fitted(
    family: Family, plan: Plan, code: Code, *, hold_out: bool
) -> tuple[Compared, Learned, Floats]:
    """The default grammar, its training, and the bits of each word under it."""
    text, folds, memory = family.text, family.folds, plan.memory
    arcs, states = family.arcs(family.vowels, memory.automaton), len(memory.syllables)

    def trained(chosen: slice, sample: Text, offers: list[Offer]) -> Learned:
        counts = family.bigrams[chosen].sum(axis=0), arcs[chosen].sum(axis=0)
        return train(memory, family.vowels.members, offers, counts, sample, code.each(states))

    full = trained(EVERYTHING, text.words(0, SAMPLE), plan.offers)
    bits = np.append(
        full.sample_bits, full.grammar.word_bits(text.words(SAMPLE, len(text.weights)))
    )
    fold_bits, held_out = sums(folds.of_word, bits * text.weights), None
    if hold_out:
        sample = text.take(np.flatnonzero(folds.of_word == 0)[:SAMPLE])
        grammar = trained(TRAINING, sample, list(compress(plan.offers, full.joined))).grammar
        held_out = np.zeros(folds.size - 1)
        for first in range(0, len(bits), SAMPLE):
            words = first + np.flatnonzero(folds.of_word[first : first + SAMPLE])
            costs = grammar.word_bits(text.take(words)) * text.weights[words]
            held_out += sums(folds.of_word[words] - 1, costs, len(held_out))
    parts = family.bigram_part, Part(states, full.parameters)
    cost = Cost.of(code, parts, float(fold_bits.sum()), full.naming_bits)
    return (
        Compared(cost, Trained(fold_bits, full.grammar.base, full.converged), held_out),
        full,
        bits,
    )


def compare(
    text: Text,
    vowels: Tier,
    patterns: tuple[Pattern, ...],
    plan: Plan,
    given_vowels: Ints | None,
    code: Code,
    config: Config,
) -> Comparison:
    """Train each model on all the words, and again on the training share alone."""
    smoothing = config.held_out.smoothing
    folds = _folds(len(text.weights), config.held_out, np.random.default_rng(config.seed))
    sizes, family = np.bincount(folds.of_word, minlength=folds.size), Family(text, vowels, folds)
    models, compared = _models(family, patterns, given_vowels), {}
    for name, model in models.items():
        full = _train(model, EVERYTHING, 0.0)
        held = _train(model, TRAINING, smoothing) if sizes.all() else None
        cost = Cost.of(code, model.parts, float(full.fold_bits.sum()) if full else np.inf)
        compared[name] = Compared(cost, full, held.fold_bits[1:] if held else None)
    compared["fitted"], fitted, word_bits = _fitted(family, plan, code, hold_out=bool(sizes.all()))
    grammars = {"fitted": fitted.grammar}
    if (paper := _train(models["boltzmann"], EVERYTHING, smoothing)) and paper.grammar:
        grammars["boltzmann"] = WordGrammar(paper.grammar)
    return Comparison(
        models=dict(sorted(compared.items(), key=lambda item: item[1].cost.total_bits)),
        grammars=grammars,
        fitted=fitted,
        word_bits=word_bits,
        training_words=int(sizes[0]),
        test_words=int(sizes[1:].sum()),
    )
