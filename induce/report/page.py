"""A result as HTML: the whole report, and a short form for notebooks."""

from collections.abc import Callable
from functools import cache, partial
from typing import Any

from induce.report import phrases, rankings, spelling, statements, systems
from induce.report.figures import drawers, heatmap
from induce.report.figures.shapes import MOST_VOWELS, WIDTH
from induce.report.formats import Json
from induce.report.systems import System
from induce.report.tables import table, words
from induce.report.tables.table import Table
from induce.report.templating import fill
from induce.result import Record, exceptions
from induce.result.schema import ExceptionRow


def render_report(record: Record) -> str:
    """One page that needs no other file and no network."""
    common, rare = systems.vowels_by_rarity(record)
    return fill(
        "report.html",
        **_finding(record),
        figures=drawers(record),
        best=systems.leading(record),
        described=list(filter(phrases.is_described, systems.every(record))),
        in_words=list(filter(phrases.is_described, systems.in_words(record))),
        common=common,
        rare=rare,
        remark=rankings.remark(record),
        shortlist=_shortlist,
        breaches=partial(_breaches, record, cache(record.exceptions)),
        spelled=spelling.marked,
        words=words,
        heatmap=heatmap,
        most_vowels=MOST_VOWELS,
    )


def render_notebook(record: Record) -> str:
    """A fragment without a style sheet, so that it leaves the notebook's own alone."""
    pairs = heatmap.vowel_pairs(record, WIDTH) if record.vowels else None
    return fill("notebook.html", **_finding(record), pairs=pairs)


def _finding(record: Record) -> dict[str, Any]:
    return {
        "record": record,
        "found": systems.found(record),
        "given": systems.given(record),
        "phrases": phrases,
        "statements": statements,
        "table": cache(partial(table, record)),
    }


def _shortlist(clusterings: Table) -> Table:
    shown = [{**row, "status": row["status"] or ""} for row in rankings.shortlist(clusterings.rows)]
    return clusterings.without("source", "parameters", "model_bits", "data_bits")._replace(
        rows=shown
    )


def _breaches(
    record: Record, every: Callable[[], list[ExceptionRow]], system: System
) -> list[Json]:
    """The pairs that break a system. Format 1 does not say which, so its first gets them all."""
    if system.in_use:  # the result's own few are enough for a page, and quicker to read
        rows = exceptions.listed(record["words"]["disharmonic"], given=system.given)
    else:
        rows = every()
    wanted = system.given, system.number
    return [dict(row) for row in rows if (row["given"], row["system"] or 1) == wanted]
