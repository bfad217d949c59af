"""What figures are made of. Lengths are CSS pixels, with y running down the page."""

from collections.abc import Sequence
from typing import NamedTuple

Point = tuple[float, float]

INK, MUTED, FAINT, RULE, PAPER = "#1f2933", "#5f6b76", "#a9b2ba", "#e3e7ea", "#ffffff"
# Okabe and Ito's blue and vermilion, which stay apart in every common kind of colour blindness.
BLUE, VERMILION = "#0072b2", "#c65300"
SIDES = {0: BLUE, 1: VERMILION, None: MUTED}
WIDTH, NARROW = 720, 356  # a figure is laid out for a page, and again for a phone
MOST_VOWELS = 24


class Label(NamedTuple):
    """One line of text, centred vertically on y."""

    x: float
    y: float
    text: str
    anchor: str = "middle"  # or start, or end
    size: float = 12
    colour: str = MUTED
    upright: bool = False  # turned to read up the page


class Line(NamedTuple):
    """With a fill, a polygon."""

    points: Sequence[Point]
    colour: str = RULE
    width: float = 1
    dashed: bool = False
    fill: str = "none"


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float
    fill: str


class Dot(NamedTuple):
    x: float
    y: float
    radius: float
    colour: str
    fill: str


class Group(NamedTuple):
    """Shapes that on a page share a tooltip, and perhaps a link."""

    tip: str
    shapes: Sequence["Shape"]
    link: str | None = None


Shape = Label | Line | Box | Dot | Group


class Drawing(NamedTuple):
    title: str
    width: float
    height: float
    shapes: Sequence[Shape]


def tint(colour: str, strength: float) -> str:
    """White at 0, the colour itself at 1."""
    return "#" + bytes(round(255 + (c - 255) * strength) for c in bytes.fromhex(colour[1:])).hex()
