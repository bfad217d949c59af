"""Scales, and the frame of a chart that has a row for each item."""

import math
from collections.abc import Iterable
from typing import NamedTuple

from induce.report.figures.shapes import FAINT, RULE, Box, Label, Line, Shape
from induce.report.formats import number

ROW = 24
TOP = 26  # room for a key above the rows
FOOT = 46  # and for the ticks and the axis's title below them


class Scale(NamedTuple):
    """Places values from `low` to `high` between two coordinates, and clips the rest."""

    low: float
    high: float
    start: float
    end: float

    @classmethod
    def around(cls, values: Iterable[float], start: float, end: float) -> "Scale":
        """One that holds zero and every value."""
        spread = [0, *values]
        return cls(min(spread), max(spread) if any(spread) else 1, start, end)

    def __call__(self, value: float) -> float:
        share = (value - self.low) / (self.high - self.low)
        return self.start + min(max(share, 0), 1) * (self.end - self.start)

    def ticks(self) -> list[tuple[float, str]]:
        """The place and text of a few round values."""
        widest = len(number(max(abs(self.low), abs(self.high)), ",.0f"))
        room = max(46, 8 * widest)  # pixels for each value
        least = (self.high - self.low) / min(7, abs(self.end - self.start) / room)
        unit = 10.0 ** math.floor(math.log10(least))
        step = next(unit * times for times in (1, 2, 5, 10) if unit * times >= least)
        steps = range(math.ceil(self.low / step), math.floor(self.high / step) + 1)
        return [(self(n * step), number(n * step, ",.10g")) for n in steps]


def row_y(row: float) -> float:
    return TOP + (row + 0.5) * ROW


def height(rows: int) -> float:
    return TOP + rows * ROW + FOOT


def x_axis(scale: Scale, bottom: float, title: str) -> list[Shape]:
    """Grid lines from the top of a chart down to `bottom`, with their values and a title."""
    shapes: list[Shape] = [Label((scale.start + scale.end) / 2, bottom + 34, title)]
    for x, text in scale.ticks():
        shapes.append(Line([(x, TOP), (x, bottom)], FAINT if text == "0" else RULE))
        shapes.append(Label(x, bottom + 13, text))
    return shapes


def frame(scale: Scale, rows: int, title: str) -> list[Shape]:
    return x_axis(scale, TOP + rows * ROW, title)


def bar(scale: Scale, row: int, start: float, end: float, colour: str) -> Box:
    left, right = sorted((scale(start), scale(end)))
    return Box(left, row_y(row) - 7, right - left, 14, colour)
