"""Workbooks: .xlsx, .xls, .xlsb and .ods. Several sheets of words are several languages."""

import io
import re
import zipfile
from dataclasses import replace
from typing import Any

from induce.config import Reading
from induce.corpus.entries import Entries
from induce.corpus.formats import headers, layout, table
from induce.corpus.formats.delimited import Columns, transposed
from induce.corpus.limits import MAX_CELLS
from induce.corpus.source import DAMAGE, Source
from induce.errors import InputError

_DIMENSION = re.compile(rb'<dimension ref="(?:\w+:)?([A-Z]{1,3})(\d{1,7})"')
_FILLED = re.compile(rb'<c r="([A-Z]{1,3})(\d{1,7})"[^>/]*><[^/]')


def read(source: Source, reading: Reading) -> dict[str, Entries]:
    """Read the visible sheets that hold word lists."""
    sheets = _sheets(source)
    found: dict[str, layout.Table] = {}
    faults = []
    for name, columns in sheets.items():
        try:
            parsed = layout.from_columns(columns, reading.column, {})
            table.word_column(parsed, reading.column)
            found[name] = parsed
        except InputError as error:
            faults.append((len(columns[0]), f"sheet {name!r}: {error}"))
    sizes = {name: len(parsed.columns[0]) for name, parsed in found.items()}
    if not sizes or max(faults, default=(0,))[0] > 2 * max(sizes.values()):
        raise InputError(max(faults, default=(0, "it holds no words"))[1])
    names = _word_lists(sizes, [name for name in found if found[name].header])
    first, languages = found[names[0]], {}
    if first.named(headers.LANGUAGES) and all(found[n].header == first.header for n in names):
        stacked = zip(*(found[name].columns for name in names), strict=True)
        first = replace(first, columns=[[c for part in parts for c in part] for parts in stacked])
        languages = table.entries_of(first, reading.column)
    for name in () if languages else names:
        for language, entries in table.entries_of(found[name], reading.column).items():
            label = f"{language}-{name}" if language in languages else language
            languages[label or name * (len(names) > 1)] = entries
    if others := [name for name in sheets if name not in names]:
        for entries in languages.values():
            entries.notes.append(f"Sheets not read: {', '.join(others)}")
    return dict(sorted(languages.items()))


def _word_lists(sizes: dict[str, int], headed: list[str]) -> list[str]:
    """The sheets that are no cover page or notes: large, or of some size and with a header."""
    largest = max(sizes.values())
    least = largest if headed else largest / 2
    return [n for n, size in sizes.items() if size >= (largest / 10 if n in headed else least)]


def _check_extent(data: bytes) -> bool:
    """Refuse a sheet whose far-flung cells would fill the memory with the blanks between them.

    Returns whether any cells may be merged, since looking for those doubles the time.
    """
    if not zipfile.is_zipfile(io.BytesIO(data)):
        return True
    merges = False
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        for name in archive.namelist():
            if name.startswith("xl/worksheets/"):
                sheet = archive.read(name)
                merges |= b"mergeCell " in sheet or name.endswith(".bin")
                declared = _DIMENSION.findall(sheet[:4096])
                if _cells(declared) > MAX_CELLS and _cells(_FILLED.findall(sheet)) > MAX_CELLS:
                    raise InputError(
                        f"a sheet spans more than {MAX_CELLS:,} cells; delete any stray ones"
                    )
    return merges


def _cells(references: list[tuple[bytes, bytes]]) -> int:
    """The size of the block from A1 that holds these (column letters, row number) pairs."""
    letters = max({column for column, _ in references}, key=lambda c: (len(c), c), default=b"")
    width = sum((letter - 64) * 26**power for power, letter in enumerate(letters[::-1]))
    return width * max((int(row) for _, row in references), default=0)


def _sheets(source: Source) -> dict[str, Columns]:
    """The columns of each visible sheet that is not empty."""
    from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    try:
        merges = _check_extent(source.data)
        book = CalamineWorkbook.from_filelike(io.BytesIO(source.data))
        rows = {
            sheet.name: _rows(book.get_sheet_by_name(sheet.name, load_merged_cells=merges), merges)
            for sheet in book.sheets_metadata
            if sheet.visible == SheetVisibleEnum.Visible and sheet.typ == SheetTypeEnum.WorkSheet
        }
    except (CalamineError, OverflowError, *DAMAGE) as error:
        raise InputError(f"it cannot be read as a workbook ({error})") from None
    sheets = {
        name: transposed(
            list(map(layout.cell_text, row)) for row in cells if row.count("") < len(row)
        )
        for name, cells in rows.items()
    }
    return {name: columns for name, columns in sheets.items() if columns}


def _rows(sheet: Any, merges: bool) -> list[list[Any]]:
    """A sheet's rows. A cell that is merged down several of them stands in each."""
    rows: list[list[Any]] = sheet.to_python(skip_empty_area=False)
    for (top, left), (bottom, _) in (merges and sheet.merged_cell_ranges) or ():
        for row in rows[top + 1 : bottom + 1]:
            row[left : left + 1] = rows[top][left : left + 1]
    return rows
