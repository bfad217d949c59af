"""Choose rows by the values in their other columns, for `--where` and `--by`."""

import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple
from xml.etree.ElementTree import Element

from induce.config import Conditions
from induce.corpus.audit import listing, tally
from induce.corpus.entries import Entries
from induce.corpus.limits import MAX_VALUES
from induce.errors import InputError

# A row has many features at once, so conditions on this column must all hold.
FEATURES = "Features"

_POS = ("pos", "upos", "ps", "partofspeech")
_UNIMORPH = {
    "POS": "N PROPN ADJ PRO CLF ART DET V ADV AUX V.PTCP V.MSDR V.CVB ADP COMP CONJ NUM PART INTJ",
    "Number": "SG PL DU TRI PAUC GRPL GPAUC INVN",
    "Person": "0 1 2 3 4",
    "Tense": "PRS PST FUT IMMED HOD 1DAY RCT RMT",
    "Case": "NOM ACC ERG ABS DAT GEN PRT INS COM VOC LOC ESS ALL ABL TRANS FRML PRIV TERM BEN "
    "IN+ESS IN+ALL IN+ABL AT+ESS AT+ALL AT+ABL ON+ESS ON+ALL ON+ABL",
}
_DIMENSIONS = {tag: name for name, tags in _UNIMORPH.items() for tag in tags.split()}


class Part(NamedTuple):
    """One corpus of a file: the end of its name, and the settings that read it alone."""

    label: str
    language: str | None
    where: Conditions


def divided(
    languages: Mapping[str, Entries], where: Conditions, by: str | None, several: bool
) -> list[Part]:
    """A part for each language that has rows to meet the conditions, and for each value in it.

    `several` says that the file holds more than one language, which the label must then name,
    unless each value is one language's own.
    """
    columns = list(dict.fromkeys(name for entries in languages.values() for name in entries.fields))
    where = tuple((_column(name, columns), value) for name, value in where)
    for name, value in where:
        held = _values(
            cell for entries in languages.values() for cell in entries.fields.get(name, ())
        )
        if value and _key(value) not in held:
            raise InputError(
                f"no row has {name}={value}; its values are {listing(sorted(held.values()))}"
            )
    kept = {
        name: rows
        for name, each in languages.items()
        if (rows := selected(each, where)).forms or not where
    }
    if not kept:
        raise InputError(f"no row has {' and '.join(map('='.join, where))}")
    if by is None:
        return [Part(language * several, language or None, where) for language in kept]
    by = _column(by, columns)
    values = {language: _values(entries.fields.get(by, ())) for language, entries in kept.items()}
    if not 0 < (most := max(map(len, values.values()))) <= MAX_VALUES:
        raise InputError(f"its column {by} has {most:,} values, and --by takes 1 to {MAX_VALUES}")
    is_own = most == 1 and len({key for held in values.values() for key in held}) == len(values)
    others = tuple(pair for pair in where if pair[0] != by or by == FEATURES)
    return [
        Part(
            f"{language}-{value}" if several and not is_own else value,
            language or None,
            (*others, (by, value)),
        )
        for language, held in values.items()
        for value in sorted(held.values())
    ]


def selected(entries: Entries, where: Conditions) -> Entries:
    """The rows that meet the conditions; the others are counted. One column's are alternatives."""
    wanted = defaultdict(list)
    for name, value in where:
        wanted[name].append(value)
    for name, values in wanted.items():
        cells = entries.fields.get(name) or [""] * len(entries.forms)
        keys, test = set(map(_key, values)), all if name == FEATURES else any
        meets = {c: test(k == _key(c) or k in _values([c]) for k in keys) for c in set(cells)}
        others = [form for form, cell in zip(entries.forms, cells, strict=True) if not meets[cell]]
        entries = entries.take([row for row, cell in enumerate(cells) if meets[cell]])
        condition = f"{name}={(' and ' if name == FEATURES else ' or ').join(values)}"
        tally(entries.set_aside, f"rows without {condition}", others)
        entries = replace(entries, notes=[*entries.notes, f"Only rows with {condition}"])
    return entries


def as_fields(rows: Sequence[Iterable[tuple[str, str]]]) -> dict[str, list[str]]:
    """Columns from each row's pairs of a name and a value. Semicolons part a row's values."""
    fields: dict[str, list[str]] = defaultdict(lambda: [""] * len(rows))
    for row, tags in enumerate(rows):
        for name, value in tags:
            fields[name][row] = f"{fields[name][row]};{value}" if fields[name][row] else value
    return dict(fields)


def unimorph_fields(features: list[str]) -> dict[str, list[str]]:
    """The features as a list, and those of the commonest dimensions in columns of their own."""
    tags = {cell: cell.replace("|", ";").split(";") for cell in set(features)}
    named = {cell: [(_DIMENSIONS[t], t) for t in tags[cell] if t in _DIMENSIONS] for cell in tags}
    listed = [cell.replace("|", ";") for cell in features]
    return {FEATURES: listed} | as_fields([named[cell] for cell in features])


def treebank_fields(rows: list[str]) -> dict[str, list[str]]:
    """Columns from each token's UPOS, XPOS and FEATS, with one for each feature."""
    tags = {}
    for row in set(rows):
        upos, xpos, features = row.split("\t")
        pairs = (feature.replace(",", ";").partition("=")[::2] for feature in features.split("|"))
        named = [("UPOS", upos), ("XPOS", xpos), *pairs]
        tags[row] = [(name, value) for name, value in named if value not in ("", "_")]
    return as_fields([tags[row] for row in rows])


def lift_tags(entry: Element) -> list[tuple[str, str]]:
    """The parts of speech of an entry's senses, and its traits and fields."""
    return [
        *(("POS", each.get("value", "")) for each in entry.iter("grammatical-info")),
        *((each.get("name", ""), each.get("value", "")) for each in entry.iter("trait")),
        *((each.get("type", ""), each.findtext("form/text", "")) for each in entry.iter("field")),
    ]


def _key(text: str) -> str:
    return unicodedata.normalize("NFC", text).strip().casefold()


def _values(cells: Iterable[str]) -> dict[str, str]:
    """The values in some cells, by their keys."""
    values = sorted({value.strip() for cell in set(cells) for value in cell.split(";")} - {""})
    return {_key(value): value for value in values}


def _column(wanted: str, columns: list[str]) -> str:
    """The column with a name, whatever its case. POS also names the formats' own ones for it."""
    if not columns:
        raise InputError("it has no columns or tags for --where or --by to choose rows by")
    keys = {_key(name): name for name in columns[::-1]}
    key = _key(wanted).lstrip("\\")
    found = wanted if wanted in columns else keys.get(key)
    if found is None and key in _POS:
        found = next((keys[k] for k in keys if "".join(filter(str.isalpha, k)) in _POS), None)
    if found is None:
        raise InputError(f"it has no column {wanted!r}; its columns are {listing(columns)}")
    return found
