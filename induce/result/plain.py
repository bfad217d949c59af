"""Numbers and symbols as a result holds them."""

import math
import unicodedata
from collections.abc import Iterable, Sequence
from itertools import repeat
from typing import Any

import numpy as np

from induce.models.arrays import Flags
from induce.result.schema import Json

BOUNDARY = "#"


def number(value: Any, digits: int = 4) -> float | None:
    """Rounded; None if there is no finite value, since strict JSON has no infinity."""
    return round(float(value), digits) + 0.0 if value is not None and math.isfinite(value) else None


def numbers(values: Any, digits: int = 4) -> Any:
    """`number` for each cell of an array, as nested lists."""
    values = np.asarray(values, np.float64)
    return np.where(np.isfinite(values), values.round(digits) + 0.0, np.array(None)).tolist()


def alphabetical(symbols: Iterable[str]) -> list[str]:
    """In an order that keeps accented letters beside their plain ones."""
    return sorted(symbols, key=lambda symbol: unicodedata.normalize("NFD", symbol))


def chosen(symbols: Sequence[str], flags: Flags) -> list[str]:
    return alphabetical(symbols[index] for index in np.flatnonzero(flags).tolist())


def rows(**columns: Iterable[Any]) -> list[Json]:
    """A table, from its columns."""
    return list(map(dict, map(zip, repeat(columns), zip(*columns.values(), strict=True))))


def decimal(value: float, digits: int = 2) -> str:
    """As a sentence shows it, with a true minus sign."""
    return f"{value:z,.{digits}f}".replace("-", "−")
