"""The search: climb from each proposal, then move single vowels for as long as the cost falls."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import cycle, product
from typing import NamedTuple

import numpy as np

from induce.grammar.cost import Analysis
from induce.grammar.pattern import is_two_sided, oriented
from induce.learn import proposals
from induce.learn.basis import bases, dependence_bits
from induce.learn.proposals import Proposal
from induce.learn.ties import TiedTier
from induce.models.arrays import Floats, Ints, ratio

CROSSED = "crossed systems"
RIVALS = 3  # the best few first systems are each given a second, since together they may win
LIKE_WEIGHT = 0.6  # two systems are of like weight if the lesser saves this share of the greater


class Entry(NamedTuple):
    source: str
    analysis: Analysis


def _key(splits: Iterable[Ints]) -> tuple[bytes, ...]:
    """The same whichever class of a split is called +1."""
    return tuple(oriented(sides).astype(np.int8).tobytes() for sides in splits)


def _splits(analysis: Analysis) -> list[Ints]:
    return [pattern.class_of for pattern in analysis.patterns]


def _cheapest(options: Iterable[Analysis]) -> list[Analysis]:
    return sorted(dict.fromkeys(options), key=lambda analysis: -round(analysis.net_bits, 6))


@dataclass
class Search:
    """`entries` is the ranking: the cheapest analysis that was met for each set of classes."""

    tier: TiedTier
    null: Analysis
    proposed: Sequence[Proposal] = ()
    agrees: bool = True  # false only to cost a user's classes that alternate
    entries: dict[tuple[bytes, ...], Entry] = field(default_factory=dict)

    def costed(self, splits: Sequence[Ints], source: str) -> Analysis:
        """The analysis that has exactly these classes."""
        if not splits:
            return self.null
        if (key := _key(splits)) not in self.entries:
            analysis = self.costed(splits[:-1], source).plus(splits[-1], agrees=self.agrees)
            if len(splits) == 2:
                analysis = analysis.with_other_order(self.costed(splits[1:], "").plus(splits[0]))
            self.entries[key] = Entry(source, analysis)
        elif source and not self.entries[key].source:
            self.entries[key] = self.entries[key]._replace(source=source)
        return self.entries[key].analysis

    def _starts(self, base: Analysis) -> list[Proposal]:
        offered = [*self.proposed, *proposals.from_spectrum(base)]
        starts = [(source, sides * self.tier.common) for source, sides in offered]
        return [start for start in starts if is_two_sided(start[1])]

    def _climbs(self, base: Analysis) -> list[Analysis]:
        """`base` with one more pattern, for each place where a climb ends; cheapest first."""
        seeds = proposals.from_seeds(int(self.tier.common.sum()), len(self.tier.common))
        distinct = {_key([start[1]]): start for start in reversed([*self._starts(base), *seeds])}
        known, ends = _splits(base), []
        for source, sides in reversed(distinct.values()):
            if source != proposals.SEEDS:
                ends.append(self.costed([*known, sides], source))
            climbed = base.improved(sides, self.tier.common)
            ends.append(self.costed([*known, climbed], f"{source}, improved"))
        return _cheapest(ends)

    def neighbours(self, analysis: Analysis, system: int, vowel: int) -> Iterator[Analysis]:
        """The analysis with one vowel put in each other class of one system, or in none."""
        splits = _splits(analysis)
        for side in {1, 0, -1} - {splits[system][vowel]}:
            splits[system] = splits[system].copy()
            splits[system][vowel] = side
            if is_two_sided(splits[system]):
                yield self.costed(splits, "one vowel moved")

    def _completed(self, analysis: Analysis) -> Iterator[Analysis]:
        """With all the vowels that the last pattern ignores put in one class, and in the other.

        Turkish a and e demand no rounding, which shows only if both join i and ı at once.
        """
        *earlier, last = _splits(analysis)
        ignored = (last == 0) & ~np.array(analysis.patterns[-1].skipped) & self.tier.common
        for side in (1, -1):
            yield self.costed([*earlier, last + side * ignored], "several vowels moved")

    def _settled(self, analysis: Analysis, systems: Sequence[int] = (-1,)) -> Analysis:
        """Move each vowel in turn wherever that saves most, until no move saves anything."""
        moves = list(product(systems, np.flatnonzero(self.tier.common).tolist()))
        idle = 0
        for system, vowel in cycle(moves):
            best = _cheapest([analysis, *self.neighbours(analysis, system, vowel)])[0]
            analysis, idle = best, idle + 1 if best is analysis else 1
            if idle == len(moves):
                break
        best = _cheapest([analysis, *self._completed(analysis)])[0]
        return best if best is analysis else self._settled(best, systems)

    def first(self) -> Analysis | None:
        """The cheapest single system; None if there are not two vowels to split."""
        ends = self._climbs(self.null)
        return self._settled(ends[0]) if ends else None

    def extended(self, analysis: Analysis) -> Analysis:
        """With the cheapest further pattern, the earlier ones staying as they are."""
        return self._settled(self._climbs(analysis)[0])

    def revised(self, analysis: Analysis) -> Analysis:
        """The cheapest analysis with two patterns, the first being free to change.

        The best split alone can mix two features, as Turkish a ı against the other vowels does.
        """
        unclimbed = [self.costed([sides], source) for source, sides in self._starts(self.null)]
        rivals = [*self._climbs(self.null)[:RIVALS], *_cheapest(unclimbed)[:RIVALS]]
        ends = _cheapest([analysis, *(self._climbs(rival)[0] for rival in _cheapest(rivals))])
        # One that fits the pairs better may trail only by the charge for a misplaced vowel.
        closest = max(ends, key=lambda end: round(end.saved_bits, 6))
        best = ends[0]
        if closest is not best:
            others = (self.costed(splits, CROSSED) for splits in bases(*_splits(closest))[:2])
            best = _cheapest(self._settled(end, systems=(0, 1)) for end in (best, *others))[0]
        crossed = (self.costed(splits, CROSSED) for splits in bases(*_splits(best)))
        basis = _splits(min(crossed, key=self._with_dependence))
        alone = [self.costed([sides], CROSSED).net_bits for sides in basis]
        # Of two systems of like weight, the first is the one that divides the vowels more evenly.
        if min(alone) >= LIKE_WEIGHT * max(alone):
            basis.sort(key=self._unevenness)
        elif alone[1] > alone[0]:
            basis.reverse()
        return self._settled(self.uncrossed(self.costed(basis, CROSSED)), systems=(0, 1))

    def uncrossed(self, analysis: Analysis) -> Analysis:
        """With the second of two patterns as a feature of its own, and the first as it is."""
        first, ends = self.costed(_splits(analysis)[:1], ""), []
        for kept, second in bases(*_splits(analysis))[:2]:
            climbed = first.improved(second, self.tier.common)
            starts = [second, climbed] if is_two_sided(climbed) else [second]
            settled = (self._settled(self.costed([kept, sides], CROSSED)) for sides in starts)
            ends.append(_cheapest(settled)[0])
        return min(ends, key=self._with_dependence)

    def _with_dependence(self, analysis: Analysis) -> float:
        """The cost of two patterns' agreement, and of taking their classes as separate features."""
        first, second = _splits(analysis)
        contexts = np.vstack([self.tier.contexts, self.tier.pairs.observed])
        return dependence_bits(first, second, contexts) - analysis.saved_bits

    def _unevenness(self, class_of: Ints) -> float:
        held = self.tier.held
        return float(abs(ratio(held @ class_of, held @ abs(class_of))))

    def stability(self, analysis: Analysis, system: int, inflation: float) -> Floats:
        """For each vowel, its class's share of the probability of the three that it could have.

        Bits count `inflation` times less where the words are forms of few stems.
        """
        shares = np.zeros(len(self.tier.common))
        for vowel in np.flatnonzero(self.tier.common).tolist():
            rivals = [rival.net_bits for rival in self.neighbours(analysis, system, vowel)]
            ahead = (np.array(rivals) - analysis.net_bits) / inflation
            shares[vowel] = 1 / (1 + np.exp2(ahead.clip(-60, 60)).sum())
        return shares
