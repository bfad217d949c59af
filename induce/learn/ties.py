"""Which variants of a vowel (long, toned, nasal) count as one, as the cost decides."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Self

import numpy as np

from induce.grammar.pairs import Pairs
from induce.grammar.pattern import Pattern
from induce.models.arrays import Flags, Floats, Ints, log2, ratio, weighted
from induce.models.text import Text
from induce.models.tiers import Tier

# A group with a smaller share of the pairs is a stray letter. The strays together make a last
# group, which is given no role; so do the rarest, where there are more groups than this.
STRAY_SHARE = 0.001
MOST_GROUPS = 32


def _apart_bits(observed: Floats, group_of: Ints, vowel: int) -> float:
    """What it saves to give a vowel a row and a column of its own.

    Pairs inside its group are left out, since a liking for exact repeats is no other behaviour.
    """
    fellows = group_of == group_of[vowel]
    bits = 0.0
    for counts in (observed[:, ~fellows], observed.T[:, ~fellows]):
        two = np.array([counts[vowel], counts[fellows].sum(axis=0) - counts[vowel]])
        due = ratio(np.outer(two.sum(axis=1), two.sum(axis=0)), two.sum())
        bits += float(weighted(two, log2(ratio(two, due, 1.0))).sum())
    return bits


def tie(observed: Floats, offered: Ints, parameter_bits: float) -> tuple[Ints, int]:
    """Each vowel's group, commonest group first; and how many come before that of the strays.

    Vowels with the same number in `offered` start as one group. A variant leaves its group if that
    saves more than the weights of its own row and column cost.
    """
    group_of = np.unique(offered, return_inverse=True)[1]
    held = observed.sum(axis=0) + observed.sum(axis=1)
    while True:
        common = np.bincount(group_of, held) > STRAY_SHARE * held.sum()
        tied = np.flatnonzero(np.bincount(group_of)[group_of] > 1)
        saved = [_apart_bits(observed, group_of, vowel) for vowel in tied.tolist()]
        if not saved or max(saved) <= parameter_bits * (2 * common.sum() - 1):
            break
        group_of[tied[np.argmax(saved)]] = group_of.max() + 1
    order = np.argsort(-np.bincount(group_of, held), kind="stable")
    kept = min(int(common.sum()), MOST_GROUPS)
    return np.minimum(np.argsort(order), kept)[group_of], kept


@dataclass(frozen=True)
class TiedTier:
    """A tier whose symbols are in groups. The search and its patterns know only the groups."""

    text: Text
    tier: Tier
    group_of: Ints  # for each member of the tier
    common: Flags  # for each group, whether it can have a role
    pairs: Pairs

    @classmethod
    def of(cls, text: Text, tier: Tier, base_of: Ints, parameter_bits: float) -> Self:
        pairs = Pairs.of(text, tier)
        group_of, kept = tie(pairs.observed, base_of[tier.members], parameter_bits)
        pairs = pairs.grouped(group_of)
        return cls(text, tier, group_of, np.arange(pairs.size) < kept, pairs)

    def separating(self, labels: Ints) -> Self:
        """With the members of a group set apart where they have different labels.

        A member with the label 0 stays with the commonest labelled variant in its group.
        """
        stray, labels = ~self.common[self.group_of], labels.copy()
        for member in np.flatnonzero(labels * ~stray).tolist():
            labels[(self.group_of == self.group_of[member]) & (labels == 0)] = labels[member]
        keys = np.column_stack([self.group_of, stray & (labels == 0), labels])
        kinds, group_of = np.unique(keys, axis=0, return_inverse=True)
        if (group_of == self.group_of).all():
            return replace(self, common=kinds[:, 1] == 0)
        pairs = Pairs.of(self.text, self.tier).grouped(group_of)
        return replace(self, group_of=group_of, common=kinds[:, 1] == 0, pairs=pairs)

    def only(self, words: Flags) -> Self:
        """The same groups in some of the words."""
        codes, offsets = self.text.sequences()
        lengths = np.diff(offsets)
        kept = codes[np.repeat(words, lengths)], np.append(0, np.cumsum(lengths[words]))
        text = Text.of(*kept, self.text.weights[words], self.text.boundary)
        tier = Tier.of(text, self.tier.members)
        return replace(
            self, text=text, tier=tier, pairs=Pairs.of(text, tier).grouped(self.group_of)
        )

    def likeness(self, first: Ints, second: Ints) -> float:
        """1 if two splits agree on all the groups that both place, and 0 if they cut across."""
        shared = (self.held * second * (first == side) for side in (1, -1))
        plus, minus = (float(ratio(each.sum(), abs(each).sum())) for each in shared)
        return abs(plus - minus) / 2

    def gathered(self, values: Ints) -> Ints:
        """For each group, the value of its commonest member that has one other than 0."""
        gathered, members = np.zeros(len(self.common), np.intp), np.flatnonzero(values)[::-1]
        gathered[self.group_of[members]] = values[members]
        return gathered

    @cached_property
    def held(self) -> Floats:
        """In how many pairs each group stands."""
        return self.pairs.observed.sum(axis=0) + self.pairs.observed.sum(axis=1)

    @cached_property
    def contexts(self) -> Floats:
        """How often each group follows or precedes each other segment, or opens a word's tier."""
        members, bigrams = self.tier.members, self.text.bigram_counts
        others = np.delete(np.arange(self.text.size), members)
        rows = bigrams[others][:, members], bigrams.T[others][:, members]
        opening = self.tier.pair_counts[-1, :, :-1].sum(axis=0)
        return np.vstack([*rows, opening]) @ np.eye(len(self.common))[self.group_of]

    def spread(self, pattern: Pattern) -> Pattern:
        """A pattern of the groups as one of the text's symbols."""

        def each(values: Sequence[Any]) -> tuple[Any, ...]:
            return tuple(values[group] for group in self.group_of.tolist())

        demands, bears, skipped = map(each, (pattern.demands, pattern.bears, pattern.skipped))
        tier = tuple(self.tier.members.tolist())
        return Pattern(tier, demands, bears, skipped, pattern.leftward, pattern.agrees)
