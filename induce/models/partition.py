"""The exact partition function of a bigram model with a weighted tier (section 4.3).

Symbols off the tier never change the tier's state, so all runs of them are summed first. What is
left is one linear system with a row for each state of the tier's automaton.
"""

import numpy as np

from induce.models.arrays import Floats, Ints, ratio
from induce.models.tiers import Automaton


class DivergenceError(ArithmeticError):
    """The weights of all words have no finite sum, so the model gives no probabilities."""


def _closure(arcs: Floats) -> Floats:
    """I + A + A² + …

    The inverse of I − A can exist where the series diverges. For a non-negative A, the series
    converges exactly when the rows of that inverse have positive sums.
    """
    try:
        paths = np.asarray(np.linalg.inv(np.eye(len(arcs)) - arcs), np.float64)
    except np.linalg.LinAlgError:
        raise DivergenceError from None
    sums = paths.sum(axis=1)
    if not ((sums > 0) & np.isfinite(sums)).all():
        raise DivergenceError
    return paths


class Bridges:
    """The bigram weight of getting from one tier symbol to the next, directly or across others."""

    def __init__(self, bigram: Floats, members: Ints) -> None:
        self.bigram = bigram
        self.on = np.append(members, len(bigram) - 1)
        self.off = np.delete(np.arange(len(bigram)), self.on)
        from_on, from_off = bigram[self.on], bigram[self.off]
        runs = _closure(from_off[:, self.off])
        self.into = from_on[:, self.off] @ runs
        self.out = runs @ from_off[:, self.on]
        # Indexed [first, distal, second].
        self.weights = np.stack([from_on[:, self.on], self.into @ from_off[:, self.on]], axis=1)

    def expected_bigrams(self, slopes: Floats) -> Floats:
        """Bigram counts for one word, from the derivatives of ln Z by `weights`."""
        direct, across = slopes[:, 0], slopes[:, 1]
        leaving, table = across @ self.out.T, np.empty_like(self.bigram)
        on, off = self.on[:, None], self.off[:, None]
        table[on, self.on] = direct
        table[on, self.off] = leaving
        table[off, self.on] = self.into.T @ across
        table[off, self.off] = self.into.T @ leaving
        return table * self.bigram


class Partition:
    """Z, the sum of 2^−score over all words, where a tier arc takes `bonus` bits off the score."""

    def __init__(self, bridges: Bridges, automaton: Automaton, bonus: Floats) -> None:
        self.bridges, self.automaton = bridges, automaton
        self.factors = np.exp2(bonus)
        self.plain = bridges.weights[automaton.last]
        both = self.factors * self.plain
        arcs = both[:, 0] + both[:, 1]
        moves = np.zeros((len(arcs), len(arcs)))
        moves[np.arange(len(arcs))[:, None], automaton.step[:, :-1]] = arcs[:, :-1]
        self.paths = _closure(moves)
        finish = self.paths @ arcs[:, -1]
        self.z = float(finish[0])
        if not 0 < self.z < np.inf:
            raise DivergenceError
        finish[0] = 1  # the boundary leads to state 0, and there the word is over
        self.finish = finish  # the weight of all ways to go on from each state
        # The derivative of ln Z by the weight of each arc.
        self.slopes = (self.paths[0, :, None] / self.z * finish[automaton.step])[:, None, :]

    def expected_bigrams(self) -> Floats:
        """How often the model's average word holds each bigram."""
        by_last = np.zeros_like(self.bridges.weights)
        np.add.at(by_last, self.automaton.last, self.slopes * self.factors)
        return self.bridges.expected_bigrams(by_last)

    def z_without(self) -> Floats:
        """For each arc, Z if its bonus alone were zero (Sherman–Morrison); may be infinite."""
        change = self.plain * (1 - self.factors)
        returns = self.paths[self.automaton.step, np.arange(len(self.paths))[:, None]]
        returns[:, -1] = 0
        room = np.maximum(1 - change * returns[:, None, :], 0)
        return self.z * (1 + ratio(change * self.slopes, room, np.inf))
