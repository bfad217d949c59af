"""Blocks of pairs that are missing at a distance, such as Navajo s…ʃ, on either tier."""

import math
from itertools import product
from typing import Any, NamedTuple

import numpy as np

from induce.grammar.fitted.distance import AFTER, NEAR, OPENING, Ban, Offer
from induce.models import kernels
from induce.models.arrays import Flags, Floats, Ints, ratio
from induce.models.text import Text

SAMPLE = 60_000  # words; a corpus stands in random order
REACH = 3  # syllables
# Near pairs in a word's first two syllables are counted apart, since a restriction on roots is
# hidden where suffixes break it.
FIRST_SYLLABLES, LATER_NEAR, FAR = range(3)
FIRST_SYLLABLES_BITS = 10.0  # what a block must gain by holding only there
PLACES = 3  # chance tells apart the second syllable, the third, and later ones
SHARES_OF_CHANCE = 0.15, 1e-9  # each cell is scored as scarce, and as impossible
MEMBER_BITS = 3.0  # what a segment must add to a block, which is about the cost of naming it
MARGIN_BITS = 2.0  # beyond its name; in lists drawn from a bigram, no block even pays for that
JOINING_PAIRS = 1.0  # what chance must expect of a segment that joins a block without paying
NEARLY_ALL = 0.85  # of a block's expected pairs
COMMONEST = 64  # segments of each tier are searched
MOST_ON_A_TIER, MOST = 5, 8


class Spans(NamedTuple):
    """Every pair of consonants, or of vowels, that stand one to `REACH` syllables apart."""

    first: Ints  # positions in the text
    second: Ints
    distance: Ints  # negated if an earlier pair spans the same segments and has the same neighbours

    @classmethod
    def of(cls, text: Text, kind: Ints, *, mark_repeats: bool = True) -> "Spans":
        """`kind` is 1 for a vowel, 0 for a consonant and −1 for the boundary."""
        kinds = kind.take(text.stream)
        runs = np.diff(np.flatnonzero(np.append(kinds[1:] != kinds[:-1], True)), prepend=-1)
        room = int(sum(runs[gap:] @ runs[:-gap] for gap in range(2, 2 * REACH + 1, 2)))
        ends, gaps = np.empty((2, room + 1), np.int32), np.empty(room + 1, np.int8)
        seen = np.zeros(mark_repeats << room.bit_length(), np.int32)
        size = kernels.spans(text.stream, kinds, REACH, ends, gaps, seen)
        return cls(ends[0, :size], ends[1, :size], gaps[:size])


class Block(NamedTuple):
    """Segments of `second` seldom stand after a different one of `first`."""

    first: Ints  # the text's codes
    second: Ints
    reach: int  # the last of the distances that it holds at
    counts: Floats  # of distinct spans, indexed [observed or expected, distance]
    naming_bits: float
    saved_bits: float

    @property
    def within_reach(self) -> tuple[float, float]:
        """Observed and expected, at the distances that the block holds at."""
        observed, expected = self.counts[:, : 1 + self.reach].sum(axis=1).tolist()
        return observed, expected

    @property
    def offer(self) -> Offer:
        """The block as a ban on the tier of its own segments, where the nearest one decides."""
        ban = Ban(self.first.tolist(), self.second.tolist(), self.second.tolist())
        return Offer(ban, (OPENING, NEAR, AFTER)[self.reach], self.naming_bits)

    def cells(self, symbols: int) -> Flags:
        """Which pairs belong, indexed [first, second]."""
        table = np.zeros((symbols, symbols), bool)
        table[np.ix_(self.first, self.second)] = True
        return table & ~np.eye(symbols, dtype=bool)


def _tables(
    text: Text, spans: Spans, members: Ints, setting: Ints, place: Ints
) -> tuple[Floats, Floats]:
    """The pairs of `members` that occur, and that chance gives, by [distance, first, second].

    Chance shuffles the second segments among the pairs that share a distance and a `setting`.
    """
    size, settings = len(members) + 1, int(setting.max()) + 1
    recode = np.full(text.size, size - 1, np.int32)
    recode[members] = np.arange(size - 1)
    local = recode.take(text.stream)
    first, second = local.take(spans.first), local.take(spans.second)
    gap = spans.distance * (place.take(spans.second) > 0).astype(np.int32)
    stratum = (gap * settings + setting.take(spans.second)) * size

    def table(keys: Ints, rows: int) -> Floats:
        counts = np.bincount(keys, minlength=(REACH + 1) * rows * size).reshape(-1, rows, size)
        return counts[..., :-1].astype(np.float64)

    observed = table((gap * size + first) * size + second, size)[:, :-1]
    firsts, seconds = table(stratum + first, settings), table(stratum + second, settings)
    expected = firsts.transpose(0, 2, 1) @ ratio(seconds, seconds.sum(axis=2, keepdims=True))
    by_distance = (
        np.add.reduceat(t, [0, 1, 2]) * (1 - np.eye(size - 1)) for t in (observed, expected)
    )
    return next(by_distance), next(by_distance)


def _rescaled(observed: Floats, expected: Floats) -> Floats:
    """Chance with the observed margins, so that a liking for repeats makes no other pair scarce."""
    for axis in (1, 2) * 3:
        expected = expected * ratio(*(t.sum(axis, keepdims=True) for t in (observed, expected)))
    return expected


class _Candidate(NamedTuple):
    saved_bits: float
    rows: Flags
    columns: Flags
    reach: int
    mutual: bool  # the pairs are missing in both orders

    @property
    def mirrored(self) -> bool:
        """Whether the other order makes a second block."""
        return self.mutual and bool((self.rows != self.columns).any())


def _naming_bits(size: int) -> Floats:
    """The bits that name a class of 0, 1, 2… of `size` segments: how many, and then which."""
    return np.log2([float(size * math.comb(size, members)) for members in range(size + 1)])


def _evidence_bits(observed: Any, expected: Any, share: Any) -> Any:
    """The log likelihood ratio of a count, if pairs come at this share of chance."""
    return observed * np.log2(share) + expected * (1 - share) / math.log(2)


def _candidate(counts: Floats, naming: Floats, reach: int, *, mutual: bool) -> _Candidate:
    """The best block that grows from any one column, by choosing rows and columns in turn."""
    counts = counts[:, : 1 + reach].sum(axis=1)
    both = counts + counts.transpose(0, 2, 1) if mutual else counts
    bits = _evidence_bits(both[0], both[1], np.reshape(SHARES_OF_CHANCE, (-1, 1, 1)))
    columns = np.hstack([np.broadcast_to(np.eye(len(naming) - 1), bits.shape), bits > 0])
    for _ in range(3):
        rows = (columns @ bits.transpose(0, 2, 1) > MEMBER_BITS) * 1.0
        columns = (rows @ bits > MEMBER_BITS) * 1.0
    saved = (rows @ bits * columns).sum(axis=2)
    if mutual:  # the pairs among the segments of both classes were counted twice
        saved -= ((rows * columns) @ bits * rows * columns).sum(axis=2) / 2
    sizes = rows.sum(axis=2).astype(np.intp), columns.sum(axis=2).astype(np.intp)
    saved -= MARGIN_BITS + naming[sizes[0]] + naming[sizes[1]] * (rows != columns).any(axis=2)
    saved -= FIRST_SYLLABLES_BITS * (reach == FIRST_SYLLABLES)
    best = np.unravel_index(saved.argmax(), saved.shape)
    return _Candidate(float(saved[best]), rows[best] > 0, columns[best] > 0, reach, mutual)


def _completed(found: _Candidate, counts: Floats) -> tuple[Flags, Flags]:
    """A block that has paid, with the segments that belong to it on less evidence.

    Rare segments, such as some ejectives, cannot pay to be named, and join if they never offend. If
    nearly all of `first` is never disobeyed, the rest is probably there by chance, and leaves.
    """
    counts = counts[:, : 1 + found.reach].sum(axis=1)
    observed, expected = counts + counts.transpose(0, 2, 1) if found.mutual else counts

    def joining(seen: Floats, chance: Floats) -> Flags:
        pays = _evidence_bits(seen, chance, SHARES_OF_CHANCE[0]) > MEMBER_BITS
        return np.asarray(pays | (seen == 0) & (chance > JOINING_PAIRS))

    # Two classes that avoid each other stay apart.
    free = ~(found.rows | found.columns) | (not found.mirrored)
    columns = found.columns | free & joining(found.rows @ observed, found.rows @ expected)
    seen, chance = observed @ columns, expected @ columns
    rows = found.rows | free & joining(seen, chance)
    obeyed = rows & (seen == 0)
    return obeyed if chance @ obeyed > NEARLY_ALL * (chance @ rows) else rows, columns


def _blocks(members: Ints, counts: Floats) -> list[Block]:
    """The blocks of one tier. A pair is evidence only for the first block that holds it."""
    naming, left = _naming_bits(len(members)), counts.copy()
    blocks: list[Block] = []
    for _ in range(MOST_ON_A_TIER):
        candidates = (
            _candidate(left, naming, reach, mutual=mutual)
            for reach, mutual in product((LATER_NEAR, FAR, FIRST_SYLLABLES), (False, True))
        )
        found = max(candidates, key=lambda candidate: candidate.saved_bits)
        if found.saved_bits <= 0:
            break
        rows, columns = _completed(found, left)
        for first, second in [(rows, columns), (columns, rows)][: 1 + found.mirrored]:
            inside = np.outer(first, second)
            bits = naming[first.sum()] + naming[second.sum()] * (first != second).any()
            pair, tally = (members[first], members[second]), counts[:, :, inside].sum(axis=2)
            block = Block(*pair, found.reach, tally, bits / (1 + found.mirrored), found.saved_bits)
            if _evidence_bits(*block.within_reach, SHARES_OF_CHANCE[0]) > 0:
                blocks.append(block)
            left[:, :, inside] = 0
    return blocks[:MOST_ON_A_TIER]


def places(text: Text, kinds: Ints) -> Ints:
    """For each position, 0 up to the second syllable's vowel, 1 up to the third's, and then 2."""
    syllables = np.cumsum((kinds == 1) & (np.roll(kinds, 1) != 1), dtype=np.int32)
    syllables -= np.append(0, syllables[kinds < 0]).astype(np.int32)[text.word] + kinds
    return np.clip(syllables, 1, PLACES) - 1


def find_restrictions(text: Text, kind: Ints, spans: Spans, harmony: Ints) -> list[Block]:
    """The blocks that pay for themselves, best first.

    Each distinct span counts once, or frequent affixes would outweigh all else. Chance keeps the
    second segment's syllable and the segment before it. For a consonant it also keeps `harmony`,
    the class (−1, 0 or 1) in force at each position, or velars would echo the vowels' harmony.
    """
    kinds = kind.take(text.stream)
    place = places(text, kinds)
    counts, blocks = np.bincount(text.stream, minlength=text.size), []
    ranked = np.argsort(-counts, kind="stable")
    before = np.minimum(np.argsort(ranked), 2 * COMMONEST).astype(np.int32)[text.previous]
    setting = before * PLACES + place
    tier_of_span = kinds.take(spans.second)
    for tier, tier_setting in enumerate((setting * 3 + harmony + 1, setting)):
        members = ranked[kind[ranked] == tier][:COMMONEST]
        own = np.flatnonzero((tier_of_span == tier) & (spans.distance > 0))
        if len(members) > 1 and len(own):
            distinct = Spans(*(column.take(own) for column in spans))
            observed, expected = _tables(text, distinct, members, tier_setting, place)
            blocks += _blocks(members, np.stack([observed, _rescaled(observed, expected)]))
    return sorted(blocks, key=lambda block: -block.saved_bits)[:MOST]
