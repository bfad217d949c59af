"""Tiers: the projection of a text onto some of its symbols, and automata that read one."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from induce.models import kernels
from induce.models.arrays import Flags, Floats, Ints, looked_up
from induce.models.text import Text


def kinds(members: Ints, size: int) -> Ints:
    """For each of a text's symbols, 1 if it is on the tier and 0 if not; −1 for the boundary."""
    kind = np.zeros(size, np.int8)
    kind[members], kind[-1] = 1, -1
    return kind


@dataclass(frozen=True)
class Tier:
    """The members of a tier and the boundaries, with where each stood in the text."""

    members: Ints  # the text's code for each of the tier's codes
    text: Text
    positions: Ints

    @classmethod
    def of(cls, text: Text, members: Ints) -> "Tier":
        recode = np.full(text.size, -1, np.int16)
        recode[np.append(members, text.boundary)] = np.arange(len(members) + 1)
        kept = np.flatnonzero(looked_up(recode >= 0, text.stream)).astype(np.int32)
        stream, word = looked_up(recode, looked_up(text.stream, kept)), looked_up(text.word, kept)
        return cls(members, Text(stream, word, text.weights, len(members) + 1), kept)

    def strides(self) -> Ints:
        """How far each symbol stands from the one before it on the tier."""
        return np.diff(self.positions, prepend=np.int32(-1))

    @cached_property
    def distal(self) -> Flags:
        """Whether something off the tier stands between each symbol and the one before it."""
        return self.strides() > 1

    @cached_property
    def pair_counts(self) -> Floats:
        """Successive symbols, indexed [first, distal, second]."""
        return self.count_arcs(self.text.previous, self.text.size)

    def timing_codes(self, symbols: int) -> Ints:
        """Codes for the timing tier: 0 for every member, then the text's other symbols in order."""
        off = ~np.isin(np.arange(symbols), self.members)
        return np.where(off, np.cumsum(off), 0)

    def arcs(self, states: Ints) -> Ints:
        """Each position's cell in a table indexed [state, distal, symbol]."""
        cells = states * np.int32(2)
        cells += self.distal
        cells *= self.text.size
        cells += self.text.stream
        return cells

    def count_arcs(self, states: Ints, size: int) -> Floats:
        """The table of `arcs`, for an automaton with `size` states."""
        return self.text.count(self.arcs(states), (size, 2, self.text.size))


@dataclass(frozen=True)
class Automaton:
    """A deterministic automaton over a tier. State 0 starts a word; the boundary leads back to it.

    A state is the last symbol read and a memory. Knowing that symbol lets Z be solved on the tier.
    """

    step: Ints  # [state, symbol]
    last: Ints
    memory: Ints

    @classmethod
    def remembering(cls, recall: Ints) -> "Automaton":
        """The automaton whose memory starts as 0 and becomes `recall[memory, symbol]`."""
        members = recall.shape[1]
        keys, targets = np.unique(recall * members + np.arange(members), return_inverse=True)
        memory = np.append(0, keys // members)
        step = np.zeros((len(memory), members + 1), np.int32)
        step[:, :-1] = targets.reshape(recall.shape)[memory] + 1
        return cls(step, np.append(members, keys % members), memory)

    @classmethod
    def of_pairs(cls, members: int) -> "Automaton":
        """The automaton that knows the last symbol and nothing else."""
        return cls.remembering(np.zeros((1, members), np.intp))

    @property
    def shape(self) -> tuple[int, int, int]:
        """That of a table of arcs, indexed [state, distal, symbol]."""
        return len(self.step), 2, self.step.shape[1]

    def walk(self, tier: Tier) -> Ints:
        """The state before each position of the tier."""
        states: Ints = kernels.walk(tier.text.stream, self.step)
        return states
