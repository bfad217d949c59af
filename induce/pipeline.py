"""The stages of an analysis, in order."""

from dataclasses import replace
from typing import NamedTuple

import numpy as np

from induce.assess import checks, header, ranking, tables, words
from induce.assess.alternations import describe_alternations
from induce.assess.conclusion import Conclusion, conclude, describe_verdict
from induce.assess.domains import Structure, describe_domains
from induce.assess.given import Given, Tested, describe_given, try_given
from induce.assess.harmony import Inquiry
from induce.assess.models import model_words
from induce.assess.morphology import describe_morphology
from induce.assess.stems import Stems
from induce.config import Config
from induce.corpus import Corpus
from induce.corpus.limits import MAX_VOWELS
from induce.errors import InputError
from induce.grammar.pattern import Pattern
from induce.learn import variants
from induce.learn.morphology import Morphology, learn_morphology
from induce.learn.tier_hmm import vowel_hmms
from induce.learn.ties import TiedTier
from induce.learn.vowels import Split, find_vowels
from induce.models import hmm
from induce.models.mdl import Code
from induce.models.text import Text
from induce.models.threads import one_thread
from induce.models.tiers import Tier
from induce.result import Finding, Record
from induce.result.morphology import Alternation
from induce.result.schema import DescribedFields, FindingFields, ResultFields


class Discovery(NamedTuple):
    """What the stages up to the verdict found, and the fields of the result that say so."""

    code: Code
    given: Given
    morphology: Morphology
    alternations: list[Alternation]
    conclusion: Conclusion
    tested: list[Tested]
    fields: FindingFields


class Description(NamedTuple):
    """All that the models need of the earlier stages, whose long arrays can then be freed."""

    code: Code
    given: Given
    text: Text
    vowels: Tier
    breaches: list[words.Breaches]  # of the induced systems, and of the given ones
    fields: DescribedFields


def discover(corpus: Corpus, config: Config) -> Finding:
    """The stages up to the classes and the verdict."""
    corpus = corpus.select(config.words, config.seed)
    if corpus.unwritten_vowels:
        return Finding(dict(header.untranscribed(corpus, config)))
    with one_thread():
        return Finding(dict(_discover(corpus, config).fields))


def analyse(corpus: Corpus, config: Config) -> Record:
    """Every stage."""
    corpus = corpus.select(config.words, config.seed)
    if corpus.unwritten_vowels:
        return Record(dict(header.untranscribed(corpus, config)))
    with one_thread():
        return _model(_describe(_discover(corpus, config), corpus), corpus, config)


def train_hmms(corpus: Corpus, config: Config) -> tuple[Text, Split, Tier, list[hmm.Fit]]:
    """Consonants and vowels, then the vowel tier's HMMs.

    Classes are found on word types, since a word's repeats are no new evidence of a pattern.
    """
    symbols, rng = corpus.symbols, np.random.default_rng(config.seed)
    if len(symbols) < 2:
        raise InputError(f"{corpus.audit.file}: its words have only one symbol, {symbols[0]}")
    given = Given.of(config.given, corpus)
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
    symbols, given = corpus.symbols, Given.of(config.given, corpus)
    text, split, vowels, hmms = train_hmms(corpus, config)
    code = Code(config.mdl.code, config.mdl.parameter_bits, text.size)
    base_of, weight_bits = variants.offered(symbols), code.each(len(vowels.members) + 1)

    # The affixes are found blind to any classes. They say which way harmony spreads.
    morphology = learn_morphology(corpus, text, vowels, base_of)
    rules = morphology.rules
    leftward = bool(rules) and rules[0].pattern.leftward

    # Variants of a vowel count as one, unless the cost or the affixes set them apart.
    tier = TiedTier.of(text, vowels, base_of, weight_bits)
    for rule in rules:
        tier = tier.separating(rule.pattern.targets)

    # The cheapest systems, the checks on them, and the user's own beside them.
    stems, letter_of = Stems.of(text, corpus.lemmas), variants.letters(symbols)
    inquiry = Inquiry(tier, stems, hmms, letter_of, weight_bits, leftward)
    on_vowels = [] if config.given.adopt_vowels else checks.on_vowels(split)
    conclusion = conclude(inquiry, [checks.on_script(None), *on_vowels], morphology)
    tested = list(try_given(given, inquiry, conclusion.found, rules, base_of))

    alternations = describe_alternations(morphology, corpus, code)
    fields: FindingFields = {
        **describe_verdict(conclusion, corpus, morphology),
        **header.describe_vowels(split, tier, hmms[0], symbols),
        "given_systems": describe_given(tested, corpus),
        "alternations": alternations if conclusion.reported else [],
        **header.describe_origin(corpus, config),
    }
    return Discovery(code, given, morphology, alternations, conclusion, tested, fields)


def _describe(found: Discovery, corpus: Corpus) -> Description:
    """Roots, affixes and compounds; each system's domains and exceptions; and its rivals."""
    code, given, morphology, alternations, conclusion, tested, fields = found
    symbols, tier = corpus.symbols, conclusion.inquiry.tier
    induced, own = fields["systems"], fields["given_systems"]

    structure = Structure(morphology)
    breaches = [
        words.find_breaches(corpus, tier.text, each, morphology, structure)
        for each in (induced, own)
    ]
    findings = conclusion.reported, [each.finding for each in tested]
    for systems, its_findings, its_breaches in zip((induced, own), findings, breaches, strict=True):
        for number, (system, finding) in enumerate(zip(systems, its_findings, strict=True), 1):
            system["domains"] = describe_domains(finding, system, structure)
            system["exceptions"] = its_breaches.words_against(number)

    search = conclusion.inquiry.searches[0]
    described: DescribedFields = {
        **fields,
        "morphology": describe_morphology(morphology, corpus, alternations),
        "clusterings": ranking.single_systems(search, conclusion.found, tested, symbols),
        "two_system_clusterings": ranking.two_systems(conclusion.reported, tested, symbols),
    }
    return Description(code, given, tier.text, tier.tier, breaches, described)


def _model(described: Description, corpus: Corpus, config: Config) -> Record:
    """The grammars and the papers' models, on the words with their weights."""
    code, given, text, vowels, breaches, fields = described
    symbols, adopted = corpus.symbols, config.given.adopt_classes
    in_use = fields["given_systems"] if adopted else fields["systems"]
    text = text.weighted(corpus.weights)
    vowels = replace(vowels, text=vowels.text.weighted(corpus.weights))
    patterns = tuple(Pattern.stored(system, symbols) for system in in_use)
    modelled = model_words(corpus, text, vowels, patterns, given.vowels, code, config)

    exceptions = words.pack_exceptions(corpus, modelled.word_bits, *breaches)
    result: ResultFields = {
        **fields,
        **modelled.fields,
        "words": words.notable(corpus, modelled.word_bits, breaches[adopted], exceptions),
        "tables": {
            **tables.of_text(text, vowels, symbols),
            "class_pairs": tables.of_classes(text, vowels, patterns, in_use),
            "tier_parameters": tables.tier_parameters(
                modelled.paper, vowels, fields["vowels"], code
            ),
        },
    }
    return Record(dict(result), exceptions)
