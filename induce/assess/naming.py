"""Names for classes that are already found. Nothing here bears on which segments they hold."""

from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from induce.assess.phonetics import Sound, readings
from induce.learn import variants
from induce.models.arrays import Flags, Floats, Ints

CONSISTENT = 0.9  # of a class's tokens with a known value, the share that must have the class's
KNOWN = 0.5  # the share of a class's tokens whose value must be known
UNNAMED = ("A", "B")


class Names(NamedTuple):
    """The feature and its value in each class. `note` says why a name is missing or unsure."""

    feature: str | None
    classes: tuple[str, str]
    note: str | None = None


class Feature(NamedTuple):
    """A contrast among vowels or consonants. The first value is a term of the phonetic chart."""

    name: str
    among: str
    values: tuple[str, str]
    has_gaps: bool = False  # the second value is a term too, and a sound may have neither

    def of(self, sound: Sound) -> int:
        """+1 for the first value, −1 for the second, 0 for neither."""
        first, second = self.values
        if self.among not in sound:
            return 0
        return 1 if first in sound else -1 if second in sound or not self.has_gaps else 0


NASALITY = Feature("nasality", "vowel", ("nasal", "oral"))
ROUNDING = Feature("rounding", "vowel", ("round", "unround"))
TONGUE_ROOT = Feature("tongue root", "vowel", ("+ATR", "−ATR"), has_gaps=True)
# Where several fit a transcription, the first gives the name.
FEATURES = (
    NASALITY,
    Feature("backness", "vowel", ("front", "back"), has_gaps=True),
    ROUNDING,
    Feature("height", "vowel", ("high", "non-high")),
    Feature("height", "vowel", ("low", "non-low")),
    Feature("height", "vowel", ("mid", "non-mid")),
    TONGUE_ROOT,
    Feature("length", "vowel", ("long", "short")),
    Feature("anteriority", "consonant", ("anterior", "posterior"), has_gaps=True),
    Feature("dorsal place", "consonant", ("velar", "uvular"), has_gaps=True),
    Feature("nasality", "consonant", ("nasal", "oral")),
    Feature("laterality", "consonant", ("lateral", "non-lateral")),
    Feature("glottalisation", "consonant", ("glottalised", "plain")),
    Feature("aspiration", "consonant", ("aspirated", "unaspirated")),
    Feature("voicing", "consonant", ("voiced", "voiceless")),
)


class Member(NamedTuple):
    symbol: str
    tokens: float
    sounds: list[Sound]
    is_target: bool

    def surely(self, term: str) -> bool:
        return bool(self.sounds) and all(term in sound for sound in self.sounds)


Classes = list[list[Member]]


def name(
    sides: Ints,
    vowels: Sequence[str],
    counts: Floats,
    *,
    ipa: bool = False,
    targets: Flags | None = None,
    taken: Collection[str | None] = (),
) -> Names:
    """The feature that tells the segments of side 1 from those of side −1; A and B if none does.

    `targets` marks the segments that undergo the harmony. `taken` holds the feature of each
    earlier system, or None for one that has no name.
    """
    members = [
        Member(symbol, float(tokens), readings(symbol, ipa=ipa), targets is None or targets[index])
        for index, (symbol, tokens) in enumerate(zip(vowels, counts, strict=True))
    ]
    if any(variants.base(member.symbol) == "ɑ" for member in members):
        # Beside ɑ, the letter a may be the front vowel that the chart makes it.
        members = [_either_backness(m) if variants.base(m.symbol) == "a" else m for m in members]
    classes = [[m for m, its in zip(members, sides, strict=True) if its == s] for s in (1, -1)]
    if _is_tone(classes):
        return Names("tone", UNNAMED)
    # One spelled vowel shows too little: a o against e is tongue root in Manchu.
    if not ipa and not taken and any(map(_is_one_vowel, classes)):
        return Names(None, UNNAMED)
    for part, features in _parts(classes, is_first=not taken):
        fits: dict[str, tuple[str, str]] = {}
        for feature in features:
            if feature.name not in taken and (values := _values(feature, part)):
                fits.setdefault(feature.name, values)
        if fits:
            return _choose(fits, ipa=ipa)
    transcribed = ipa and all(member.sounds for each in classes for member in each)
    return Names(
        None, UNNAMED, "The classes match no one phonetic feature." if transcribed else None
    )


def _is_tone(classes: Classes) -> bool:
    first, second = ({variants.base(m.symbol) for m in each} for each in classes)
    marked = any(m.surely("long") or m.surely("nasal") for each in classes for m in each)
    return first == second and len(first) >= 3 and not marked


def _either_backness(member: Member) -> Member:
    return member._replace(sounds=[sound - {"back"} for sound in member.sounds])


def _is_one_vowel(members: list[Member]) -> bool:
    letters = {variants.base(member.symbol) for member in members}
    return len(letters) == 1 and members[0].surely("vowel")


def _parts(classes: Classes, *, is_first: bool) -> Iterator[tuple[Classes, Sequence[Feature]]]:
    """The whole classes, and then the parts of them that the harmony may concern."""
    yield classes, FEATURES
    yield [[member for member in each if member.is_target] for each in classes], FEATURES
    if not is_first:
        # Rounding often holds within one height: Khalkha u is round, but is followed by e.
        for high in (False, True):
            part = [[m for m in each if m.surely("high") == high] for each in classes]
            if all(_tokens(p) >= KNOWN * _tokens(c) for p, c in zip(part, classes, strict=True)):
                yield part, [ROUNDING]


def _choose(fits: dict[str, tuple[str, str]], *, ipa: bool) -> Names:
    (feature, values), *others = fits.items()
    if not others:
        return Names(feature, values)
    if ipa:
        return Names(feature, values, f"The classes also differ in {others[0][0]}.")
    return Names(
        None, UNNAMED, f"By their spelling, the classes may differ in {' or '.join(fits)}."
    )


def _values(feature: Feature, classes: Classes) -> tuple[str, str] | None:
    """The feature's value in each class, if it has one in each and they differ."""
    if feature is TONGUE_ROOT:  # a has no partner in most such systems, and may go with either
        classes = [[member for member in each if not member.surely("low")] for each in classes]
    first, second = (_value(feature, members) for members in classes)
    if first * second >= 0:
        return None
    # A tilde on ĩ and ũ alone marks tongue root in Nande and Kikuyu; nasal harmony includes ã.
    if feature is NASALITY and not any(member.surely("low") for member in classes[first < 0]):
        return None
    return feature.values[first < 0], feature.values[second < 0]


def _value(feature: Feature, members: list[Member]) -> int:
    plus, minus = (
        _tokens([member for member in members if set(map(feature.of, member.sounds)) == {sign}])
        for sign in (1, -1)
    )
    if plus + minus < KNOWN * _tokens(members):
        return 0
    return int(plus >= CONSISTENT * (plus + minus)) - int(minus >= CONSISTENT * (plus + minus))


def _tokens(members: list[Member]) -> float:
    return sum(member.tokens for member in members)
