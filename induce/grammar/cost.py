"""The length in bits of a tier's pairs under some patterns. This alone ranks hypotheses.

Without a pattern, each pair's second symbol is coded by chance, given its first. A pattern leaves
alone whether that symbol is a target. If it is one, the odds that it bears the class which is
demanded are multiplied by its weight. A further pattern does the same among the
pairs that the earlier ones allow.
"""

import math
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from induce import thresholds
from induce.grammar import kernels, roles
from induce.grammar.pairs import Pairs, raked
from induce.grammar.pattern import Pattern, oriented
from induce.models.arrays import Flags, Floats, Ints, log2, ratio, weighted
from induce.models.information import conditional, plogs
from induce.models.mdl import Cost

TABLE_ROUNDS, ROUGH_ROUNDS = 8, 4


def _roles(pattern: Pattern) -> Ints:
    rows = zip(pattern.demands, pattern.bears, pattern.skipped, pattern.faint, strict=True)
    return np.array([roles.ROW_OF_ROLE[role] for role in rows], np.int64)


def label_bits(pattern: Pattern) -> float:
    """What it takes to name a pattern, role by role."""
    return float(roles.LABEL_BITS[_roles(pattern)].sum())


@dataclass(frozen=True)
class Chance:
    """The code without any pattern, which all the analyses in one ranking share.

    As a rule each symbol has its own liking for repeats, so identical pairs say nothing of a
    pattern. Classes with a single target can show only through such pairs, so if `counts_repeats`,
    all symbols share one liking, and patterns concern identical pairs too.
    """

    pairs: Pairs  # read in the direction of spreading
    leftward: bool
    counts_repeats: bool
    parameter_bits: float

    @cached_property
    def concerned(self) -> Flags:
        return self.counts_repeats | ~np.eye(self.pairs.size, dtype=bool)

    @cached_property
    def expected(self) -> Floats:
        """Indexed [first, second]."""
        chance, observed = self.pairs.chance, self.pairs.observed
        if self.counts_repeats:
            return raked(chance, observed, np.eye(self.pairs.size, dtype=bool))
        return (
            raked(chance * self.concerned, observed * self.concerned) + observed * ~self.concerned
        )

    @cached_property
    def cost(self) -> Cost:
        """There is a weight for each second symbol, and those for repeats."""
        parameters = self.pairs.size + (1 if self.counts_repeats else self.pairs.size)
        data_bits = weighted(self.pairs.observed, plogs(self.expected)).sum()
        return Cost(parameters, parameters * self.parameter_bits, float(data_bits))

    def with_table(self, cluster_of: Ints) -> Cost:
        """The cost with a weight for each pair of clusters. A symbol of cluster −1 is in none."""
        clusters, observed = int(cluster_of.max()) + 1, self.pairs.observed * self.concerned
        member = (cluster_of[:, None] == np.arange(clusters)).astype(np.float64)
        fitted, blocks = self.expected * self.concerned, member.T @ observed @ member
        for _ in range(TABLE_ROUNDS):
            fitted = fitted * (
                1 + member @ (ratio(blocks, member.T @ fitted @ member) - 1) @ member.T
            )
            fitted = conditional(fitted) * observed.sum(axis=1, keepdims=True)
        saved = weighted(observed, log2(ratio(fitted, self.expected, 1.0))).sum()
        weights, labelled = clusters * (clusters - 1), member.sum() * (member.sum() > clusters)
        model_bits = weights * self.parameter_bits + labelled * math.log2(clusters)
        null = self.cost
        return Cost(null.parameters + weights, null.model_bits + model_bits, null.data_bits - saved)

    @cached_property
    def prices(self) -> Floats:
        """The bits that name each role, indexed [symbol, role]; infinite if it cannot be had."""
        skips = roles.ROLES[:, kernels.SKIPPED] == 1
        barred = ~roles.can_be_skipped(self.pairs.observed)[:, None] & skips
        return np.where(barred, math.inf, roles.LABEL_BITS)


@dataclass(frozen=True, eq=False)
class Analysis:
    """Some patterns, and the pairs that they predict, indexed [before, first, second]."""

    chance: Chance
    patterns: tuple[Pattern, ...] = ()
    saved_bits: float = 0.0  # data bits, over chance
    net_bits: float = 0.0  # the same, less what the patterns cost to write down
    parent: "Analysis | None" = None  # the same without the last pattern
    weight: float = 0.0  # of the last pattern, on the natural log of the odds
    charge: float = 0.0  # for what the last pattern overlooks; it is part of `net_bits`

    @property
    def pairs(self) -> Pairs:
        return self.chance.pairs

    @property
    def cost(self) -> Cost:
        return self.beside(self.chance.cost)

    def beside(self, null: Cost) -> Cost:
        """That cost without any pattern, with these patterns' savings and their price."""
        model_bits = null.model_bits + self.saved_bits - self.net_bits
        return Cost(
            null.parameters + len(self.patterns), model_bits, null.data_bits - self.saved_bits
        )

    @property
    def steps(self) -> list["Analysis"]:
        """The analysis with no pattern, with its first, and so on up to itself."""
        return [*(self.parent.steps if self.parent else ()), self]

    @cached_property
    def _demands(self) -> Floats:
        """The class that the last pattern demands and how strongly, indexed [before, first, 1]."""
        last = self.patterns[-1]
        own = np.array(last.demands) * (1 if last.agrees else -1)
        passed_on = np.vstack([np.tile(own[:, None], self.pairs.size), own])
        faint = 0.5 ** np.array(last.faint)
        return np.where(last.skipped, passed_on, own * faint)[:, :, None]

    @cached_property
    def allowed(self) -> Flags:
        """The cells that break none of the patterns."""
        if self.parent is None:
            return np.ones(self.pairs.triples.shape, bool)
        return self.parent.allowed & (self._demands * self.patterns[-1].targets >= 0)

    @property
    def unbroken(self) -> Flags:
        """The pairs of symbols that are not in opposite classes of any pattern."""
        opposed = (np.outer(each.class_of, each.class_of) < 0 for each in self.patterns)
        return ~sum(opposed, np.zeros((self.pairs.size,) * 2, bool))

    @cached_property
    def expected(self) -> Floats:
        if self.parent is None:
            return self.pairs.triples.sum(axis=2, keepdims=True) * conditional(self.chance.expected)
        bears = self.patterns[-1].targets
        targets = self.parent.expected * (
            self.parent.allowed & self.chance.concerned & (bears != 0)
        )
        tilt = np.exp(self.weight * np.maximum(self._demands * bears, 0))
        tilted = conditional(targets * tilt) * targets.sum(axis=2, keepdims=True)
        return self.parent.expected - targets + tilted

    @cached_property
    def tables(self) -> tuple[Floats, Floats]:
        """What concerns a further pattern: observed and expected, each with its sum at the end."""
        cells = self.allowed & self.chance.concerned
        seen, due = (table * cells for table in (self.pairs.triples, self.expected))
        return np.vstack([seen, seen.sum(axis=0)[None]]), np.vstack([due, due.sum(axis=0)[None]])

    @cached_property
    def all_pairs(self) -> tuple[Floats, Floats]:
        """The unbroken pairs, identical ones included, and what chance would make of them."""
        seen = self.pairs.observed * self.unbroken
        return seen, raked(self.pairs.chance * self.unbroken, seen, rounds=ROUGH_ROUNDS)

    def _overlooked_bits(self, pattern: Pattern) -> float:
        """The charge for symbols that demand a class, but to which a further pattern gives no say.

        Some are in no class. Others are put in the opposite one as mere targets, as Altai о can be,
        because rounding keeps it from following а.
        """
        sign, class_of = 1 if pattern.agrees else -1, pattern.class_of
        silent = (pattern.triggers == 0) & ~np.array(pattern.skipped)
        every, concerned = (
            roles.Lean.of(seen.T, due.T, pattern.targets)
            for seen, due in (self.all_pairs, (self.tables[0][-1], self.tables[1][-1]))
        )
        contrary = sign * class_of * concerned.bits < 0
        clear = every.clear_bits * (class_of == 0) + concerned.clear_bits * contrary
        return thresholds.OVERLOOKED_PRICE * float(clear[silent].sum())

    def _climb(self, class_of: Ints, prices: Floats, sign: int) -> tuple[Ints, float, float]:
        chosen = roles.FULL_MEMBER[class_of]
        table = roles.ROLES * np.array([sign, 1, 1, 1])
        weight, saved = kernels.climb(*self.tables, table, chosen, prices, kernels.MOST_SWEEPS)
        return chosen, weight, saved

    def plus(self, class_of: Ints, *, agrees: bool = True) -> "Analysis":
        """With one more pattern: these classes, and for each symbol the role that costs least."""
        sign = 1 if agrees else -1
        class_of = oriented(class_of)  # the commonest member's is +1
        usable = roles.open_roles(class_of, *self.all_pairs, sign)
        chosen, weight, saved = self._climb(
            class_of, np.where(usable, self.chance.prices, math.inf), sign
        )
        demands, bears, skipped, faint = map(tuple, roles.ROLES[chosen].T.tolist())
        pattern = Pattern(
            tuple(range(len(chosen))),
            demands,
            bears,
            tuple(map(bool, skipped)),
            self.chance.leftward,
            agrees,
            faint=faint,
        )
        net = saved - self.chance.parameter_bits - float(roles.LABEL_BITS[chosen].sum())
        charge = self._overlooked_bits(pattern)
        net += self.charge - charge  # a lean counts only where the other pattern cannot explain it
        patterns = (*self.patterns, pattern)
        return Analysis(
            self.chance,
            patterns,
            self.saved_bits + saved,
            self.net_bits + net,
            self,
            weight,
            charge,
        )

    def with_other_order(self, other: "Analysis") -> "Analysis":
        """Two patterns cost the mean of what they cost in each order, so neither comes first.

        Otherwise Kyrgyz ү ө against the rest, which mixes two features, could rank ahead of both.
        """
        saved, net = (self.saved_bits + other.saved_bits) / 2, (self.net_bits + other.net_bits) / 2
        return replace(self, saved_bits=saved, net_bits=net)

    def skipping_saves(self, pattern: Pattern, symbol: int) -> float:
        """The bits that a further pattern gains if it skips a symbol, over its best other role."""
        sign, skips = 1 if pattern.agrees else -1, roles.ROLES[:, kernels.SKIPPED] == 1
        usable = roles.open_roles(pattern.class_of, *self.all_pairs, sign)
        net = []
        for usable[symbol] in (skips, ~skips):
            prices = np.where(usable, roles.LABEL_BITS, math.inf)
            chosen, _, saved = self._climb(pattern.class_of, prices, sign)
            net.append(saved - roles.LABEL_BITS[chosen].sum())
        return float(net[0] - net[1])

    def improved(self, class_of: Ints, movable: Flags) -> Ints:
        """Better classes for one more pattern, by a quick climb in which symbols change class."""
        usable = roles.PLAIN_ROLES & (movable[:, None] | (roles.ROLES == 0).all(axis=1))
        prices = np.where(usable, self.chance.prices, math.inf)
        return roles.ROLES[self._climb(class_of, prices, 1)[0], kernels.BEARS]
