"""The corpus: distinct words as integer codes, with all that is known about their source."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self

import numpy as np
from numpy.typing import NDArray

from induce.config import Reading, Words
from induce.corpus import audit
from induce.corpus.audit import Audit
from induce.corpus.coding import canonical
from induce.corpus.lookalikes import look_alikes
from induce.corpus.segmenter import Segmenter
from induce.corpus.spans import Indices, take
from induce.corpus.structure import ListedAffix
from induce.errors import InputError


@dataclass(frozen=True, eq=False, repr=False)
class Corpus:
    """Distinct words. Word `i` is `codes[offsets[i]:offsets[i + 1]]`; a code indexes `symbols`.

    Symbols are numbered by falling count, and words stand in a pseudo-random order. Neither
    depends on the order of the input or on what its letters are called.

    `boundaries` is aligned with `codes`, and holds the kind of boundary (see `structure`) that the
    file marks just before each segment. A word whose lemma is unknown has "" in `lemmas`. Both are
    None if the file has none. `affixes` are listed in the file, and are not among the words.
    """

    name: str
    symbols: tuple[str, ...]
    codes: NDArray[np.int16]
    offsets: Indices
    weights: NDArray[np.float64]
    spellings: Sequence[str]
    glosses: Sequence[str]
    audit: Audit
    segmenter: Segmenter
    unwritten_vowels: str | None
    sha256: str
    reading: Reading  # the settings that it was read with
    counts: NDArray[np.float64] | None = None
    boundaries: NDArray[np.int8] | None = None
    lemmas: Sequence[str] | None = None
    affixes: tuple[ListedAffix, ...] = ()

    def __len__(self) -> int:
        return len(self.offsets) - 1

    def __repr__(self) -> str:
        return f"<Corpus {self.name}: {len(self):,} words, {len(self.symbols)} symbols>"

    def segments(self, word: int) -> tuple[str, ...]:
        """The segments of the word with this number."""
        word = range(len(self))[word]
        codes = self.codes[self.offsets[word] : self.offsets[word + 1]]
        return tuple(self.symbols[code] for code in codes.tolist())

    def select(self, words: Words, seed: int) -> Self:
        """The most frequent words, then a sample of them, weighted as the settings ask."""
        corpus = self
        if words.weights == "tokens":
            rows = np.flatnonzero(self._counts_for("token weights"))
            corpus = corpus._only(rows, "words with a count of zero")
        if words.top:
            order = np.argsort(-corpus._counts_for("the most frequent words"), kind="stable")
            corpus = corpus._only(order[: words.top], f"words below the top {words.top:,}")
        if words.sample:
            rows = np.random.default_rng(seed).permutation(len(corpus))[: words.sample]
            corpus = corpus._only(rows, f"words outside the sample of {words.sample:,}")
        if words.weights == "tokens":
            corpus = replace(corpus, weights=corpus._counts_for("token weights"))
        return corpus

    def recoded(self, rows: Indices) -> Self:
        """The words with these numbers in canonical coding, and an audit that describes them."""
        coding = canonical(self.symbols, *take(self.codes, self.offsets, rows))
        rows = rows[coding.rows]
        order = rows.data
        counts = None if self.counts is None else self.counts[rows]
        kinds = None if self.boundaries is None else take(self.boundaries, self.offsets, rows)[0]
        lemmas = [self.lemmas[row] for row in order] if self.lemmas else []
        described = replace(
            self.audit,
            types=len(rows),
            tokens=len(rows) if counts is None else _plain_number(counts.sum()),
            inventory=audit.inventory(coding.symbols, coding.frequencies.tolist()),
            look_alikes=look_alikes(coding.symbols),
        )
        return replace(
            self,
            symbols=coding.symbols,
            codes=coding.codes,
            offsets=coding.offsets,
            weights=self.weights[rows],
            spellings=np.array(self.spellings, object)[rows].tolist(),
            glosses=[self.glosses[row] for row in order] if any(self.glosses) else [""] * len(rows),
            audit=described,
            counts=counts,
            boundaries=kinds if kinds is not None and kinds.any() else None,
            lemmas=lemmas if any(lemmas) else None,
        )

    def _counts_for(self, purpose: str) -> NDArray[np.float64]:
        if self.counts is None or not self.counts.any():
            raise InputError(f"{self.audit.file}: it gives no counts, which {purpose} need")
        return self.counts

    def _only(self, rows: Indices, reason: str) -> Self:
        if len(rows) == len(self):
            return self
        set_aside = dict(self.audit.set_aside)
        others = np.delete(np.arange(len(self)), rows).tolist()
        audit.tally(set_aside, reason, [self.spellings[row] for row in others])
        return replace(self, audit=replace(self.audit, set_aside=set_aside)).recoded(rows)


def _plain_number(value: float) -> float:
    return int(value) if value == int(value) else round(float(value), 6)
