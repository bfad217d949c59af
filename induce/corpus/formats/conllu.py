"""CoNLL-U treebanks."""

from collections import defaultdict
from itertools import chain
from sys import intern

from induce.config import Reading
from induce.corpus.audit import SetAside, tally
from induce.corpus.entries import Entries
from induce.corpus.selection import treebank_fields
from induce.corpus.source import Source
from induce.errors import InputError

_NOT_WORDS = {"PUNCT": "punctuation and symbols", "SYM": "punctuation and symbols"}
_FOREIGN = "words tagged as foreign"
_COLUMNS = {"form": 1, "2": 1, "lemma": 2, "3": 2}


def read(source: Source, reading: Reading) -> Entries:
    """Read the tokens as they are written, or their lemmas.

    A multiword token is read whole, with the lemma and tags of its first part.
    """
    place = _COLUMNS.get((reading.column or "form").lower())
    if place is None:
        raise InputError(f"it has no column of words {reading.column!r}; it has FORM and LEMMA")
    forms, lemmas, tags, others = [], [], [], defaultdict(list)
    parts: list[list[str]] = []
    whole = last_part = ""
    selects = reading.selects
    for line in chain.from_iterable(block.split("\n") for block in source.blocks()):
        cells = line.split("\t", 6)
        if len(cells) < 7 or line[0] == "#":
            if line.strip() and line[0] != "#":
                others["lines that are not CoNLL-U"].append(line)
            continue
        number, form, lemma, tag, _, features, _ = cells
        if not number.isdigit():  # an empty node, or the range of a multiword token's parts
            if "-" in number and place == 1:
                whole, last_part, parts = form, number.partition("-")[2], []
            continue
        if whole:
            parts.append(cells)
            if number != last_part:
                continue
            cells, features = parts[0], "".join(part[5] for part in parts)
            form, lemma, tag, whole = whole, cells[2], "", ""
        if tag in _NOT_WORDS or "Foreign=Yes" in features:
            others[_NOT_WORDS.get(tag, _FOREIGN)].append(intern(form))
        else:
            forms.append(intern(form if place == 1 else lemma))
            lemmas.append("" if lemma == "_" else intern(lemma))
            if selects:
                tags.append(intern("\t".join(cells[3:6])))
    set_aside: dict[str, SetAside] = {}
    for reason, items in others.items():
        tally(set_aside, reason, items)
    fields = {"LEMMA": lemmas} | treebank_fields(tags)
    return Entries(forms, lemmas=lemmas, fields=fields, running=True, set_aside=set_aside)
