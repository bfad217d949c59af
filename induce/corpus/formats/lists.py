"""Lists with one entry to a line: plain, counted, or cut into segments."""

import re
from collections import Counter
from dataclasses import replace

from induce.config import Reading
from induce.corpus.audit import tally
from induce.corpus.entries import Entries
from induce.corpus.formats import table
from induce.corpus.formats.delimited import (
    delimiter_of,
    even_columns,
    segment_delimiter,
    transposed,
)
from induce.corpus.formats.numbers import NUMBER, is_rank, parse_counts
from induce.corpus.formats.titles import HEADINGS, without_titles
from induce.corpus.sampling import are_segmented, spread
from induce.corpus.source import Source
from induce.errors import InputError

_SPACED_THOUSANDS = re.compile(r"(?<=\d)[ \u00a0\u202f](?=\d{3}\b)")
_MAX_HEADINGS = 10


def read_list(source: Source, reading: Reading) -> Entries:
    """Read one word to a line."""
    lines, set_aside = source.content()
    return without_titles(Entries(list(map(str.strip, lines)), set_aside=set_aside))


def read_segments(source: Source, reading: Reading) -> Entries:
    """Read one word to a line, with spaces or dots between its segments."""
    entries = read_list(source, reading)
    forms, sample = entries.forms, spread(entries.forms)
    if delimiter := segment_delimiter(sample):
        forms = [form.replace(delimiter, " ").strip() for form in forms]
    return replace(entries, forms=forms, segmented=not are_segmented(sample, "."))


def read_counts(source: Source, reading: Reading) -> Entries | dict[str, Entries]:
    """Read words with a count before or after each, and perhaps a rank."""
    lines, set_aside = source.content()
    if reading.column or delimiter_of(lines):
        return table.read(source, reading)
    times = [1 + source.repeats[line] for line in lines] if source.repeats else None
    shapes = Counter(map(count_shape, spread(lines)))
    if len(shapes) > 1 and _SPACED_THOUSANDS.search("\n".join(spread(lines))):
        ranked = min(shapes)[0] > 0 and min(after for _, after in shapes) > 0
        lines = [_without_spaced_thousands(line.strip(), ranked) for line in lines]
        shapes = Counter(map(count_shape, spread(lines)))
    del shapes[0, 0]
    if not shapes:
        raise InputError("no line has a count beside its word")
    shape = shapes.most_common(1)[0][0]
    start = next((i for i, line in enumerate(lines[:_MAX_HEADINGS]) if any(count_shape(line))), 0)
    tally(set_aside, HEADINGS, lines[:start])
    before, forms, after = _split(lines[start:], *shape)
    notes: list[str] = []
    columns = [column for column in after + before[::-1] if not is_rank(column)]
    counts = parse_counts(columns[0], notes) if columns else None
    if times and counts is not None:
        counts *= times[start:]
    return without_titles(Entries(forms, counts, set_aside=set_aside, notes=notes))


def count_shape(line: str) -> tuple[int, int]:
    """How many numbers stand before and after the words of a line."""
    numeric = [bool(NUMBER.fullmatch(piece.rstrip(":"))) for piece in line.split()]
    return (0, 0) if all(numeric) else (numeric.index(False), numeric[::-1].index(False))


def _without_spaced_thousands(line: str, ranked: bool) -> str:
    start = line.find(" ") + 1 if ranked else 0
    return line[:start] + _SPACED_THOUSANDS.sub("", line[start:])


def _split(
    lines: list[str], before: int, after: int
) -> tuple[list[list[str]], list[str], list[list[str]]]:
    """The columns of numbers before the words, the words, and the columns after them."""
    even = even_columns(lines, " ") or []
    numbers = even[:before] + even[before + 1 :]
    if len(even) == before + after + 1 and all("".join(cells).isdigit() for cells in numbers):
        return even[:before], even[before], even[before + 1 :]
    leading: list[list[str]] = []
    trailing: list[list[str]] = []
    for _ in range(before):
        column, lines = transposed(map(_first_number, lines))
        leading.append(column)
    for _ in range(after):
        lines, column = transposed(map(_last_number, lines))
        trailing.insert(0, column)
    return leading, lines, trailing


def _first_number(line: str) -> list[str]:
    pieces = line.split(None, 1)
    return pieces if len(pieces) == 2 and pieces[0][0].isdigit() else ["", line]


def _last_number(line: str) -> list[str]:
    pieces = line.rsplit(None, 1)
    is_number = len(pieces) == 2 and (pieces[1].isdigit() or NUMBER.fullmatch(pieces[1]))
    return pieces if is_number else [line, ""]
