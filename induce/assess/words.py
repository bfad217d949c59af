"""The words that a reader wants to see: the most and least typical, and every exception."""

from collections import Counter
from collections.abc import Sequence
from typing import Any, NamedTuple, cast

import numpy as np

from induce.assess.domains import Structure
from induce.corpus import Corpus
from induce.corpus.spans import take
from induce.grammar.offences import offences
from induce.grammar.pattern import Pattern
from induce.learn.morphology import Morphology
from induce.models.arrays import Floats, Ints
from induce.models.text import Text
from induce.result import exceptions
from induce.result.plain import number
from induce.result.schema import AffixCount, Breach, Disharmonic, System, Word, Words

RANKED = 25
DISHARMONIC = 500
AFFIXES = 40


class Breaches(NamedTuple):
    """Those of some systems, by column and in the order of the text."""

    word: Ints
    columns: dict[str, list[Any]]  # the fields of a `Breach`

    def words_against(self, system: int) -> int:
        return len(np.unique(self.word[np.equal(self.columns["system"], system)]))

    def of_word(self, word: int) -> list[Breach]:
        rows = range(*np.searchsorted(self.word, [word, word + 1]).tolist())
        return [cast(Breach, {key: its[row] for key, its in self.columns.items()}) for row in rows]


def find_breaches(
    corpus: Corpus,
    text: Text,
    systems: Sequence[System],
    morphology: Morphology,
    structure: Structure,
) -> Breaches:
    patterns = [Pattern.stored(system, corpus.symbols) for system in systems]
    word, first, second, system = offences(text, patterns)
    start = corpus.offsets[word] + word
    leftward = np.array([pattern.leftward for pattern in patterns], bool)[system]
    columns = {
        "first": first.tolist(),
        "second": second.tolist(),
        "system": (system + 1).tolist(),
        "affix": morphology.affix_at(start + np.where(leftward, first, second)),
        "joint": (structure.domain[start + first] != structure.domain[start + second]).tolist(),
    }
    return Breaches(word, columns)


def _word(corpus: Corpus, index: int, bits: Floats) -> Word:
    segments = corpus.segments(index)
    return {
        "word": corpus.spellings[index],
        "gloss": corpus.glosses[index],
        "segments": list(segments),
        "bits": number(bits[index], 2),
        "average_plog": number(bits[index] / (len(segments) + 1), 3),
    }


def _commonest_first(corpus: Corpus, words: Ints) -> Ints:
    """Without counts, the words keep their random order."""
    words = np.unique(words)
    if corpus.counts is None:
        return words
    return words[np.argsort(-corpus.counts[words], kind="stable")]


def pack_exceptions(corpus: Corpus, bits: Floats, induced: Breaches, given: Breaches) -> bytes:
    """The content of the file that lists them all."""
    broken = np.concatenate([induced.word, given.word])
    words, row_of = _commonest_first(corpus, broken), np.zeros(len(corpus), np.intp)
    row_of[words] = np.arange(len(words))
    listed, order = words.tolist(), np.argsort(row_of[broken], kind="stable").tolist()
    columns = {key: values + given.columns[key] for key, values in induced.columns.items()}
    columns |= {"row": row_of[broken].tolist(), "given": [False] * len(induced.word)}
    columns["given"] += [True] * len(given.word)
    table = {
        "word": [corpus.spellings[word] for word in listed],
        "gloss": [corpus.glosses[word] for word in listed],
        "segments": _spaced(corpus, words),
        "bits": bits[words].round(2).tolist(),
        "average_plog": (bits[words] / (np.diff(corpus.offsets)[words] + 1)).round(3).tolist(),
    }
    return exceptions.pack(
        table, {key: [values[i] for i in order] for key, values in columns.items()}
    )


def _spaced(corpus: Corpus, words: Ints) -> list[str]:
    codes, offsets = take(corpus.codes, corpus.offsets, words)
    pieces = np.array([*corpus.symbols, "\n"], object)[np.insert(codes, offsets[1:], -1)]
    return f" {' '.join(pieces.tolist())}".replace(" \n ", "\n")[1:-2].split("\n")[: len(words)]


def _by_affix(breaches: Breaches) -> list[AffixCount]:
    columns = breaches.columns
    distinct = dict.fromkeys(
        zip(breaches.word.tolist(), columns["affix"], columns["system"], strict=True)
    )
    counts = Counter((affix, system) for _, affix, system in distinct if affix)
    return [
        {"affix": affix, "system": system, "words": words}
        for (affix, system), words in counts.most_common(AFFIXES)
    ]


def notable(corpus: Corpus, bits: Floats, breaches: Breaches, packed: bytes) -> Words:
    average = bits / (np.diff(corpus.offsets) + 1)
    low, high = np.sort(average)[[min(RANKED, len(bits)) - 1, -min(RANKED, len(bits))]]
    extreme = np.flatnonzero(~((low < average) & (average < high)))
    order = extreme[np.argsort(average[extreme], kind="stable")].tolist()
    broken, disharmonic = _commonest_first(corpus, breaches.word), list[Disharmonic]()
    for index in broken[:DISHARMONIC].tolist():
        own = breaches.of_word(index)
        pairs = dict.fromkeys((breach["first"], breach["second"]) for breach in own)
        disharmonic.append(
            {**_word(corpus, index, bits), "pairs": list(map(list, pairs)), "breaches": own}
        )
    unexplained = np.unique(breaches.word[~np.array(breaches.columns["joint"], bool)])
    return {
        "most_typical": [_word(corpus, index, bits) for index in order[:RANKED]],
        "least_typical": [_word(corpus, index, bits) for index in order[: -RANKED - 1 : -1]],
        "disharmonic_count": len(broken),
        "disharmonic": disharmonic,
        "at_joints": len(broken) - len(unexplained),
        "by_affix": _by_affix(breaches),
        "exceptions_sha256": exceptions.digest(packed),
    }
