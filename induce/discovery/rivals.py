"""Analyses that are costed beside the search's: scikit-learn's clusterings and the user's own."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from induce import config
from induce.corpus import Corpus
from induce.discovery import candidates, roles
from induce.discovery.ledger import Entry, Ledger
from induce.errors import InputError, UsageError
from induce.models.agreement import Evidence, Pairs
from induce.models.arrays import Ints
from induce.models.tiers import Tier


@dataclass(frozen=True)
class Given:
    """The user's vowels, and each symbol's side in the user's classes."""

    vowels: Ints | None
    sides: Ints | None

    @classmethod
    def of(cls, settings: config.Given, corpus: Corpus) -> "Given":
        symbols, file = corpus.symbols, corpus.audit.file

        def codes(key: str, named: Sequence[str]) -> Ints:
            if missing := [symbol for symbol in named if symbol not in symbols]:
                raise InputError(f"{file}: no word has {' '.join(missing)}, named in given.{key}")
            return np.unique([symbols.index(symbol) for symbol in named])

        if settings.adopt_vowels and not settings.vowels:
            raise UsageError("given.adopt_vowels: there are no given.vowels (--vowels) to adopt")
        sides = np.zeros(len(symbols), np.intp)
        for side, members in zip((1, -1), (*settings.classes, ())[0], strict=False):
            sides[codes("classes", members)] = side
        vowels = codes("vowels", settings.vowels) if settings.vowels else None
        return cls(vowels, sides if settings.classes else None)


def ranking(ledger: Ledger, pairs: Pairs, given: Given, seed: int) -> list[Entry]:
    """Every hypothesis costed so far, and the rivals, cheapest first."""
    members = ledger.tier.members
    ledger.add_clusters(np.arange(len(members)), "one class for each vowel")
    for source, clusters in candidates.from_profiles(pairs.observed, seed).items():
        ledger.add_clusters(clusters, source)
    entries = [*ledger.entries.values(), *_given(ledger, given, seed)]
    return sorted(entries, key=lambda entry: round(entry.cost.total_bits, 3))


def _given(induced: Ledger, given: Given, seed: int) -> list[Entry]:
    """The user's vowels make a tier of their own; whole-corpus costs stay comparable."""
    if given.vowels is None and given.sides is None:
        return []
    text, members = induced.text, induced.tier.members if given.vowels is None else given.vowels
    if given.sides is not None:  # a vowel of the given classes is a given vowel too
        members = np.union1d(members, np.flatnonzero(given.sides))
    ledger = Ledger(text, Tier.of(text, members), induced.code)
    if given.vowels is not None:
        ledger.add_clusters(np.arange(len(members)), "given vowels, one class for each")
    if given.sides is not None:
        pairs = Pairs.of(text, ledger.tier, np.random.default_rng(seed))
        evidence, sides = Evidence(pairs, np.zeros_like(members)), given.sides[members]
        for off_tier, source in (
            (sides == 0, "given classes"),
            (np.zeros(len(sides), bool), "given classes, other vowels on the tier"),
        ):
            ledger.total_bits((roles.clustering(evidence, sides, off_tier),), source)
    return list(ledger.entries.values())[1:]  # without its null
