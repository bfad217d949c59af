"""The restrictions at a distance as a result holds them, with the words that break them."""

from collections.abc import Sequence

import numpy as np

from induce.corpus import Corpus
from induce.learn.restrictions import FAR, FIRST_SYLLABLES, SAMPLE, Block, Spans, places
from induce.models.arrays import Ints
from induce.models.text import Text
from induce.result.grammar import Breach, Restriction, Tally
from induce.result.plain import alphabetical

EXAMPLES = 20
# A restriction is near absolute if it has at most this share of at least so many expected pairs.
ABSOLUTE_SHARE, ABSOLUTE_PAIRS = 0.05, 50


def _breaches(text: Text, kind: Ints, spans: Spans, blocks: Sequence[Block]) -> Ints:
    """Rows for the blocks that each offending pair breaks, as bits, and for its two positions."""
    table = np.zeros((2, text.size, text.size), np.uint8)
    for bit, block in enumerate(blocks):
        table[: 1 + (block.reach == FAR), block.cells(text.size)] |= 1 << bit
    only_first = sum((block.reach == FIRST_SYLLABLES) << bit for bit, block in enumerate(blocks))
    found = []
    for word in range(0, len(text.weights), SAMPLE):
        part, start = text.words(word, word + SAMPLE), text.starts[word]
        spans = Spans.of(part, kind, mark_repeats=False) if word else spans
        cell = np.multiply(part.stream.take(spans.first), text.size, dtype=np.int32)
        cell += part.stream.take(spans.second) + (abs(spans.distance) > 1) * np.int32(text.size**2)
        broken = table.take(cell)
        rows = np.flatnonzero(broken)
        if only_first:
            later = places(part, kind.take(part.stream))[spans.second[rows]] > 0
            broken[rows[later]] &= 255 - only_first
        pairs = spans.first[rows] + start, spans.second[rows] + start
        found.append(np.array([broken[rows], *pairs], np.int32))
    return np.hstack(found)


def _examples(corpus: Corpus, text: Text, pairs: Ints) -> tuple[int, list[Breach]]:
    """How many words hold these pairs, and a few: the commonest, where there are counts."""
    word = text.word[pairs[0]]
    words = word[np.diff(word, prepend=-1) > 0]
    if corpus.counts is not None:
        words = words[np.argsort(-corpus.counts[words], kind="stable")]
    shown = words[:EXAMPLES]
    rows = zip(shown.tolist(), *np.searchsorted(word, [shown, shown + 1]), strict=True)
    return len(words), [
        {
            "word": corpus.spellings[index],
            "gloss": corpus.glosses[index],
            "segments": list(corpus.segments(index)),
            "pairs": sorted((pairs[:, first:last].T - text.starts[index]).tolist()),
        }
        for index, first, last in rows
    ]


def _tally(observed: float, expected: float) -> Tally:
    return {"observed": round(observed), "expected": round(float(expected), 1)}


def describe_restrictions(
    corpus: Corpus,
    text: Text,
    kind: Ints,
    spans: Spans,
    blocks: Sequence[Block],
) -> list[Restriction]:
    """`spans` are those of the text's first `SAMPLE` words. None is in a grammar yet."""
    if not blocks:
        return []
    breaches, described = _breaches(text, kind, spans, blocks), []
    for bit, block in enumerate(blocks):
        count, examples = _examples(corpus, text, breaches[1:, breaches[0] >> bit & 1 > 0])
        (observed, expected), (opening, later, far) = block.within_reach, block.counts.T
        scarce = expected >= ABSOLUTE_PAIRS and observed <= ABSOLUTE_SHARE * expected
        restriction: Restriction = {
            "tier": "vowels" if kind[block.first[0]] else "consonants",
            "first": alphabetical(corpus.symbols[code] for code in block.first),
            "second": alphabetical(corpus.symbols[code] for code in block.second),
            **_tally(observed, expected),
            "reaches_far": block.reach == FAR,
            "first_syllables_only": block.reach == FIRST_SYLLABLES,
            "near": _tally(*opening + later),
            "far": _tally(*far),
            "saved_bits": round(block.saved_bits, 1),
            "near_absolute": scarce and block.reach != FIRST_SYLLABLES,
            "in_grammar": False,
            "exception_count": count,
            "exceptions": examples,
        }
        described.append(restriction)
    return described
