"""How far targets agree with their triggers: κ, its interval and p, with stems as the sample."""

import math
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from induce import thresholds
from induce.assess.stems import Stems
from induce.grammar.cost import Analysis
from induce.grammar.pairs import raked, table
from induce.grammar.pattern import Pattern, is_two_sided
from induce.models.arrays import Flags, Floats, log2, ratio, weighted
from induce.result.schema import Effect

Z_95 = 1.96
PRIOR_SHARE = 0.05
# Seeing no exception allows this many to be expected, at the end of a 95% interval (Poisson).
UNSEEN_EXCEPTIONS = -math.log(0.025)


def _bits(pairs: float, broken: float, due: float) -> float:
    """The log likelihood ratio of the observed rate of breaches to chance's, if it is lower."""
    seen, expected = np.array([broken, pairs - broken]), np.array([due, pairs - due])
    return float(weighted(seen, log2(ratio(seen, expected, 1.0))).sum()) if broken < due else 0.0


@dataclass(frozen=True)
class Agreement:
    """The pairs of a trigger and a target that the patterns before this one allow."""

    before: Analysis
    pattern: Pattern
    identical: bool  # whether pairs of a symbol and itself count
    stems: Stems
    forbidden: Flags | bool = False  # further cells to leave out

    @cached_property
    def _concerned(self) -> Flags:
        size = self.before.pairs.size
        allowed = self.before.unbroken & np.logical_not(self.forbidden)
        return allowed & (self.identical | ~np.eye(size, dtype=bool))

    @cached_property
    def _cells(self) -> Flags:
        return self._concerned & (np.outer(self.pattern.triggers, self.pattern.targets) != 0)

    @cached_property
    def _breaks(self) -> Flags:
        sides = np.outer(self.pattern.triggers, self.pattern.targets)
        return sides < 0 if self.pattern.agrees else sides > 0

    @cached_property
    def _chance(self) -> Floats:
        """A class member is expected to like repeats as much as the other symbols do."""
        pairs = self.before.pairs
        chance = raked(pairs.chance * self._concerned, pairs.observed * self._concerned)
        # Where those others are few, their own liking says little and counts for little.
        others, prior = self.pattern.class_of == 0, 1 + PRIOR_SHARE * chance.trace()
        seen, due = (table.diagonal()[others].sum() for table in (pairs.observed, chance))
        liking = (seen + prior) / (due + prior)
        np.fill_diagonal(chance, chance.diagonal() * max(liking, 1))
        return chance * self._cells

    def _counts(self, observed: Floats) -> tuple[float, float, Floats]:
        """The pairs, those that break the pattern, and the table that chance would give."""
        observed = observed * self._cells
        broken = float(observed[self._breaks].sum())
        return float(observed.sum()), broken, raked(self._chance, observed)

    @cached_property
    def _observed(self) -> tuple[float, float, Floats]:
        return self._counts(self.before.pairs.observed)

    @cached_property
    def _due(self) -> float:
        """The breaches that chance would give."""
        return float(self._observed[2][self._breaks].sum())

    @property
    def can_show(self) -> bool:
        """Whether chance leaves some pairs free both to obey and to break the pattern."""
        obeying = self._cells & ~self._breaks
        choice = obeying.any(axis=1) & (self._cells & self._breaks).any(axis=1)
        return is_two_sided(self.pattern.triggers[choice])

    @property
    def kappa(self) -> float:
        """The share of the breaches that chance would give which is missing (Cohen's κ).

        Below zero, it is the share of the obeying pairs that is missing.
        """
        pairs, broken, _ = self._observed
        room = self._due if broken < self._due else pairs - self._due
        return float(ratio(self._due - broken, round(room, 6))) if self.can_show else 0.0

    @cached_property
    def _spread(self) -> tuple[float, float, float]:
        """The variance of κ, how many times that of independent pairs it is, and the families."""
        (count, broken, chance), pairs = self._observed, self.before.pairs
        due = chance * self._breaks
        rows, columns = (ratio(due.sum(axis), chance.sum(axis)) for axis in (1, 0))
        expected = rows[:, None] + columns - ratio(self._due, count)
        # What one pair adds to the missing breaches, its effect on the margins included.
        influence = (ratio(broken, self._due) * expected - self._breaks) * self._cells
        influence -= ratio((influence * pairs.observed).sum(), count) * self._cells
        variance, families = self.stems.variance(pairs.word, influence[pairs.first, pairs.second])
        independent = float((pairs.observed * influence**2).sum())
        inflation = max(float(ratio(variance, round(independent, 9))), 1.0)
        return float(ratio(max(variance, independent), self._due**2)), inflation, families

    @property
    def inflation(self) -> float:
        return self._spread[1]

    @cached_property
    def bits(self) -> float:
        return _bits(*self._observed[:2], self._due) if self.can_show else 0.0

    @cached_property
    def evidence_bits(self) -> float:
        """The bits that are left once forms of one stem count as one piece of evidence.

        There are two cautious ways to do that, and choosing the better costs a bit. One counts each
        distinct span once. The other scales the bits as for a t test on the families of words.
        """
        if not self.bits:
            return 0.0
        pairs, (_, inflation, families) = self.before.pairs, self._spread
        once = pairs.first[pairs.distinct], pairs.second[pairs.distinct]
        count, broken, chance = self._counts(table(once, pairs.observed.shape))
        by_spans = _bits(count, broken, float(chance[self._breaks].sum()))
        squared_t = 2 * math.log(2) * self.bits / inflation
        by_families = families / 2 * math.log2(1 + squared_t / max(families, 1))
        return max(by_spans, by_families) - 1

    def effect(self, surprise_bits: float) -> Effect:
        """`surprise_bits` are the `evidence_bits` less those that name the pattern.

        Chance saves k bits for one pattern with probability at most 2^−k. Charging the bits that
        name it makes that a bound for all patterns at once, however they were searched.
        """
        (count, broken, _), (variance, inflation, families) = self._observed, self._spread
        kappa, error = self.kappa, math.sqrt(variance)
        reach = Z_95 * error * (1 + 1.2 / max(families - 1, 1))  # close to Student's t
        low, high = kappa - reach, min(kappa + reach, 1)
        if 0 < kappa < 1:  # few breaches are a count, whose doubt is greater upwards
            low = min(low, 1 - (1 - kappa) * math.exp(min(reach / (1 - kappa), 1)))
        low = max(min(low, 1 - UNSEEN_EXCEPTIONS * inflation / max(self._due, 1e-9)), -1)
        low, high = (low, high) if self.can_show and count else (-1, 1)
        p_value = max(2.0 ** -max(surprise_bits, 0), 1e-300)
        agreeing, expected = count - broken, count - self._due
        if not self.pattern.agrees:  # κ always measures agreement
            kappa, low, high, agreeing, expected = -kappa, -high, -low, broken, self._due
        concerned = (self.before.pairs.observed * self._concerned).sum()
        return {
            "kappa": round(kappa, 4) + 0.0,
            "interval": [round(float(low), 4), round(float(high), 4)],
            "standard_error": round(max(error, (high - low) / (4 * Z_95)), 5),
            "pairs": int(count),
            "agreeing": int(agreeing),
            "expected": round(expected, 1),
            "bits_per_pair": round(float(ratio(self.bits, concerned)), 4),
            "p_value": float(f"{p_value:.3g}"),
            "significant": p_value < thresholds.ALPHA,
        }
