"""Toolbox and Shoebox files, in which each field opens with a backslash marker."""

import re
from itertools import pairwise
from sys import intern

from induce.config import Reading
from induce.corpus.audit import SetAside, listing, tally
from induce.corpus.entries import Entries
from induce.corpus.formats import text
from induce.corpus.selection import as_fields
from induce.corpus.source import Source
from induce.corpus.structure import AFFIXES, side_of_type
from induce.errors import InputError

_FIELD = re.compile(r"^\\(\S+)[ \t]*(.*(?:\n[^\\\n].*)*)", re.MULTILINE)
_TEXTS = ("tx", "t")
_HEADWORDS = ("lx", "lex", "w", *_TEXTS)
_GLOSSES = ("ge", "gl", "g", "de", "gn")


def read(source: Source, reading: Reading) -> Entries:
    """Read one field: the `column` setting, or else the headword or the line of text."""
    found = (pair for block in source.blocks() for pair in _FIELD.findall(block))
    distinct: dict[tuple[str, str], tuple[str, str]] = {}
    fields = [
        distinct.setdefault(f, f) for f in ((intern(m), " ".join(v.split())) for m, v in found)
    ]
    markers = list(dict.fromkeys(marker for marker, _ in distinct if not marker.startswith("_")))
    usual = next((marker for marker in _HEADWORDS if marker in markers), None)
    wanted = reading.column.lstrip("\\") if reading.column else usual
    if wanted not in markers:
        shown = listing(markers) or "none"
        raise InputError(f"choose the field of the words with --column; its markers are: {shown}")
    notes = [f"Words from field \\{wanted}"]
    if wanted in _TEXTS:
        lines = "\n".join(value for marker, value in fields if marker == wanted)
        return Entries(text.words_of(lines, reading), running=True, notes=notes)
    starts = [place for place, (marker, _) in enumerate(fields) if marker == (usual or markers[0])]
    forms, glosses, lemmas, affixes, records = [], [], [], [], []
    for start, end in pairwise([*starts, len(fields)]):
        record = fields[start:end]
        first = dict(reversed(record))
        side = side_of_type(first.get("ps", ""))
        for place, (marker, value) in enumerate(record):
            if marker == wanted and side is not None:
                affixes.append((value, side))
            elif marker == wanted:
                forms.append(value)
                glosses.append(next((v for m, v in record[place:] if m in _GLOSSES and v), ""))
                lemmas.append(first.get("lc", ""))
                records.append(record if reading.selects else [])
    set_aside: dict[str, SetAside] = {}
    tally(set_aside, AFFIXES, [form for form, _ in affixes])
    return Entries(
        forms,
        glosses=glosses,
        lemmas=lemmas,
        fields=as_fields(records),
        affixes=affixes,
        transcribed=wanted == "ph",
        set_aside=set_aside,
        notes=notes,
    )
