"""Whether a list shows that its affixes are frozen, or only fails to show that they alternate."""

from collections.abc import Sequence

import numpy as np

from induce.learn.affixes import Affixes
from induce.learn.choices import stems_by_vowel
from induce.learn.stems import Words
from induce.models.arrays import Flags, Floats
from induce.models.information import conditional, expected

PLENTY, MANY_STEMS = 3, 20  # so many affixes must have a vowel, so many stems, and follow any vowel
INDIFFERENT = 0.9  # and they must have this share of the stems of all affixes with a vowel
SHUNNED = 0.3  # a vowel is shunned if it is met this much less often than by chance
COMMON = 0.2  # the share of all vowels from which those that are shunned matter
MISSED = 4  # the stems with a vowel that must be expected, for their absence to count
WITNESSES = 2  # the affixes that must follow vowels that their own vowel shuns in roots


def ignore_their_stems(sides: Sequence[tuple[Affixes, list[int]]]) -> bool:
    """Whether many of these forms follow any stem, even one whose vowel theirs shuns in roots.

    Finnish -ni and -lle follow any stem, but so do i and e in roots. They show nothing.
    """
    tables, witnesses, restricted = [], 0, False
    for affixes, forms in sides:
        words = affixes.words
        usual = conditional(
            np.bincount(
                words.vowel_of[words.stream[words.is_vowel]], minlength=words.vowel_count
            ).astype(np.float64)
        )
        table = stems_by_vowel(affixes, np.zeros(words.vowel_count, np.bool_))
        shuns = _shunned_in_roots(words)
        matters = shuns @ usual >= COMMON
        restricted |= bool(usual @ matters >= COMMON)
        for form in forms:
            vowel, stems = affixes.first_vowel[form], table[form]
            if vowel >= 0 and stems.sum() >= MANY_STEMS / 2:
                shares = conditional(stems)
                defies = shares @ shuns[vowel] >= usual @ shuns[vowel] / 2
                # An affix with few stems misses some vowels by chance.
                missed = (shares < SHUNNED * usual) & (usual * stems.sum() >= MISSED)
                fussy = missed @ usual >= COMMON or (matters[vowel] and not defies)
                sure = affixes.stem_counts[form] * affixes.quality[form]
                tables.append((stems.sum(), sure, fussy))
                witnesses += matters[vowel] and defies and stems.sum() >= MANY_STEMS
    counts, weights, fussiness = np.reshape(tables, (-1, 3)).T
    free = fussiness == 0
    return bool(
        (counts[free] >= MANY_STEMS).sum() >= PLENTY
        and weights[free].sum() >= INDIFFERENT * weights.sum()
        and (witnesses >= WITNESSES or not restricted)
    )


def _shunned_in_roots(words: Words) -> Flags:
    """[vowel, other]: whether a word seldom has the other first and this one next."""
    (starts, ends), size = words.spans, words.vowel_count
    places = np.append(np.flatnonzero(words.is_vowel), [len(words.stream)] * 2)
    first = np.searchsorted(places, starts)
    first = first[places[first + 1] < ends]
    earlier, later = (words.vowel_of[words.stream[places[each]]] for each in (first, first + 1))
    pairs: Floats = (
        np.bincount(later * size + earlier, minlength=size**2)
        .reshape(size, size)
        .astype(np.float64)
    )
    return pairs < 2 * SHUNNED * expected(pairs)
