"""Names for classes that are already found. Nothing here bears on which vowels they hold."""

import unicodedata
from collections.abc import Callable, Sequence
from typing import NamedTuple

from induce.models.arrays import Floats, Ints

CONSISTENT = 0.9  # of a class's tokens with a known value, the share that must have the class's
KNOWN = 0.5  # the share of a class's tokens whose value must be known
TONE_MARKS = frozenset("\u0300\u0301\u0302\u0304\u030b\u030c\u030f\u1dc4\u1dc5")
TONE_TWINS = 3  # letters that stand in both classes, told apart only by such marks


class Names(NamedTuple):
    feature: str | None
    classes: tuple[str, str]


class Feature(NamedTuple):
    name: str
    values: tuple[str, str]
    of: Callable[[str], int]  # +1 for the first value, −1 for the second, 0 if unknown


def _letters(first: str, second: str) -> Callable[[str], int]:
    """Look up a segment's letter with its first accent, and failing that without."""
    table = {
        unicodedata.normalize("NFD", letter): sign
        for sign, letters in ((1, first), (-1, second))
        for letter in letters
    }

    def value(segment: str) -> int:
        parts = unicodedata.normalize("NFD", segment)
        return table.get(parts[:2], table.get(parts[:1], 0))

    return value


def _marked(marks: str) -> Callable[[str], int]:
    return lambda segment: 1 if set(marks) & set(unicodedata.normalize("NFD", segment)) else -1


# A letter that spellings use in opposite ways (y, ə, ë) has no value for that feature.
FEATURES = (
    Feature("nasality", ("nasal", "oral"), _marked("\u0303\u0328")),
    Feature("backness", ("front", "back"), _letters(
        "eiɛɪɩæøœʏäöőüűеиіэәөѳүӓӧӱӳӗ", "aouɑɒɔʊʋɯɤʌıаоуыұӑ")),
    Feature("rounding", ("round", "unround"), _letters(
        "ouɔʊʋɒøœʏɵʉоуөѳүұ", "aeiɑɛɪɩæɯɤʌɨıəаеиіэәы")),
    Feature("tongue root", ("+ATR", "−ATR"), _letters("ieouəɵ", "aɑɛɔɪʊɩʋεẹọịụạ")),
    Feature("height", ("high", "non-high"), _letters("iuɪʊɩʋɨʉɯıиіуүұы", "aeoɑɛɔæøœаеоэәө")),
    Feature("length", ("long", "short"), _marked("ː:")),
)  # fmt: skip


def _value(feature: Feature, members: list[tuple[str, float]]) -> int:
    plus, minus = (sum(n for s, n in members if feature.of(s) == sign) for sign in (1, -1))
    if plus + minus < KNOWN * sum(n for _, n in members):
        return 0
    return int(plus >= CONSISTENT * (plus + minus)) - int(minus >= CONSISTENT * (plus + minus))


def _toneless(segment: str) -> str:
    return "".join(c for c in unicodedata.normalize("NFD", segment) if c not in TONE_MARKS)


def _is_tone(classes: list[list[tuple[str, float]]]) -> bool:
    twins = set.intersection(*({_toneless(s) for s, _ in members} for members in classes))
    members = classes[0] + classes[1]
    share = sum(n for s, n in members if _toneless(s) in twins) / sum(n for _, n in members)
    return len(twins) >= TONE_TWINS and share > KNOWN


def name(sides: Ints, vowels: Sequence[str], counts: Floats) -> Names:
    """The first feature that tells the classes apart; plain A and B if none is known to."""
    classes = [
        [
            (vowel, float(n))
            for vowel, n, its in zip(vowels, counts, sides, strict=True)
            if its == side
        ]
        for side in (1, -1)
    ]
    if _is_tone(classes):
        return Names("tone", ("A", "B"))
    for feature in FEATURES:
        first, second = (_value(feature, members) for members in classes)
        if first * second < 0:
            return Names(feature.name, (feature.values[first < 0], feature.values[second < 0]))
    return Names(None, ("A", "B"))
