"""How the vowels of stems choose between the forms of an affix."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Self

import numpy as np

from induce.learn.affixes import Affixes
from induce.learn.pieces import numbered
from induce.models.arrays import Flags, Floats, Ints, log2, ratio, weighted
from induce.models.information import conditional

FEWEST_VOTES = 2  # that a vowel needs before it is said to choose
SELDOM = 0.15  # a vowel has no say if these affixes follow it this much less often than others do
DECISIVE = 3  # a vowel chooses a form that it precedes this many times as readily as the other,
STEADY = 12  # and beyond this it is not looked through, whatever a few loans do
LOOKED_THROUGH = 0.5  # the κ with which the vowel before must choose, for a vowel to be skipped,
LOOKING_BITS = 3  # and the bits that it must save


def saving(tables: Floats) -> Floats:
    """The bits saved on the rows of each table by knowing its column, less ½ log n a column."""

    def bits(counts: Floats) -> Floats:
        totals = counts.sum(axis=-2, keepdims=True)
        data = weighted(counts, -log2(ratio(counts, totals))).sum(axis=(-2, -1))
        return data + np.log2(totals + 1).sum(axis=(-2, -1)) / 2

    return bits(tables.sum(axis=-1, keepdims=True)) - bits(tables)


def agreement(table: Floats, demands: Ints) -> tuple[float, float, float]:
    """The choices in a table [form, vowel], those that obey, and those that would by chance."""
    first, second = table[:, demands > 0].sum(axis=1), table[:, demands < 0].sum(axis=1)
    total = first.sum() + second.sum()
    chance = np.dot(first + second, [first.sum(), second.sum()]) / total if total else 0.0
    return float(total), float(first[0] + second[1]), float(chance)


def kappa(table: Floats, demands: Ints) -> float:
    total, agreeing, chance = agreement(table, demands)
    return (agreeing - chance) / (total - chance) if total > chance + 1e-9 else 0.0


@dataclass(frozen=True)
class Choices:
    """Attachments, each with the option that its stem has taken."""

    affixes: Affixes
    rows: Ints
    taken: Ints
    options: int

    @classmethod
    def of(cls, affixes: Affixes, option_of: Mapping[int, int]) -> Self:
        """The telling attachments of some forms, each of which is an option numbered from 0."""
        rows = affixes.attachments(sorted(option_of))
        rows, option = rows[affixes.telling[rows]], np.zeros(len(affixes.forms), np.intp)
        option[list(option_of)] = list(option_of.values())
        return cls(affixes, rows, option[affixes.form[rows]], int(option.max()) + 1)

    @cached_property
    def votes(self) -> Floats:
        """Stems that end alike share a vote, or an inner suffix would outvote the roots."""
        tails = self.affixes.tails[self.rows]
        return 1 / np.bincount(tails)[tails]

    def by(self, column: Ints, size: int) -> Floats:
        """The votes, as a table [option, column]."""
        counts = np.bincount(self.taken * size + column, self.votes, self.options * size)
        return counts.reshape(self.options, size).astype(np.float64)

    def table(self, skipped: Flags) -> Floats:
        """The votes, as a table [option, choosing vowel]."""
        return self.by(self.affixes.choosers(skipped)[self.rows], len(skipped))

    def skipped(self) -> Flags:
        """The vowels after which the choice between two options follows the vowel before."""
        affixes, rows, size = self.affixes, self.rows, self.affixes.words.vowel_count
        at = affixes.words.vowel_before[affixes.cut[rows]]
        earlier = affixes.vowel_before(at, affixes.start[rows])
        table = self.by(affixes.last_vowel[rows] * (size + 1) + earlier, size * (size + 1))
        table = table.reshape(2, size, size + 1).swapaxes(0, 1)
        first, second = conditional(table.sum(axis=2).T)
        lean = (first > DECISIVE * second).astype(np.intp) - (second > DECISIVE * first)
        found = saving(table[:, :, :-1]) > LOOKING_BITS
        found &= np.maximum(first, second) < STEADY * np.minimum(first, second)
        for vowel in np.flatnonzero(found):
            others = lean * (np.arange(size) != vowel)
            found[vowel] = kappa(table[vowel, :, :-1], others) >= LOOKED_THROUGH
        return found


def heard(table: Floats, usual: Floats) -> Flags:
    """The vowels that stand before these forms often enough to have a say."""
    votes = table.sum(axis=0)
    return (votes >= FEWEST_VOTES - 1e-9) & (votes >= SELDOM * usual * votes.sum())


def demands(table: Floats, usual: Floats) -> Ints:
    """+1 for each vowel that chooses the first form, −1 for the second, and 0 if it has no say."""
    return np.sign((table[0] - table[1]).round(6)).astype(np.intp) * heard(table, usual)


def stems_by_vowel(affixes: Affixes, skipped: Flags) -> Floats:
    """[form, choosing vowel]: the telling stems, of which those that end alike count once."""
    size, forms, rows = len(skipped), len(affixes.forms), np.flatnonzero(affixes.telling)
    cells = affixes.form[rows] * size + affixes.choosers(skipped)[rows]
    cells = cells[numbered(affixes.tails[rows] * forms * size + cells)[1]]
    return np.bincount(cells, minlength=forms * size).reshape(forms, size).astype(np.float64)
