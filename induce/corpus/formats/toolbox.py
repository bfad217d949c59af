"""Toolbox and Shoebox files, in which each field opens with a backslash marker."""

import re
from itertools import chain
from sys import intern

from induce.config import Reading
from induce.corpus.audit import listing
from induce.corpus.entries import Entries
from induce.corpus.formats import text
from induce.corpus.selection import as_fields
from induce.corpus.source import Source
from induce.errors import InputError

_MARKER = re.compile(r"\n\\([^\s_]\S*)")
_FIELD = re.compile(r"\n\\(\S+)[ \t]*(.*(?:\n[^\\\n].*)*)")
_TEXTS = ("tx", "t")
_HEADWORDS = ("lx", "lex", "w", *_TEXTS)
_GLOSSES = ("ge", "gl", "g", "de", "gn")


def read(source: Source, reading: Reading) -> Entries:
    """Read one field: the `column` setting, or else the headword or the line of text."""
    markers = list(dict.fromkeys(_MARKER.findall("\n" + source.head.text)))
    usual = next((marker for marker in _HEADWORDS if marker in markers), None)
    wanted = reading.column.lstrip("\\") if reading.column else usual
    if wanted not in markers:
        shown = listing(markers) or "none"
        raise InputError(f"choose the field of the words with --column; its markers are: {shown}")
    notes = [f"Words from field \\{wanted}"]
    fields = chain.from_iterable(_FIELD.findall("\n" + block) for block in source.blocks())
    if wanted in _TEXTS:
        lines = "\n".join(value for marker, value in fields if marker == wanted)
        return Entries(text.words_of(lines, reading), running=True, notes=notes)
    forms, glosses, records = list[str](), list[str](), []
    record: dict[str, str] = {}
    opener, kept = usual or markers[0], markers if reading.selects else ("ps", "lc")
    for marker, written in fields:
        value = intern(" ".join(written.split()))
        record = {} if marker == opener else record
        if marker == wanted:
            forms.append(value)
            glosses.append("")
            records.append(record)
        elif marker in _GLOSSES and glosses and not glosses[-1] and records[-1] is record:
            glosses[-1] = value
        if marker in kept:
            record[marker] = f"{record[marker]};{value}" if marker in record else value
    return Entries(
        forms,
        glosses=glosses,
        lemmas=[record.get("lc", "") for record in records],
        morph_types=[record.get("ps", "") for record in records],
        fields=as_fields([record.items() for record in records] if reading.selects else []),
        transcribed=wanted == "ph",
        notes=notes,
    )
