"""The weights of the vowel tier. Only those that pay for themselves are taken."""

import math
from collections.abc import Iterator
from typing import Any

import numpy as np

from induce.grammar.fitted.memory import Memory
from induce.grammar.fitted.odds import count_weights, group_by
from induce.models.arrays import Floats, Ints, log2, ratio, sums

SWEEPS, STEPS = 3, 3  # over all the families of weights, and within one
SETTLED_BITS = 0.5  # a weight is left alone once moving it would save less


def _family(where: Any, *keys: Any) -> Ints:
    """A weight for each combination of `keys` on the arcs that `where` picks; elsewhere 0."""
    return np.asarray((group_by(*keys) + 1) * where)


def _families(memory: Memory) -> Iterator[Ints]:
    """The weights on offer, those that a whole class shares before those of single vowels."""
    automaton = memory.automaton
    end, state = automaton.shape[2] - 1, np.arange(automaton.shape[0])[:, None, None]
    last, syllables = automaton.last[state], memory.syllables[state]
    distal, symbol = np.arange(2)[:, None] > 0, np.arange(end + 1)
    yield _family(np.True_, syllables, symbol == end)
    single = []
    for roles, trace in zip(memory.systems, memory.traces, strict=True):
        demand, run, buried = trace[:, state]
        target = np.append(roles.bears, 0)
        bound, agrees = demand * target != 0, demand * target > 0
        yield _family(bound & ~agrees)
        yield _family((buried > 0) & (run == 0) & (symbol == end))  # words seldom end on a clash
        for length in range(1, run.max() + 1):
            yield _family(bound & (run >= length), agrees)
        yield _family((target != 0) & (run > 0), demand, target)
        yield _family(bound & (run == 0), agrees, distal)
        yield _family(bound & (buried > 0), agrees, buried)
        single += [
            _family(bound, agrees, last, run, buried),
            _family(bound, agrees, symbol),
            _family(run > 0, demand, symbol),
        ]
    yield _family((last == symbol) & (symbol < end) & distal)
    yield _family(np.True_, syllables, symbol)
    yield from single
    yield _family((last < end) & distal, last, symbol)
    yield _family(symbol < end, automaton.step[:, None, :])
    yield _family(distal, state, symbol)


def weigh_tier(
    memory: Memory, plain: Floats, arcs: Floats, price: float
) -> tuple[Floats, int, float]:
    """The bonus of each arc, the number of weights behind it, and the bits that name them.

    `plain` is the chance of each arc under the bigram alone, and `arcs` its count. A weight is
    taken if it saves more than its price and its name, given those taken before it. Each state's
    arcs are then scaled back to a total of one, so that a weight only moves probability among them.
    """
    visits, zero = arcs.sum(axis=(1, 2))[:, None], np.zeros(arcs.shape, np.intp)
    families = [(family + zero).ravel() for family in _families(memory)]
    observed = [sums(family, arcs.ravel()) for family in families]
    taken = [np.zeros(len(counts), bool) for counts in observed]
    chances = plain.reshape(len(plain), -1).copy()
    for _ in range(SWEEPS):
        for family, counts, own in zip(families, observed, taken, strict=True):
            for _ in range(STEPS):
                expected = sums(family, (visits * chances).ravel())
                weight, saved = count_weights(counts, expected)
                own[1:] |= saved[1:] > price + math.log2(len(own))
                if not (own & (saved > SETTLED_BITS)).any():
                    break
                chances *= np.exp2(weight * own)[family].reshape(chances.shape)
                chances /= chances.sum(axis=1, keepdims=True)
    numbers, names = np.array([(own.sum(), math.log2(len(own))) for own in taken]).T
    bonus = log2(ratio(chances.reshape(plain.shape), plain, 1.0))
    return bonus, int(numbers.sum()), float(numbers @ names)
