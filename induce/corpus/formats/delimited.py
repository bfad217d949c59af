"""Lines of delimited cells as columns."""

import csv
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import islice, zip_longest

from induce.corpus.formats.headers import is_known
from induce.corpus.formats.numbers import NUMBER
from induce.corpus.limits import MAX_BYTES, MAX_CELLS
from induce.corpus.sampling import are_segmented, share, spread
from induce.errors import InputError

Columns = list[list[str]]

# How people set a gloss beside a word without a table: aligned, or after a dash, colon or quote.
TYPED = "typed"
_TYPED_GAP = re.compile(r"\s+[-–—=:]\s+|(?<=\S{3}):\s+|\s{2,}|\s+(?=['‘\"“].*['’\"”]$|/.*/$)")
_DELIMITERS = "\t;,|"
_PAIR = re.compile(r"(?=\S*\w)[^\s\d,.]+ (?=\S*\w)[^\s\d,.]+ *")
_ROWS_AT_ONCE = 512
_TOP_LINES = 20

csv.field_size_limit(MAX_BYTES)


def delimiter_of(lines: Sequence[str]) -> str | None:
    """What separates the cells of these lines, or None if they are no table."""
    sample = spread(lines, 100)
    for delimiter in _DELIMITERS:
        for line in lines[:_TOP_LINES]:
            if delimiter in line and sum(map(is_known, cells_of(line[:1000], delimiter))) > 1:
                return delimiter
    for delimiter in (*_DELIMITERS, TYPED):
        rows = [cells_of(line, delimiter) for line in sample]
        if _is_table(rows, len(lines), delimiter):
            return delimiter
    return None


def are_pairs(lines: Sequence[str]) -> bool:
    """Whether nearly every line is two words with a space between them."""
    return len(lines) > 2 and share(lines, _PAIR.fullmatch) >= 0.95


def segment_delimiter(lines: Sequence[str]) -> str | None:
    """The delimiter of lines that give each segment a cell, as in "t,a,l,o"."""
    if any(map(str.isdigit, "".join(lines))):
        return None
    long = (d for d in _DELIMITERS if share(lines, re.compile(f"[{d}].+[{d}]").search) > 0.5)
    return next((delimiter for delimiter in long if are_segmented(lines, delimiter)), None)


def columns_of(lines: Sequence[str], delimiter: str) -> Columns:
    """The columns of a table, all of one length, with no space around any cell."""
    if delimiter == TYPED:
        return transposed(cells_of(line, TYPED) for line in lines)
    if '"' not in "".join(lines):
        return split_columns(lines, delimiter)
    ended = (line + "\n" for line in lines)
    reader = csv.reader(ended, delimiter=delimiter, skipinitialspace=delimiter != "\t")
    try:
        columns = transposed(reader)
        fault = _unclosed_quote(columns, delimiter) if len(columns[0]) < len(lines) else None
    except csv.Error:
        fault = f"near row {reader.line_num}"
    if fault and delimiter != "\t":
        raise InputError(f"a quotation mark is never closed, {fault}")
    return split_columns(lines, delimiter) if fault else columns


def split_columns(lines: Sequence[str], delimiter: str) -> Columns:
    """The columns of lines in which nothing is quoted."""
    return even_columns(lines, delimiter) or transposed(line.split(delimiter) for line in lines)


def even_columns(lines: Sequence[str], delimiter: str) -> Columns | None:
    """The columns of lines that all have as many cells, from one split of the whole text."""
    width = lines[0].count(delimiter) + 1 if lines else 0
    if width * len(lines) > MAX_CELLS:
        return None
    cells = f"{delimiter}\n{delimiter}".join(lines).split(delimiter)
    ends = cells[width :: width + 1]
    if len(cells) + 1 != len(lines) * (width + 1) or ends.count("\n") < len(ends):
        return None
    return [list(map(str.strip, cells[place :: width + 1])) for place in range(width)]


def transposed(rows: Iterable[Sequence[str]]) -> Columns:
    """Rows as columns of stripped cells. Short rows are filled with blanks."""
    columns: Columns = []
    rows, height = iter(rows), 0
    while batch := list(islice(rows, _ROWS_AT_ONCE)):
        if max(len(columns), *map(len, batch)) * (height + len(batch)) > MAX_CELLS:
            raise InputError(f"its table spans more than the limit of {MAX_CELLS:,} cells")
        for place, cells in enumerate(zip_longest(*batch, fillvalue="")):
            if place == len(columns):
                columns.append([""] * height)
            columns[place] += map(str.strip, cells)
        height += len(batch)
        for column in columns:
            column += [""] * (height - len(column))
    return columns


def cells_of(line: str, delimiter: str) -> list[str]:
    """The cells of one line, taken by itself."""
    if delimiter == TYPED:
        return _TYPED_GAP.split(line.strip())
    return next(csv.reader([line], delimiter=delimiter)) if '"' in line else line.split(delimiter)


def _is_table(rows: list[list[str]], height: int, delimiter: str) -> bool:
    """Whether most rows have cells, and some column holds single words rather than prose."""
    divided = [row for row in rows if len(row) > 1]
    if not divided or len(divided) < (0.5 if delimiter == "\t" else 0.6) * len(rows):
        return False
    width = Counter(map(len, divided)).most_common(1)[0][0]
    columns = [[cell for cell in column if cell] for column in transposed(divided)[:width]]
    columns = [column for column in columns if column]
    has_numbers = any(share(column, NUMBER.fullmatch) > 0.5 for column in columns)
    if not has_numbers and width > max(height, 3):  # words that run on, unless they are in a grid
        is_tight = not any(cell.startswith(" ") for row in rows for cell in row)
        return delimiter != TYPED and is_tight and height > 1 and len(set(map(len, rows))) == 1
    if delimiter == "\t":
        return len(columns) > 1 or any(map(_holds_words, columns))
    if delimiter == TYPED and are_segmented([" ".join(row[:1] * 2) for row in divided], " "):
        return are_segmented([row[0] for row in divided], " ")
    if share(columns[0] if columns else [], _has_word_and_number) > 0.5:
        return False
    return any(map(_holds_words, columns[: None if has_numbers else 2]))


def _has_word_and_number(cell: str) -> bool:
    pieces = cell.split()
    return len(pieces) > 1 and pieces[-1].isdigit() and not NUMBER.fullmatch(cell)


def _holds_words(cells: list[str]) -> bool:
    if share(cells, NUMBER.fullmatch) > 0.5 or len(set(cells)) * 5 < len(cells):
        return False
    return share(cells, set(" ,;").isdisjoint) >= 0.6 or are_segmented(cells, " ")


def _unclosed_quote(columns: Columns, delimiter: str) -> str | None:
    """Where a cell has swallowed the rows below it, if one has."""
    for column in columns:
        for cell in column:
            first, *rest = cell.split("\n")
            rows = share(rest[:-1] or rest, lambda line: line.count(delimiter) >= len(columns) - 1)
            if rows > 0.9 or (rest and delimiter == "\t" and "\t" in cell):
                return f"at {first[:40]!r}"
    return None
