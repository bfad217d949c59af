"""Mutual information between successive vowels, ordered by class."""

from itertools import pairwise

from induce.report.figures.shapes import (
    INK,
    MOST_VOWELS,
    NARROW,
    SIDES,
    Box,
    Drawing,
    Group,
    Label,
    Line,
    Shape,
    tint,
)
from induce.report.formats import COUNT, Json, number
from induce.report.systems import commonest, leading
from induce.result import Record

CLIP_BITS = 2
FEW = 2  # a cell with fewer pairs than this, both observed and expected, is left uncoloured
MOST_WITH_COUNTS = 10
_FAVOURED, _AVOIDED, _BLANK = "#1b8a3c", "#7a2fa0", "#f3f4f5"
_DEEPEST = 0.56  # dark figures stay legible on this tint
_LEFT, _TOP = 52, 52
_SMALLEST_TEXT = 10.5  # what would have to be smaller is left to the tooltip


def _colour(bits: float) -> str:
    return tint(_FAVOURED if bits > 0 else _AVOIDED, _DEEPEST * min(abs(bits) / CLIP_BITS, 1))


def _cell(pair: Json, box: Box, *, counts: bool) -> Group:
    observed, expected, mi = pair["observed"], pair["expected"] or 0, pair["mi"]
    seen, due = number(observed, COUNT), number(expected, COUNT)
    tip = f"{pair['first']}…{pair['second']}: observed {seen}, expected {due}, MI {number(mi)}"
    few, bits = round(max(observed, expected)) < FEW, -CLIP_BITS if mi is None else mi
    x, y = box.x + box.width / 2, box.y + box.height / 2
    shapes: list[Shape] = [box if few else box._replace(fill=_colour(bits))]
    if not few:
        text = "−∞" if mi is None else number(mi, ".1f")
        if (size := min(box.width / 2.6, 13)) >= _SMALLEST_TEXT:
            shapes.append(Label(x, y - 7 * counts, text, size=size, colour=INK))
    if counts:
        text = f"{observed:.0f}/{expected:.0f}"
        if 1.85 * box.width / len(text) >= _SMALLEST_TEXT:
            shapes.append(Label(x, y + 9 * (not few), text, size=_SMALLEST_TEXT, colour=INK))
    return Group(tip, shapes)


def _key(y: float) -> list[Shape]:
    steps = [CLIP_BITS * step / 4 for step in range(-4, 5)]
    left = _LEFT + 52
    return [
        Label(left - 8, y, f"avoided, ≤ −{CLIP_BITS}", "end"),
        *(Box(left + 14 * n, y - 6, 14, 12, _colour(bits)) for n, bits in enumerate(steps)),
        Label(left + 14 * len(steps) + 8, y, f"favoured, ≥ {CLIP_BITS}", "start"),
    ]


def vowel_pairs(record: Record, width: float) -> Drawing:
    """A rejected split orders the vowels, but does not colour them."""
    vowels, system = commonest(record, MOST_VOWELS), leading(record)
    sides = {vowel: system.side(vowel) if system else None for vowel in vowels}
    if system:
        vowels = [vowel for vowel in system.ordered if vowel in sides]
    counts = len(vowels) <= MOST_WITH_COUNTS and width > NARROW
    place = {vowel: n for n, vowel in enumerate(vowels)}
    across = min((width - _LEFT - 2) / len(vowels), 80)
    down = 44 if counts else min(across, 30)
    right, bottom = _LEFT + across * len(vowels), _TOP + down * len(vowels)
    shapes: list[Shape] = [
        Label((_LEFT + right) / 2, 10, "second vowel"),
        Label(8, (_TOP + bottom) / 2, "first vowel", upright=True),
        *_key(bottom + 22),
    ]
    for pair in record["tables"]["vowel_pairs"]:
        if pair["first"] in place and pair["second"] in place:
            x, y = _LEFT + across * place[pair["second"]], _TOP + down * place[pair["first"]]
            box = Box(x + 0.5, y + 0.5, across - 1, down - 1, _BLANK)
            shapes.append(_cell(pair, box, counts=counts))
    for n, vowel in enumerate(vowels):
        name, colour = (
            (system.marked(vowel), SIDES[sides[vowel]])
            if system and system.data is not record["rejected_split"]
            else (vowel, INK)
        )
        size = min(max(across / 2.2, 11.5), 16)
        shapes.append(Label(_LEFT + across * (n + 0.5), _TOP - 16, name, "middle", size, colour))
        shapes.append(Label(_LEFT - 6, _TOP + down * (n + 0.5), name, "end", size, colour))
    for n, (before, after) in enumerate(pairwise(vowels), 1):
        if sides[before] != sides[after]:
            x, y = _LEFT + across * n, _TOP + down * n
            shapes.append(Line([(x, _TOP), (x, bottom)], INK, 1.2))
            shapes.append(Line([(_LEFT, y), (right, y)], INK, 1.2))
    return Drawing("Mutual information of vowel pairs", max(right + 2, NARROW), bottom + 38, shapes)
