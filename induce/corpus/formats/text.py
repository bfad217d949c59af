"""Running text."""

import re
from sys import intern

import regex

from induce.config import Reading
from induce.corpus.audit import SetAside, tally
from induce.corpus.comments import split_comments
from induce.corpus.entries import Entries
from induce.corpus.sampling import share, spread
from induce.corpus.source import Source

_GUTENBERG_START = re.compile(r"\*\*\* ?START OF TH\w+ PROJECT GUTENBERG.*")
_GUTENBERG_END = re.compile(r"\n(?:\*\*\* ?END OF TH\w+|End of(?: the)?) Project Gutenberg", re.I)
_BROKEN_WORD = regex.compile(r"[-\u00ad](?<=\p{L}.)\n[ \t]*(?=\p{Ll})")
_INNER_APOSTROPHE = regex.compile(r"\p{L}['’]\p{L}")
_GLOTTAL_SHARE = 0.08
_BREAKS = r"\s\-,;!?()\[\]{}<>\"“”„«»…–—*_|।።、。"


def read(source: Source, reading: Reading) -> Entries:
    """Read every word of a text, without the frame that Project Gutenberg puts around a book."""
    forms: list[str] = []
    set_aside: dict[str, SetAside] = {}
    for block in source.blocks():
        lines, comments = split_comments(list(filter(str.strip, block.splitlines())))
        tally(set_aside, "comments", comments)
        text = "\n".join(lines)
        if start := _GUTENBERG_START.search(text):
            end = _GUTENBERG_END.search(text, start.end())
            stop = end.start() if end else len(text)
            frame = (text[: start.end()] + text[stop:]).splitlines()
            tally(set_aside, "lines of Project Gutenberg's notices", list(filter(None, frame)))
            text = text[start.end() : stop]
        forms += map(intern, words_of(text, reading))
    return Entries(forms, running=True, set_aside=set_aside)


def words_of(text: str, reading: Reading) -> list[str]:
    """The words of a text, without the punctuation around them.

    An apostrophe at a word's edge is a quotation mark, unless many words have one inside.
    """
    declared = "".join(reading.multigraphs) + "".join(key for key, _ in reading.map)
    if share(spread(text[:100_000].split(), 1000), _INNER_APOSTROPHE.search) >= _GLOTTAL_SHARE:
        declared += "'’"
    letter = rf"[\p{{L}}\p{{M}}\p{{N}}{regex.escape(declared)}]"
    word = regex.compile(rf"{letter}++(?:(?:[^{_BREAKS}\w]{{1,3}}?|-){letter}++)*+")
    return word.findall(_BROKEN_WORD.sub("", text))
