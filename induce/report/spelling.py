"""A word as its author spelled it, with one pair of its segments marked."""

import unicodedata
from collections.abc import Sequence

from markupsafe import Markup

_PAIR = Markup('{}<span class="arc"><mark>{}</mark>{}<mark>{}</mark></span>{}')


def written(word: str, segments: Sequence[str]) -> str:
    """Without the spaces of a file that gives its words as spaced segments."""
    return "".join(segments) if word.split() == list(segments) else word


def marked(word: str, segments: Sequence[str], first: int, second: int) -> Markup:
    """The marks are in the spelling if that lines up with the segments, else beside it."""
    spelling = unicodedata.normalize("NFC", written(word, segments))
    if spans := _spans(spelling, segments):
        return _cut(spelling, *spans[first], *spans[second])
    ends = [len("".join(segments[:place])) for place in (first, first + 1, second, second + 1)]
    return Markup("{} [{}]").format(spelling, _cut("".join(segments), *ends))


def _cut(text: str, *ends: int) -> Markup:
    return _PAIR.format(*(text[a:b] for a, b in zip((0, *ends), (*ends, None), strict=True)))


def _spans(spelling: str, segments: Sequence[str]) -> list[tuple[int, int]] | None:
    """Only spaces and punctuation may lie between segments, or the wrong letter could match."""
    lower = spelling.lower()
    if len(lower) != len(spelling):
        return None
    spans, start = [], 0
    for segment in segments:
        found = lower.find(segment, start)
        if found < 0 or any(map(str.isalnum, spelling[start:found])):
            return None
        start = found + len(segment)
        spans.append((found, start))
    return spans
