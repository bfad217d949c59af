"""Which of the possible links hold together, when each form may belong to only one affix."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from itertools import product

import numpy as np

from induce.grammar.pattern import is_two_sided
from induce.learn.choices import kappa, saving
from induce.learn.links import FOUNDING_BITS, LIKE, VERY_LIKE, Link, Rivals

KEPT = 0.5  # a link keeps this share of its stems after surer links have taken their forms
EXCLUDING = 0.06  # two forms exclude each other if they share less than this part of their stems
SECOND_PARTNER = 3  # the affixes that speak for a vowel's having a second partner
MINOR = 0.2  # evidence is minor beside other evidence if it has less than this share of its bits
MINOR_VOTES = 12  # for each pair of a minor link
UNPROVEN_KAPPA = 0.8  # for two vowels whose endings are not proven to be affixes,
SHAPED = 0.3  # and the share of their stems whose endings are shaped like proven ones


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
        apart = stems * EXCLUDING > max(affixes.shared_stems[a, b], 1)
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
    links = [link for link in links if not _slight(link, links[0])]
    while len(sound := list(_without_strays(links))) < len(links):
        links = sound
    if not any(link.founding for link in links):
        return []
    return links + [link for link in _in_the_same_places(links) if not _slight(link, links[0])]


def _slight(link: Link, best: Link) -> bool:
    """Whether a minor link is spread thinly or is one slight affix, as bits of roots are."""
    thin = link.table.sum() < MINOR_VOTES * len(link.pairs)
    lone = len(link.pairs) == 1 and link.bits < FOUNDING_BITS
    return link.bits < MINOR * best.bits and (thin or lone)


def _in_the_same_places(links: list[Link]) -> Iterator[Link]:
    """Links of other vowels, in endings that are shaped like affixes known to alternate.

    Few Shona stems recur without their -ura or -ora. Beside -ira~-era, that is not needed. The
    ends of harmonic roots alternate too, but they come in every shape, none is proven, and the
    same stem vowels choose among them as among the affixes.
    """
    rivals, taken = links[0].rivals, {vowel for link in links for vowel in link.vowels}
    affixes, known = rivals.affixes, [pair[0] for link in links for pair in link.pairs]
    for link in rivals.candidates(~np.isin(affixes.first_vowel, list(taken)), LIKE):
        shaped = np.isin(affixes.skeletons[link.pairs][:, 0], affixes.skeletons[known])
        weights = rivals.weights(link.pairs)
        if (
            taken.isdisjoint(link.vowels)
            and weights @ shaped >= SHAPED * weights.sum()
            and (affixes.quality[link.pairs][shaped].any() or _other_triggers(link, links[0]))
            and link.distinct_affixes > 1
            and kappa(link.table, link.demands) >= UNPROVEN_KAPPA
            and link.plausible
            and not link.copying
        ):
            taken.update(link.vowels)
            yield link


def _other_triggers(link: Link, other: Link) -> bool:
    """Whether two links part the stem vowels differently."""
    alike = link.demands * other.demands
    return is_two_sided(alike)


def _without_strays(links: list[Link]) -> Iterator[Link]:
    """Forms whose true partners were missed can pair up with each other, in an affix or two.

    So a vowel gets a second partner only on two of three signs: the three vowels all alternate
    with each other, the evidence is not minor, and there are several affixes. The first of these
    is needed for copying, and for two vowels that both have partners already.
    """
    partners, taken = defaultdict[int, set[int]](set), set[int]()
    for first, second in (link.vowels for link in links if not link.copying):
        partners[first].add(second)
        partners[second].add(first)
    for link in links:
        first, second = link.vowels
        three_way, major = partners[first] & partners[second], link.bits >= MINOR * links[0].bits
        signs = bool(three_way) + major + (link.distinct_affixes >= SECOND_PARTNER)
        suspect = link.copying or taken.issuperset(link.vowels)
        if (taken.isdisjoint(link.vowels) or signs > 1) and (three_way or not suspect):
            taken.update(link.vowels)
            yield link
