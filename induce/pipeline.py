"""The stages of an analysis, in order."""

from dataclasses import replace

import numpy as np

from induce.assess import models, tables, words
from induce.config import Config
from induce.corpus import Corpus
from induce.corpus.limits import MAX_VOWELS
from induce.discovery import rivals
from induce.discovery.harmony import vowel_hmms
from induce.discovery.ledger import Ledger
from induce.discovery.profile import profile
from induce.discovery.search import enter_neighbours
from induce.discovery.systems import find_systems
from induce.errors import InputError
from induce.grammar.pattern import Pattern
from induce.learn import variants
from induce.learn.vowels import Split, find_vowels
from induce.models import hmm
from induce.models.agreement import Pairs
from induce.models.mdl import Code
from induce.models.text import Text
from induce.models.threads import one_thread
from induce.models.tiers import Tier
from induce.record import systems
from induce.record.finding import Discovery, finding
from induce.result import Finding, Record
from induce.result.migrations import MIGRATIONS
from induce.result.plain import Json


def discover(corpus: Corpus, config: Config) -> Finding:
    """The stages up to the classes and the verdict."""
    with one_thread():
        return Finding(finding(_discover(corpus, config), config))


def analyse(corpus: Corpus, config: Config) -> Record:
    """Every stage."""
    with one_thread():
        found = _discover(corpus, config)
        data = finding(found, config) | _rank(found, config) | _model(found, config)
    kept = {key: data[key] for key in ("restrictions",) if key in data}
    MIGRATIONS[1](data)
    return Record(data | kept)


def train_hmms(corpus: Corpus, config: Config) -> tuple[Text, Split, Tier, list[hmm.Fit]]:
    """Consonants and vowels, then the vowel tier's HMMs.

    Classes are found on word types, since a word's repeats are no new evidence of a pattern.
    """
    symbols, rng = corpus.symbols, np.random.default_rng(config.seed)
    if len(symbols) < 2:
        raise InputError(f"{corpus.audit.file}: its words have only one symbol, {symbols[0]}")
    given = rivals.Given.of(config.given, corpus)
    text = Text.of(corpus.codes, corpus.offsets, np.ones(len(corpus)), len(symbols))
    split = find_vowels(text, variants.offered(symbols), config.hmm, rng)
    adopted = given.vowels if config.given.adopt_vowels else None
    tier = Tier.of(text, np.flatnonzero(split.is_vowel) if adopted is None else adopted)
    if len(tier.members) > MAX_VOWELS:
        raise InputError(
            f"{corpus.audit.file}: {len(tier.members)} of its symbols pattern as vowels, and the "
            f"limit is {MAX_VOWELS}; --fold-tone, --fold-length or --map can merge some"
        )
    return text, split, tier, vowel_hmms(tier, config.hmm, rng)


def _discover(corpus: Corpus, config: Config) -> Discovery:
    """The harmony systems, each with its roles and transparency."""
    corpus = corpus.select(config.words, config.seed)
    text, split, tier, hmms = train_hmms(corpus, config)
    pairs = Pairs.of(text, tier, np.random.default_rng(config.seed))
    ledger = Ledger(text, tier, Code(config.mdl.code, config.mdl.parameter_bits, text.size))
    profiles = [
        profile(system, ledger, corpus.symbols) for system in find_systems(pairs, ledger, hmms)
    ]
    return Discovery(corpus, split, config.given.adopt_vowels, hmms[0], pairs, ledger, profiles)


def _rank(found: Discovery, config: Config) -> Json:
    """Clusterings of the vowels by total cost: alone, and beside the first system."""
    given, symbols = rivals.Given.of(config.given, found.corpus), found.corpus.symbols
    for each in found.profiles:
        enter_neighbours(each.system.found, found.ledger)
    entries = rivals.ranking(found.ledger, found.pairs, given, config.seed)
    best = tuple(each.system.clustering for each in found.profiles)
    single = [entry for entry in entries if len(entry.systems) < 2]
    double = [entry for entry in entries if len(entry.systems) == len(best) == 2]
    return {
        "clusterings": systems.ranking(single, symbols, best[:1]),
        "two_system_clusterings": systems.ranking(double, symbols, best),
    }


def _model(found: Discovery, config: Config) -> Json:
    """The papers' models and tables, on the words with their weights."""
    corpus, code, reported = found.corpus, found.ledger.code, found.reported
    text, tier = found.ledger.text.weighted(corpus.weights), found.ledger.tier
    tier = replace(tier, text=tier.text.weighted(corpus.weights))
    classes = tuple(each.system.clustering for each in reported)
    given, members = rivals.Given.of(config.given, corpus), tuple(tier.members.tolist())
    patterns = tuple(
        Pattern(
            members, tuple(c.trigger_sides.tolist()), tuple(c.target_sides.tolist()), c.off_tier
        )
        for c in classes
    )
    fields, bits, paper = models.model_words(
        corpus, text, tier, patterns, given.vowels, code, config
    )
    return fields | {
        "words": words.notable(corpus, tier, bits, classes),
        "tables": {
            **tables.of_text(text, tier, corpus.symbols),
            "class_pairs": tables.of_classes(tier, reported),
            "tier_parameters": tables.tier_parameters(paper, tier, found.vowels, code),
        },
    }
