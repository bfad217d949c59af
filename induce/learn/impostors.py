"""Two things that give affixes a rule without any harmony: two spellings, and silent vowels."""

import numpy as np

from induce.learn.pieces import Pieces, last_before, numbered
from induce.learn.rules import Rule
from induce.learn.stems import Words
from induce.models.arrays import Ints, ratio

CONSTANT = 0.55
LONG_STEM = 5
SILENT = 0.1


def impostor(rule: Rule) -> bool:
    """Whether the spelling of the list explains a rule."""
    words, pattern = rule.splits[0].alternation.affixes.words, rule.pattern
    return (
        silent(words, pattern.triggers, pattern.targets) > SILENT
        or constancy(words, pattern.triggers) < CONSTANT
    )


def constancy(words: Words, triggers: Ints) -> float:
    """The κ with which words whose stems have the same consonants have stems of the same class.

    Where two people have transcribed a list, each with their own vowel letters, the affixes of a
    word agree with its stem. But then a stem occurs in both classes, which in harmony it does not.
    Stems that have the same consonants by accident are counted on decoys, and taken off.
    `triggers` is the class of each vowel of the tier.
    """
    stems, sign = words.stems, np.append(triggers, 0)[words.vowel_of].take(words.stream)
    start, cut = stems.start[stems.example], stems.cut[stems.example]
    last = last_before(sign != 0)[cut]
    long = np.flatnonzero((last >= start) & (cut - start >= LONG_STEM))
    start, cut, second = start[long], cut[long], sign[last[long]] < 0
    size = np.bincount(stems.of_cut)[long]
    pieces = Pieces(np.where(words.is_vowel, len(words.vowel_of), words.stream))
    skeleton, example = numbered(pieces.key(start, cut))
    frame = numbered(pieces.key_without(start[example], cut[example], stems.blank[long[example]]))[
        0
    ]
    share = stems.share[long[example]]
    real = np.array([np.bincount(skeleton, size * (second == side)) for side in (False, True)])
    decoy = np.array([np.bincount(frame, share * row)[frame] - share * row for row in real])
    decoy /= 1 + 1e-9 - share
    words_, decoys = real.sum(axis=0), decoy.sum(axis=0)
    weight = 1 / (words_ + decoys)
    pairs = weight @ (words_ * (words_ - 1 - decoys))
    unlike = weight @ (real * (real - decoy)[::-1]).sum(axis=0)
    rate = real[1].sum() / max(words_.sum(), 1)
    return float(1 - ratio(unlike, max(pairs, 0) * 2 * rate * (1 - rate)))


def silent(words: Words, triggers: Ints, targets: Ints) -> float:
    """The share of targets that stand right after a trigger of the other class.

    Irish spelling puts a vowel on each side of a consonant to show whether it is palatal. So vowels
    agree across consonants, and disagree where they touch, as in -eadh and -aidh.
    """
    demands, bears = (
        np.append(each, 0)[words.vowel_of].take(words.stream) for each in (triggers, targets)
    )
    return float((demands[:-1] * bears[1:] < 0).sum() / (np.count_nonzero(bears) + 1))
