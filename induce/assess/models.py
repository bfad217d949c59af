"""The ranked models, the held-out comparison, and the grammars that score new words."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from induce.assess.comparison import Compared, Comparison, compare
from induce.assess.costs import cost
from induce.config import Config
from induce.corpus import Corpus
from induce.grammar.pattern import Pattern
from induce.models.arrays import Floats, Ints
from induce.models.boltzmann import Grammar
from induce.models.classes import Clustering
from induce.models.family import Trained
from induce.models.mdl import Code
from induce.models.partition import Bridges
from induce.models.text import Text
from induce.models.tiers import Automaton, Tier
from induce.models.wilcoxon import signed_rank
from induce.result.plain import Json, number, numbers

BASELINE = "bigram"
WEIGHT_DIGITS = 6


class Modelled(NamedTuple):
    """All that the models of whole words contribute to a result."""

    fields: Json  # top-level fields of the result
    word_bits: Floats  # under the default grammar
    paper: Trained | None  # the papers' `boltzmann`


def model_words(
    corpus: Corpus,
    text: Text,
    vowels: Tier,
    patterns: tuple[Pattern, ...],
    given_vowels: Ints | None,
    code: Code,
    config: Config,
) -> Modelled:
    """Train and compare the models. `text` and `vowels` carry the words' weights."""
    rng = np.random.default_rng(config.seed)
    systems = tuple(
        Clustering(
            tuple(p.class_of.tolist()), tuple(p.triggers != 0), tuple(p.targets != 0), p.skipped
        )
        for p in patterns
    )
    compared = compare(text, vowels, systems, given_vowels, code, config.held_out, rng)
    fields = {
        "models": ranked(compared),
        "held_out": held_out(compared),
        "grammars": {name: grammar(g, corpus.symbols) for name, g in compared.grammars.items()},
    }
    bits = compared.grammars["fitted"].word_bits(text, vowels)
    return Modelled(fields, bits, compared.models["boltzmann"].trained)


def _model(name: str, model: Compared, baseline: Compared) -> Json:
    trained = model.trained
    return {
        "name": name,
        **cost(model.cost),
        "cost_ratio": number(100 * model.cost.total_bits / baseline.cost.total_bits, 3),
        "usable": trained is not None,
        "converged": trained is not None and trained.converged,
        "z": number(trained.grammar.partition.z, 6) if trained and trained.grammar else None,
    }


def ranked(comparison: Comparison) -> list[Json]:
    baseline = comparison.models[BASELINE]
    return [_model(name, model, baseline) for name, model in comparison.models.items()]


def held_out(comparison: Comparison) -> Json | None:
    """None if there are too few words to fill the batches."""
    bits = {n: m.held_out_bits for n, m in comparison.models.items() if m.held_out_bits is not None}
    if BASELINE not in bits:
        return None
    names = sorted(bits, key=lambda name: bits[name].sum())
    table = []
    for name, runner_up in zip(names, [*names[1:], None], strict=True):
        saved = (bits[BASELINE] - bits[name]).round(6)
        statistic, p_value = signed_rank(saved)
        ahead = None if runner_up is None else (bits[runner_up] - bits[name]).round(6)
        table.append(
            {
                "name": name,
                "batch_bits": numbers(bits[name], 1),
                "total_bits": number(bits[name].sum(), 1),
                "saved_bits": number(saved.sum(), 1),
                "batches_won": int((saved > 0).sum()),
                "statistic": None if name == BASELINE else statistic,
                "p_value": None if name == BASELINE else p_value,
                "p_value_against_next": None if ahead is None else signed_rank(ahead)[1],
            }
        )
    words = {"training_words": comparison.training_words, "test_words": comparison.test_words}
    return {**words, "baseline": BASELINE, "models": table}


def grammar(found: Grammar, symbols: Sequence[str]) -> Json:
    automaton = found.automaton
    return {
        "symbols": list(symbols),
        "tier": found.bridges.on[:-1].tolist(),
        "plogs": found.plogs.round(WEIGHT_DIGITS).tolist(),
        "step": automaton.step.tolist(),
        "last": automaton.last.tolist(),
        "memory": automaton.memory.tolist(),
        "bonus": found.bonus.round(WEIGHT_DIGITS).tolist(),
    }


def read_grammar(data: Json) -> Grammar:
    """The grammar that `grammar` stored."""
    bridges = Bridges(np.exp2(-np.array(data["plogs"])), np.array(data["tier"]))
    automaton = Automaton(*(np.array(data[key], np.int32) for key in ("step", "last", "memory")))
    return Grammar(bridges, automaton, np.array(data["bonus"], np.float64))
