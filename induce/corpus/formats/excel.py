"""Workbooks: .xlsx, .xls, .xlsb and .ods. Several sheets of words are several languages."""

import io
import re
import zipfile
from dataclasses import replace

import numpy as np

from induce.config import Reading
from induce.corpus.entries import Entries
from induce.corpus.formats import table
from induce.corpus.formats.delimited import Columns, transposed
from induce.corpus.limits import MAX_CELLS
from induce.corpus.source import DAMAGE, Source
from induce.errors import InputError

_DIMENSION = re.compile(rb'<dimension ref="(?:\w+:)?([A-Z]{1,3})(\d{1,7})"')
_FILLED = re.compile(rb'<c r="([A-Z]{1,3})(\d{1,7})"[^>/]*><[^/]')


def read(source: Source, reading: Reading) -> Entries:
    """Read the visible sheets that hold word lists."""
    sheets = _sheets(source)
    found: dict[str, Entries] = {}
    headed, faults = [], []
    for name, columns in sheets.items():
        try:
            parsed = table.from_columns(columns, reading.column, {})
            found[name] = table.entries_of(parsed, reading.column)
            headed += [name] * bool(parsed.header)
        except InputError as error:
            faults.append((len(columns[0]), f"sheet {name!r}: {error}"))
    largest = max((len(entries.forms) for entries in found.values()), default=0)
    if not largest or max(faults, default=(0,))[0] > 2 * largest:
        raise InputError(max(faults, default=(0, "it holds no words"))[1])
    names = _word_lists({name: len(entries.forms) for name, entries in found.items()}, headed)
    entries = found[names[0]] if len(names) == 1 else _joined({n: found[n] for n in names})
    if others := [name for name in sheets if name not in names]:
        entries.notes.append(f"Sheets not read: {', '.join(others)}")
    return entries


def _word_lists(sizes: dict[str, int], headed: list[str]) -> list[str]:
    """The sheets that are no cover page or notes: large, or of some size and with a header."""
    largest = max(sizes.values())
    least = largest if headed else largest / 2
    return [n for n, size in sizes.items() if size >= (largest / 10 if n in headed else least)]


def _check_extent(data: bytes) -> None:
    """Refuse a sheet whose far-flung cells would fill the memory with the blanks between them."""
    if not zipfile.is_zipfile(io.BytesIO(data)):
        return
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        for name in archive.namelist():
            if name.startswith("xl/worksheets/"):
                sheet = archive.read(name)
                declared = _DIMENSION.findall(sheet[:4096])
                if _cells(declared) > MAX_CELLS and _cells(_FILLED.findall(sheet)) > MAX_CELLS:
                    raise InputError(
                        f"a sheet spans more than {MAX_CELLS:,} cells; delete any stray ones"
                    )


def _cells(references: list[tuple[bytes, bytes]]) -> int:
    """The size of the block from A1 that holds these (column letters, row number) pairs."""
    letters = max({column for column, _ in references}, key=lambda c: (len(c), c), default=b"")
    width = sum((letter - 64) * 26**power for power, letter in enumerate(letters[::-1]))
    return width * max((int(row) for _, row in references), default=0)


def _sheets(source: Source) -> dict[str, Columns]:
    """The columns of each visible sheet that is not empty."""
    from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    try:
        _check_extent(source.data)
        book = CalamineWorkbook.from_filelike(io.BytesIO(source.data))
        rows = {
            sheet.name: book.get_sheet_by_name(sheet.name, load_merged_cells=False).to_python(
                skip_empty_area=False
            )
            for sheet in book.sheets_metadata
            if sheet.visible == SheetVisibleEnum.Visible and sheet.typ == SheetTypeEnum.WorkSheet
        }
    except (CalamineError, OverflowError, *DAMAGE) as error:
        raise InputError(f"it cannot be read as a workbook ({error})") from None
    sheets = {
        name: transposed(list(map(_text, row)) for row in cells if row.count("") < len(row))
        for name, cells in rows.items()
    }
    return {name: columns for name, columns in sheets.items() if columns}


def _text(cell: object) -> str:
    """A cell as text. A fraction gets an exponent, so that 1.234 is never taken for thousands."""
    if isinstance(cell, float):
        return str(int(cell)) if cell.is_integer() else f"{cell:.15e}"
    return str(cell)


def _joined(sheets: dict[str, Entries]) -> Entries:
    """Several sheets as one file, in which a sheet's name stands for an unnamed language."""
    parts = list(sheets.values())
    counts = [part.counts for part in parts if part.counts is not None]
    return replace(
        parts[0],
        forms=[form for part in parts for form in part.forms],
        counts=np.concatenate(counts) if len(counts) == len(parts) else None,
        spellings=[spelling for part in parts for spelling in part.spellings or part.forms],
        glosses=[gloss for part in parts for gloss in part.glosses or [""] * len(part.forms)],
        lemmas=[lemma for part in parts for lemma in part.lemmas or [""] * len(part.forms)],
        languages=[
            language
            for name, part in sheets.items()
            for language in part.languages or [name] * len(part.forms)
        ],
    )
