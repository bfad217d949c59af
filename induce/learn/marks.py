"""What the user has marked of the words' structure: boundaries, lemmas and lists of affixes."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from induce.corpus import Corpus
from induce.corpus.structure import COMPOUND, MORPHEME, NONE
from induce.learn.affixes import Affixes, Form
from induce.learn.pieces import numbered, spelled_out
from induce.learn.stems import Words
from induce.models.arrays import Ints
from induce.models.text import Text

PARSED = 0.2  # the share of words with a boundary from which a list counts as parsed,
JOINTED = 0.01  # with a joint from which its compounds count as marked,
INFLECTED = 0.3  # and with a lemma other than themselves from which the lemmas are used
WORD_LIKE = 3  # symbols, with a vowel among them


@dataclass(frozen=True)
class Marks:
    corpus: Corpus
    text: Text
    words: Words  # those of the text

    @cached_property
    def _kinds(self) -> Ints:
        if self.corpus.boundaries is None:
            return np.zeros(len(self.text.stream), np.int8)
        return np.insert(self.corpus.boundaries, self.corpus.offsets[1:], NONE).astype(np.int8)

    def _share(self, positions: Ints) -> float:
        return int(np.count_nonzero(np.bincount(self.text.word[positions]))) / len(
            self.text.weights
        )

    @cached_property
    def parsed(self) -> bool:
        """Whether the boundaries stand for the affixes of the whole list."""
        return (
            self._share(np.flatnonzero((self._kinds != NONE) & (self._kinds != COMPOUND))) >= PARSED
        )

    @cached_property
    def jointed(self) -> bool:
        """Whether the marks stand for the compounds of the whole list."""
        return self.parsed or self._share(np.flatnonzero(self._kinds == COMPOUND)) >= JOINTED

    def _morphs(self) -> tuple[Ints, Ints]:
        """Where each stretch between marks starts and ends."""
        starts, ends = self.words.spans
        marks = np.flatnonzero(self._kinds != NONE)
        return np.sort(np.append(starts, marks)), np.sort(np.append(ends, marks))

    @cached_property
    def cuts(self) -> Ints:
        """The boundary before each position. Where hyphens are few, linja-auto is a compound."""
        cuts = self._kinds
        if cuts.any() and not self.parsed:
            cuts = cuts.copy()
            start, end = self._morphs()
            word_like = (end - start >= WORD_LIKE) & (self.words.vowel_before[end] >= start)
            between = start[1:][word_like[:-1] & word_like[1:]]
            cuts[between[cuts[between] == MORPHEME]] = COMPOUND
        return cuts

    def heads(self) -> list[Form]:
        """The first members of the marked compounds."""
        joints = np.flatnonzero(self.cuts == COMPOUND)
        return spelled_out(self.text.stream, self.words.spans[0][self.text.word[joints]], joints)

    def affixes(self) -> Iterator[Affixes]:
        """The marked suffixes, then prefixes. A root is the rarest morph of its word."""
        start, end = self._morphs()
        morph = numbered(self.words.pieces.key(start, end))[0]
        opens = (self._kinds[start] == NONE) | (self._kinds[start] == COMPOUND)
        member, count = np.cumsum(opens) - 1, np.bincount(morph)[morph]
        for side in ("suffix", "prefix"):
            listed = self.listed(side, forwards=True)
            if listed:
                count += len(count) * np.array(
                    [m in listed for m in spelled_out(self.text.stream, start, end)]
                )
        voiceless = self.words.vowel_before[end] < start
        order = np.lexsort((start - end, count, voiceless, member))
        root = order[np.flatnonzero(opens)][member]
        first, last = start[opens][member], end[np.append(opens[1:], True)][member]
        after, before = np.arange(len(start)) > root, np.arange(len(start)) < root
        yield Affixes.marked(self.words, first[after], start[after], end[after])
        edge = len(self.text.stream) - 1
        spans = (edge - each[before] for each in (last, end, start))
        yield Affixes.marked(self.words.mirrored(), *spans)

    def listed(self, side: str, forwards: bool = False) -> set[Form]:
        """The affixes that the file lists; prefixes from right to left, unless `forwards`."""
        code_of = {symbol: code for code, symbol in enumerate(self.corpus.symbols)}
        way = 1 if forwards or side == "suffix" else -1
        return {
            tuple(code_of.get(segment, -1) for segment in affix.segments[::way])
            for affix in self.corpus.affixes
            if affix.side == side
        }

    def with_lemmas(self) -> Words:
        """The words, each with its lemma, and after them the lemmas that are not among them."""
        corpus, stream = self.corpus, self.text.stream
        pairs = zip(corpus.lemmas or (), corpus.spellings, strict=False) if corpus.lemmas else ()
        if sum(lemma not in ("", word) for lemma, word in pairs) < INFLECTED * len(self.words):
            return self.words
        number: dict[str, int] = {"": 0}
        lemma = np.array([number.setdefault(each, len(number)) for each in corpus.lemmas or ()])
        codes, offsets, problems = corpus.segmenter.encode(list(number)[1:], corpus.symbols)
        added = Text.of(codes, offsets, np.ones(len(offsets) - 1), len(corpus.symbols)).stream
        lemma = np.append(lemma, np.arange(1, len(number)))
        words = Words(np.append(stream, added), self.words.vowel_of, lemma=lemma)
        starts, ends = words.spans
        new = np.zeros(len(words), np.bool_)
        new[numbered(words.pieces.key(starts, ends) + lemma.astype(np.uint64))[1]] = True
        new[len(self.words) + np.fromiter(problems, np.intp)] = False
        new[: len(self.words)] = True
        return words.only(np.flatnonzero(new))
