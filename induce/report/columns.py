"""Text laid out in a terminal's columns."""

import unicodedata
from collections.abc import Sequence

WIDTH = 104


def width(text: str) -> int:
    """The columns that text takes in a terminal."""
    shown = [c for c in text if unicodedata.category(c) not in ("Mn", "Me", "Cf")]
    return sum(2 if unicodedata.east_asian_width(c) in "WF" else 1 for c in shown)


def padded(text: str, size: int, align: str = "<") -> str:
    gap = " " * (size - width(text))
    return text + gap if align == "<" else gap + text


def printable(line: str) -> str:
    """A line in which control characters from the input cannot steer the terminal."""
    return "".join(ascii(c)[1:-1] if unicodedata.category(c) == "Cc" else c for c in line)


def aligned(rows: Sequence[Sequence[str]], aligns: str, indent: str = "") -> list[str]:
    """A table's lines. `aligns` has < or > for each column."""
    table = [list(map(printable, cells)) for cells in rows]
    sizes = [max(map(width, column)) for column in zip(*table, strict=True)]
    return [(indent + "  ".join(map(padded, cells, sizes, aligns))).rstrip() for cells in table]
