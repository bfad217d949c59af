"""Whether harmony passes through a vowel.

The contrast across some vowels is P(A after A and them) − P(A after B and them). A vowel's ratio
is the contrast across it over the contrast with only consonants between.
"""

import math
from functools import cached_property

import numpy as np

from induce import thresholds
from induce.assess.effect import Z_95
from induce.assess.stems import Stems
from induce.grammar.pattern import Pattern
from induce.learn.ties import TiedTier
from induce.models.arrays import Flags, Floats, Ints, looked_up
from induce.result.schema import Behaviour, Passage, Passing

DISTANCES = (1, 2, 3)


def _contrast(counts: Floats) -> float | None:
    totals = counts.sum(axis=1)
    return float(counts[0, 0] / totals[0] - counts[1, 0] / totals[1]) if totals.all() else None


class Spans:
    """The stretches of a tier that run from a trigger to a target."""

    def __init__(
        self, tier: TiedTier, pattern: Pattern, stems: Stems, domain: Ints | None = None
    ) -> None:
        """With `domain`, a number for each position of the text, only spans inside one count."""
        edge, text, self.stems = len(tier.common), tier.tier.text, stems
        self.stream = looked_up(np.append(tier.group_of, edge).astype(np.int16), text.stream)
        self.word = text.word
        self.domain = None if domain is None else looked_up(domain, tier.tier.positions)
        self.leftward, sign = pattern.leftward, 1 if pattern.agrees else -1
        self.demands, self.bears = (
            looked_up(np.append(classes, 0).astype(np.int8), self.stream)
            for classes in (sign * pattern.triggers, pattern.targets)
        )
        self.direct = _contrast(self._counts(self._cells(tier.tier.distal[1:], 1)[0]))
        self.is_member = pattern.class_of != 0

    @cached_property
    def ceiling(self) -> Passage:
        """Compounds and loans break harmony more often over a longer span, whatever is in it."""
        return self.across(self.is_member, 1)

    def _cells(self, wanted: Flags, length: int) -> tuple[Ints, Ints]:
        """For the spans from a trigger to a target: 2 × first class + second class, and word.

        A span runs from a position that is `wanted` to the one `length` further on.
        """
        earlier, later = slice(-length), slice(length, None)
        first, second = (later, earlier) if self.leftward else (earlier, later)
        demands, bears = self.demands[first], self.bears[second]
        wanted = wanted & (demands * bears != 0)
        if self.domain is not None:
            wanted &= self.domain[first] == self.domain[second]
        kept = np.flatnonzero(wanted)
        return np.int8(2) * (demands[kept] < 0) + (bears[kept] < 0), self.word[kept]

    @staticmethod
    def _counts(cells: Ints) -> Floats:
        return np.bincount(cells, minlength=4).reshape(2, 2).astype(np.float64)

    def across(self, vowels: Flags, distance: int) -> Passage:
        """What passes through runs of exactly that many of these vowels."""
        wanted = np.zeros(len(self.stream), bool)
        for vowel in np.flatnonzero(vowels).tolist():
            wanted |= self.stream == vowel
        for _ in range(1, distance):
            wanted = wanted[:-1] & wanted[1:]
        cells, words = self._cells(wanted[1:-1], distance + 1)
        counts = self._counts(cells)
        passage: Passage = {
            "distance": distance,
            "ratio": None,
            "interval": None,
            "standard_error": None,
            "spans": len(cells),
            "counts": counts.astype(int).tolist(),
        }
        if (contrast := _contrast(counts)) is None or self.direct is None or self.direct <= 0:
            return passage
        # Agresti and Caffo's interval, widened where forms of one stem make it too narrow.
        totals = counts.sum(axis=1) + 2
        shares = (counts[:, 0] + 1) / totals
        parts = (np.array([1, 0]) - shares[:, None]) * np.array([[1], [-1]]) / totals[:, None]
        clustered = self.stems.variance(words, looked_up(parts.ravel(), cells))[0]
        error = math.sqrt(max(float((shares * (1 - shares) / totals).sum()), clustered))
        centre = float(shares[0] - shares[1])
        ends = min(centre - Z_95 * error, contrast), max(centre + Z_95 * error, contrast)
        passage["ratio"] = round(contrast / self.direct, 4) + 0.0
        passage["interval"] = [round(end / self.direct, 4) for end in ends]
        passage["standard_error"] = round(error / self.direct, 5)
        return passage

    def behaviour(self, passage: Passage, *, chooses_affixes: bool = False) -> Behaviour:
        """Judged as a share of the ceiling, which is held between a half and 1.

        A vowel that `chooses_affixes` has shown that it blocks, unless the spans say otherwise.
        """
        if passage["ratio"] is None or passage["interval"] is None:
            return "undetermined"
        ceiling = min(max(self.ceiling["ratio"] or 1, 0.5), 1)
        share, low, high = (value / ceiling for value in (passage["ratio"], *passage["interval"]))
        if share >= thresholds.TRANSPARENT and low > 0.5:
            return "transparent"
        if share <= thresholds.OPAQUE and high < 0.5:
            return "opaque"
        if low > 0 and high < 1:
            return "variable"
        return "opaque" if chooses_affixes and high < thresholds.TRANSPARENT else "undetermined"

    def through(self, vowel: int, *, proven: bool, chooses_affixes: bool = False) -> Passing:
        """Nothing can be said to pass on, or to block, an agreement that is not `proven`."""
        passage = self.across(np.arange(len(self.is_member)) == vowel, 1)
        behaviour = self.behaviour(passage, chooses_affixes=chooses_affixes)
        if behaviour == "transparent" and self.is_member[vowel]:
            behaviour = "variable"  # it would stand in no class if the cost bore that out
        return {**passage, "behaviour": behaviour if proven else "undetermined"}
