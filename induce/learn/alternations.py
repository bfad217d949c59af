"""Alternations: the affixes that have the same set of vowels in their forms."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations

import numpy as np

from induce.learn.affixes import Affixes, Form
from induce.learn.choices import Choices, heard, saving
from induce.learn.links import Link, Rivals
from induce.models.arrays import Flags, Floats
from induce.models.information import conditional
from induce.result.plain import alphabetical

Affix = dict[int, int]  # for each vowel, as its place on the tier, the form that has it

UNCOPIED_BITS = 3  # that the stem vowels outside an alternation must save on its choice
OVERLAP = 0.1  # two forms complement each other if less of their stems have the same vowels


@dataclass(frozen=True, eq=False)
class Alternation:
    """Turkish ı~i~u~ü, say, with -lı~-li~-lu~-lü. A rare affix may lack some of the forms."""

    links: list[Link]  # all those of its side of the word
    vowels: tuple[int, ...]
    members: list[Affix]
    voters: Flags  # the stem vowels after which this choice arises
    part_of: "Alternation | None" = None

    @property
    def whole(self) -> "Alternation":
        return self.part_of or self

    @property
    def rivals(self) -> Rivals:
        return self.links[0].rivals

    @property
    def affixes(self) -> Affixes:
        return self.rivals.affixes

    @cached_property
    def table(self) -> Floats:
        """The votes, as a table [vowel of the form, vowel of the stem]."""
        options = {form: self.vowels.index(v) for each in self.members for v, form in each.items()}
        table = Choices.of(self.affixes, options).table(self.rivals.skipped) * self.voters
        return table * heard(table, self.rivals.usual)

    @cached_property
    def founding(self) -> bool:
        """Whether a rule may rest on it alone, which it may not if the affix only copies a vowel.

        The augment of Kinyarwanda a-ba-, i-mi- and u-mu- is such an affix.
        """
        if self.part_of:
            return True
        base_of, vowels = self.rivals.base_of, set(self.vowels)
        outside = ~np.isin(base_of, base_of[list(vowels)])
        return any(vowels.issuperset(link.vowels) and link.founding for link in self.links) and (
            bool(saving(self.table * outside) >= UNCOPIED_BITS)
        )

    def shapes(self) -> set[Form]:
        """One for each affix that is more than another affix with something after it."""
        return {self.affixes.onset(affix[min(affix)]) for affix in self.members}

    def in_order(self, symbols: Sequence[str]) -> list[list[int]]:
        """The forms of each affix, in the alphabetical order of their vowels."""
        places = self.affixes.words.vowel_of.tolist()
        vowel_of = {symbols[places.index(vowel)]: vowel for vowel in self.vowels}
        order = [vowel_of[name] for name in alphabetical(vowel_of)]
        return [[affix[vowel] for vowel in order if vowel in affix] for affix in self.members]

    def among(self, vowels: tuple[int, ...], voters: Flags) -> "Alternation | None":
        """The choice, if there is one, that is left between some of the vowels."""
        members = [{v: form for v, form in each.items() if v in vowels} for each in self.members]
        pairs = {pair for link in self.links for pair in link.pairs}
        members = [each for each in members if pairs.intersection(combinations(each.values(), 2))]
        vowels = tuple(sorted({vowel for each in members for vowel in each}))
        return Alternation(self.links, vowels, members, voters, self.whole) if members else None


def find_alternations(links: list[Link]) -> list[Alternation]:
    """Gather the pairs of forms into affixes, and the affixes by their vowels. Commonest first."""
    if not links:
        return []
    rivals, by_vowels = links[0].rivals, defaultdict[frozenset[int], list[Affix]](list)
    for affix in _affixes(links):
        by_vowels[frozenset(affix)].append(affix)

    def weight(members: list[Affix]) -> float:
        return sum(rivals.affixes.stem_counts[form] for each in members for form in each.values())

    for vowels in sorted(by_vowels, key=len, reverse=True):
        fuller = max(
            (v for v in by_vowels if v > vowels), key=lambda v: weight(by_vowels[v]), default=None
        )
        if fuller and weight(by_vowels[fuller]) >= weight(by_vowels[vowels]):
            by_vowels[fuller] += by_vowels.pop(vowels)
    return [
        Alternation(links, tuple(sorted(vowels)), members, np.ones_like(rivals.skipped))
        for vowels, members in sorted(by_vowels.items(), key=lambda each: -weight(each[1]))
    ]


def _affixes(links: list[Link]) -> list[Affix]:
    """Sets of forms in which every two vowels are linked, or never follow the same stem vowels.

    Turkish -u and -ü may be too rare for a link of their own, when each has one with -ı and -i.
    Hungarian -ak and -ok both have one with -ek, but they follow the same vowels.
    """
    rivals = links[0].rivals
    vowel, shares = rivals.affixes.first_vowel.tolist(), conditional(rivals.stems)
    linked, partners = {frozenset(link.vowels) for link in links}, defaultdict(list)
    pairs = [pair for link in links for pair in link.pairs]
    for first, second in pairs:
        partners[first].append(second)
        partners[second].append(first)

    def belongs(new: int, forms: list[int]) -> bool:
        loose = [each for each in forms if frozenset((vowel[new], vowel[each])) not in linked]
        return not loose or (
            len(loose) < len(forms) / 2
            and vowel[new] not in (vowel[each] for each in loose)
            and np.minimum(shares[new], shares[loose]).sum() < OVERLAP
        )

    found, together = [], set[tuple[int, int]]()
    for pair in pairs:
        if pair in together:
            continue
        forms = list(pair)
        for form in forms:  # which grows
            for other in partners[form]:
                if belongs(other, forms):
                    forms.append(other)
        together.update((first, second) for first in forms for second in forms)
        found.append(dict(sorted((vowel[form], form) for form in forms)))
    return found
