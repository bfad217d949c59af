"""The last vowel of each word, and which of the frames around it are suffixes that alternate."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from induce.grammar.fitted.memory import Memory
from induce.models.arrays import Flags, Floats, Ints
from induce.models.boltzmann import Walk

CODA = 3  # the most consonants after the vowel of an ending
RADIX = 1021  # a prime above the number of symbols
OBEDIENCE = 0.8  # P(a class after itself) − P(that class after the other), in a suffix
FORM_SHARE = 0.05  # of a frame's words, for a vowel to be one of its forms
MOST_FRAMES = 40  # the commonest


def place_among(keys: Ints, known: Ints) -> Ints:
    """Each key's place among the sorted `known` ones, of which there are some, or −1."""
    place = np.searchsorted(known, keys).clip(max=len(known) - 1)
    return np.where(known[place] == keys, place, -1)


def frame_key(segments: Sequence[int]) -> int:
    """The inverse of `frame_segments`."""
    return sum((segment + 1) * RADIX**place for place, segment in enumerate(segments))


def frame_segments(key: int) -> list[int]:
    """The segment before a frame's vowel, and then those after it."""
    digits = (key // RADIX**place % RADIX for place in range(CODA + 1))
    return [digit - 1 for digit in digits if digit]


class Endings(NamedTuple):
    """The last vowel of each word that has two or more. In *házban* its frame is b_n."""

    word: Ints
    position: Ints
    vowel: Ints  # the tier's code
    state: Ints  # of the tier before the vowel
    frame: Ints

    @classmethod
    def of(cls, walk: Walk) -> "Endings":
        text, tier, states = walk
        last = np.flatnonzero(tier.text.stream[1:] == tier.text.boundary)
        coda = tier.positions[last + 1] - tier.positions[last] - 1
        kept = (states[last] > 0) & (states[last + 1] > 0) & (coda <= CODA)
        last, coda, position = last[kept], coda[kept], tier.positions[last[kept]]
        frame = text.stream[position - 1].astype(np.int64) + 1
        for step in range(1, CODA + 1):
            segment = text.stream.take(position + step, mode="clip").astype(np.int64)
            frame += (segment + 1) * (coda >= step) * RADIX**step
        return cls(text.word[position], position, tier.text.stream[last], states[last], frame)

    def only(self, rows: Flags) -> "Endings":
        return Endings(*(column[rows] for column in self))


def alternating(endings: Endings, memory: Memory) -> tuple[Ints, Flags, Floats]:
    """The frames whose vowel obeys the trigger before it, their forms, and their naming bits."""
    frames, frame = np.unique(endings.frame, return_inverse=True)
    vowels = memory.automaton.shape[2] - 1
    counts = np.bincount(frame * vowels + endings.vowel, minlength=len(frames) * vowels)
    counts = counts.reshape(-1, vowels)
    sizes, forms = counts.sum(axis=1), np.zeros(counts.shape, bool)
    for roles, (demand, run, buried) in zip(memory.systems, memory.traces, strict=True):
        plainly = (demand * (run == 0) * (buried == 0))[endings.state]
        cell = frame * 9 + (plainly + 1) * 3 + roles.bears[endings.vowel] + 1
        pairs = np.bincount(cell, minlength=9 * len(frames)).reshape(-1, 3, 3)[:, ::2, ::2] + 1
        plus = pairs[..., 1] / pairs.sum(axis=2)
        forms |= np.outer(plus[:, 1] - plus[:, 0] > OBEDIENCE, roles.bears != 0)
    forms &= counts >= FORM_SHARE * sizes[:, None]
    kept = np.flatnonzero(forms.sum(axis=1) > 1)
    kept = np.sort(kept[np.argsort(-sizes[kept], kind="stable")[:MOST_FRAMES]])
    which = math.e * len(frames) / max(len(kept), 1)
    naming = np.log2([which * math.comb(vowels, count) for count in forms[kept].sum(axis=1)])
    return frames[kept], forms[kept], naming
