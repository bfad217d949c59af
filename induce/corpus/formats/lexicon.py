"""Pronouncing dictionaries: a spelling, and then its spaced segments."""

import re

import regex

from induce.config import Reading
from induce.corpus.entries import Entries
from induce.corpus.formats import layout, table
from induce.corpus.formats.delimited import split_columns, transposed
from induce.corpus.sampling import ARPABET, are_segmented, share
from induce.corpus.source import Source
from induce.errors import InputError

# CMUdict numbers its variants and adds comments; an aligner puts probabilities before the phones.
_ENTRY = re.compile(
    r"\s*+([^\t]++(?=\t)|\S+?)(?:\(\d+\))?(?:\s++(?:\d*\.\d\S*|[01](?=\t|\s+\d\.\d)))*"
    r"\s++([^\t]*?)(?:\s++#\s++\w{3}.*)?\s*+"
)
_SPELLING = regex.compile(r"[\p{Ll}\p{Lu}\p{Lo}]{2,}|\p{Han}")
_NOISES = {"sil", "spn", "nsn", "SIL", "SPN", "NSN"}


def fits(lines: list[str]) -> bool:
    """Whether lines open with a whole word, rather than with a segment, and go on in segments."""
    words, phones = transposed(map(_entry, lines)) or ([], [])
    # A short spelling is told from a segment by its never being one.
    others = set(filter(_SPELLING.fullmatch, words)) - set(" ".join(phones).split())
    varied = sum(not ARPABET.fullmatch(word) for word in others) > 0.7 * len(lines)
    varied |= share(words, lambda word: word[2:].strip("ːʰʲʷ")) >= 0.5
    filled = [form for form in phones if form[:1] not in "+-=:–—"]
    is_full = varied and len(filled) > 0.7 * len(lines)
    return is_full and are_segmented(filled, " ") and not are_segmented(words, " ")


def read(source: Source, reading: Reading) -> dict[str, Entries]:
    """Read CMUdict, or a lexicon of the Montreal Forced Aligner or Kaldi."""
    lines, set_aside = source.content()
    parsed = layout.Table(["Spelling", "Segments"], transposed(map(_entry, lines)), set_aside)
    return table.entries_of(parsed, reading.column, holds_ipa=True)


def read_wikipron(source: Source, reading: Reading) -> dict[str, Entries]:
    """Read two columns with a tab between them. A quotation mark is a symbol like any other."""
    lines, set_aside = source.content()
    columns = split_columns(lines, "\t")
    if len(columns) < 2:
        raise InputError("WikiPron has two tab-separated columns, and this file does not")
    parsed = layout.Table(["Spelling", "Segments"], columns[:2], set_aside)
    return table.entries_of(parsed, reading.column, holds_ipa=True)


def _entry(line: str) -> tuple[str, str]:
    match = _ENTRY.fullmatch(line[:1000])
    return (match[1], match[2]) if match and match[2] not in _NOISES else (line, "")
