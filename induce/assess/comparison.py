"""The models ranked by total cost, and compared again on held-out words (sections 3.7, 4.4)."""

from contextlib import suppress
from dataclasses import dataclass

import numpy as np

from induce import config
from induce.models.arrays import Floats, Ints
from induce.models.boltzmann import Grammar
from induce.models.classes import Clustering
from induce.models.family import Family, Model, Trained
from induce.models.mdl import Code, Cost
from induce.models.partition import DivergenceError
from induce.models.text import Folds, Text
from induce.models.tiers import Tier

EVERYTHING, TRAINING = slice(None), slice(1)


@dataclass(frozen=True)
class Compared:
    """One model. What could not be trained, because Z diverges, is None."""

    cost: Cost
    trained: Trained | None
    held_out_bits: Floats | None


@dataclass(frozen=True)
class Comparison:
    models: dict[str, Compared]
    grammars: dict[str, Grammar]  # for scoring new words, so none gives a word zero probability
    training_words: int
    test_words: int


def _folds(words: int, settings: config.HeldOut, rng: np.random.Generator) -> Folds:
    """Fold 0 is for training, and the others are the test batches."""
    rank = rng.permutation(words) - round(words * settings.train_share)
    return Folds(
        np.where(rank < 0, 0, 1 + rank % settings.batches).astype(np.int32), settings.batches + 1
    )


def _models(
    family: Family, systems: tuple[Clustering, ...], given: Ints | None
) -> dict[str, Model]:
    text, vowels = family.text, family.vowels
    models = {
        "unigram": family.unigram(),
        "bigram": family.bigram(),
        "trigram": family.trigram(),
        "autosegmental": family.autosegmental(),
        "vc-combo": family.vc_combo(),
        "boltzmann": family.boltzmann(vowels),
        "boltzmann-boundary": family.boltzmann(vowels, edges=True),
        "fitted": family.fitted(systems),
    }
    if systems:
        sides = systems[0].sides
        tier = Tier.of(text, vowels.members[sides != 0])
        models["boltzmann-no-neutral"] = family.boltzmann(tier)
        models["boltzmann-2-class"] = family.boltzmann(tier, (1 - sides[sides != 0]) // 2)
    if given is not None:
        models["boltzmann-given-vowels"] = family.boltzmann(Tier.of(text, given))
    return models


def _train(model: Model, folds: slice, smoothing: float) -> Trained | None:
    with suppress(DivergenceError):
        return model.train(folds, smoothing)
    return None


def compare(
    text: Text,
    vowels: Tier,
    systems: tuple[Clustering, ...],
    given_vowels: Ints | None,
    code: Code,
    settings: config.HeldOut,
    rng: np.random.Generator,
) -> Comparison:
    """Train each model on all the words, and again on the training share alone."""
    folds = _folds(len(text.weights), settings, rng)
    sizes = np.bincount(folds.of_word, minlength=folds.size)
    models = _models(Family(text, vowels, folds), systems, given_vowels)
    compared = {}
    for name, model in models.items():
        full = _train(model, EVERYTHING, 0.0)
        held = _train(model, TRAINING, settings.smoothing) if sizes.all() else None
        cost = Cost.of(code, model.parts, float(full.fold_bits.sum()) if full else np.inf)
        compared[name] = Compared(cost, full, held.fold_bits[1:] if held else None)
    scorers = {
        "fitted": compared["fitted"].trained,
        "boltzmann": _train(models["boltzmann"], EVERYTHING, settings.smoothing),
    }
    return Comparison(
        models=dict(sorted(compared.items(), key=lambda item: item[1].cost.total_bits)),
        grammars={name: t.grammar for name, t in scorers.items() if t and t.grammar},
        training_words=int(sizes[0]),
        test_words=int(sizes[1:].sum()),
    )
