"""CLDF word lists and dictionaries: a folder, its metadata file, or a bare table of forms."""

import csv
import io
import json
import re
import warnings
from dataclasses import replace
from pathlib import Path
from typing import Any

from induce.config import Reading
from induce.corpus.audit import SetAside, tally
from induce.corpus.entries import Entries
from induce.corpus.formats import headers, layout, table
from induce.corpus.formats.delimited import transposed
from induce.corpus.source import Source
from induce.errors import InputError

_TERMS = "http://cldf.clld.org/v1.0/terms.rdf#"
_FORMS = "forms.csv"
_STANDARD_TABLES = {_FORMS, "languages.csv", "parameters.csv", "cognates.csv"}
_HOLDS_WORDS = re.compile(rb"#(Form|Entry)Table")
# The role of a column, as `headers` names it, by its CLDF term or else by its standard name.
_ROLES = {
    "segments": "segments", "form": "form", "headword": "form", "value": "value", "lemma": "lemma",
    "languagereference": "language", "languageid": "language", "partofspeech": "pos",
    "parameterreference": "parameterid", "parameterid": "parameterid", "id": "id", "name": "name",
    "entryreference": "entry", "description": "description", "iso639p3code": "iso",
    **{name: name for name in (*headers.PLACE, *headers.COUNTS[:3])},
}  # fmt: skip
# The tables joined to that of the words: their column that matches which, and their gloss.
_JOINED = {
    "Language": ("id", "language", ""),
    "Parameter": ("id", "parameterid", "name"),
    "Sense": ("entry", "id", "description"),
}


def read(source: Source, reading: Reading) -> dict[str, Entries]:
    """Read the Segments of each form, or its Form in a language that is not segmented."""
    if not source.head.text.lstrip().startswith("{"):
        bare = layout.parse(source, *source.content(), reading.column)
        words = replace(bare, roles=[_role(name) for name in bare.header or ()])
        return table.entries_of(words, reading.column, holds_ipa=True)
    loaded = {kind: _load(*found, reading) for kind, found in _tables(source).items()}
    words = loaded.pop("Form")
    for kind, other in loaded.items():
        words = _joined(words, kind, other)
    return table.entries_of(words, reading.column, holds_ipa=True)


def is_metadata_name(path: Path) -> bool:
    """Whether a file is named as CLDF metadata is."""
    return path.name.endswith("metadata.json")


def is_dataset(path: str | Path) -> bool:
    """Whether a path is a folder that holds one CLDF dataset, rather than separate lists."""
    return Path(path).is_dir() and entry_point(Path(path)) is not None


def entry_point(folder: Path) -> Path | None:
    """The metadata file of the dataset in a folder, or else its bare table of forms."""
    for place in (folder, folder / "cldf"):
        for path in sorted(place.glob("*metadata.json")):
            if path.is_file() and _HOLDS_WORDS.search(Source.open(path).raw):
                return path
        tables = {path.name for path in place.glob("*.*") if path.suffix not in (".bib", ".md")}
        if _FORMS in tables and tables <= _STANDARD_TABLES:
            return place / _FORMS
    return None


def files(path: Path) -> list[Path]:
    """A dataset's metadata and the tables that are read; nothing if the path is no dataset."""
    start = entry_point(path) if path.is_dir() else path
    if start is None or start.suffix != ".json":
        return [start] if start and path.is_dir() else []
    source = Source.open(start)
    if not _HOLDS_WORDS.search(source.raw):
        return []
    return [start, *(place for _, place in _tables(source).values())]


def _tables(source: Source) -> dict[str, tuple[Any, Path]]:
    """The description and the file of the table of words, and of each that is joined to it."""
    from csvw import TableGroup
    from pycldf import Dataset

    try:
        metadata = json.loads(source.text)
        for item in (metadata, *metadata["tables"]):  # the library would fetch these
            if any(isinstance(item.get(key), str) for key in ("tableSchema", "dialect")):
                raise InputError("its metadata links to a schema or dialect; write them into it")
            if "#" in (term := str(item.get("dc:conformsTo"))):  # however its address is written
                item["dc:conformsTo"] = _TERMS + term.rpartition("#")[2]
        with warnings.catch_warnings(action="ignore"):
            dataset = Dataset(TableGroup.fromvalue(metadata))
        found = {"Form": dataset.get("FormTable") or dataset["EntryTable"]}
    except json.JSONDecodeError as error:
        raise InputError(f"its JSON is damaged ({error})") from None
    except (ValueError, LookupError, TypeError, AttributeError, AssertionError, RecursionError):
        raise InputError("it is JSON, but not the metadata of a CLDF word list") from None
    tables = {}
    for kind, item in (found | {kind: dataset.get(f"{kind}Table") for kind in _JOINED}).items():
        names = (f"{item.url}", f"{item.url}.zip") if item else ()
        if path := next(filter(Path.is_file, map(source.path.parent.joinpath, names)), None):
            tables[kind] = item, path
        elif kind == "Form":
            raise InputError(f"its table of forms, {found[kind].url}, is missing")
    return tables


def _load(described: Any, path: Path, reading: Reading) -> layout.Table:
    """A table read by its dialect and schema, with null cells blank."""
    from csvw.dsv import Dialect, UnicodeReader

    dialect = described.inherit("dialect") or Dialect()
    try:
        source = Source.open(path, reading.encoding or dialect.encoding)
        lines = (line for block in source.blocks() for line in io.StringIO(block))
        with UnicodeReader(lines, dialect=dialect) as reader:
            cells = transposed(reader) or [[]]
    except (InputError, csv.Error) as error:
        raise InputError(f"{path.name}: {error}") from None
    skipped = max(1, dialect.headerRowCount) if dialect.header else 0
    schema = described.tableSchema.columns
    names, roles, columns = [], [], []
    for place, column in enumerate(cells):
        title = column[0] if skipped and column else ""
        in_order = schema[place : place + 1] if len(cells) == len(schema) or not skipped else []
        spec = [*(c for c in schema if title == c.name or c.has_title(title)), *in_order, None][0]
        names.append(title or (spec.header if spec else ""))
        roles.append(_role(str((spec and spec.propertyUrl) or names[-1]).rpartition("#")[2]))
        columns.append(_values(column[skipped:], spec, roles[-1]) if spec else column[skipped:])
    set_aside: dict[str, SetAside] = {}
    tally(set_aside, "comments", [comment for _, comment in reader.comments])
    return layout.Table(names, columns, set_aside, roles)


def _role(name: str) -> str:
    return _ROLES.get(name.lower().replace("_", ""), "")


def _values(cells: list[str], spec: Any, role: str) -> list[str]:
    """Cells with nulls blank, and the items of a list parted by spaces or else by semicolons."""
    nulls, separator = spec.inherit_null(), spec.inherit("separator")
    blanks = dict.fromkeys(nulls, "") | {"": spec.inherit("default") or ""}
    cells = list(map(blanks.get, cells, cells))
    between = " " if role == "segments" else ";"
    if separator and (separator != between or any(nulls)):
        items = ([item for item in cell.split(separator) if item not in nulls] for cell in cells)
        return list(map(between.join, items))
    return cells


def _joined(words: layout.Table, kind: str, other: layout.Table) -> layout.Table:
    """The words with another table's columns. One whose name is taken gets a prefix."""
    own, theirs, gloss = _JOINED[kind]
    if not (words.named([theirs]) and other.named([own])):
        return words
    rows = {
        key: row for row, key in reversed(list(enumerate(other.columns[other.named([own])[0]])))
    }
    places = [rows.get(key, -1) for key in words.columns[words.named([theirs])[0]]]
    names, roles, columns = list(words.header or ()), list(words.keys), list(words.columns)
    kept = (
        {gloss: "gloss"}
        if gloss
        else {"name": "languagename", "iso": "iso"} | {name: name for name in headers.PLACE}
    )
    for name, role, cells in zip(other.header or (), other.keys, other.columns, strict=True):
        if role != own:
            names.append(f"{kind}_{name}" if name in names or role == "name" else name)
            roles.append(kept.get(role, ""))
            columns.append(list(map([*cells, ""].__getitem__, places)))
    return layout.Table(names, columns, words.set_aside, roles)
