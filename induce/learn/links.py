"""Links: two vowels that stand for each other in affixes, as the stem's vowel chooses.

Much else looks like this: conjugations, gender endings, reduplication, and any two suffixes of a
harmonic language. docs/affixes.md says which of them each test here is for.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import compress, product
from typing import Self

import numpy as np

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
AVOIDED = 0.6  # and each follow the other's vowels at most this often beside other affixes.
# Two vowels, over all their affixes:
KAPPA = 0.5
VERY_LIKE = 0.65  # the mean likeness of the paradigms
OBEYING = 0.25  # the share of the like pairs of endings in which the stem's vowel chooses
FEWEST_BITS = 6  # that knowing the stem's vowel saves on the choice
KEPT = 0.5  # the share of their stems that no surer two vowels have taken
# What more is asked of the two vowels on which a rule is founded:
FOUNDING_BITS = 16
LONE_BITS, LONE_KAPPA = 40, 0.75  # if they alternate in only one affix
UNCOPIED_KAPPA = 0.3  # among the stems whose vowel is neither of the two
INFLECTED = 0.2  # the share of long stems that take the other form if their last vowel is changed
LONG_STEM = 5
AFTER_ENDINGS = 0.75
OPEN = 2  # a form has this many times as many stems as its stems have forms
VOTES_A_PAIR = 5
PARTNER = 0.6  # two later vowels save this share of the bits that either does with its best partner
MINOR_VOTES = 12  # for each pair of a minor link
UNPROVEN_KAPPA = 0.8  # for two vowels whose endings are not proven to be affixes
SECOND_PARTNER = 3  # the affixes that speak for a vowel's having a second partner
MINOR = 0.2  # evidence is minor beside other evidence if it has less than this share of its bits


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
            if not lean.max() > 0 > lean.min():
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
        if not self.rivals.affixes.quality[self.pairs].all():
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


def find_links(rivals: Rivals) -> list[Link]:
    """The pairs of vowels that alternate, the surest first.

    Turkish -a goes with back stems and -i with front ones, but they are not one affix. So each pair
    of vowels in turn takes its forms. A form that has a partner can have another only if the two
    partners alternate too, as -ı and -u do beside -i, or exclude each other, as Hungarian -ak and
    -ok do beside -ek.
    """
    candidates = [link for link in rivals.candidates(rivals.affixes.quality > 0) if link.plausible]
    candidates.sort(key=lambda link: (link.copying, -saving(rivals.stems[link.pairs]).sum()))
    possible = {frozenset(link.vowels) for link in candidates}
    vowel, affixes = rivals.affixes.first_vowel.tolist(), rivals.affixes

    def one_affix(a: int, b: int) -> bool:
        if vowel[a] == vowel[b] or not rivals.exclusive[a, b]:
            return a == b
        stems = min(affixes.shared_stems[a, a], affixes.shared_stems[b, b])
        apart = stems * SHARED**2 > max(affixes.shared_stems[a, b], 1)
        return frozenset((vowel[a], vowel[b])) in possible or (
            apart and rivals.likeness[a, b] >= VERY_LIKE
        )

    forms_of, links = defaultdict[int, frozenset[int]](frozenset), []
    for link in candidates:
        trial, kept = forms_of.copy(), []
        for a, b in link.pairs:
            left, right = trial[a] | {a}, trial[b] | {b}
            if left == right or all(one_affix(*pair) for pair in product(left, right)):
                trial.update(dict.fromkeys(left | right, left | right))
                kept.append((a, b))
        if rivals.weights(kept).sum() < KEPT * rivals.weights(link.pairs).sum():
            continue
        link = link if kept == link.pairs else replace(link, pairs=kept)
        if link.plausible:
            forms_of = trial
            links.append(link)
    links = list(_without_strays(links))
    if not any(link.founding for link in links):
        return []
    return [link for link in (*links, *_in_the_same_places(links)) if not _slight(link, links[0])]


def _slight(link: Link, best: Link) -> bool:
    """Whether a minor link is spread thinly over its pairs, as bits of harmonic roots are."""
    return link.bits < MINOR * best.bits and link.table.sum() < MINOR_VOTES * len(link.pairs)


def _in_the_same_places(links: list[Link]) -> Iterator[Link]:
    """Links of other vowels, in endings that are shaped like affixes known to alternate.

    Few Shona stems recur without their -ura or -ora. Beside -ira~-era, that is not needed.
    """
    rivals, taken = links[0].rivals, {vowel for link in links for vowel in link.vowels}
    affixes, known = rivals.affixes, [pair[0] for link in links for pair in link.pairs]
    for link in rivals.candidates(~np.isin(affixes.first_vowel, list(taken)), LIKE):
        if (
            taken.isdisjoint(link.vowels)
            and np.isin(affixes.skeletons[link.pairs], affixes.skeletons[known]).any()
            and link.distinct_affixes > 1
            and kappa(link.table, link.demands) >= UNPROVEN_KAPPA
            and link.plausible
            and not link.copying
        ):
            taken.update(link.vowels)
            yield link


def _without_strays(links: list[Link]) -> Iterator[Link]:
    """Forms whose true partners were missed can pair up with each other, in an affix or two.

    So a vowel gets a second partner only on two of three signs: the three vowels all alternate
    with each other, the evidence is not minor, and there are several affixes. Copying needs the
    first of these.
    """
    partners, taken = defaultdict[int, set[int]](set), set[int]()
    for first, second in (link.vowels for link in links if not link.copying):
        partners[first].add(second)
        partners[second].add(first)
    for link in links:
        first, second = link.vowels
        three_way, major = partners[first] & partners[second], link.bits >= MINOR * links[0].bits
        signs = bool(three_way) + major + (link.distinct_affixes >= SECOND_PARTNER)
        if (taken.isdisjoint(link.vowels) or signs > 1) and (three_way or not link.copying):
            taken.update(link.vowels)
            yield link
