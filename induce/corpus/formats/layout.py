"""The layout of a table: its header and body, apart from titles and totals."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import compress

from induce.corpus.audit import SetAside, listing, tally
from induce.corpus.formats import headers
from induce.corpus.formats.delimited import Columns, are_pairs, cells_of, columns_of, delimiter_of
from induce.corpus.formats.numbers import NUMBER
from induce.corpus.formats.titles import HEADINGS
from induce.corpus.sampling import share, spread
from induce.corpus.source import Source
from induce.errors import InputError

_TOP_ROWS = 20
_TOTALS = {"Total", "TOTAL", "Totals", "Sum", "SUM", "Grand Total", "Grand total", "Subtotal"}


@dataclass(frozen=True)
class Table:
    """The body of a table, and its header if it has one."""

    header: list[str] | None
    columns: Columns
    set_aside: dict[str, SetAside]
    roles: list[str] | None = None  # of the columns, where the format declares them
    repeats: dict[tuple[str, ...], int] = field(default_factory=dict)  # by a row's filled cells

    @cached_property
    def keys(self) -> list[str]:
        """What each column holds, as `headers` names it."""
        return self.roles or [headers.key(cell) for cell in self.header or ()]

    def named(self, names: Sequence[str]) -> list[int]:
        """The filled columns that have these names, in the order of the names."""
        places = [place for name in names for place, key in enumerate(self.keys) if key == name]
        return [place for place in places if any(self.columns[place])]

    def label(self, place: int) -> str:
        """What to call a column."""
        return repr(self.header[place]) if self.header and self.header[place] else str(place + 1)

    def labels(self, places: Sequence[int] = ()) -> str:
        """What to call some columns, or else all of them."""
        return listing(list(map(self.label, places or range(len(self.columns)))))

    def sample(self, place: int) -> list[str]:
        """Some of a column's filled cells."""
        return spread(self.columns[place], 100) or list(filter(None, self.columns[place]))[:100]

    def is_numeric(self, place: int) -> bool:
        """Whether a column holds mostly numbers."""
        return share(self.sample(place), NUMBER.fullmatch) > 0.5

    def only(self, *names: str) -> str | None:
        """The one value that the column with such a name has, if it has only one."""
        values = {cell for place in self.named(names)[:1] for cell in self.columns[place] if cell}
        return values.pop() if len(values) == 1 else None


def parse(
    source: Source, lines: list[str], set_aside: dict[str, SetAside], column: str | None
) -> Table:
    """The table in some lines of a source."""
    delimiter = delimiter_of(lines) or (" " if are_pairs(spread(lines)) else "\t")
    repeats = {
        tuple(filter(None, map(str.strip, cells_of(line, delimiter)))): count
        for line, count in source.repeats.items()
    }
    return replace(from_columns(columns_of(lines, delimiter), column, set_aside), repeats=repeats)


def cell_text(cell: object) -> str:
    """A cell as text. A fraction gets an exponent, so that 1.234 is never taken for thousands."""
    if isinstance(cell, float):
        return str(int(cell)) if cell.is_integer() else f"{cell:.15e}"
    return str(cell)


def from_columns(columns: Columns, column: str | None, set_aside: dict[str, SetAside]) -> Table:
    """Part the body from the titles and header above it, and the totals and repeats within it."""
    if not any(map(any, columns)):
        raise InputError("it holds no words")
    top = [list(row) for row in zip(*(cells[:_TOP_ROWS] for cells in columns), strict=True)]
    place = _header_row(top, columns, column)
    header = None
    if place is not None:
        header = top[place]
        tally(set_aside, HEADINGS, [" ".join(row) for row in top[: place + 1] if any(row)])
        columns = [cells[place + 1 :] for cells in columns]
    if extra := _repeated_headers(header or [], columns) | _totals(columns):
        columns = without_rows(columns, extra, set_aside, HEADINGS)
    return Table(header, columns, set_aside)


def _header_row(top: list[list[str]], columns: Columns, column: str | None) -> int | None:
    """The first row that is more than a title, if it names columns rather than holds a word."""
    widths = [sum(map(bool, row)) for row in top]
    numeric = [share(spread(cells[1:], 100), NUMBER.fullmatch) > 0.5 for cells in columns]
    found = None
    for place, row in enumerate(top):
        is_title = widths[place] < min(2, max(widths[place + 1 :], default=0))
        filled = [cell for cell in row if cell]
        is_title |= max(widths) == 1 and place == 0 and " " in "".join(filled)
        if not filled or (is_title and not _names_words(filled[0])):
            continue
        has_number = any(map(NUMBER.fullmatch, filled))
        known = sum(map(headers.is_known, filled))
        declared = column is not None and column.casefold() in map(str.casefold, filled)
        above_numbers = any(is_number and c for is_number, c in zip(numeric, row, strict=True))
        if max(widths) == 1:
            return place if (declared and not has_number) or _names_words(filled[0]) else None
        if not has_number and (known or declared or above_numbers):
            if found is None or known > sum(map(headers.is_known, top[found])):
                found = place
            if known > 1 or declared:
                return place
        elif not _is_preamble(top, place):
            break
    return found


def _names_words(cell: str) -> bool:
    is_plain = " " not in cell and headers.key(cell) in ("word", "form", "wordform", "segments")
    return is_plain or headers.names_transcriptions(cell)


def _is_preamble(top: list[list[str]], place: int) -> bool:
    """Whether a row, such as "Speaker: | AB", is a label or short, and above a sure header."""
    filled = [cell for cell in top[place] if cell]
    return any(
        sum(map(headers.is_known, row)) > 1
        and not any(map(NUMBER.fullmatch, row))
        and (
            filled[0].endswith(":") or len(filled) < sum(map(bool, row)) or not all(top[place + 1])
        )
        for row in top[place + 1 :]
    )


def _repeated_headers(header: list[str], columns: Columns) -> set[int]:
    first = next((place for place, cell in enumerate(header) if cell), None)
    if first is None or header[first] not in columns[first]:
        return set()
    rows = (row for row, cell in enumerate(columns[first]) if cell == header[first])
    return {row for row in rows if [cells[row] for cells in columns] == header}


def _totals(columns: Columns) -> set[int]:
    """The rows at the foot that hold only a label such as Total, and numbers."""
    foot = {row: [c[row] for c in columns if c[row]] for row in range(len(columns[0]))[-3:]}
    return {
        row
        for row, cells in foot.items()
        if cells[1:] and cells[0].rstrip(":") in _TOTALS and all(map(NUMBER.fullmatch, cells[1:]))
    }


def without_rows(
    columns: Columns, rows: set[int], set_aside: dict[str, SetAside], reason: str
) -> Columns:
    texts = (" ".join(cells[row] for cells in columns).strip() for row in sorted(rows))
    tally(set_aside, reason, list(filter(None, texts)))
    kept = [row not in rows for row in range(len(columns[0]))]
    return [list(compress(cells, kept)) for cells in columns]
