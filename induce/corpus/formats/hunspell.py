"""Hunspell dictionaries: a count, and then a word to a line with its flags and fields."""

import re
from pathlib import Path

from induce.config import Reading
from induce.corpus.audit import tally
from induce.corpus.entries import Entries
from induce.corpus.sampling import share
from induce.corpus.source import Source

_COUNT = re.compile(r"\s*(\d{1,9})(\s.*)?")
_AFTER_WORD = re.compile(r"(?:(?<!\\)/|\t| \w\w:).*")
_FLAGGED = re.compile(r"[^\d\s][^\s/]*(/\S| \w\w:|\t\w\w:)")
_ENCODING = re.compile(rb"^\W*SET\s+(?:microsoft-)?([\w-]+)", re.MULTILINE)


def fits(first: str, sample: list[str], size: int) -> bool:
    """Whether a count heads lines that have flags, or heads just so many lines."""
    count = _COUNT.fullmatch(first)
    is_exact = count is not None and not count[2] and int(count[1]) == size - 1
    return is_exact or (bool(count) and share(sample, _FLAGGED.match) > 0.2)


def read(source: Source, reading: Reading) -> Entries:
    """Read the words as they are listed. No affix is applied."""
    lines, set_aside = source.content()
    comments = [line for line in lines[:1] if _COUNT.fullmatch(line)]
    body = lines[len(comments) :]
    tally(set_aside, "comments", comments + [line for line in body if line[0] in "\t/"])
    text = _AFTER_WORD.sub("", "\n".join(line for line in body if line[0] not in "\t/"))
    return Entries(list(map(str.strip, text.replace("\\/", "/").split("\n"))), set_aside=set_aside)


def affix_files(path: Path) -> list[Path]:
    """The .aff file beside a .dic file, if there is one."""
    return (
        [path.with_suffix(".aff")]
        if path.suffix == ".dic" and path.with_suffix(".aff").is_file()
        else []
    )


def encoding(path: Path) -> str | None:
    """The encoding that a dictionary's .aff file declares."""
    found = (_ENCODING.search(Source.open(affixes).raw) for affixes in affix_files(path))
    return next((match[1].decode().lower() for match in found if match), None)
