"""The two HMMs as state diagrams, and the vowel HMM's log ratios."""

import math
import textwrap
from collections.abc import Sequence

from induce.report.figures import axes
from induce.report.figures.shapes import (
    INK,
    MOST_VOWELS,
    MUTED,
    SIDES,
    Dot,
    Drawing,
    Label,
    Line,
    Point,
    Shape,
    tint,
)
from induce.report.formats import Json, abridged, number
from induce.report.systems import commonest, leading
from induce.result import Record

CLIP_BITS = 10
SHARED_BITS = 1  # a vowel that neither state emits twice as often as the other is listed between
STATE_NAMES = ("state 1", "state 2")
_MOST_LISTED = 36
_CENTRES, _Y, _RADIUS = (106, 250), 62, 38


def _arrow(centre: Point, radius: float, start: float, end: float) -> list[Shape]:
    """An arc between two angles in degrees, with a head at its end."""
    angles = (math.radians(start + (end - start) * step / 24) for step in range(25))
    points = [(centre[0] + radius * math.cos(a), centre[1] + radius * math.sin(a)) for a in angles]
    (x0, y0), (x, y) = points[-3], points[-1]
    back = math.atan2(y0 - y, x0 - x)
    head = [(x + 8 * math.cos(back + turn), y + 8 * math.sin(back + turn)) for turn in (-0.4, 0.4)]
    return [Line(points[:-1], MUTED, 1.3), Line([*head, (x, y)], "none", fill=MUTED)]


def _state(fit: Json, state: int, name: str, colour: str) -> list[Shape]:
    """A state with its two arcs. The second is the first, turned half round."""
    x, out, turn, middle = _CENTRES[state], 2 * state - 1, 180 * state, sum(_CENTRES) / 2
    stay, leave = fit["transition"][state][state], fit["transition"][state][1 - state]
    return [
        *_arrow((x + 47 * out, _Y), 20, 60 + turn, 303 + turn),
        *_arrow((middle, _Y - 68 * out), 100, 246 + turn, 293 + turn),
        Dot(x, _Y, _RADIUS, colour, tint(colour, 0.08)),
        Label(x, _Y - 6, name, size=13, colour=colour),
        Label(x, _Y + 11, f"start {number(fit['start'][state])}", size=12),
        Label(x + 89 * out, _Y, number(stay), size=13, colour=INK),
        Label(middle, _Y + 44 * out, number(leave), size=13, colour=INK),
    ]


def _lines(symbols: Sequence[str], width: int) -> list[str]:
    return textwrap.wrap(abridged(symbols, _MOST_LISTED), width)


def _diagram(title: str, fit: Json, names: Sequence[str], shared_bits: float) -> Drawing:
    ratios = {symbol: bits or 0 for symbol, bits in fit["log_ratios"].items()}
    shapes: list[Shape] = []
    top, depth = _Y + 66, 0
    for state, sign in enumerate((1, -1)):
        lines = _lines([s for s, bits in ratios.items() if bits * sign > shared_bits], 17)
        shapes += _state(fit, state, names[state], INK)
        shapes += [
            Label(_CENTRES[state], top + 20 * row, line, size=14, colour=INK)
            for row, line in enumerate(lines)
        ]
        depth = max(depth, len(lines))
    shared = [symbol for symbol, bits in ratios.items() if abs(bits) <= shared_bits]
    for line in _lines(["either state:", *shared] if shared else [], 40):
        shapes.append(Label(sum(_CENTRES) / 2, top + 20 * depth + 4, line, size=14))
        depth += 1
    return Drawing(title, sum(_CENTRES), top + 20 * depth, shapes)


def segment_states(record: Record) -> Drawing:
    fit = record["hmm"]["segments"]
    return _diagram("The HMM of all segments", fit, ("vowel", "consonant"), 0)


def vowel_states(record: Record) -> Drawing:
    return _diagram("The HMM of the vowel tier", record["hmm"]["vowels"], STATE_NAMES, SHARED_BITS)


def log_ratios(record: Record, width: float) -> Drawing:
    """Coloured by the reported class, which need not be the HMM's."""
    ratios = {vowel: bits or 0 for vowel, bits in record["hmm"]["vowels"]["log_ratios"].items()}
    vowels = sorted(commonest(record, MOST_VOWELS), key=lambda vowel: -ratios[vowel])
    system = leading(record) if record.systems_in_use else None
    scale = axes.Scale(-CLIP_BITS, CLIP_BITS, 120, width - 60)
    title = f"log₂ of state 1 to 2; bars stop at ±{CLIP_BITS}"
    shapes = axes.frame(scale, len(vowels), title)
    for row, vowel in enumerate(vowels):
        y, colour = axes.row_y(row), SIDES[system.side(vowel) if system else None]
        shapes += [
            Label(30, y, system.marked(vowel) if system else vowel, "end", 15, colour),
            Label(40, y, system.class_name(vowel) or "" if system else "", "start"),
            axes.bar(scale, row, 0, ratios[vowel], colour),
            Label(width - 4, y, number(ratios[vowel], "+.1f"), "end", colour=INK),
        ]
    return Drawing("Each vowel's log ratio", width, axes.height(len(vowels)), shapes)
