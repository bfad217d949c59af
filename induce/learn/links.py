"""Links: two vowels that stand for each other in affixes, as the stem's vowel chooses.

Much else looks like this: conjugations, gender endings, reduplication, and any two suffixes of a
harmonic language. docs/affixes.md says which of them each test here is for.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import compress
from typing import Self

import numpy as np

from induce.grammar.pattern import is_two_sided
from induce.learn.affixes import Affixes
from induce.learn.choices import Choices, demands, heard, kappa, saving, stems_by_vowel
from induce.learn.pieces import numbered
from induce.models.arrays import Flags, Floats, Ints, ratio
from induce.models.information import conditional

Pair = tuple[int, int]

# Two forms of one affix:
SHARED = 0.25  # have at most this share of their stems in common,
LIKE = 0.5  # have paradigms this alike,
APART = 0.4  # differ by this much in their shares of stems of one class,
AVOIDED = 0.6  # each follow the other's vowels at most this often beside other affixes,
PARTNER = 0.6  # and have later vowels that save this share of what each does with its best partner.
# Two vowels, over all their affixes:
KAPPA = 0.5
VERY_LIKE = 0.65  # the mean likeness of the paradigms
OBEYING = 0.25  # the share of the like pairs of endings in which the stem's vowel chooses
FEWEST_BITS = 6  # that knowing the stem's vowel saves on the choice
# What more is asked of the two vowels on which a rule is founded:
FOUNDING_BITS = 16
LONE_BITS, LONE_KAPPA = 40, 0.75  # if they alternate in only one affix
UNCOPIED_KAPPA = 0.3  # among the stems whose vowel is neither of the two
INFLECTED, LONG_STEM = 0.2, 5  # under this share of long stems take both forms, last vowel apart
AFTER_ENDINGS = 0.75  # under this share of the votes come from a last vowel that is an ending
OPEN = 2  # a form has this many times as many stems as its stems have forms
PROMINENT = 0.04  # its commonest form has this share of the sure stems of the commonest affix
VOTES_A_PAIR = 5  # on average, at least


@dataclass(frozen=True)
class Rivals:
    """The affixes of one side, with the stem vowels that each follows."""

    affixes: Affixes
    base_of: Ints  # for each vowel of the tier
    skipped: Flags
    # [form, form]: the likeness of the paradigms of two forms that differ in their first vowel,
    # have one skeleton and share few stems; 0 for any others.
    likeness: Floats

    @classmethod
    def of(cls, affixes: Affixes, base_of: Ints) -> Self:
        """The likeliest link shows which vowels are looked through."""
        vowel, shared = affixes.first_vowel, affixes.shared_stems
        pairs = np.argwhere(affixes.skeletons[:, None] == affixes.skeletons)
        pairs = pairs[vowel[pairs[:, 0]] < vowel[pairs[:, 1]]]
        pairs = pairs[shared[*pairs.T] <= SHARED * shared.diagonal()[pairs].min(axis=1)]
        likeness = np.zeros(shared.shape)
        likeness[*pairs.T] = likeness[*pairs.T[::-1]] = affixes.likeness(pairs)
        plain = cls(affixes, base_of, np.zeros(len(base_of), np.bool_), likeness)
        likeliest = next(plain.candidates(affixes.quality > 0), None)
        skipped = likeliest.choices.skipped() if likeliest else plain.skipped
        return replace(plain, skipped=skipped) if skipped.any() else plain

    @cached_property
    def stems(self) -> Floats:
        return stems_by_vowel(self.affixes, self.skipped)

    @cached_property
    def usual(self) -> Floats:
        """How often each vowel is the one that chooses."""
        return conditional(self.stems.sum(axis=0))

    @cached_property
    def exclusive(self) -> Flags:
        """[form, form]: whether they differ only in vowels, and fill one slot of like paradigms."""
        return self.likeness >= LIKE

    def weights(self, pairs: Sequence[Pair] | Ints) -> Floats:
        """The stems of the rarer form of each pair."""
        return self.stems.sum(axis=1)[np.reshape(pairs, (-1, 2)).astype(np.intp)].min(axis=1)

    def candidates(self, among: Flags, like: float = VERY_LIKE) -> Iterator["Link"]:
        """For each two vowels, the likeliest first, the pairs between which stems choose alike."""
        vowel, size = self.affixes.first_vowel, len(self.base_of)
        pairs = np.transpose(np.divmod(np.flatnonzero(self.exclusive), len(vowel)))
        (first, second), bases = vowel[pairs].T, self.base_of[vowel[pairs]].T
        pairs = pairs[(first < second) & (bases[0] != bases[1]) & among[pairs].all(axis=1)]
        bits, keys = saving(self.stems[pairs]), vowel[pairs] @ [size, 1]
        gains = np.bincount(keys, np.maximum(bits, 0), size * size).astype(np.float64)
        for key in np.argsort(-gains, kind="stable")[: (gains >= FEWEST_BITS / 2).sum()].tolist():
            pool = np.flatnonzero(keys == key)
            pool = pool[np.argsort(-bits[pool], kind="stable")]
            table = self.stems[pairs[pool[bits[pool] > 0]]].sum(axis=0)
            shares = conditional(table)
            lean = np.sign(shares[0] - shares[1]).astype(np.intp) * heard(table, self.usual)
            if not is_two_sided(lean):
                continue
            alike = pairs[pool][self._later_vowels_agree(pairs[pool], lean, gains)]
            obey, weights = self._obey(alike, lean), self.weights(alike)
            chosen = _one_to_one(alike[obey])
            if chosen and weights[obey].sum() >= OBEYING * weights.sum():
                likeness = self.likeness[*np.transpose(chosen)]
                if conditional(self.weights(chosen)) @ likeness >= like:
                    yield Link(self, divmod(key, size), chosen)

    def _later_vowels_agree(self, pairs: Ints, lean: Ints, gains: Floats) -> Flags:
        """Whether the later vowels are the same, or alternate too: -ları has -leri, not -lere."""
        gains, across = gains.reshape(len(lean), -1), np.outer(lean > 0, lean < 0)
        gains = (gains + gains.T) * across
        best = np.minimum.outer(gains.max(axis=1), gains.max(axis=0))
        agree = (across & (gains >= PARTNER * best) | np.eye(len(lean), dtype=np.bool_)).tolist()
        vowels = self.affixes.vowels
        both = (list(zip(vowels[a], vowels[b], strict=True)) for a, b in pairs.tolist())
        return np.array(
            [all(agree[x][y] or (x, y) == each[0] for x, y in each) for each in both], np.bool_
        )

    def _obey(self, pairs: Ints, lean: Ints) -> Flags:
        """Whether each pair's forms go with the two sets of vowels, however rare one form is."""
        tables = self.stems[pairs]
        first, second = ratio(tables @ (lean > 0), tables @ (lean != 0), np.nan).T
        usual = self.usual @ (lean > 0) / (self.usual @ (lean != 0))
        avoid = (1 - first <= AVOIDED * (1 - usual)) & (second <= AVOIDED * usual)
        return avoid & (first - second >= APART)


def _one_to_one(pairs: Ints) -> list[Pair]:
    kept, taken = [], set[int]()
    for first, second in pairs.tolist():
        if first not in taken and second not in taken:
            kept.append((first, second))
            taken.update((first, second))
    return kept


@dataclass(frozen=True)
class Link:
    """Two vowels, and the pairs of forms in which the one stands for the other."""

    rivals: Rivals
    vowels: Pair
    pairs: list[Pair]

    @cached_property
    def choices(self) -> Choices:
        options = {form: option for pair in self.pairs for option, form in enumerate(pair)}
        return Choices.of(self.rivals.affixes, options)

    @cached_property
    def table(self) -> Floats:
        return self.choices.table(self.rivals.skipped)

    @cached_property
    def demands(self) -> Ints:
        return demands(self.table, self.rivals.usual)

    @cached_property
    def bits(self) -> float:
        return float(saving(self.table))

    @cached_property
    def distinct_affixes(self) -> int:
        """Those in which no other vowels differ, and of which neither form is a one-off."""
        affixes = self.rivals.affixes
        stems = np.bincount(affixes.form[self.choices.rows], minlength=len(affixes.forms))
        return len(
            {
                affixes.onset(a)
                for a, b in self.pairs
                if min(stems[a], stems[b]) > 1
                and all(
                    x == y or (x, y) == self.vowels
                    for x, y in zip(affixes.vowels[a], affixes.vowels[b], strict=True)
                )
            }
        )

    @cached_property
    def _uncopied(self) -> Ints:
        """The demands of the vowels that are neither of the two, nor variants of them."""
        base_of = self.rivals.base_of
        first, second = base_of[list(self.vowels)]
        return self.demands * (base_of != first) * (base_of != second)

    @property
    def copying(self) -> bool:
        """Whether each form follows its own vowel alone, as in reduplication."""
        return not self._uncopied.any()

    @property
    def prominent(self) -> bool:
        """Whether any form is more than the slight suffix that a root's end is behind a prefix."""
        sure = self.rivals.affixes.quality * self.rivals.affixes.stem_counts
        return bool(sure[self.pairs].max() >= PROMINENT * sure.max())

    @cached_property
    def plausible(self) -> bool:
        """Whether the stem's vowel chooses, and chooses the form that is like itself."""
        first, second = self.demands[list(self.vowels)]
        if first < 0 or second > 0:
            return False
        if self.bits < FEWEST_BITS or kappa(self.table, self.demands) < KAPPA:
            return False
        # Neither the stem's last consonant nor its tone or length may explain the choice as well.
        affixes, base_of = self.rivals.affixes, self.rivals.base_of
        vowel_of, last = affixes.words.vowel_of, affixes.cut[self.choices.rows] - 1
        consonant = np.where(affixes.words.is_vowel[last], -1, affixes.words.stream[last]) + 1
        by_consonant = saving(self.choices.by(consonant, len(vowel_of)))
        by_base = saving(self.table @ np.eye(len(base_of))[base_of])
        return bool(by_consonant < self.bits < 2 * by_base)

    @cached_property
    def founding(self) -> bool:
        """Whether the evidence would do for a rule even if no other vowels alternated."""
        if not (self.rivals.affixes.quality[self.pairs].all() and self.prominent):
            return False
        if self.distinct_affixes > 1:
            enough = self.bits >= FOUNDING_BITS
        else:
            enough = self.bits >= LONE_BITS and kappa(self.table, self.demands) >= LONE_KAPPA
        own, pairs = self.table[:, list(self.vowels)], np.array(self.pairs)
        share = conditional(self.rivals.weights(pairs))
        return bool(
            enough
            and (own.diagonal() > own[::-1].diagonal()).all()
            and kappa(self.table, self._uncopied) >= UNCOPIED_KAPPA
            and share @ self._conjugations(pairs) < 0.5
            and self._inflected() < INFLECTED
            and self._after_endings() < AFTER_ENDINGS
            and self._stems_are_many()
        )

    def _after_endings(self) -> float:
        """The share of the votes that come from a last vowel that is a suffix in other words.

        This shows the same as `_inflected` where the list has few forms of each word.
        """
        affixes, votes = self.rivals.affixes, self.choices.votes
        proven = compress(affixes.forms, affixes.quality > 0)
        endings = [form[0] for form in proven if len(form) == 1]
        last = affixes.cut[self.choices.rows] - 1
        after = np.isin(affixes.words.stream[last], endings) & affixes.words.is_vowel[last]
        return 0.0 if affixes.given else float(votes @ after / votes.sum())

    def _stems_are_many(self) -> bool:
        """Whether each form has more stems than each stem has forms, unless the user says so.

        Seen from the wrong end of the word, a root is an affix and its suffixes are stems.
        """
        affixes, rows = self.rivals.affixes, self.choices.rows
        if affixes.given or affixes.words.lemma is not None:
            return True
        stems, forms = (
            affixes.stem_counts[affixes.form[rows]],
            np.bincount(affixes.stem)[affixes.stem[rows]],
        )
        open_class = (stems >= OPEN * forms).mean() >= 0.5
        return bool(open_class and self.table.sum() >= VOTES_A_PAIR * len(self.pairs))

    def _conjugations(self, pairs: Ints) -> Flags:
        """Whether a third ending is commoner than each form after that form's own stem vowels.

        Italian -are is commoner than -ere and -ire after any vowel, so the verb does the choosing.
        """
        stems, exclusive = self.rivals.stems, self.rivals.exclusive
        thirds = exclusive[pairs].all(axis=1)
        pair, third = np.nonzero(thirds)
        own = stems[pairs[pair]]
        beaten = (own * (stems[third, None] > own)).sum(axis=2) > own.sum(axis=2) / 2
        return np.bincount(pair, beaten.all(axis=1), len(pairs)) > 0

    def _inflected(self) -> float:
        """The share of long stems that take the other form with another last vowel.

        The a and o of Bulgarian nova-ta and novo-to are both endings, which agree in gender.
        """
        affixes, choices = self.rivals.affixes, self.choices
        long = (affixes.cut - affixes.start)[choices.rows] >= LONG_STEM
        rows, second = choices.rows[long], choices.taken[long]
        start, cut, words = affixes.start[rows], affixes.cut[rows], affixes.words
        frame = numbered(words.pieces.key_without(start, cut, words.vowel_before[cut]))[0]
        takes = [np.bincount(frame, second == option) > 0 for option in (0, 1)]
        return float((takes[0] & takes[1]).sum() / (min(each.sum() for each in takes) + 1))
