"""Words to segments, for the words of a corpus and for new words alike."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, field, replace
from functools import cached_property
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from induce.corpus import marks
from induce.corpus.limits import MAX_ENTRY_CHARACTERS, MAX_WORD_SEGMENTS
from induce.corpus.notation import ADDRESS, NUMBER, Meaning, Notation, longest_first
from induce.corpus.spans import Indices, count_true, offsets_of, take
from induce.corpus.tokens import tokenize
from induce.errors import InputError

EMPTY = "entries with no letters"
TOO_LONG = f"words of more than {MAX_WORD_SEGMENTS} segments"

_WORDS_AT_ONCE = 8192


@dataclass
class Cut:
    """Words as segments, in input order. A word with a problem has an empty span."""

    symbols: list[str]
    codes: NDArray[np.int32]
    offsets: Indices
    problems: dict[int, str]
    removed: Counter[str]
    boundaries: NDArray[np.int8] | None = None  # the kind marked before each segment


@dataclass
class _Seen:
    """What is shared between the batches of one cut."""

    codes: dict[str, int] = field(default_factory=dict)
    meanings: dict[str, Meaning] = field(default_factory=dict)
    removed: Counter[str] = field(default_factory=Counter)


@dataclass(frozen=True)
class Segmenter:
    """Segments words by a notation. `inventory` cuts unspaced words for a segmented corpus."""

    notation: Notation
    inventory: tuple[str, ...] = ()

    def to_dict(self) -> dict[str, Any]:
        """The segmenter as JSON holds it."""
        return {**_nested(asdict(self.notation), list), "inventory": list(self.inventory)}

    @classmethod
    def from_dict(cls, data: Mapping[str, Any]) -> Self:
        """The segmenter that `to_dict` wrote."""
        fields = _nested(data, tuple)
        inventory = fields.pop("inventory")
        return cls(Notation(**fields), inventory)

    def segment(self, word: str) -> tuple[str, ...]:
        """The segments of one word. Raises InputError if it is no word, as a number is not."""
        cut = (self._unspaced if self._is_unspaced(word) else self).cut([word])
        if cut.problems:
            raise InputError(f"{word[:40]!r} is {_not_a_word(cut.problems[0])}")
        return tuple(cut.symbols[code] for code in cut.codes)

    def encode(
        self, words: Sequence[str], symbols: Sequence[str]
    ) -> tuple[NDArray[np.int16], Indices, dict[int, str]]:
        """Words as codes of `symbols`, in input order, and the problem of each empty span."""
        unspaced = np.fromiter(map(self._is_unspaced, words), np.bool_, len(words))
        groups = ((self, np.flatnonzero(~unspaced)), (self._unspaced, np.flatnonzero(unspaced)))
        codes, lengths, problems = [], [], {}
        for segmenter, rows in groups:
            cut = _recoded(segmenter.cut([words[row] for row in rows.tolist()]), symbols)
            codes.append(cut.codes.astype(np.int16))
            lengths.append(np.diff(cut.offsets))
            problems.update({int(rows[row]): text for row, text in cut.problems.items()})
        order = np.argsort(np.argsort(unspaced, kind="stable"), kind="stable")
        flat, offsets = take(np.concatenate(codes), offsets_of(np.concatenate(lengths)), order)
        return flat, offsets, dict(sorted(problems.items()))

    def cut(self, words: Sequence[str]) -> Cut:
        """Segment words as they stand, numbering the symbols as they are met."""
        seen, problems, marked = _Seen(), {}, {}
        codes, lengths = [np.zeros(0, np.int32)], [np.zeros(0, np.int64)]
        for start in range(0, len(words), _WORDS_AT_ONCE):
            batch = self._cut_batch(words[start : start + _WORDS_AT_ONCE], seen)
            if batch.boundaries is not None:
                marked[sum(map(len, codes))] = batch.boundaries
            codes.append(batch.codes)
            lengths.append(np.diff(batch.offsets))
            problems.update({start + row: text for row, text in batch.problems.items()})
        offsets = offsets_of(np.concatenate(lengths))
        cut = Cut(list(seen.codes), np.concatenate(codes), offsets, problems, +seen.removed)
        if marked:
            cut.boundaries = np.zeros(len(cut.codes), np.int8)
            for start, kinds in marked.items():
                cut.boundaries[start : start + len(kinds)] = kinds
        return cut

    def _is_unspaced(self, word: str) -> bool:
        separator = self.notation.separator
        return bool(separator) and separator not in word and len(word.split()) < 2

    @cached_property
    def _unspaced(self) -> "Segmenter":
        units = tuple(symbol for symbol in self.inventory if symbol[1:] or not symbol.isalpha())
        return Segmenter(replace(self.notation, separator="", multigraphs=units))

    @cached_property
    def _multigraphs(self) -> re.Pattern[str] | None:
        graphemes = () if self.notation.separator else self.notation.graphemes
        return longest_first(grapheme for grapheme in graphemes if len(grapheme) > 1)

    @cached_property
    def _edges(self) -> tuple[re.Pattern[str], re.Pattern[str]]:
        """Patterns for the punctuation that opens a line and that closes one."""
        if self.notation.separator:
            characters = '/"' if self.notation.sampa else '/"[]⟨⟩'
        else:
            characters = " " + marks.PUNCTUATION
        spare = self.notation.meaningful - {" "}
        one = "[" + re.escape("\r" + "".join(c for c in characters if c not in spare)) + "]"
        return re.compile(f"\n{one}+"), re.compile(f"{one}(?<!{one}{one}){one}*+\n")

    def _prepared(self, words: Sequence[str], removed: Counter[str]) -> str:
        """One line for each word, folded and without the punctuation around it."""
        text = "\n".join(words)
        if text.count("\n") >= len(words):
            text = "\n".join(word.replace("\n", " ") for word in words)
        text = self.notation.folded(f"\n{text}\n")
        for edge in self._edges:
            text, count = edge.subn("\n", text)
            removed["punctuation"] += count
        text = self.notation.in_context(text)
        if self.notation.anchored and not self.notation.separator:
            return "^" + text[1:-1].replace("\n", "$\n^") + "$\n"
        return text[1:]

    def _cut_batch(self, words: Sequence[str], seen: _Seen) -> Cut:
        problems = {}
        if max(map(len, words)) > MAX_ENTRY_CHARACTERS:
            problems = {i: TOO_LONG for i, w in enumerate(words) if len(w) > MAX_ENTRY_CHARACTERS}
            words = ["" if row in problems else word for row, word in enumerate(words)]
        text = self._prepared(words, seen.removed)
        tokens, coded = tokenize(text, self.notation.role, self._multigraphs)
        meanings = self._meanings(tokens, np.bincount(coded, minlength=len(tokens)), seen)
        ends = np.flatnonzero(coded == tokens.index("\n"))
        problems.update(_token_problems(meanings, coded, ends))

        table = [seen.codes[segment] for meaning in meanings for segment in meaning.segments]
        sizes = offsets_of([len(meaning.segments) for meaning in meanings])
        codes, places = take(np.array(table, np.int32), sizes, coded)
        offsets = np.append(0, places[ends])
        kinds = _boundaries(meanings, coded, places, offsets)
        if self.notation.fold_length:
            kept = _undoubled(codes, offsets, seen.removed)
            codes, offsets = codes[kept], offsets_of(count_true(kept, offsets))
            kinds = None if kinds is None else kinds[kept]
        lengths = np.diff(offsets)
        for row in np.flatnonzero((lengths == 0) | (lengths > MAX_WORD_SEGMENTS)).tolist():
            problems.setdefault(row, TOO_LONG if lengths[row] else EMPTY)
        kinds = None if kinds is None else _emptied(kinds, offsets, list(problems))[0]
        return Cut([], *_emptied(codes, offsets, list(problems)), problems, seen.removed, kinds)

    def _meanings(self, tokens: list[str], uses: Indices, seen: _Seen) -> list[Meaning]:
        """The meaning of each token in use; its segments get codes and its marks are counted."""
        meanings = []
        for token, count in zip(tokens, uses.tolist(), strict=True):
            if count and token not in seen.meanings:
                seen.meanings[token] = self.notation.meaning(token)
                for segment in seen.meanings[token].segments:
                    seen.codes.setdefault(segment, len(seen.codes))
            meanings.append(seen.meanings.get(token, Meaning()))
            for kind in meanings[-1].removed:
                seen.removed[kind] += count
        return meanings


def _token_problems(meanings: list[Meaning], coded: Indices, ends: Indices) -> dict[int, str]:
    """The problem of each word that holds a spoiling token. A digit outranks a dot."""
    places = np.flatnonzero(np.array([bool(meaning.problem) for meaning in meanings])[coded])
    problems: dict[int, str] = {}
    rows = np.searchsorted(ends, places)
    for row, token in zip(rows.tolist(), coded[places].tolist(), strict=True):
        problem = str(meanings[token].problem)
        if row not in problems or (problem == NUMBER and problems[row] == ADDRESS):
            problems[row] = problem
    return problems


def _boundaries(
    meanings: list[Meaning], coded: Indices, places: Indices, offsets: Indices
) -> NDArray[np.int8] | None:
    """The kind of boundary before each segment, or None if no word has one inside it."""
    sides = np.array([(meaning.before, meaning.after) for meaning in meanings], np.int8)
    if not sides.any():
        return None
    tokens = np.flatnonzero(sides.max(axis=1)[coded])
    kinds = np.zeros(places[-1] + 1, np.int8)
    np.maximum.at(kinds, places[np.column_stack((tokens, tokens + 1))], sides[coded[tokens]])
    kinds[offsets] = 0
    return kinds[:-1] if kinds.any() else None


def _undoubled(codes: NDArray[Any], offsets: Indices, removed: Counter[str]) -> NDArray[np.bool_]:
    """Which segments stay when each run of one segment is cut down to one."""
    kept = np.append(codes != np.roll(codes, 1), True)
    kept[offsets] = True
    removed["length marks"] += int((~kept).sum())
    return kept[:-1]


def _emptied(codes: NDArray[Any], offsets: Indices, rows: list[int]) -> tuple[Any, Indices]:
    """Words with the spans of some rows made empty."""
    if not rows:
        return codes, offsets
    lengths, kept = np.diff(offsets), np.ones(len(offsets) - 1, np.bool_)
    kept[rows] = False
    return codes[np.repeat(kept, lengths)], offsets_of(lengths * kept)


def _recoded(cut: Cut, symbols: Sequence[str]) -> Cut:
    """A cut in the codes of known symbols, with the problems worded for single words."""
    known = {symbol: code for code, symbol in enumerate(symbols)}
    codes = np.array([known.get(symbol, -1) for symbol in cut.symbols], np.int32)[cut.codes]
    problems = {row: _not_a_word(problem) for row, problem in cut.problems.items()}
    places = np.flatnonzero(codes < 0)
    rows = np.searchsorted(cut.offsets, places, side="right") - 1
    for row, code in zip(rows.tolist(), cut.codes[places].tolist(), strict=True):
        problems.setdefault(row, f"unseen symbol {cut.symbols[code]}")
    return Cut(list(symbols), *_emptied(codes, cut.offsets, list(problems)), problems, cut.removed)


def _not_a_word(reason: str) -> str:
    return f"not read: {reason} are set aside"


def _nested(value: Any, kind: type) -> Any:
    """A value with every sequence in it turned into a list or a tuple."""
    if isinstance(value, Mapping):
        return {key: _nested(item, kind) for key, item in value.items()}
    return kind(_nested(item, kind) for item in value) if isinstance(value, list | tuple) else value
