"""The joints of compounds, found from the words that the list holds and never from their vowels."""

import base64
import zlib
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Self

import numpy as np

from induce.learn.pieces import Keys, Lookup, Pieces, numbered, runs, word_spans
from induce.models.arrays import Flags, Ints
from induce.models.text import Text
from induce.result.morphology import StoredJoiner

Piece = str  # a character for each symbol

OPENING = 4  # the symbols by which the beginning of a word is known
SHORTEST, LONGEST = 3, 10  # a known word
MOST_WORDS, MOST_OPENINGS = 6000, 4000
SAMPLE = 60_000
BATCH = 20_000
INSIDE = (
    0.7  # the power of an opening's count inside words, by which its count at starts is divided
)
WEAKEST, STRONG = -1, 1  # the weight of an opening that is kept, and that can show a first member
FEWEST_MEMBERS = 2  # a first member is followed by openings with so many first symbols,
MEMBER_SHARE = 0.05  # and by this many for each word that begins with it

# Points for a joint, beside the weight of the opening after it:
PER_KNOWN = 0.55  # for each symbol but two of a known word that ends there, or starts there,
PER_REST = 0.8  # and for each symbol after it,
LONG = 7  # up to this length;
HEAD_LENGTH = 5  # one for each symbol before it, up to this many;
FROM_START = 2.0  # if all before it is a known word;
SPANNED = -2.0  # if a known word runs from the start past it.
ENOUGH = 13.5

_FIRST_CHARACTER = 33  # symbols are characters from here on, so that spaces can part pieces
_UNKNOWN = "\0"


@dataclass(frozen=True)
class Joiner:
    """Common words, and the openings that begin words more readily than they stand inside them."""

    words: list[Piece]
    openings: dict[Piece, int]  # each with its weight

    @classmethod
    def learn(cls, text: Text, heads: Sequence[Sequence[int]] = ()) -> Self:
        """From a text whose words are in random order. `heads` are known first members."""
        sample = text.words(0, SAMPLE)
        stream, pieces = sample.stream, Pieces(sample.stream)
        starts, ends = word_spans(stream, text.boundary)
        long = starts[ends - starts >= OPENING]
        opening, example = numbered(pieces.key(long, long + OPENING))
        first, begun = long[example], np.bincount(opening)
        at, which = Lookup(pieces.key(first, first + OPENING)).find(pieces.windows(OPENING))
        inside = np.bincount(which, minlength=len(first)) - begun
        weight = np.log2(begun / (inside + 1) ** INSIDE).round().astype(np.intp)
        kept = np.flatnonzero((begun > 1) & (weight >= WEAKEST))
        kept = kept[np.argsort(-weight[kept], kind="stable")[:MOST_OPENINGS]]
        openings = _pieces(stream, first[kept], first[kept] + OPENING)

        words = ["".join(chr(_FIRST_CHARACTER + code) for code in head) for head in heads]
        words += _known_words(sample, pieces, at[weight[which] >= STRONG])
        words = [word for word in dict.fromkeys(words) if SHORTEST <= len(word) <= LONGEST]
        return cls(words[:MOST_WORDS], dict(zip(openings, weight[kept].tolist(), strict=True)))

    def store(self, symbols: Sequence[str]) -> StoredJoiner:
        weights = sorted(set(self.openings.values()))
        groups = ([piece for piece, own in self.openings.items() if own == w] for w in weights)
        openings = dict(zip(map(str, weights), map(_packed, groups), strict=True))
        return {"symbols": list(symbols), "words": _packed(self.words), "openings": openings}

    @classmethod
    def stored(cls, data: Mapping[str, Any], symbols: Sequence[str]) -> Self:
        """The joiner of a result, for texts whose codes index `symbols`."""
        new = {symbol: chr(code) for code, symbol in enumerate(symbols, _FIRST_CHARACTER)}
        olds = enumerate(data["symbols"], _FIRST_CHARACTER)
        characters = {old: new.get(symbol, _UNKNOWN) for old, symbol in olds}

        def unpacked(packed: str) -> list[Piece]:
            written = zlib.decompress(base64.b64decode(packed)).decode().translate(characters)
            return [piece for piece in written.split(" ") if piece and _UNKNOWN not in piece]

        openings = {
            p: int(weight) for weight, each in data["openings"].items() for p in unpacked(each)
        }
        return cls(unpacked(data["words"]), openings)

    @cached_property
    def _lookups(self) -> tuple[Lookup, Lookup, Ints]:
        weights = np.fromiter(self.openings.values(), np.intp)
        return Lookup(_keys(self.words)), Lookup(_keys(self.openings)), weights

    def joints(self, text: Text) -> Flags:
        """Whether a joint stands just before each position of the text's stream."""
        batches = (text.words(first, first + BATCH) for first in range(0, len(text.weights), BATCH))
        return np.concatenate([np.zeros(0, np.bool_), *map(self._joints, batches)])

    def _joints(self, text: Text) -> Flags:
        (words, openings, weights), pieces = self._lookups, Pieces(text.stream)
        starts, ends = word_spans(text.stream, text.boundary)
        at, which = openings.find(pieces.windows(OPENING))
        inner = np.flatnonzero(at - starts[text.word[at]] >= SHORTEST)
        at, weight = at[inner], weights[which[inner]]

        def longest(place: Ints, room: Ints, way: int) -> Ints:
            """The length of the longest known word that starts at each place, or ends there."""
            found = np.zeros(len(place), np.intp)
            for length in range(SHORTEST, LONGEST + 1):
                fits = np.flatnonzero(room >= length)
                start = place[fits] - length * (way < 0)
                found[fits[words.find(pieces.key(start, start + length))[0]]] = length
            return found

        left = longest(at, at - starts[text.word[at]], -1)
        start, end = starts[text.word[at]], ends[text.word[at]]
        known = np.clip([left, longest(at, end - at, 1)], SHORTEST - 1, LONG) - (SHORTEST - 1)
        points = weight + PER_KNOWN * known.sum(axis=0) + PER_REST * np.minimum(end - at, LONG)
        points += np.minimum(at - start, HEAD_LENGTH) + FROM_START * (left == at - start)
        at, start, end, points = (each[points >= ENOUGH] for each in (at, start, end, points))
        points += SPANNED * (longest(start, end - start, 1) > at - start)
        at, points = at[points >= ENOUGH], points[points >= ENOUGH]
        # Of two joints with no room for a member between them, the better stands.
        close, beaten = np.diff(at) < SHORTEST, np.zeros(len(at), np.bool_)
        beaten[:-1] = close & (points[:-1] <= points[1:])
        beaten[1:] |= close & (points[:-1] > points[1:])
        found = np.zeros(len(text.stream), np.bool_)
        found[at[~beaten]] = True
        return found


def _known_words(text: Text, pieces: Pieces, openings: Ints) -> list[Piece]:
    """First members, and then the short words with which most other words begin.

    A first member, such as Finnish epä-, is a beginning that several `openings` follow.
    """
    stream, (starts, ends) = text.stream, word_spans(text.stream, text.boundary)
    counts = np.maximum(np.minimum(ends - starts, LONGEST) + 1 - SHORTEST, 0)
    start, cut = np.repeat(starts, counts), runs(starts + SHORTEST, counts)
    beginning, example = numbered(pieces.key(start, cut))
    begun, opens = np.bincount(beginning), np.zeros(len(stream), np.bool_)
    opens[openings] = True
    followers = (beginning * text.size + stream[cut]).compress(opens[cut])
    followers = followers[numbered(followers)[1]]
    members = np.bincount(followers // text.size, minlength=len(begun))
    is_head = (members >= FEWEST_MEMBERS) & (members >= MEMBER_SHARE * begun)
    known = is_head.copy()
    known[beginning[stream[cut] == text.boundary]] = True
    chosen: Ints = np.flatnonzero(known)
    chosen = example[chosen[np.lexsort((-begun[chosen], ~is_head[chosen]))[:MOST_WORDS]]]
    return _pieces(stream, start[chosen], cut[chosen])


def _written(codes: Ints) -> str:
    """A character for each code, and a space for −1."""
    return (codes.astype("<i4") + _FIRST_CHARACTER).tobytes().decode("utf-32-le")


def _pieces(stream: Ints, start: Ints, end: Ints) -> list[Piece]:
    """Each `stream[start:end]`."""
    codes = np.insert(stream[runs(start, end - start)], np.cumsum(end - start), -1)
    return _written(codes).split(" ")[:-1]


def _keys(pieces: Collection[Piece]) -> Keys:
    """The hash that each piece would have in any stream."""
    codes = np.frombuffer("".join(pieces).encode("utf-32-le"), "<i4") - _FIRST_CHARACTER
    ends = np.cumsum([0, *map(len, pieces)])
    return Pieces(codes).key(ends[:-1], ends[1:])


def _packed(pieces: Sequence[Piece]) -> str:
    written = " ".join([*sorted(pieces), ""])
    return base64.b64encode(zlib.compress(written.encode(), 1)).decode()
