"""How much harmony passes through each vowel, and through runs of neutral ones."""

from typing import NamedTuple

from induce.report.figures import axes
from induce.report.figures.shapes import (
    INK,
    MOST_VOWELS,
    MUTED,
    NARROW,
    PAPER,
    SIDES,
    Dot,
    Drawing,
    Label,
    Line,
    Shape,
)
from induce.report.formats import COUNT, SHARE, Json, number, shortened
from induce.report.phrases import BEHAVIOURS
from induce.report.systems import System


class _Row(NamedTuple):
    name: str
    aside: str
    colour: str
    passage: Json


def _row(row: _Row, y: float, scale: axes.Scale, *, narrow: bool) -> list[Shape]:
    passage = row.passage
    ratio, behaviour = passage["ratio"], BEHAVIOURS.get(passage.get("behaviour", ""), "")
    fill = PAPER if behaviour == "undetermined" else row.colour
    shapes: list[Shape] = [
        Label(34, y, row.name, "end", 15, row.colour),
        Line([(scale(end), y) for end in passage["interval"]], row.colour, 1.6),
        Dot(scale(ratio), y, 3.5, row.colour, fill),
        Label(scale.end + 42, y, number(ratio, SHARE), "end", colour=INK),
        Label(scale.end + (52 if narrow else 116), y, behaviour, "start", colour=INK),
    ]
    if not narrow:
        shapes.append(Label(46, y, shortened(row.aside, 14), "start"))
        shapes.append(Label(scale.end + 102, y, number(passage["spans"], COUNT), "end"))
    return shapes


def _chart(title: str, rows: list[_Row], ceiling: float | None, width: float) -> Drawing | None:
    rows = [row for row in rows if row.passage["ratio"] is not None][:MOST_VOWELS]
    if not rows:
        return None
    narrow = width <= NARROW
    scale = axes.Scale(0, 1, 50, width - 160) if narrow else axes.Scale(0, 1, 140, width - 232)
    shapes = axes.frame(scale, len(rows), "share of harmony that passes")
    shapes += [] if narrow else [Label(scale.end + 102, 14, "spans", "end")]
    if ceiling is not None:
        x, bottom = scale(ceiling), axes.row_y(len(rows) - 0.5)
        shapes.append(Line([(x, axes.TOP), (x, bottom)], MUTED, dashed=True))
        shapes.append(Label(x, 14, f"ceiling {number(ceiling, SHARE)}"))
    for index, row in enumerate(rows):
        shapes += _row(row, axes.row_y(index), scale, narrow=narrow)
    return Drawing(title, width, axes.height(len(rows)), shapes)


def by_vowel(system: System, width: float) -> Drawing | None:
    rows = [
        _Row(system.marked(v), system.class_name(v) or "no class", SIDES[system.side(v)], passage)
        for v, passage in system.passages.items()
    ]
    return _chart("Transparency of each vowel", rows, system.data["ceiling"], width)


def decay(system: System, width: float) -> Drawing | None:
    """Across runs of the neutral vowels, taken together."""
    rows = [_Row(str(run["distance"]), "in a row", MUTED, run) for run in system.data["decay"]]
    return _chart("Transparency by distance", rows, None, width)
