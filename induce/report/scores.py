"""Scored words as tab-separated text."""

import re
from collections.abc import Mapping
from typing import Any

from induce.report.cells import safe_cell

_NEEDS_QUOTES = re.compile(r'["\t\r\n]')


def _cell(text: str) -> str:
    text = safe_cell(text)
    return '"' + text.replace('"', '""') + '"' if _NEEDS_QUOTES.search(text) else text


def _row(
    word: str,
    bits: float | None,
    average: float | None,
    pairs: str,
    problem: str,
    system: str,
    domains: str,
) -> str:
    if not word.isalpha():
        word, domains = _cell(word), _cell(domains)
    if bits is None:
        return f"{word}\t\t\t\t{_cell(problem)}\t\t\n"
    return f"{word}\t{bits:.4f}\t{average:.4f}\t{pairs and _cell(pairs)}\t\t{system}\t{domains}\n"


def render_scores(columns: Mapping[str, list[Any]], *, header: bool) -> str:
    """The columns of `Scorer.score`. Whole rows are formatted, which is quicker than `csv`."""
    return ("\t".join(columns) + "\n") * header + "".join(map(_row, *columns.values()))
