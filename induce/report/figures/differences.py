"""The differences between results, each with its interval."""

from collections.abc import Sequence
from itertools import groupby

from induce.report.figures import axes
from induce.report.figures.shapes import BLUE, INK, MUTED, PAPER, Dot, Drawing, Label, Line, Shape
from induce.report.formats import Json, number, shortened

MOST_ROWS = 60


def forest(rows: Sequence[Json], width: float) -> Drawing:
    """Of very many rows, only those for κ and those that differ are drawn."""
    if len(rows) > MOST_ROWS:
        rows = [row for row in rows if row["differs"] or not row["vowel"]]
    reach = min(max(0.05, *(abs(row[end]) for row in rows for end in ("low", "high"))), 1)
    scale = axes.Scale(-reach, reach, 150, width - 64)
    shapes: list[Shape] = []
    line = 0
    for (first, second, classes), group in groupby(
        rows, lambda row: (row["first"], row["second"], row["classes"])
    ):
        title = shortened(f"{first} − {second}: {classes}", int(width / 7.4))
        shapes.append(Label(2, axes.row_y(line), title, "start", 13, INK))
        line += 1
        for row in group:
            y, colour = axes.row_y(line), BLUE if row["differs"] else MUTED
            shapes += [
                Label(12, y, row["label"], "start"),
                Line([(scale(row["low"]), y), (scale(row["high"]), y)], colour, 1.6),
                Dot(scale(row["difference"]), y, 4, colour, colour if row["differs"] else PAPER),
                Label(width - 4, y, number(row["difference"], "+.2f"), "end", colour=INK),
            ]
            line += 1
    frame = axes.frame(scale, line, "first result less second")
    return Drawing("Each difference with its interval", width, axes.height(line), frame + shapes)
