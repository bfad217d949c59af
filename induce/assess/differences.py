"""Whether stored results differ in κ and in transparency, where their classes allow the question.

The lists are taken as independent samples. The intervals hold together: where nothing differs,
at most one comparison of results in twenty claims any difference (Bonferroni's method).
"""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import combinations
from statistics import NormalDist
from typing import Literal, NamedTuple

from induce.result import Record
from induce.result.schema import Json

ALPHA = 0.04  # the rest of one in twenty is left for the claim that classes differ
RARE = 0.01  # a segment with a smaller share of its tier cannot make two analyses unlike
STABLE = 0.95  # nor can one whose class is less sure than this
PULL_BITS = 2  # nor one that is neutral in one only, unless its pulls differ by this much
FEW_SPANS = 10  # after each class; with fewer, a transparency's error is far from normal
_Z_95 = NormalDist().inv_cdf(0.975)

Source = Literal["given", "found", "rejected"]
# classes: both have harmony, and sort a settled vowel differently. order: the same classes are
# measured beside different systems. unmatched: the other result has nothing to set beside it.
Obstacle = Literal["classes", "order", "unmatched"]


class Split(NamedTuple):
    """A system of one result, with the systems that it was measured beside."""

    record: Record
    system: Json
    source: Source
    earlier: Sequence[Json]

    def sides(self) -> dict[str, int]:
        """+1 or −1 for each member of a class."""
        first, second = self.system["classes"]
        return dict.fromkeys(first, 1) | dict.fromkeys(second, -1)

    def common(self) -> dict[str, int]:
        """The count of each segment of the tier that is not rare."""
        counts = self.record["corpus"]["inventory"]
        tier = {segment: counts.get(segment, 0) for segment in self.system["roles"]}
        return {segment: n for segment, n in tier.items() if n >= RARE * sum(tier.values())}

    def settled(self) -> set[str]:
        roles = self.system["roles"]
        return {
            segment
            for segment in self.common()
            if self.source == "given"
            or (
                segment not in self.system["undetermined"]
                and (roles[segment]["stability"] or 0) >= STABLE
            )
        }


@dataclass
class Difference:
    """One measure in two results. `allowance` is what their differing analyses could explain."""

    measure: str  # a kind of effect, or "transparency"
    vowel: str | None
    values: tuple[float, float]
    standard_error: float
    allowance: float
    errors: float = _Z_95  # how many standard errors the interval reaches

    @property
    def difference(self) -> float:
        return self.values[0] - self.values[1]

    @property
    def interval(self) -> tuple[float, float]:
        reach = self.errors * self.standard_error + self.allowance
        return self.difference - reach, self.difference + reach

    @property
    def differs(self) -> bool:
        low, high = self.interval
        return low > 0 or high < 0


@dataclass
class Match:
    """Two systems side by side, or the reason that they cannot be. `results` are their places."""

    results: tuple[int, int]
    splits: tuple[Split | None, Split | None]
    obstacle: Obstacle | None = None
    disputed: list[str] = field(default_factory=list)  # the segments that are classed differently
    differences: list[Difference] = field(default_factory=list)
    unmeasured: list[str] = field(default_factory=list)  # vowels with too few spans


def matches(records: Sequence[Record]) -> list[Match]:
    """Every pair of results, system by system."""
    found = [
        match
        for one, other in combinations(range(len(records)), 2)
        for match in _paired((one, other), splits(records[one]), splits(records[other]))
    ]
    differences = [each for match in found for each in match.differences]
    # κ and transparency get half of the risk each, so that many vowels do not hide a change in κ.
    sizes = Counter(each.vowel is None for each in differences)
    for each in differences:
        each.errors = NormalDist().inv_cdf(1 - ALPHA / (4 * sizes[each.vowel is None]))
    return found


def splits(record: Record) -> list[Split]:
    rejected = [record["rejected_split"]] if record["rejected_split"] else []
    kinds: dict[Source, list[Json]] = {
        "given": record.given_systems,
        "found": record.systems,
        "rejected": rejected,
    }
    return [
        Split(record, system, source, [s for s in systems[:n] if s["tier"] == system["tier"]])
        for source, systems in kinds.items()
        for n, system in enumerate(systems)
    ]


def _paired(results: tuple[int, int], ones: list[Split], others: list[Split]) -> Iterator[Match]:
    """Like systems first. One that repeats a given split which was compared adds nothing."""
    left, right = list(ones), list(others)
    for one in ones:
        alike = [each for each in right if _alike(one, each)]
        if one not in left or not alike or one.source == alike[0].source == "rejected":
            continue
        other = next((each for each in alike if _beside_the_same(one, each)), None)
        yield _measured(results, one, other) if other else Match(results, (one, alike[0]), "order")
        left = [each for each in left if each is not one and not _alike(one, each)]
        right = [each for each in right if each not in alike]
    left, right = ([s for s in side if s.source != "rejected"] for side in (left, right))
    for one in list(left):
        if rival := next((each for each in right if _are_rivals(one, each)), None):
            yield Match(results, (one, rival), "classes", _disputed(one, rival))
            left.remove(one)
            right.remove(rival)
    yield from (Match(results, (one, None), "unmatched") for one in left)
    yield from (Match(results, (None, other), "unmatched") for other in right)


def _are_rivals(one: Split, other: Split) -> bool:
    """Whether their classes surely differ. A tendency's, or an unsettled vowel's, may not."""
    sure = all(s.source == "given" or s.system["strength"] == "harmony" for s in (one, other))
    same_place = (one.source, len(one.earlier)) == (other.source, len(other.earlier))
    other_letters = 2 * len(one.common().keys() & other.common().keys()) < len(one.common())
    return sure and same_place and (other_letters or bool(_disputed(one, other)))


def _turned(one: Split, other: Split) -> dict[str, int]:
    """The other's sides, with its classes in the order that suits the first."""
    own, theirs = one.sides(), other.sides()
    fit = sum(n * own.get(each, 0) * theirs.get(each, 0) for each, n in one.common().items())
    return {segment: side if fit >= 0 else -side for segment, side in theirs.items()}


def _disputed(one: Split, other: Split) -> list[str]:
    own, theirs = one.sides(), _turned(one, other)

    def is_disputed(segment: str) -> bool:
        if segment in own and segment in theirs:
            return own[segment] != theirs[segment]
        if segment not in own and segment not in theirs:
            return False
        # Neutrality comes in degrees, so like lists can fall on either side of its threshold.
        first, second = (split.system["roles"][segment] for split in (one, other))
        gaps = (abs(first[k] or 0) - abs(second[k] or 0) for k in ("demands_bits", "obeys_bits"))
        return any(abs(gap) >= PULL_BITS for gap in gaps)

    return sorted(filter(is_disputed, one.settled() & other.settled()))


def _alike(one: Split, other: Split) -> bool:
    """No settled segment is classed differently, and most of each class is common to both."""
    if any(one.system[key] != other.system[key] for key in ("tier", "agrees")):
        return False
    own, theirs = one.sides(), _turned(one, other)
    shared = {segment for segment in own if own[segment] == theirs.get(segment)}
    for split in (one, other):
        counts = split.record["corpus"]["inventory"]
        for members in split.system["classes"]:
            held = [
                counts.get(segment, 0) * (1 if segment in shared else -1) for segment in members
            ]
            if sum(held) <= 0:
                return False
    return not _disputed(one, other)


def _beside_the_same(one: Split, other: Split) -> bool:
    return len(one.earlier) == len(other.earlier) and all(
        _alike(one._replace(system=first), other._replace(system=second))
        for first, second in zip(one.earlier, other.earlier, strict=True)
    )


def _measured(results: tuple[int, int], one: Split, other: Split) -> Match:
    match, both = Match(results, (one, other)), (one.system, other.system)
    allowance = max(
        abs(_rough_kappa(split.record, one) - _rough_kappa(split.record, other))
        for split in (one, other)
    )
    in_words = [system["scope"] != "affixes" for system in both]
    wanted = {
        "effect": any(in_words),
        "effect_with_identical": any(system["rests_on_repeats"] for system in both),
        "affix_effect": not all(in_words),
    }
    for kind in filter(wanted.__getitem__, wanted):
        first, second = (system[kind] for system in both)
        if first and second and first["pairs"] and second["pairs"]:
            values = first["kappa"], second["kappa"]
            error = math.hypot(_error(first), _error(second))
            match.differences.append(Difference(kind, None, values, error, allowance))
    # Without agreement to begin with, there is no share of it to pass on.
    if all(in_words) and all(s["strength"] != "none" and s["effect"]["significant"] for s in both):
        _add_transparency(match, one, other, allowance)
    return match


def _add_transparency(match: Match, one: Split, other: Split, allowance: float) -> None:
    vowels = [vowel for vowel in one.common() if vowel in other.common()]
    for vowel in sorted(vowels, key=lambda vowel: vowel in one.sides()):
        first, second = (split.system["roles"][vowel]["passes"] for split in (one, other))
        spans = min(sum(row) for passage in (first, second) for row in passage["counts"])
        if spans < FEW_SPANS or None in (first["ratio"], second["ratio"]):
            match.unmeasured.append(vowel)
            continue
        values = min(max(first["ratio"], 0), 1), min(max(second["ratio"], 0), 1)
        error = math.hypot(_error(first), _error(second))
        match.differences.append(Difference("transparency", vowel, values, error, allowance))


def _error(measure: Json) -> float:
    low, high = measure["interval"]
    return float(measure["standard_error"] or (high - low) / (2 * _Z_95))


def _rough_kappa(record: Record, split: Split) -> float:
    """κ from a result's table of vowel pairs, under a system that may be another result's.

    Like analyses can still count a rare vowel differently. The gap between their rough values on
    the same table is how far that alone moves κ.
    """
    system, sides = split.system, split.sides()
    ends = (
        ("triggers", "targets") if system["direction"] == "rightward" else ("targets", "triggers")
    )
    firsts, seconds = (set(system[end]) & set(sides) for end in ends)
    counted = [
        pair
        for pair in record["tables"]["vowel_pairs"]
        if pair["first"] in firsts and pair["second"] in seconds and pair["first"] != pair["second"]
    ]
    clashes = [pair for pair in counted if sides[pair["first"]] != sides[pair["second"]]]
    seen, due = (
        sum(pair[key] or 0 for pair in clashes) / (sum(pair[key] or 0 for pair in counted) or 1)
        for key in ("observed", "expected")
    )
    return 1 - seen / due if due else 0.0
