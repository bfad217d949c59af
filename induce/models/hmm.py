"""A two-state hidden Markov model, trained by Baum–Welch (Goldsmith and Riggle, section 3.3)."""

from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from induce.models import kernels
from induce.models.arrays import Floats, Ints

# Keeps every probability positive, so that log ratios are finite and no sum is of denormals.
FLOOR = 1e-30
_PARTS = np.array([0, 1, 3])  # the columns at which start, transitions and emissions begin


class Trie(NamedTuple):
    """Weighted sequences with their common beginnings merged, so that each is worked once."""

    parent: Ints
    symbol: Ints
    passing: Floats
    ending: Floats


def trie(codes: Ints, offsets: Ints, weights: Floats) -> Trie:
    """Merge the sequences `codes[offsets[i]:offsets[i + 1]]`."""
    return Trie(
        *kernels.grow_trie(
            np.array(codes, np.int16), np.array(offsets, np.int64), np.array(weights, np.float64)
        )
    )


@dataclass(frozen=True)
class Hmm:
    """Probabilities or expected counts, a row for each state: start, transitions, emissions."""

    table: Floats

    @classmethod
    def of(cls, start: Floats, transition: Floats, emission: Floats) -> "Hmm":
        """The model whose probabilities are in proportion to these."""
        return cls(np.column_stack([start, transition, emission]).astype(np.float64)).normalised()

    @property
    def start(self) -> Floats:
        return self.table[:, 0]

    @property
    def transition(self) -> Floats:
        return self.table[:, 1:3]

    @property
    def emission(self) -> Floats:
        return self.table[:, 3:]

    @property
    def log_ratios(self) -> Floats:
        """Each symbol's log ratio of emission by state 0 to state 1 (Table 5)."""
        return np.log2(self.emission[0] / self.emission[1])

    def normalised(self) -> "Hmm":
        """The M-step: counts to probabilities."""
        table = self.table + FLOOR
        totals = np.add.reduceat(table, _PARTS, axis=1)
        totals[0, 0] = totals[1, 0] = totals[0, 0] + totals[1, 0]
        return Hmm(table / totals.repeat((1, 2, table.shape[1] - 3), axis=1))


@dataclass(frozen=True)
class Fit:
    """A trained model. `converged` is false if it stopped only because its iterations ran out."""

    model: Hmm
    data_bits: float
    iterations: int
    converged: bool

    def swapped(self) -> "Fit":
        """The same fit with its states in the other order."""
        old = self.model
        new = Hmm.of(old.start[::-1], old.transition[::-1, ::-1], old.emission[::-1])
        return replace(self, model=new)


def expect(model: Hmm, data: Trie) -> tuple[Hmm, Floats]:
    """The E-step: expected counts, and the plog of each node's symbol given its prefix."""
    counts, scale = np.zeros(model.table.shape), np.empty(len(data.parent))
    kernels.forward_backward(data.parent, data.symbol, data.ending, model.table, counts, scale)
    return Hmm(counts), -np.log2(scale)


def sequence_bits(model: Hmm, codes: Ints, offsets: Ints) -> Floats:
    """The plog of each sequence."""
    lengths, parent = np.diff(offsets), np.arange(-1, len(codes), dtype=np.int32)
    parent[offsets[:-1][lengths > 0] + 1] = 0
    nothing = np.zeros(len(parent))
    unmerged = Trie(parent, np.append(0, codes).astype(np.int32), nothing, nothing)
    return np.diff(np.cumsum(expect(model, unmerged)[1])[offsets])


def train(
    model: Hmm, data: Trie, max_iterations: int, tolerance: float, *, fixed_start: bool = False
) -> Fit:
    """Re-estimate until an iteration saves less than `tolerance` bits a symbol."""
    enough = tolerance * data.passing.sum()
    counts, plogs = expect(model, data)
    bits = float(data.passing @ plogs)
    for iteration in range(1, max_iterations + 1):
        if fixed_start:
            counts.start[:] = model.start
        model = counts.normalised()
        counts, plogs = expect(model, data)
        before, bits = bits, float(data.passing @ plogs)
        if before - bits <= enough:
            return Fit(model, bits, iteration, converged=True)
    return Fit(model, bits, max_iterations, converged=False)


def leaning(frequency: Floats, lean: Floats, stay: float) -> Hmm:
    """A starting point whose state 0 takes the share `lean` of each symbol."""
    transition = np.array([[stay, 1 - stay], [1 - stay, stay]])
    return Hmm.of(np.ones(2), transition, frequency * np.array([lean, 1 - lean]))


def spectral_lean(pairs: Floats, *, alternating: bool) -> Floats:
    """A `lean` from the spectral cut of the graph of unlike neighbours.

    It looks for the cut that most pairs cross if `alternating`, and for one that few cross if not.
    """
    graph = pairs + pairs.T
    np.fill_diagonal(graph, 0)
    degree = graph.sum(axis=1) + 1
    vectors = np.linalg.eigh(graph / np.sqrt(np.outer(degree, degree))).eigenvectors
    side = vectors[:, 0 if alternating or len(graph) < 2 else -2] > 0
    return np.where(side == side[0], 0.9, 0.1)
