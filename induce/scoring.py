"""New words under a stored grammar: their cost, and where it comes from."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np

from induce.assess.models import read_grammar
from induce.corpus import Segmenter
from induce.errors import InputError, UsageError
from induce.models.arrays import Floats, Ints
from induce.models.classes import clashes
from induce.models.information import conditional, plogs
from induce.models.text import Text
from induce.models.tiers import Tier
from induce.record.systems import read_clustering
from induce.result import Record
from induce.result.plain import BOUNDARY

Word = str | Sequence[str]
Columns = dict[str, list[Any]]

WORDS_AT_ONCE = 16_384  # few enough that their arrays stay in the processor's cache


class Arc(NamedTuple):
    """One step through a word (figure 5). The tier's bonus comes off the plog."""

    before: str
    symbol: str
    plog: float
    tier_before: str | None  # the previous symbol on the tier, if this one is on it
    bonus: float


class Field(NamedTuple):
    """What each symbol would cost at one position, given the rest (equation 18), cheapest first."""

    symbol: str
    bits: dict[str, float]
    shares: dict[str, float]


@dataclass(frozen=True)
class Explanation:
    word: str
    arcs: list[Arc]
    fields: list[Field]
    z_bits: float
    bits: float
    share: float  # of the probability of the words that were explained together
    disharmonic: list[str]


def _shares(bits: Floats) -> Floats:
    return conditional(np.exp2(bits.min() - bits))


def spelled(word: Word) -> str:
    return word if isinstance(word, str) else " ".join(word)


class Scorer:
    """A result's grammar, with the segmenter that its own words went through."""

    def __init__(self, record: Record, model: str = "fitted") -> None:
        stored = record["grammars"]
        if model not in stored:
            raise UsageError(
                f"{record.name} has no usable model {model}; it has: {', '.join(stored)}"
            )
        self.grammar, self.symbols = read_grammar(stored[model]), stored[model]["symbols"]
        self.names = np.array([*self.symbols, BOUNDARY], object)
        self.segmenter = Segmenter.from_dict(record["corpus"]["segmenter"])
        vowels = [self.symbols[code] for code in stored[model]["tier"]]
        self.systems = [read_clustering(system, vowels) for system in record.systems]
        counts = {row["symbol"]: row["count"] for row in record["tables"]["unigrams"]}
        self.unigram_plogs = plogs(np.array([counts[name] for name in self.names]))

    def _text(self, codes: Ints, offsets: Ints) -> tuple[Text, Tier]:
        text = Text.of(codes, offsets, np.ones(len(offsets) - 1), len(self.symbols))
        return text, self.grammar.tier(text)

    def _disharmonic(self, text: Text, tier: Tier, offsets: Ints) -> list[str]:
        """Each word's offending pairs, such as "a…y o…ä"."""
        found = clashes(tier, self.systems)
        starts = offsets[found.word] + found.word
        first, second = (self.names[text.stream[starts + p]] for p in (found.first, found.second))
        pairs = [""] * len(text.weights)
        for word, pair in zip(found.word.tolist(), first + "…" + second, strict=True):
            pairs[word] = f"{pairs[word]} {pair}" if pairs[word] else pair
        return pairs

    def score(self, words: Sequence[Word]) -> Columns:
        """Columns, in input order. A word that cannot be scored has None and a `problem`."""
        columns, *rest = self.batches(list(map(spelled, words)))
        for batch in rest:
            for name, values in batch.items():
                columns[name] += values
        return columns

    def batches(self, forms: list[str]) -> Iterator[Columns]:
        """The columns of `score`, some words at a time. There is always a first batch."""
        for start in range(0, len(forms) or 1, WORDS_AT_ONCE):
            yield self._columns(forms[start : start + WORDS_AT_ONCE])

    def _columns(self, forms: list[str]) -> Columns:
        codes, offsets, problems = self.segmenter.encode(forms, self.symbols)
        text, tier = self._text(codes, offsets)
        bits, pairs = self.grammar.word_bits(text, tier), self._disharmonic(text, tier, offsets)
        columns: Columns = {
            "word": forms,
            "bits": bits.round(4).tolist(),
            "average_plog": (bits / (np.diff(offsets) + 1)).round(4).tolist(),
            "disharmonic": pairs,
            "problem": [""] * len(forms),
        }
        for row, problem in problems.items():
            columns["bits"][row] = columns["average_plog"][row] = None
            columns["problem"][row] = problem
        return columns

    def explain(self, words: Sequence[Word]) -> list[Explanation]:
        """Each word arc by arc, with its share of the words' joint probability."""
        forms = list(map(spelled, words))
        codes, offsets, problems = self.segmenter.encode(forms, self.symbols)
        for row, problem in problems.items():
            raise InputError(f"{forms[row]!r}: {problem}")
        text, tier = self._text(codes, offsets)
        bits, pairs = self.grammar.word_bits(text, tier), self._disharmonic(text, tier, offsets)
        shares, z_bits = _shares(bits), math.log2(self.grammar.partition.z)
        explained = []
        for row, form in enumerate(forms):
            word = text.words(row, row + 1)
            arcs = self._arcs(word)
            fields = [self._field(word, arcs, place) for place in range(len(arcs) - 1)]
            totals = z_bits, float(bits[row]), float(shares[row])
            explained.append(Explanation(form, arcs, fields, *totals, pairs[row].split()))
        return explained

    def _arcs(self, word: Text) -> list[Arc]:
        tier = self.grammar.tier(word)
        bonuses = self.grammar.bonus.take(self.grammar.arcs(tier))
        before = self.names[self.grammar.bridges.on[tier.text.previous]]
        on_tier = dict(
            zip(tier.positions.tolist(), zip(before, bonuses.tolist(), strict=True), strict=True)
        )
        return [
            Arc(
                self.names[a],
                self.names[b],
                float(self.grammar.plogs[a, b]),
                *on_tier.get(place, (None, 0.0)),
            )
            for place, (a, b) in enumerate(zip(word.previous, word.stream, strict=True))
        ]

    def _field(self, word: Text, arcs: list[Arc], place: int) -> Field:
        """The word's own symbol costs the arcs into and out of it; others differ as words do."""
        size, length = len(self.symbols), len(arcs) - 1
        variants = np.tile(word.stream[:-1], (size, 1))
        variants[:, place] = np.arange(size)
        bits = self.grammar.word_bits(*self._text(variants.ravel(), np.arange(size + 1) * length))
        own = arcs[place].plog + arcs[place + 1].plog - self.unigram_plogs[word.stream[place + 1]]
        if arcs[place].tier_before is not None:
            own -= arcs[place].bonus + next(a for a in arcs[place + 1 :] if a.tier_before).bonus
        bits += own - bits[word.stream[place]]
        order = np.argsort(bits, kind="stable")
        tables = (
            dict(zip(self.names[order], v[order].tolist(), strict=True))
            for v in (bits, _shares(bits))
        )
        return Field(arcs[place].symbol, *tables)
