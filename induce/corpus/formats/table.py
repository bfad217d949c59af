"""Tables of words: find the header, and the columns of forms, counts, glosses and languages."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import compress

from induce.config import Reading
from induce.corpus.audit import SetAside, tally
from induce.corpus.entries import Entries
from induce.corpus.formats import headers
from induce.corpus.formats.delimited import Columns, are_pairs, columns_of, delimiter_of
from induce.corpus.formats.glosses import opens_with_glosses
from induce.corpus.formats.numbers import NUMBER, is_rank, parse_counts
from induce.corpus.formats.titles import HEADINGS, without_titles
from induce.corpus.sampling import are_segmented, share, spread
from induce.corpus.source import Source
from induce.errors import InputError

_TOP_ROWS = 20
_COLUMNS_SHOWN = 30
_TOTALS = {"Total", "TOTAL", "Totals", "Sum", "SUM", "Grand Total", "Grand total", "Subtotal"}
_WRITTEN_BLANKS = {"NA", "NULL", "NaN"}
_BLANKS = {"", "N/A", "n/a", "#N/A", "#REF!", "#NAME?", "#VALUE!", "\\N"}


@dataclass(frozen=True)
class Table:
    """The body of a table, and its header if it has one."""

    header: list[str] | None
    columns: Columns
    set_aside: dict[str, SetAside]

    def named(self, names: Sequence[str]) -> list[int]:
        """The filled columns that have these names, in the order of the names."""
        keys = [headers.key(cell) for cell in self.header or ()]
        places = [place for name in names for place, key in enumerate(keys) if key == name]
        return [place for place in places if any(self.columns[place])]

    def label(self, place: int) -> str:
        """What to call a column."""
        return repr(self.header[place]) if self.header and self.header[place] else str(place + 1)

    def labels(self, places: Sequence[int] = ()) -> str:
        """What to call some columns, or else all of them."""
        return ", ".join(map(self.label, (places or range(len(self.columns)))[:_COLUMNS_SHOWN]))

    def sample(self, place: int) -> list[str]:
        """Some of a column's filled cells."""
        return spread(self.columns[place], 100) or list(filter(None, self.columns[place]))[:100]

    def is_numeric(self, place: int) -> bool:
        """Whether a column holds mostly numbers."""
        return share(self.sample(place), NUMBER.fullmatch) > 0.5


def read(source: Source, reading: Reading) -> Entries:
    """Read a CSV or TSV file."""
    return entries_of(parse(*source.content(), reading.column), reading.column)


def parse(lines: list[str], set_aside: dict[str, SetAside], column: str | None) -> Table:
    """The table in some lines of text."""
    delimiter = delimiter_of(lines) or (" " if are_pairs(spread(lines)) else "\t")
    return from_columns(columns_of(lines, delimiter), column, set_aside)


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
        columns = _without_rows(columns, extra, set_aside, HEADINGS)
    return Table(header, columns, set_aside)


def entries_of(table: Table, column: str | None, holds_ipa: bool = False) -> Entries:
    """A table's entries. `holds_ipa` says that its transcriptions are IPA whatever their header."""
    place = _declared_column(table, column) if column else _form_column(table)
    table = _with_forms(table, place)
    forms = table.columns[place]
    notes = [f"Words from column {table.label(place)}"] if len(table.columns) > 1 else []
    counts = None
    if (counted := _count_column(table)) is not None:
        notes.append(f"Counts from column {table.label(counted)}")
        counts = parse_counts(table.columns[counted], notes)

    def beside(places: Sequence[int]) -> list[str] | None:
        return next((table.columns[other] for other in places if other != place), None)

    languages = beside(table.named(headers.LANGUAGES))
    if languages and languages.count("") * 2 > len(languages):
        notes.append("The column of languages is not used: most of it is blank")
        languages = None
    transcribed = place in table.named(headers.SEGMENTS + headers.TRANSCRIPTIONS)
    spellings = beside(table.named(headers.SPELLINGS)) if transcribed else None
    entries = Entries(
        forms,
        counts,
        spellings=spellings and [s or form for s, form in zip(spellings, forms, strict=True)],
        glosses=beside(_gloss_columns(table, place)),
        lemmas=beside(table.named(headers.LEMMAS)),
        languages=languages,
        segmented=place in table.named(headers.SEGMENTS) and " " in "".join(spread(forms)),
        ipa=(holds_ipa and transcribed) or place in table.named(["ipa"]),
        set_aside=table.set_aside,
        notes=notes,
    )
    return entries if table.header else without_titles(entries)


def _header_row(top: list[list[str]], columns: Columns, column: str | None) -> int | None:
    """The first row that is more than a title, if it names columns rather than holds a word."""
    widths = [sum(map(bool, row)) for row in top]
    numeric = [share(spread(cells[1:], 100), NUMBER.fullmatch) > 0.5 for cells in columns]
    found = None
    for place, row in enumerate(top):
        is_title = widths[place] < min(2, max(widths[place + 1 :], default=0))
        filled = [cell for cell in row if cell]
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
    return " " not in cell and headers.key(cell) in ("word", "form", "wordform", "ipa", "segments")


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


def _with_forms(table: Table, place: int) -> Table:
    """The rows that have a form. The others are counted unless they are blank."""
    forms = table.columns[place]
    blanks = _BLANKS | _WRITTEN_BLANKS if len(table.columns) > 2 else _BLANKS
    if blanks.isdisjoint(forms):
        return table
    empty = {row for row, form in enumerate(forms) if form in blanks}
    columns = _without_rows(table.columns, empty, table.set_aside, "rows with no word")
    return Table(table.header, columns, table.set_aside)


def _without_rows(
    columns: Columns, rows: set[int], set_aside: dict[str, SetAside], reason: str
) -> Columns:
    texts = (" ".join(cells[row] for cells in columns).strip() for row in sorted(rows))
    tally(set_aside, reason, list(filter(None, texts)))
    kept = [row not in rows for row in range(len(columns[0]))]
    return [list(compress(cells, kept)) for cells in columns]


def _declared_column(table: Table, column: str) -> int:
    names = [cell.casefold() for cell in table.header or ()]
    if column.casefold() in names:
        return names.index(column.casefold())
    if column.isdecimal() and 1 <= int(column[:9]) <= len(table.columns):
        return int(column[:9]) - 1
    raise InputError(f"it has no column {column!r}; its columns are {table.labels()}")


def _form_column(table: Table) -> int:
    if not any(map(any, table.columns)):
        raise InputError("it has a header but no words")
    named = table.named(
        headers.SEGMENTS + headers.TRANSCRIPTIONS + headers.TRANSLATED + headers.SPELLINGS
    )
    if named := [place for place in named if not table.is_numeric(place)]:
        filled = {place: sum(map(bool, table.columns[place])) for place in named}
        return next(place for place in named if filled[place] * 2 >= max(filled.values()))
    taken = table.named(headers.GLOSSES + headers.LANGUAGES + headers.OTHERS)
    worded = [place for place in range(len(table.columns)) if _holds_words(table.sample(place))]
    candidates = [place for place in worded if place not in taken]
    if not candidates:
        raise InputError(
            f"no column seems to hold the words; name one with --column: {table.labels()}"
        )
    segmented = [place for place in candidates if are_segmented(table.sample(place), " ")]
    likely = segmented or candidates
    if likely[1:] and (table.header or opens_with_glosses([table.columns[p] for p in likely])):
        labels = table.labels(candidates)
        raise InputError(f"several columns may hold the words; choose with --column: {labels}")
    return likely[0]


def _holds_words(cells: list[str]) -> bool:
    """Whether cells are varied words, rather than numbers, identifiers or a few labels."""
    lettered = share(cells, lambda cell: any(map(str.isalpha, cell)) and not NUMBER.fullmatch(cell))
    numbered = share(cells, lambda cell: cell[-1].isdigit())
    stems = {cell.rstrip("0123456789 .:_-") for cell in cells}
    return lettered > 0.5 and len(stems) * (2 if numbered > 0.5 else 5) > len(cells)


def _count_column(table: Table) -> int | None:
    if table.header:
        return next(filter(table.is_numeric, table.named(headers.COUNTS)), None)
    numeric = filter(table.is_numeric, range(len(table.columns)))
    return next((place for place in numeric if not is_rank(table.columns[place])), None)


def _gloss_columns(table: Table, place: int) -> list[int]:
    if table.header:
        return table.named(headers.GLOSSES)
    later = range(place + 1, len(table.columns))
    return [other for other in later if _holds_words(table.sample(other))]
