"""The entries of a table: which columns hold its words, counts, glosses and languages."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from induce.config import Reading
from induce.corpus.audit import Place, listing
from induce.corpus.entries import Entries
from induce.corpus.formats import headers
from induce.corpus.formats.layout import Table, parse, without_rows
from induce.corpus.formats.numbers import NUMBER, is_rank, parse_counts
from induce.corpus.formats.titles import without_titles
from induce.corpus.sampling import are_segmented, share, spread
from induce.corpus.source import Source
from induce.errors import InputError

_WORDS = headers.SEGMENTS + headers.TRANSCRIPTIONS + headers.TRANSLATED + headers.SPELLINGS
_SLASHED = re.compile(r"/.+/")
_QUOTED = re.compile(r"['‘\"“(].+['’\"”)]")
_DEGREES = re.compile(r"-?\d{1,3}([.,]\d*)?(e[-+]0\d)?")
_WRITTEN_BLANKS = {"NA", "NULL", "NaN"}
_BLANKS = {"", "N/A", "n/a", "#N/A", "#REF!", "#NAME?", "#VALUE!", "\\N"}


def read(source: Source, reading: Reading) -> dict[str, Entries]:
    """Read a CSV or TSV file."""
    return entries_of(parse(source, *source.content(), reading.column), reading.column)


def entries_of(table: Table, column: str | None, holds_ipa: bool = False) -> dict[str, Entries]:
    """The entries of each language of a table, or of "" if it names none.

    `holds_ipa` says that its transcriptions are IPA whatever their header.
    """
    place = word_column(table, column)
    if column and table.roles and table.header and not table.roles[place]:
        table.roles[place] = headers.key(table.header[place])
    notes: list[str] = []
    found = {}
    for language, rows in _by_language(table, place, notes).items():
        own = place if column or not language else next(iter(_full_columns(rows)), place)
        found[language] = _entries(rows, own, holds_ipa)
    if empty := [language for language in found if not found[language].forms]:
        notes += [f"Languages with no words: {listing(empty)}"] * (empty != ["unnamed"])
    for entries in found.values():
        entries.notes.extend(notes)
    if len(empty) == len(found):
        raise InputError("it holds no words")
    return {language: found[language] for language in found if language not in empty}


def _by_language(table: Table, words: int, notes: list[str]) -> dict[str, Table]:
    """The rows of each language. A name that is given once holds for the blank cells below it."""
    place = next((place for place in table.named(headers.LANGUAGES) if place != words), None)
    if place is None:
        return {"": table}
    names = table.columns[place]
    filled = list(filter(None, names))
    if len(filled) < len(names) and names[0] and len(set(filled)) == len(filled):
        for row in range(1, len(names)):
            names[row] = names[row] or names[row - 1]
        notes.append("A blank language is taken to be the one above it")
    elif len(filled) * 2 < len(names):
        notes.append("The column of languages is not used: most of it is blank")
        return {"": table}
    tidy = {name: unicodedata.normalize("NFC", name) or "unnamed" for name in set(names)}
    if len(tidy) == 1:
        return {tidy[names[0]]: table}
    rows = defaultdict(list)
    for row, name in enumerate(names):
        rows[tidy[name]].append(row)
    parts = {n: [[cells[r] for r in rows[n]] for cells in table.columns] for n in sorted(rows)}
    return {n: replace(table, columns=c, set_aside=dict(table.set_aside)) for n, c in parts.items()}


def _entries(table: Table, place: int, holds_ipa: bool) -> Entries:
    table = _with_forms(table, place)
    forms = table.columns[place]
    notes = [f"Words from column {table.label(place)}"] if len(table.columns) > 1 else []
    counts = None
    if (counted := _count_column(table)) is not None:
        notes.append(f"Counts from column {table.label(counted)}")
        counts = parse_counts(table.columns[counted], notes)
    if table.repeats and counts is not None:
        rows = zip(*table.columns, strict=True)
        counts *= [1 + table.repeats.get(tuple(filter(None, row)), 0) for row in rows]

    def beside(places: Sequence[int]) -> list[str] | None:
        return next((table.columns[other] for other in places if other != place), None)

    transcribed = place in table.named(headers.SEGMENTS + headers.TRANSCRIPTIONS)
    spellings = beside(table.named(headers.SPELLINGS)) if transcribed else None
    if (slashed := share(table.sample(place), _SLASHED.fullmatch) > 0.5) and not table.header:
        spellings = None if table.is_numeric(0) else beside([0])
    if spellings and "" in spellings:
        spellings = [spelling or form for spelling, form in zip(spellings, forms, strict=True)]
    names = [cell or str(n) for n, cell in enumerate(table.header or [""] * len(table.columns), 1)]
    entries = Entries(
        forms,
        counts,
        spellings=spellings,
        glosses=beside(_gloss_columns(table, place)),
        morph_types=beside(table.named(["morphtype", "pos", "partofspeech"])),
        lemmas=beside(table.named(headers.LEMMAS)),
        fields=dict(zip(names, table.columns, strict=True)),
        aliases=tuple(filter(None, map(table.only, ("languagename", "glottocode", "iso")))),
        place=_place(table),
        transcribed=transcribed or slashed,
        segmented=place in table.named(headers.SEGMENTS) and " " in "".join(spread(forms)),
        ipa=slashed or (holds_ipa and transcribed) or place in table.named(["ipa"]),
        set_aside=table.set_aside,
        notes=notes,
    )
    return entries if table.header else without_titles(entries)


def _place(table: Table) -> Place:
    def degrees(*names: str) -> float | None:
        cell = (table.only(*names) or "").replace("−", "-")
        return float(cell.replace(",", ".")) if _DEGREES.fullmatch(cell) else None

    return Place(
        glottocode=table.only("glottocode"),
        family=table.only("family", "languagefamily"),
        latitude=degrees("latitude", "lat"),
        longitude=degrees("longitude", "lon", "long"),
    )


def _with_forms(table: Table, place: int) -> Table:
    """The rows that have a form. The others are counted unless they are blank."""
    forms = table.columns[place]
    blanks = _BLANKS | _WRITTEN_BLANKS if len(table.columns) > 2 else _BLANKS
    if blanks.isdisjoint(forms):
        return table
    empty = {row for row, form in enumerate(forms) if form in blanks}
    columns = without_rows(table.columns, empty, table.set_aside, "rows with no word")
    return Table(table.header, columns, table.set_aside)


def _declared_column(table: Table, column: str) -> int:
    names = [cell.casefold() for cell in table.header or ()]
    if column.casefold() in names:
        return names.index(column.casefold())
    if column.isdecimal() and 1 <= int(column[:9]) <= len(table.columns):
        return int(column[:9]) - 1
    raise InputError(f"it has no column {column!r}; its columns are {table.labels()}")


def word_column(table: Table, column: str | None) -> int:
    """The column that is declared, or named by its header, or the only one that can be meant."""
    if column:
        return _declared_column(table, column)
    if not any(map(any, table.columns)):
        raise InputError("it has a header but no words")
    unknown = len(table.keys) - sum(map(headers.is_known, table.header or ()))
    languages = [table.columns[place] for place in table.named(headers.LANGUAGES)[:1]]
    if unknown > 1 and not table.roles and any(1 < len(set(c)) == len(c) for c in languages):
        raise InputError("each language has a row; give each a column, and choose with --column")
    if named := _full_columns(table):
        return named[0]
    taken = table.named(headers.GLOSSES + headers.LANGUAGES + headers.OTHERS)
    samples = {
        place: table.sample(place) for place in range(len(table.columns)) if place not in taken
    }
    likely = candidates = [place for place in samples if _holds_words(samples[place])]
    if not candidates:
        raise InputError(
            f"no column seems to hold the words; name one with --column: {table.labels()}"
        )
    for test in (_are_transcribed, _are_bare_words):
        likely = [place for place in likely if test(samples[place])] or likely
    if likely[1:]:
        labels = table.labels(candidates)
        raise InputError(f"several columns may hold the words; choose with --column: {labels}")
    return likely[0]


def _full_columns(table: Table) -> list[int]:
    """The columns headed as words, best first, but for any not half as full as the fullest."""
    named = [place for place in table.named(_WORDS) if not table.is_numeric(place)]
    if len(named) < 2:
        return named
    columns = {place: table.columns[place] for place in named}
    filled = {p: len(c) - sum(map(_BLANKS.__contains__, c)) for p, c in columns.items()}
    return [place for place in named if filled[place] * 2 >= max(filled.values())]


def _are_transcribed(cells: list[str]) -> bool:
    return share(cells, _SLASHED.fullmatch) > 0.5 or any(are_segmented(cells, s) for s in " .")


def _are_bare_words(cells: list[str]) -> bool:
    """Whether cells are neither a few labels, nor sentences, nor glosses in quotation marks."""
    others = share(cells, lambda cell: cell.count(" ") > 2 or _QUOTED.fullmatch(cell))
    return others < 0.5 and len(set(cells)) * 2 > len(cells)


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
