"""The bits that one pattern saves, and the climb to a cheaper one, as compiled loops.

They share a file because Numba's cache only watches a kernel's own. `seen` and `due` are the
observed and expected counts, indexed [symbol before, first, second]. On the first axis the edge of
the word follows the symbols, and after it comes the sum over that axis.
"""

import math

import numpy as np

from induce.models.arrays import Floats, Ints
from induce.models.compiled import compiled

DEMANDS, BEARS, SKIPPED, FAINT = range(4)  # the columns of a table of roles
NEWTON_STEPS = 12
MOST_SWEEPS = 20
PRIOR_VARIANCE = 25.0  # keeps the weight of a pattern without exceptions finite


@compiled
def _count_target(sums: Floats, seen: Floats, due: Floats, symbol: int, side: int, by: int) -> None:
    """Add a target to the sums of its class, or take it away. They are seen +, −, then due +, −."""
    if side:
        column = int(side < 0)
        for before in range(seen.shape[0]):
            for first in range(seen.shape[1]):
                sums[before, first, column] += by * seen[before, first, symbol]
                sums[before, first, column + 2] += by * due[before, first, symbol]


@compiled
def _fit(rows: Floats, count: int) -> tuple[float, float]:
    """The weight on the log odds of agreeing that fits best, and the bits that it saves.

    Each row has the targets that agree, all the targets, the odds of agreeing by chance, and the
    strength of the demand.
    """
    weight = 0.0
    for _ in range(NEWTON_STEPS):
        slope, curvature = -weight / PRIOR_VARIANCE, 1 / PRIOR_VARIANCE
        factor = math.exp(weight)
        for row in range(count):
            agreeing, targets, odds, strength = rows[row]
            odds *= factor if strength == 1 else math.exp(weight * strength)
            share = odds / (1 + odds)
            slope += strength * (agreeing - targets * share)
            curvature += strength**2 * targets * share * (1 - share)
        weight += min(max(slope / curvature, -2.0), 2.0)
        if weight <= 0:
            return 0.0, 0.0
        if slope * slope / curvature < 0.02:
            break
    saved, factor = 0.0, math.exp(weight)
    for row in range(count):
        agreeing, targets, odds, strength = rows[row]
        tilted = odds * (factor if strength == 1 else math.exp(weight * strength))
        saved += agreeing * strength * weight - targets * math.log((1 + tilted) / (1 + odds))
    return weight, saved / math.log(2)


@compiled
def _saved(sums: Floats, roles: Ints, rows: Floats) -> tuple[float, float]:
    """The weight of the pattern with these roles, and the bits that it saves. `rows` is scratch."""
    size, count = len(roles), 0
    for column in range(2):
        side = 1 - 2 * column
        for first in range(size):
            skipped = roles[first, SKIPPED]
            if not skipped and roles[first, DEMANDS] != side:
                continue
            agreeing = clashing = due = undue = 0.0
            for before in range(0 if skipped else size + 1, size + 2 - skipped):
                if roles[before if before < size else first, DEMANDS] == side:
                    agreeing += sums[before, first, column]
                    clashing += sums[before, first, 1 - column]
                    due += sums[before, first, 2 + column]
                    undue += sums[before, first, 3 - column]
            if agreeing + clashing > 0.5 and min(due, undue) > 1e-9:
                strength = 1 / (1 << roles[first, FAINT])
                rows[count] = agreeing, agreeing + clashing, due / undue, strength
                count += 1
    return _fit(rows, count)


@compiled
def _is_closed(roles: Ints) -> bool:
    """Whether each class has a member that both demands and bears it."""
    plus = minus = False
    for symbol in range(len(roles)):
        both = roles[symbol, DEMANDS] * abs(roles[symbol, BEARS])
        plus, minus = plus or both > 0, minus or both < 0
    return plus and minus


@compiled
def climb(
    seen: Floats, due: Floats, roles: Ints, chosen: Ints, label_bits: Floats, sweeps: int
) -> tuple[float, float]:
    """Give each symbol in turn its best role, until none changes or `sweeps` are done.

    `chosen` gives each symbol's row of `roles`, and is changed in place. `label_bits` is the price
    of each role for each symbol. Returns the weight, and the bits saved before those prices.
    """
    size, own = len(chosen), roles[chosen]
    sums, rows = np.zeros((size + 2, size, 4)), np.empty((2 * size, 4))
    for symbol in range(size):
        _count_target(sums, seen, due, symbol, own[symbol, BEARS], 1)
    for _ in range(sweeps):
        moved = False
        for symbol in range(size):
            best, best_bits = chosen[symbol], -np.inf
            for step in range(len(roles) + 1):
                role = best if step == len(roles) else step
                if label_bits[symbol, role] == np.inf:
                    continue
                if roles[role, BEARS] != own[symbol, BEARS]:
                    _count_target(sums, seen, due, symbol, own[symbol, BEARS], -1)
                    _count_target(sums, seen, due, symbol, roles[role, BEARS], 1)
                own[symbol] = roles[role]
                if step < len(roles) and _is_closed(own):
                    bits = _saved(sums, own, rows)[1] - label_bits[symbol, role]
                    bits += 1e-2 * (role == chosen[symbol])
                    if bits > best_bits + 1e-6:
                        best, best_bits = role, bits
            moved |= best != chosen[symbol]
            chosen[symbol] = best
        if not moved:
            break
    return _saved(sums, own, rows)
