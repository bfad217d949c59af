"""Rules: which stem vowels choose which affix vowels, one dimension at a time."""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import product
from typing import NamedTuple

import numpy as np

from induce.grammar.pattern import Pattern, is_two_sided
from induce.learn.alternations import Alternation
from induce.learn.choices import FEWEST_VOTES, Choices, agreement, kappa, saving
from induce.learn.links import KAPPA
from induce.models.arrays import Flags, Floats, Ints
from induce.models.information import conditional, entropy
from induce.result.plain import alphabetical

MOST_RULES = 2
FEWEST_AFFIXES = 2
MOST_FORMS = 6  # of one affix, among which every split is tried
DISSENT_VOTES, DISSENT_SHARE = 5, 0.75  # with which one alternation differs from the rest of a rule
DISSENT_CHARGE = 3  # for each bit lost, and each vote overruled, if all alternations follow a split
LOPSIDED = 0.6  # the mean classes of two forms' stems, from −1 to 1, differ by this much at least
SAME = 0.7  # the mean product of two rules' triggers from which they are one rule
Z_95 = 1.96


class Split(NamedTuple):
    """An alternation, and the class of each of its vowels: +1, −1, or 0 if it takes no part."""

    alternation: Alternation
    bears: Ints

    def vowels(self, side: int) -> tuple[int, ...]:
        return tuple(
            v for v, b in zip(self.alternation.vowels, self.bears, strict=True) if b == side
        )

    def forms(self) -> dict[int, int]:
        """The class of each form that takes part."""
        side_of = dict(zip(self.alternation.vowels, self.bears.tolist(), strict=True))
        pairs = (pair for affix in self.alternation.members for pair in affix.items())
        return {form: side_of[vowel] for vowel, form in pairs if side_of[vowel]}

    @property
    def table(self) -> Floats:
        """The votes, as a table [class of the form, vowel of the stem]."""
        return np.stack([self.bears > 0, self.bears < 0]) @ self.alternation.table


@dataclass(frozen=True, eq=False)
class Rule:
    """One dimension of the choice. Its counts are votes: stems that end alike share one.

    Arrays run over the vowel tier. The class +1 is that of the commoner forms.
    """

    tier: tuple[int, ...]
    splits: list[Split]
    demands: Ints
    skipped: Flags
    tables: Floats  # [split, class of the form, vowel of the stem]

    @property
    def side(self) -> str:
        sides = {split.alternation.affixes.side for split in self.splits}
        return sides.pop() if len(sides) == 1 else "both"

    @cached_property
    def spared(self) -> Flags:
        """[split, vowel]: a trigger of the class −1 leaves this alternation as it is.

        Shona e lowers i, but not u.
        """
        return _surely(self.tables[:, 0], self.tables[:, 1]) & (self.demands < 0) & ~self.skipped

    @cached_property
    def table(self) -> Floats:
        """The choices that the rule governs, as a table [class of the form, vowel of the stem]."""
        return (self.tables * ~self.spared[:, None]).sum(axis=0)

    @cached_property
    def pattern(self) -> Pattern:
        """A vowel that some trigger spares bears no class, so Shona e…u is no offence."""
        bears = np.zeros(len(self.tier), np.intp)
        for split, spared in zip(self.splits[::-1], self.spared[::-1], strict=True):
            bears[list(split.vowels(1))] = not spared.any()
            bears[list(split.vowels(-1))] = -1
        return Pattern(
            self.tier,
            tuple(self.demands.tolist()),
            tuple((bears * ~self.skipped).tolist()),
            tuple(self.skipped.tolist()),
            leftward=self.side == "prefix",
        )

    @property
    def choices(self) -> float:
        return agreement(self.table, self.demands)[0]

    @property
    def agreeing(self) -> float:
        return agreement(self.table, self.demands)[1]

    @property
    def expected(self) -> float:
        return agreement(self.table, self.demands)[2]

    @property
    def kappa(self) -> float:
        return kappa(self.table, self.demands)

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's 95% interval for the share that agrees, on the scale of κ."""
        count, share, chance = self.choices, self.agreeing / self.choices, self.expected
        middle = self.agreeing + Z_95**2 / 2
        reach = Z_95 * math.sqrt(max(count * share * (1 - share), 0) + Z_95**2 / 4)
        low, high = (count * (middle + way * reach) / (count + Z_95**2) for way in (-1, 1))
        return (low - chance) / (count - chance), (high - chance) / (count - chance)

    @property
    def p_value(self) -> float:
        """By the G test, times the number of ways in which the stem vowels could be split."""
        table = self.table @ np.stack([self.demands > 0, self.demands < 0], axis=1)
        shared = entropy(table.sum(axis=0)) + entropy(table.sum(axis=1)) - entropy(table.ravel())
        tail = math.erfc(math.sqrt(max(shared, 0) * self.choices * math.log(2)))
        return min(1.0, tail * 2.0 ** (int(np.count_nonzero(self.demands)) - 1))

    def statement(self, symbols: Sequence[str]) -> str:
        """Such as "Suffixes have e after e or o, and i after a, i or u.\""""

        def listed(vowels: Iterable[int], last: str = "or") -> str:
            *others, final = alphabetical({symbols[self.tier[vowel]] for vowel in vowels})
            return f"{', '.join(others)} {last} {final}" if others else final

        subject, near = {
            "suffix": ("Suffixes", "after"),
            "prefix": ("Prefixes", "before"),
            "both": ("Prefixes and suffixes", "beside"),
        }[self.side]
        clauses, kinds = [], [tuple(row) for row in self.spared.tolist()]
        for spared in dict.fromkeys(kinds):
            rows = [row for row, kind in enumerate(kinds) if kind == spared]
            says = (self.tables[rows].sum(axis=(0, 1)) >= FEWEST_VOTES) & ~self.skipped
            demands = np.where(spared, 1, self.demands) * says
            halves = (
                f"{listed(v for row in rows for v in self.splits[row].vowels(side))} {near} "
                + listed(np.flatnonzero(demands == side))
                for side in (-1, 1)
                if side in demands
            )
            clauses.append(", and ".join(halves))
        sentence = f"{subject} have {'; they have '.join(clauses)}."
        if self.skipped.any():
            sentence += f" The choice looks through {listed(np.flatnonzero(self.skipped), 'and')}."
        return sentence


def find_rules(alternations: list[Alternation], tier: tuple[int, ...]) -> list[Rule]:
    """The split that explains most, and then what is left to choose within its classes."""
    rules: list[Rule] = []
    while len(rules) < MOST_RULES:
        tried = (_spread(seed, alternations) for seed in _seeds(alternations))
        splits = max(tried, key=_merit, default=[])
        if not splits or (rule := fitted(splits, tier)).kappa < KAPPA:
            break
        if (
            len({shape for split in splits for shape in split.alternation.shapes()})
            < FEWEST_AFFIXES
        ):
            break
        rules.append(rule)
        taken = {split.alternation for split in splits}
        left = [
            split.alternation.among(split.vowels(side), (rule.demands == side) | rule.skipped)
            for split, side in product(splits, (1, -1))
        ]
        alternations = [*filter(None, left), *(each for each in alternations if each not in taken)]
    return rules


def _surely(votes: Floats, against: Floats) -> Flags:
    return (votes >= DISSENT_VOTES) & (votes >= DISSENT_SHARE * (votes + against))


def _merit(splits: list[Split]) -> float:
    """The bits saved, less a charge for the alternations that want other sets of stem vowels."""
    tables = np.array([split.table for split in splits])
    together = float(saving(tables.sum(axis=0)))
    leads = tables[:, 0] - tables[:, 1]
    overruled = np.maximum(-leads * np.sign(leads.sum(axis=0)), 0).sum()
    return float(together - DISSENT_CHARGE * (max(saving(tables).sum() - together, 0) + overruled))


def _seeds(alternations: list[Alternation]) -> Iterator[Split]:
    """Each way to split the forms of the commonest alternation that can found a rule."""
    able = (each for each in alternations if each.founding and len(each.vowels) <= MOST_FORMS)
    if commonest := max(able, key=lambda each: each.table.sum(), default=None):
        for rest in product((1, -1), repeat=len(commonest.vowels) - 1):
            if -1 in rest:
                yield Split(commonest, np.array([1, *rest]))


def _spread(seed: Split, alternations: list[Alternation]) -> list[Split]:
    """The seed, and each alternation in which the same two sets of stem vowels choose."""
    splits, pooled = [seed], seed.table
    waiting = [each for each in alternations if each is not seed.alternation]
    while waiting:
        demands = np.sign(pooled[0] - pooled[1])
        each = max(waiting, key=lambda each: _known(each, demands).all())
        waiting.remove(each)
        bears = _bears(each, pooled, demands)
        if is_two_sided(bears):
            splits.append(Split(each, bears))
            pooled = pooled + splits[-1].table
    if pooled[0].sum() < pooled[1].sum():
        return [Split(each, -bears) for each, bears in splits]
    return splits


def _known(alternation: Alternation, demands: Floats) -> Flags:
    """The forms whose stem vowels mostly have a class already."""
    return conditional(alternation.table) @ np.abs(demands) >= 0.5


def _bears(alternation: Alternation, pooled: Floats, demands: Floats) -> Ints:
    """The class of each form, by the classes of the stems that take it."""
    known = _known(alternation, demands)
    lean = conditional(alternation.table) @ demands * known
    if len(lean) == 2 and alternation.founding:
        if not known.any():
            # No stem vowel makes both choices. The commoner forms go together: ı and i, u and ü.
            ours, theirs = (
                table[0].sum() >= table[1].sum() for table in (pooled, alternation.table)
            )
            return np.array([1, -1] if ours == theirs else [-1, 1])
        if known.all() and abs(lean[0] - lean[1]) >= LOPSIDED:
            return np.sign(lean - lean.mean()).astype(np.intp)
    bears = np.sign(np.where(known, lean, -lean.sum())).astype(np.intp)
    like_itself = (bears * demands[list(alternation.vowels)] >= 0).all()
    return bears * like_itself


def choices_of(splits: list[Split]) -> Iterator[Choices]:
    """For each side of the word; an option is twice the split's number, plus 1 for the class −1."""
    for side in dict.fromkeys(split.alternation.affixes.side for split in splits):
        own = [
            (n, split) for n, split in enumerate(splits) if split.alternation.affixes.side == side
        ]
        option_of = {
            form: 2 * number + (sign < 0)
            for number, split in own[::-1]
            for form, sign in split.forms().items()
        }
        choices = Choices.of(own[0][1].alternation.affixes, option_of)
        yield replace(choices, options=2 * len(splits))


def fitted(splits: list[Split], tier: tuple[int, ...]) -> Rule:
    """The rule of some splits, counted with each stem once."""
    choices, rivals = list(choices_of(splits)), splits[0].alternation.rivals
    skipped = replace(choices[0], taken=choices[0].taken % 2, options=2).skipped()
    tables = np.sum([each.table(skipped) for each in choices], axis=0).reshape(len(splits), 2, -1)
    tables *= np.array([split.alternation.voters for split in splits])[:, None]
    table = tables.sum(axis=0)
    says = np.any([split.alternation.table.any(axis=0) for split in splits], axis=0)
    demands = np.sign((table[0] - table[1]).round(6)).astype(np.intp) * says
    # One alternation is enough to make a vowel a trigger of the rarer class.
    demands[_surely(tables[:, 1], tables[:, 0]).any(axis=0) & says & ~skipped] = -1
    # Stems with only skipped vowels go one way, so Hungarian híd-nak is an exception.
    demands[skipped] = np.sign((table[0] - table[1]) @ skipped)
    # A rare variant, such as a long or toned vowel, goes with the others of its base.
    rare = (rivals.stems.sum(axis=0) < DISSENT_VOTES) & (demands == 0)
    kin = np.bincount(rivals.base_of, demands * ~skipped)[rivals.base_of]
    demands = np.where(rare, np.sign(kin), demands).astype(np.intp)
    return Rule(tier, splits, demands, skipped, tables)


def on_both_sides(surer: list[Rule], others: list[Rule]) -> list[Rule]:
    """Join each rule of one side of the word with the same rule of the other side."""
    rules = list(surer)
    for other in others:
        matches = [rule.pattern.triggers * other.pattern.triggers for rule in surer]
        same = [
            n for n, each in enumerate(matches) if abs(each.sum()) >= SAME * np.abs(each).sum() > 0
        ]
        if same:
            sign = np.sign(matches[same[0]].sum())
            splits = [Split(each, sign * bears) for each, bears in other.splits]
            rules[same[0]] = fitted(rules[same[0]].splits + splits, other.tier)
        else:
            rules.append(other)
    return rules
