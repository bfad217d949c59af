"""The words that a reader wants to see: the most and least typical, and the disharmonic."""

from collections.abc import Sequence

import numpy as np

from induce.corpus import Corpus
from induce.models.arrays import Floats
from induce.models.classes import Clustering, clashes
from induce.models.tiers import Tier
from induce.result.plain import Json, number

RANKED = 25
DISHARMONIC = 500


def _word(corpus: Corpus, index: int, bits: Floats) -> Json:
    segments = corpus.segments(index)
    return {
        "word": corpus.spellings[index],
        "gloss": corpus.glosses[index],
        "segments": list(segments),
        "bits": number(bits[index], 2),
        "average_plog": number(bits[index] / (len(segments) + 1), 3),
    }


def notable(corpus: Corpus, tier: Tier, bits: Floats, systems: Sequence[Clustering]) -> Json:
    """Disharmonic words come commonest first where there are counts, else in a random order."""
    order = np.argsort(bits / (np.diff(corpus.offsets) + 1), kind="stable")
    found = clashes(tier, systems)
    broken = np.unique(found.word)
    if corpus.counts is not None:
        broken = broken[np.argsort(-corpus.counts[broken], kind="stable")]
    pairs = found.by_word(broken[:DISHARMONIC])
    return {
        "most_typical": [_word(corpus, index, bits) for index in order[:RANKED].tolist()],
        "least_typical": [
            _word(corpus, index, bits) for index in order[: -RANKED - 1 : -1].tolist()
        ],
        "disharmonic_count": len(broken),
        "disharmonic": [{**_word(corpus, i, bits), "pairs": pairs[i]} for i in pairs],
    }
