"""Words in memory: lists, mappings to counts, arrays and data frames."""

from collections.abc import Iterable, Mapping
from numbers import Real
from typing import Any

import numpy as np

from induce.config import Reading
from induce.corpus.entries import Entries
from induce.corpus.formats import layout, table
from induce.errors import InputError


def entries_of(words: Any, reading: Reading) -> dict[str, Entries]:
    """The entries of each language of a data frame, or of "" for anything else."""
    if is_frame(words):
        return table.entries_of(_table(words), reading.column)
    if isinstance(words, str | bytes):
        raise InputError("expected a list of words, not one string")
    if (
        getattr(getattr(words, "index", None), "inferred_type", "") == "string"
        and words.dtype.kind in "iuf"
    ):
        words = words.groupby(level=0).sum().to_dict()  # as `Series.value_counts` gives them
    items = _items(words)
    segmented = not all(isinstance(item, str) or _is_missing(item) for item in items)
    if segmented and any(isinstance(item, str) for item in items):
        raise InputError("every word must be a string, or every one a list of strings")
    counts = list(words.values()) if isinstance(words, Mapping) else None
    if counts and not all(isinstance(n, Real) and 0 <= float(n) < 1e18 for n in counts):
        raise InputError("every count must be a number, and not negative")
    totals = np.array(counts, np.float64) if counts else None
    return {"": Entries(list(map(_form, items)), totals, segmented=segmented)}


def forms_of(words: Any, column: str | None = None) -> list[str]:
    """One string for each word, or each row of a data frame. A missing word is blank."""
    if is_frame(words):
        parsed = _table(words)
        return parsed.columns[table.word_column(parsed, column) if parsed.columns[1:] else 0]
    return [words] if isinstance(words, str) else list(map(_form, _items(words)))


def is_frame(words: object) -> bool:
    """Whether something has named columns, as the frames of pandas and Polars do."""
    return hasattr(words, "columns")


def _items(words: Any) -> list[Any]:
    if not isinstance(words, Iterable):
        raise InputError(f"expected a list of words, not {words!r:.40}")
    return list(np.array(words)[:, 0] if getattr(words, "shape", ())[1:] == (1,) else words)


def _is_missing(item: object) -> bool:
    return item is None or (not isinstance(item, Iterable) and str(item) in ("nan", "<NA>", "NaT"))


def _form(item: Any) -> str:
    try:
        return str(item) if isinstance(item, str) else "" if _is_missing(item) else " ".join(item)
    except TypeError:
        raise InputError(f"{item!r:.40} is not a string or a list of strings") from None


def _table(frame: Any) -> layout.Table:
    names = list(frame.columns)
    if not names or len(set(names)) < len(names):
        raise InputError("a data frame needs columns, each with a name of its own")
    columns = [[_cell(cell) for cell in frame[name]] for name in names]
    return layout.Table(list(map(str, names)), columns, {})


def _cell(cell: Any) -> str:
    return (
        _form(cell).strip()
        if _is_missing(cell) or isinstance(cell, Iterable)
        else layout.cell_text(cell)
    )
