"""Numbers and lists as a reader sees them."""

from collections.abc import Iterable, Sequence
from decimal import Decimal

from induce.result.schema import Json as Json

ABSENT = "–"
COUNT = ",.0f"
P_VALUE = "p"
DISTANCE = "distance"  # bits between two costs; a small gap must not read as a tie
SHARE = "share"  # an estimate of one can stray outside 0 to 1, and is shown at the nearer end
MEASURE = "measure"  # in a column that mixes counts, shares and p values
SMALLEST_P = 1e-6


def number(value: float | None, spec: str = ".2f") -> str:
    """By a format spec or one named above; with a true minus sign, never on a zero."""
    if value is None:
        return ABSENT
    if spec == MEASURE:
        spec = COUNT if value == round(value) else P_VALUE if 0 < value < 0.1 else ".2f"
    if spec == P_VALUE:
        return f"< {SMALLEST_P:f}" if value < SMALLEST_P else f"{Decimal(f'{value:.2g}'):f}"
    if spec == DISTANCE:
        spec = ".1f" if 0 < abs(value) < 10 else COUNT
    if spec == SHARE:
        value, spec = min(max(value, 0), 1), ".2f"
    text = format(value, spec)
    return text.replace("-", "−") if text.strip("+-0.") else text.lstrip("+-")


def interval(low: float | None, high: float | None, spec: str = ".2f") -> str | None:
    return None if low is None else f"{number(low, spec)} to {number(high, spec)}"


def shortened(text: str, most: int) -> str:
    """With its middle left out, since names often differ only at the end."""
    return text if len(text) <= most else f"{text[: most // 2 - 1]}…{text[-(most // 2) :]}"


def counted(count: float, noun: str) -> str:
    return f"{count:,.0f} {noun}{'' if count == 1 else 's'}"


def split(groups: Iterable[Iterable[str]]) -> str:
    """Classes as "a o u / ä ö y"."""
    return " / ".join(map(" ".join, groups))


def abridged(items: Sequence[str], most: int, between: str = " ") -> str:
    more = f" and\xa0{len(items) - most}\xa0more" if len(items) > most else ""
    return between.join(items[:most]) + more
