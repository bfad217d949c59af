"""The ranked models, the held-out comparison, and the grammars that score new words."""

from typing import NamedTuple

import numpy as np

from induce.assess.comparison import Compared, Comparison, Plan, compare
from induce.assess.costs import cost
from induce.assess.restrictions import describe_restrictions
from induce.config import Config
from induce.corpus import Corpus
from induce.corpus.spans import occurrences
from induce.errors import UsageError
from induce.grammar.fitted.distance import MOST_BANS, Offer
from induce.grammar.fitted.memory import Memory
from induce.grammar.fitted.stored import store_grammar
from induce.grammar.pattern import Pattern
from induce.learn.restrictions import MOST, SAMPLE, Block, Spans, find_restrictions
from induce.models.arrays import Floats, Ints
from induce.models.family import Trained
from induce.models.mdl import Code
from induce.models.text import Text
from induce.models.tiers import Tier, kinds
from induce.models.wilcoxon import signed_rank
from induce.result.grammar import GrammarFields, HeldOut, HeldOutModel, RankedModel, Restriction
from induce.result.plain import number, numbers

BASELINE = "bigram"


class Modelled(NamedTuple):
    """All that the models of whole words contribute to a result."""

    fields: GrammarFields  # top-level fields of the result
    word_bits: Floats  # under the default grammar
    paper: Trained | None  # the papers' `boltzmann`


def _demands(text: Text, vowels: Ints, memory: Memory) -> Ints:
    """The class that the first system demands at each position."""
    if not memory.systems:
        return np.zeros(len(text.stream), np.int8)
    tier = Tier.of(text, vowels)
    by_state = memory.traces[0, 0].astype(np.int8)
    return np.repeat(by_state[memory.automaton.walk(tier)], tier.strides())


def _restrictions(
    corpus: Corpus, text: Text, vowels: Ints, memory: Memory
) -> tuple[list[Block], list[Restriction]]:
    kind, sample = kinds(vowels, text.size), text.words(0, SAMPLE)
    spans = Spans.of(sample, kind)
    blocks = find_restrictions(sample, kind, spans, _demands(sample, vowels, memory))
    return blocks, describe_restrictions(corpus, text, kind, spans, blocks)


def _given_plan(text: Text, vowels: Tier, patterns: tuple[Pattern, ...]) -> Plan:
    """Patterns of vowels go on the vowel tier, and any others become bans."""
    kind = kinds(vowels.members, text.size)
    of_vowels = [p for p in patterns if (kind[np.array(p.tier)[p.class_of != 0]] == 1).all()]
    offers = [offer for p in patterns if p not in of_vowels for offer in Offer.of_pattern(p)]
    if len(offers) > (room := MOST_BANS - MOST):
        raise UsageError(f"given.adopt_classes: at most {room // 2} systems can hold consonants")
    counts = occurrences(vowels.text.stream, vowels.text.size)[:-1]
    return Plan(Memory.of(of_vowels, vowels.members, counts), offers)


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
    memory, given = _given_plan(text, vowels, patterns)
    blocks, restrictions = _restrictions(corpus, text, vowels.members, memory)
    plan = Plan(memory, [*given, *(block.offer for block in blocks)])
    compared = compare(text, vowels, patterns, plan, given_vowels, code, config)
    for restriction, joined in zip(restrictions, compared.fitted.joined[len(given) :], strict=True):
        restriction["in_grammar"] = joined
    fields: GrammarFields = {
        "restrictions": restrictions,
        "models": ranked(compared),
        "held_out": held_out(compared),
        "grammars": {n: store_grammar(g, corpus.symbols) for n, g in compared.grammars.items()},
    }
    return Modelled(fields, compared.word_bits, compared.models["boltzmann"].trained)


def _model(name: str, model: Compared, baseline: Compared) -> RankedModel:
    trained = model.trained
    return {
        "name": name,
        **cost(model.cost),
        "cost_ratio": number(100 * model.cost.total_bits / baseline.cost.total_bits, 3),
        "usable": trained is not None,
        "converged": trained is not None and trained.converged,
        "z": number(trained.grammar.partition.z, 6) if trained and trained.grammar else None,
    }


def ranked(comparison: Comparison) -> list[RankedModel]:
    baseline = comparison.models[BASELINE]
    return [_model(name, model, baseline) for name, model in comparison.models.items()]


def held_out(comparison: Comparison) -> HeldOut | None:
    """None if there are too few words to fill the batches."""
    bits = {n: m.held_out_bits for n, m in comparison.models.items() if m.held_out_bits is not None}
    if BASELINE not in bits:
        return None
    names = sorted(bits, key=lambda name: bits[name].sum())
    table: list[HeldOutModel] = []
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
    return {
        "training_words": comparison.training_words,
        "test_words": comparison.test_words,
        "baseline": BASELINE,
        "models": table,
    }
