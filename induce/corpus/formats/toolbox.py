"""Toolbox and Shoebox files, in which each field opens with a backslash marker."""

import re

from induce.config import Reading
from induce.corpus.entries import Entries
from induce.corpus.formats import text
from induce.corpus.source import Source
from induce.errors import InputError

_FIELD = re.compile(r"^\\(\S+)[ \t]*(.*(?:\n[^\\\n].*)*)", re.MULTILINE)
_TEXTS = ("tx", "t")
_HEADWORDS = ("lx", "lex", "w", *_TEXTS)
_GLOSSES = ("ge", "gl", "g", "de", "gn")


def read(source: Source, reading: Reading) -> Entries:
    """Read one field: the `column` setting, or else the headword or the line of text."""
    fields = [(marker, " ".join(value.split())) for marker, value in _FIELD.findall(source.text)]
    markers = list(dict.fromkeys(marker for marker, _ in fields if not marker.startswith("_")))
    usual = next((marker for marker in _HEADWORDS if marker in markers), None)
    wanted = reading.column.lstrip("\\") if reading.column else usual
    if wanted not in markers:
        shown = ", ".join(markers[:30]) or "none"
        raise InputError(f"choose the field of the words with --column; its markers are: {shown}")
    notes = [f"Words from field \\{wanted}"]
    if wanted in _TEXTS:
        lines = "\n".join(value for marker, value in fields if marker == wanted)
        return Entries(text.words_of(lines, reading), running=True, notes=notes)
    forms: list[str] = []
    glosses: list[str] = []
    lemmas: list[str] = []
    awaits_gloss = False
    for marker, value in fields:
        if marker == wanted:
            forms.append(value)
            glosses.append("")
            lemmas.append("")
            awaits_gloss = True
        elif marker == "lc" and forms:
            lemmas[-1] = value
        elif marker in _GLOSSES and awaits_gloss and value:
            glosses[-1], awaits_gloss = value, False
    return Entries(forms, glosses=glosses, lemmas=lemmas, notes=notes)
