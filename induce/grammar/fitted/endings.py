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
OBEDIENCE = (
    15  # how many times likelier a suffix's form is after its own class than after the other
)
FEWEST_WORDS = 30  # that a frame needs to show this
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

    def only(self, kept: Flags) -> "Endings":
        rows = np.flatnonzero(kept)
        return Endings(*(column.take(rows) for column in self))


def alternating(endings: Endings, memory: Memory) -> tuple[Ints, Flags, Floats]:
    """The frames whose vowel obeys the trigger before it, their forms, and their naming bits."""
    every, sizes = np.unique(endings.frame, return_counts=True)
    common = np.flatnonzero(sizes >= FEWEST_WORDS)
    frames, vowels = every[common], memory.automaton.shape[2] - 1
    forms = np.zeros((len(frames), vowels), bool)
    if not len(frames):
        return frames, forms, np.empty(0)
    frame = place_among(endings.frame, frames) + 1
    for roles, (demand, run, buried) in zip(memory.systems, memory.traces, strict=True):
        plainly = (demand * (run == 0) * (buried == 0))[endings.state] % 3
        cell = (frame * 3 + plainly) * vowels + endings.vowel
        counts = np.bincount(cell, minlength=(len(frames) + 1) * 3 * vowels).reshape(-1, 3, vowels)
        counts, columns = counts[1:], np.arange(vowels)
        shares = (counts + 0.5) / (counts.sum(axis=2, keepdims=True) + 1)
        own, other = (shares[:, side * roles.bears, columns] for side in (1, -1))
        obeys = (own > OBEDIENCE * other) & (counts[:, roles.bears, columns] > 0)
        forms |= obeys & np.minimum(*(obeys @ (roles.bears == s) for s in (1, -1)))[:, None]
    kept = np.flatnonzero(forms.any(axis=1))
    kept = np.sort(kept[np.argsort(-sizes[common[kept]], kind="stable")[:MOST_FRAMES]])
    which = math.e * len(every) / max(len(kept), 1)
    naming = np.log2([which * math.comb(vowels, count) for count in forms[kept].sum(axis=1)])
    return frames[kept], forms[kept], naming
