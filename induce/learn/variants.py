"""Which symbols may be variants of one letter. This only offers them; the counts decide."""

import re
import unicodedata
from collections.abc import Sequence

import numpy as np

from induce.models.arrays import Ints

# Marks of quality (diaeresis, dot below, breve, tongue root) are what harmony is about, and a
# syllabic mark changes a letter's class, so none of those is here.
_TONE = "\u0300\u0301\u0302\u0304\u030c\u030f\u1dc4\u1dc5\u1dc6\u1dc7\u1dc8\u1dc9˥˦˧˨˩"
_LENGTH = "ːˑ:꞉"
_NASALITY = "\u0303\u0328"
# Raised, lowered, advanced, retracted, rhotic, breathy, creaky, voiceless, glottalised, glided.
_NARROW = "\u031d\u031e\u031f\u0320˞\u0324\u0330\u0325ˀʲʷ"
# The double acute of ő is a diaeresis and an acute in one.
_UNMARK = str.maketrans("\u030b", "\u0308", _TONE + _LENGTH + _NASALITY + _NARROW)
_GLIDE = re.compile(".[\u032f\u0311]")  # the part of a diphthong that is marked as no syllable


def base(symbol: str) -> str:
    """The symbol without tone, length, nasality, glide or narrow detail.

    So aa, á, aː and ai̯ give a, but ä stays.
    """
    bare = unicodedata.normalize("NFD", symbol).translate(_UNMARK) or symbol
    bare = _GLIDE.sub("", bare) or bare
    half = bare[: len(bare) // 2]
    return half if bare == half * 2 else bare


def offered(symbols: Sequence[str]) -> Ints:
    """For each symbol, the first of the symbols that have its base."""
    bases = list(map(base, symbols))
    return np.array([bases.index(each) for each in bases], np.intp)


def letters(symbols: Sequence[str]) -> Ints:
    """As `offered`, but a nasal vowel is a letter of its own, since nasality can harmonise."""
    nasal = [not set(_NASALITY).isdisjoint(unicodedata.normalize("NFD", s)) for s in symbols]
    return 2 * offered(symbols) + nasal
