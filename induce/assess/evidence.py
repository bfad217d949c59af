"""All that a list says of one pattern. Each measure is computed when it is first asked for."""

import math
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from induce.assess.effect import Agreement
from induce.assess.lexicons import Division
from induce.assess.roles import Roles
from induce.assess.stems import Stems
from induce.assess.transparency import Spans
from induce.grammar.cost import Analysis
from induce.grammar.pattern import Pattern
from induce.learn.search import Search
from induce.learn.ties import TiedTier
from induce.models.arrays import Floats, Ints
from induce.result.schema import Effect


@dataclass(frozen=True)
class Evidence:
    """On the pattern with this `index` in an analysis, beside the patterns before it."""

    search: Search
    analysis: Analysis
    index: int
    stems: Stems
    given: bool = False  # whether the classes were named beforehand, and not searched for
    stated: Pattern | None = None  # roles that are known otherwise, as from the affixes

    @property
    def tier(self) -> TiedTier:
        return self.search.tier

    @cached_property
    def before(self) -> Analysis:
        return self.analysis.steps[self.index]

    @property
    def net_bits(self) -> float:
        """What the pattern takes off the total cost."""
        return self.analysis.steps[self.index + 1].net_bits - self.before.net_bits

    @property
    def pattern(self) -> Pattern:
        return self.stated or self.analysis.patterns[self.index]

    @cached_property
    def roles(self) -> Roles:
        return Roles.of(self.before, self.pattern)

    def among(self, class_of: Ints, *, identical: bool = True) -> Agreement:
        """The agreement of these members, with each taken as both a trigger and a target."""
        sides = tuple(class_of.tolist())
        mutual = replace(self.pattern, demands=sides, bears=sides)
        return Agreement(self.before, mutual, identical, self.stems)

    @cached_property
    def _agreements(self) -> list[Agreement]:
        return [Agreement(self.before, self.pattern, same, self.stems) for same in (False, True)]

    def agreement(self, *, identical: bool) -> Agreement:
        return self._agreements[identical]

    @property
    def search_bits(self) -> float:
        """The length of a code that names the triggers and targets, whichever class comes first."""
        if self.given:
            return 1.0  # which says whether the classes agree or disagree
        roles = np.stack([self.pattern.triggers, self.pattern.targets])[:, self.tier.common] != 0
        members, whole = roles.any(axis=0), roles.all(axis=0)
        which = math.log2((len(members) + 1) * math.comb(len(members), int(members.sum())))
        return float(which + 2 * whole.sum() + 3 * (members & ~whole).sum() - 1)

    def _effect(self, identical: bool) -> Effect:
        agreement = self._agreements[identical]
        if self.given:  # the roles were fitted, so p tests the bare classes, in either direction
            bare = self.among(self.pattern.class_of, identical=identical)
            return agreement.effect(bare.evidence_bits - self.search_bits)
        return agreement.effect(agreement.evidence_bits - self.search_bits)

    @cached_property
    def different(self) -> Effect:
        """Over the pairs of different vowels."""
        return self._effect(identical=False)

    @cached_property
    def every(self) -> Effect:
        return self._effect(identical=True)

    @property
    def needs_repeats(self) -> bool:
        """Whether the classes are too small for pairs of different symbols to show anything."""
        return not self._agreements[False].can_show

    @property
    def core_share(self) -> float:
        """The share of the agreement's bits that lies among vowels which both demand and obey."""
        whole = self._agreements[True].bits
        core = self.among(self.pattern.triggers * abs(self.pattern.targets)).bits
        return min(core / whole, 1) if whole else 0.0

    @cached_property
    def stability(self) -> Floats:
        """How sure each vowel's class is. Classes that were not searched for are not in doubt."""
        if self.given or self.stated:
            return self.tier.common.astype(np.float64)
        spread = self._agreements[False].inflation ** 0.5
        return self.search.stability(self.analysis, self.index, spread)

    @cached_property
    def spans(self) -> Spans:
        return Spans(self.tier, self.pattern, self.stems)

    @cached_property
    def division(self) -> Division:
        return Division(self.tier, self.pattern)
