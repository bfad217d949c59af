"""UniMorph: a lemma, an inflected form and its features."""

from dataclasses import replace

from induce.config import Reading
from induce.corpus.entries import Entries
from induce.corpus.formats import layout, table
from induce.corpus.formats.delimited import columns_of, delimiter_of
from induce.corpus.selection import FEATURES, unimorph_fields
from induce.corpus.source import Source
from induce.errors import InputError


def read(source: Source, reading: Reading) -> Entries:
    """Read the inflected forms, glossed by lemma and features."""
    lines, set_aside = source.content()
    columns = columns_of(lines, delimiter_of(lines) or "\t")
    if len(columns) < 3:
        raise InputError("UniMorph has three columns, and this file does not")
    parsed = layout.Table(["Lemma", "Form", FEATURES], columns[:3], set_aside)
    entries = table.entries_of(parsed, reading.column or "Form")[""]
    lemmas, features = entries.fields["Lemma"], entries.fields[FEATURES]
    glosses = list(map(" ".join, zip(lemmas, features, strict=True)))
    fields = entries.fields | unimorph_fields(features) if reading.selects else {}
    return replace(entries, glosses=glosses, fields=fields)
