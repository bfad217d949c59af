"""UniMorph: a lemma, an inflected form and its features."""

from induce.config import Reading
from induce.corpus.entries import Entries
from induce.corpus.formats.delimited import columns_of, delimiter_of
from induce.corpus.source import Source
from induce.errors import InputError


def read(source: Source, reading: Reading) -> Entries:
    """Read the inflected forms, glossed by lemma and features."""
    lines, set_aside = source.content()
    columns = columns_of(lines, delimiter_of(lines) or "\t")
    if len(columns) < 3:
        raise InputError("UniMorph has three columns, and this file does not")
    lemmas, forms, features = columns[:3]
    glosses = [f"{lemma} {tags}" for lemma, tags in zip(lemmas, features, strict=True)]
    return Entries(forms, glosses=glosses, lemmas=lemmas, set_aside=set_aside)
