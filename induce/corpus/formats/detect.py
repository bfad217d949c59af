"""Tell a file's format from its content."""

import re

from induce.config import Reading
from induce.corpus.formats import headers, hunspell, lexicon
from induce.corpus.formats.delimited import (
    are_pairs,
    cells_of,
    delimiter_of,
    segment_delimiter,
    transposed,
)
from induce.corpus.formats.lists import count_shape
from induce.corpus.formats.numbers import NUMBER
from induce.corpus.marks import REMARK, SPACED_BOUNDARY
from induce.corpus.sampling import are_segmented, share, spread
from induce.corpus.source import Source
from induce.errors import InputError

_OPENINGS = {
    re.compile(r"(<[?!][^>]*>\s*)*<lift\b"): "lift",
    re.compile(r'\{\s*"'): "cldf",
    re.compile(r"\\_sh "): "toolbox",
}
_UNREADABLE = {
    re.compile(r"<\?xml|<!doctype|<html", re.IGNORECASE): "XML or HTML, but not LIFT",
    re.compile(r'\[\s*([\[{]\s*)?"'): "JSON, but not CLDF metadata",
    re.compile(r"\{\\rtf"): "rich text",
    re.compile(r"%PDF-"): "a PDF",
    re.compile(
        r'File type = "ooText|ooBinaryFile|"ooTextFile'
    ): "a Praat TextGrid or other Praat file",
    re.compile(r"(%.*\n\s*)*\\(documentclass|begin\{)"): "LaTeX",
    re.compile(r"(%.*\n\s*)*@\w+\{[^\s,]+,"): "BibTeX",
    re.compile(r"WEBVTT|\d+\n[\d:,]+ -->|\[Script Info]"): "a file of subtitles",
    re.compile(r"@(UTF8|Begin)\s"): "a CHAT transcript",
    re.compile(r"#NEXUS", re.IGNORECASE): "a NEXUS file",
    re.compile(r"@prefix "): "RDF",
    re.compile(r"\\data\\\s"): "an ARPA language model",
    re.compile(r"#!/"): "a program",
    re.compile(
        r"(?s).*?^([SP]FX \S+ [YN] \d|SET (UTF-8|ISO8859))", re.MULTILINE
    ): "a Hunspell affix file",
    re.compile(r"(?s).*?^(Multichar_Symbols|LEXICON Root)\b", re.MULTILINE): "a lexc grammar",
}
_CONLLU = re.compile(r"\d+([-.]\d+)?(\t[^\t]*){5}\t(\d+|_)(\t[^\t]*){3}")
_FEATURES = re.compile(r"(?=.*[A-Z])[A-Z\d][^\sa-z]*[;|][A-Z\d]\S*")
_TAGGED = re.compile(r"\s*<\w[^<>]*>(.*</\w+>)?\s*|\s*</\w+>\s*")
_LINGPY = re.compile(
    r"(?=.*\b(doculect|taxon|taxa)\b)(?=.*\b(tokens|ipa|segments)\b).*\t", re.IGNORECASE
)
_CLDF = re.compile(r"(?=.*\bLanguage_ID\b)(?=.*\b(Form|Segments)\b)")
_TOP_LINES = 50


def detect(source: Source, reading: Reading) -> str:
    """The name of a source's format."""
    if source.is_workbook:
        return "excel"
    opening = source.text[:2000].lstrip()
    for pattern, name in _OPENINGS.items():
        if pattern.match(opening):
            return name
    for pattern, what in _UNREADABLE.items():
        if pattern.match(opening):
            raise InputError(f"it is {what}; save the words as plain text or a table")
    lines, _ = source.content()
    sample = spread(lines, 100)
    top = [line[:1000] for line in lines[:_TOP_LINES]]
    if top and hunspell.fits(top[0], sample, len(lines)):
        return "hunspell"
    if share(sample, lambda line: line.startswith("\\")) > 0.5:
        return "toolbox"
    if share(sample, _CONLLU.fullmatch) > 0.8:
        return "conllu"
    if any(map(_CLDF.match, top[:1])):
        return "cldf"
    if any(_LINGPY.match(line) for line in top if "\t" in line):
        return "lingpy"
    if share(sample, _TAGGED.fullmatch) > 0.5 and "</" in opening:
        raise InputError("it is XML or HTML, but not LIFT; save the words as plain text or a table")
    if not reading.column and segment_delimiter(sample):
        return "segments"
    delimiter = delimiter_of(lines)
    kind = _kind_of_table(sample, delimiter) if delimiter else None
    has_header = kind and sum(map(headers.is_known, top[0].split())) > 1
    if kind not in ("wikipron", "unimorph") and not has_header and lexicon.fits(sample):
        return "lexicon"
    if kind or reading.column or any(map(headers.names_transcriptions, top[:2])):
        return kind or "table"
    return _kind_of_lines(sample)


def _kind_of_table(sample: list[str], delimiter: str) -> str:
    columns = transposed(cells_of(line, delimiter) for line in sample)
    if len(columns) > 2 and share(columns[2], _FEATURES.fullmatch) > 0.7:
        return "table" if headers.is_known(columns[1][0]) else "unimorph"
    if len(columns) != 2:
        return "table"
    if any(share(column, NUMBER.fullmatch) > 0.5 for column in columns):
        return "counts"
    has_header = headers.is_known(columns[1][0])
    is_wikipron = delimiter == "\t" and not has_header and are_segmented(columns[1], " ")
    return "wikipron" if is_wikipron else "table"


def _kind_of_lines(sample: list[str]) -> str:
    words = [[piece for piece in line.split() if not NUMBER.fullmatch(piece)] for line in sample]
    is_cut = are_segmented([" ".join(pieces) for pieces in words], " ")
    joined = (SPACED_BOUNDARY.sub("", REMARK.sub("", " ".join(pieces))) for pieces in words)
    sizes = [len(line.strip("-•*– ").split()) for line in joined]
    is_short = share(sizes, lambda size: size <= 1) >= 0.5
    numbered = share(sample, lambda line: any(count_shape(line))) >= 0.6
    has_tone_numbers = share(sample, re.compile(r"[^\d\s] \d+ [^\d\s]").search) > 0.1
    if numbered and (is_short or (is_cut and not has_tone_numbers)):
        return "counts"
    if is_cut or are_segmented(sample, "."):
        return "segments"
    if are_pairs(sample):
        raise InputError(
            "each line has two words; give --column 1 if the second is a gloss, or --format text"
        )
    is_run_on = share(sample, lambda line: line.count(",") + line.count(";") > 2) > 0.5
    return "list" if is_short and not is_run_on else "text"
