"""The fields of a result that say where it came from, and which symbols are its vowels."""

from collections.abc import Sequence

import numpy as np

from induce.assess import checks
from induce.config import Config
from induce.corpus import Corpus
from induce.corpus.spans import occurrences
from induce.learn.ties import TiedTier
from induce.learn.vowels import Split
from induce.models import hmm
from induce.result import FORMAT_VERSION
from induce.result.plain import chosen, number, numbers
from induce.result.schema import Hmm, Origin, ResultFields, VowelFields
from induce.version import __version__

TABLES = (
    "unigrams", "bigrams", "timing_unigrams", "timing_bigrams", "vowel_tier", "vowel_pairs",
    "class_pairs", "tier_parameters",
)  # fmt: skip


def describe_origin(corpus: Corpus, config: Config) -> Origin:
    counts = occurrences(corpus.codes, len(corpus.symbols)).tolist()
    return {
        "format_version": FORMAT_VERSION,
        "version": __version__,
        "seed": config.seed,
        "settings": config.to_dict(),
        "input": {"file": corpus.audit.file, "sha256": corpus.sha256},
        "corpus": {
            "name": corpus.name,
            "words": len(corpus),
            "inventory": dict(zip(corpus.symbols, counts, strict=True)),
            "audit": corpus.audit.to_dict(),
            "segmenter": corpus.segmenter.to_dict(),
        },
    }


def _hmm(fit: hmm.Fit, symbols: Sequence[str]) -> Hmm:
    model = fit.model
    return {
        "start": numbers(model.start),
        "transition": numbers(model.transition),
        "emission": dict(zip(symbols, numbers(model.emission.T, 6), strict=True)),
        "log_ratios": dict(zip(symbols, numbers(model.log_ratios, 2), strict=True)),
        "data_bits": number(fit.data_bits, 1),
        "iterations": fit.iterations,
        "converged": fit.converged,
    }


def describe_vowels(
    split: Split, tier: TiedTier, fit: hmm.Fit, symbols: Sequence[str]
) -> VowelFields:
    vowels = [symbols[code] for code in tier.tier.members]
    groups = (chosen(vowels, tier.group_of == group) for group in np.flatnonzero(tier.common))
    return {
        "needs_transcription": False,
        "vowels": vowels,
        "consonants": [symbol for symbol in symbols if symbol not in vowels],
        "tied_variants": [group for group in groups if len(group) > 1],
        "hmm": {
            "segments": {
                **_hmm(split.fit, symbols),
                "alternation": number(split.alternation),
                "moved": chosen(symbols, split.is_vowel != split.proposed),
                "induced_vowels": chosen(symbols, split.is_vowel),
            },
            "vowels": _hmm(fit, vowels),
        },
    }


def untranscribed(corpus: Corpus, config: Config) -> ResultFields:
    """The whole result for a script that leaves its vowels unwritten: it claims nothing."""
    check = checks.on_script(corpus.unwritten_vowels)
    return {
        "verdict": checks.verdict([check]),
        "weakness": None,
        "reasons": [check["reason"]],
        "checks": [check],
        "systems": [],
        "rejected_split": None,
        "lexicons": None,
        "next_steps": None,
        "needs_transcription": True,
        "vowels": [],
        "consonants": [],
        "tied_variants": [],
        "hmm": None,
        "given_systems": [],
        "alternations": [],
        **describe_origin(corpus, config),
        "morphology": None,
        "restrictions": [],
        "clusterings": [],
        "two_system_clusterings": [],
        "models": [],
        "held_out": None,
        "words": {
            "most_typical": [],
            "least_typical": [],
            "disharmonic_count": 0,
            "disharmonic": [],
            "at_joints": None,
            "by_affix": [],
            "exceptions_sha256": None,
        },
        "tables": {name: [] for name in TABLES},
        "grammars": {},
    }
