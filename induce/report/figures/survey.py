"""Every language of a survey, placed by the two measures that a verdict rests on."""

from collections.abc import Sequence
from itertools import product

from induce.report.figures import axes
from induce.report.figures.shapes import (
    BLUE,
    FAINT,
    INK,
    MUTED,
    NARROW,
    PAPER,
    VERMILION,
    Box,
    Dot,
    Drawing,
    Group,
    Label,
    Line,
    Point,
    Shape,
)
from induce.report.formats import Json, number, shortened
from induce.report.phrases import VERDICTS

MOST_NAMED = 30
WIDE = 1000
_LEFT, _BOTTOM = 56, 370
_BITS_TICKS = (0, 0.01, 0.03, 0.1, 0.2, 0.4, 0.6, 0.8, 1)
_APART = 3  # pixels between the middles of marks, so that each can be pointed at
_NUDGES = sorted(product(range(-2, 3), repeat=2), key=lambda step: step[0] ** 2 + step[1] ** 2)


def _marker(verdict: str, x: float, y: float) -> Shape:
    """Each verdict has its own shape as well as its colour."""
    markers: dict[str, Shape] = {
        "harmony": Dot(x, y, 4.5, PAPER, BLUE),
        "weak": Line([(x, y - 4.5), (x + 5, y + 4.5), (x - 5, y + 4.5)], PAPER, fill=VERMILION),
        "none": Box(x - 2.5, y - 2.5, 5, 5, MUTED),
        "insufficient": Dot(x, y, 3.5, FAINT, PAPER),
    }
    return markers[verdict]


def _root(bits: float) -> float:
    return float(max(bits, 0) ** 0.5)


def _frame(across: axes.Scale, up: axes.Scale, keys_in_line: int) -> list[Shape]:
    shapes = axes.x_axis(across, _BOTTOM, "κ: agreement between different vowels")
    shapes.append(Label(8, _BOTTOM / 2, "bits a vowel pair (square-root scale)", upright=True))
    for bits in (bits for bits in _BITS_TICKS if _root(bits) <= up.high):
        y = up(_root(bits))
        shapes.append(Line([(across.start, y), (across.end, y)]))
        shapes.append(Label(_LEFT - 8, y, f"{bits:g}", "end"))
    for index, (verdict, name) in enumerate(VERDICTS.items()):
        line, place = divmod(index, keys_in_line)
        x, y = _LEFT + 6 + 150 * place, _BOTTOM + axes.FOOT + 12 + 20 * line
        shapes += [_marker(verdict, x, y), Label(x + 12, y, name, "start")]
    return shapes


def _spread(points: Sequence[Point]) -> list[Point]:
    """Points that all but coincide move a few pixels, to the nearest free place."""
    taken: set[tuple[int, int]] = set()
    moved: list[Point] = []
    for x, y in points:
        cells = [(round(x / _APART) + dx, round(y / _APART) + dy) for dx, dy in _NUDGES]
        cell = next((cell for cell in cells if cell not in taken), cells[0])
        taken.add(cell)
        moved.append((cell[0] * _APART, cell[1] * _APART))
    return moved


def _names(points: Sequence[Point], names: Sequence[str]) -> list[Shape]:
    """A name beside each point, above or below it where that keeps clear of the others."""
    labels: list[Label] = []
    for (x, y), name in zip(points, names, strict=True):
        for shift in (0, -13, 13):
            if all(abs(x - other.x) > 110 or abs(y + shift - other.y) >= 13 for other in labels):
                labels.append(Label(x + 9, y + shift, shortened(name, 16), "start", colour=INK))
                break
    return list(labels)


def scatter(rows: Sequence[Json], width: float) -> Drawing | None:
    """`rows` are the survey's, each with its `link`."""
    rows = [row for row in rows if None not in (row["kappa"], row["bits_per_pair"], row["verdict"])]
    if not rows:
        return None
    narrow = width <= NARROW
    right = width - (16 if narrow else 120)
    across = axes.Scale.around([1, *(row["kappa"] for row in rows)], _LEFT, right)
    roots = [_root(row["bits_per_pair"]) for row in rows]
    up = axes.Scale(0, 1.06 * max(*roots, _root(0.1)), _BOTTOM, axes.TOP)
    points = _spread([(across(row["kappa"]), up(y)) for row, y in zip(rows, roots, strict=True)])
    shapes = _frame(across, up, 2 if narrow else 4)
    if len(rows) <= MOST_NAMED and not narrow:
        shapes += _names(points, [row["name"] for row in rows])
    for row, point in zip(rows, points, strict=True):
        figures = f"κ = {number(row['kappa'])}, {number(row['bits_per_pair'], '.3f')} bits"
        tip = f"{row['name']}\n{figures}"
        shapes.append(Group(tip, [_marker(row["verdict"], *point)], row["link"]))
    height = _BOTTOM + axes.FOOT + (44 if narrow else 24)
    return Drawing("The lists by κ and bits a vowel pair", width, height, shapes)
