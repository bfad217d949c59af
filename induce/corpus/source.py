"""A file's bytes, unpacked, and its text."""

import bz2
import codecs
import gzip
import hashlib
import io
import lzma
import re
import sys
import zipfile
import zlib
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import chain, islice
from pathlib import Path
from typing import IO, Self

from induce.corpus.audit import SetAside, tally
from induce.corpus.comments import split_comments
from induce.corpus.limits import MAX_BYTES, MAX_ENTRIES
from induce.errors import InputError

STANDARD_INPUT = "-"
REPEATS = "repeats of a word"
TOO_MANY = f"it has more than the limit of {MAX_ENTRIES:,} different entries"

# A longer file is decoded a block at a time, and a line that it repeats is kept only once.
_BLOCK = 2**23
_UNSHARED_LINES = 2**20  # where repeats are kept, those after so many lines share one string
_TOO_LARGE = f"it is larger than the limit of {MAX_BYTES >> 20} MB, unpacked"
# Bytes that may mark a binary file, an escape into another encoding, or markup that declares one.
_SUSPECT = bytes(code for code in range(32) if code not in b"\t\n\r") + b"+~<%"
_ZIP = b"PK\x03\x04"
_OLD_EXCEL = b"\xd0\xcf\x11\xe0"
_WORKBOOK_PARTS = {"xl/workbook.xml", "xl/workbook.bin", "content.xml"}
_UNPACKERS = {rb"\x1f\x8b": gzip.open, rb"BZh\d1AY": bz2.open, rb"\xfd7zXZ": lzma.open}
DAMAGE = (
    zipfile.BadZipFile,
    OSError,
    EOFError,
    ValueError,
    RuntimeError,
    zlib.error,
    lzma.LZMAError,
)


@dataclass(frozen=True)
class Source:
    """One input file. Its errors name the cause, and leave naming the file to the caller."""

    path: Path
    raw: bytes
    declared_encoding: str | None = None
    keeps_repeats: bool = False

    @classmethod
    def open(cls, path: str | Path, encoding: str | None = None) -> Self:
        """Read a file, or standard input for "-"."""
        try:
            if str(path) == STANDARD_INPUT:
                return cls(Path(path), _limited(sys.stdin.buffer), encoding)
            if Path(path).stat().st_size > MAX_BYTES:
                raise InputError(_TOO_LARGE)
            with Path(path).open("rb") as file:
                return cls(Path(path), _limited(file), encoding)
        except OSError as error:
            raise InputError(str(error.strerror or error).lower()) from None

    @cached_property
    def sha256(self) -> str:
        """The hash of the file as it is stored."""
        return hashlib.sha256(self.raw).hexdigest()

    @cached_property
    def data(self) -> bytes:
        """The bytes, out of any gzip, bzip2, xz or one-file zip wrapping."""
        try:
            for magic, unpack in _UNPACKERS.items():
                if re.match(magic, self.raw):
                    return _limited(unpack(io.BytesIO(self.raw)))  # type: ignore[operator]
            return _unzipped(self.raw) if self.raw.startswith(_ZIP) else self.raw
        except DAMAGE as error:
            raise InputError(f"the compressed file is damaged ({error})") from None

    @property
    def is_workbook(self) -> bool:
        """Whether the file is a spreadsheet rather than text."""
        return self.data.startswith((_ZIP, _OLD_EXCEL))

    @cached_property
    def encoding(self) -> str:
        """The declared encoding, or else the detected one."""
        if self.declared_encoding:
            return self.declared_encoding
        if _is_plain_utf8(self.data):
            return "ascii" if self.data.isascii() else "utf-8"
        import chardet

        found = chardet.detect(self.data, max_bytes=len(self.data) + 1, prefer_superset=False)
        if found["encoding"] is None:
            raise InputError("it is a binary file, not text")
        return found["encoding"].lower()

    def blocks(self) -> Iterator[str]:
        """The text in pieces that end with a line, or failing that with a word."""
        try:
            file, rest = io.TextIOWrapper(io.BytesIO(self.data), self.encoding), ""
            while block := rest + (more := file.read(_BLOCK)):
                end = len(more) == _BLOCK and (block.rfind("\n") + 1 or block.rfind(" ") + 1)
                block, rest = (block[:end], block[end:]) if end else (block.rstrip("\x1a\0"), "")
                if "\0" in block:
                    raise InputError("it is a binary file, not text")
                yield block.replace("\ufeff", "")
        except LookupError:
            raise InputError(f"{self.encoding!r} is not a known encoding") from None
        except UnicodeError:
            line = self.data.decode(self.encoding, "replace").partition("\ufffd")[0].count("\n") + 1
            raise InputError(f"line {line} is not {self.encoding}; give --encoding") from None

    @property
    def head(self) -> "Source":
        """Enough of the file to tell its format by."""
        if len(self.data) <= _BLOCK or self.is_workbook:
            return self
        text = next(self.blocks())[: _BLOCK // 8]
        return Source(self.path, (text.rpartition("\n")[0] or text).encode(), "utf-8")

    @cached_property
    def text(self) -> str:
        """The text, with every line ended by a line feed."""
        return "".join(self.blocks())

    @cached_property
    def repeats(self) -> Counter[str]:
        """How many more times each of `lines` stood in a long file; filled as they are read."""
        return Counter()

    @cached_property
    def lines(self) -> list[str]:
        """The lines that are not blank; there is at least one."""
        if len(self.data) <= _BLOCK:
            lines = list(filter(str.strip, self.text.splitlines()))
        else:
            every = filter(str.strip, chain.from_iterable(map(str.splitlines, self.blocks())))
            kept = chain(islice(every, _UNSHARED_LINES), map(sys.intern, every))
            lines = list(kept if self.keeps_repeats else self._distinct(every))
        if not lines:
            raise InputError("it holds no words")
        return lines

    def _distinct(self, lines: Iterator[str]) -> Iterator[str]:
        """Each line once, except one that opens or closes a quoted cell of several lines."""
        seen: set[str] = set()
        for line in lines:
            if line in seen and not line.count('"') % 2:
                self.repeats[line] += 1
            elif len(seen) > MAX_ENTRIES:
                raise InputError(TOO_MANY)
            else:
                seen.add(line)
                yield line

    def content(self) -> tuple[list[str], dict[str, SetAside]]:
        """The lines that are not comments, and a new tally that counts the others."""
        lines, comments = self._split
        set_aside: dict[str, SetAside] = {}
        tally(set_aside, "comments", comments)
        tally(set_aside, REPEATS, list(self.repeats), self.repeats.total())
        return lines, set_aside

    @cached_property
    def _split(self) -> tuple[list[str], list[str]]:
        return split_comments(self.lines)


def _is_plain_utf8(data: bytes) -> bool:
    """Whether there is nothing to guess, as for most files. Guessing is slow to start."""
    if data.startswith(codecs.BOM_UTF8) or len(data.translate(None, _SUSPECT)) < len(data):
        return False
    try:
        data.decode()
    except UnicodeError:
        return False
    return True


def _limited(file: IO[bytes] | io.BufferedIOBase) -> bytes:
    chunks, size = [], 0
    while chunk := file.read(2**22):
        chunks.append(chunk)
        if (size := size + len(chunk)) > MAX_BYTES:
            raise InputError(_TOO_LARGE)
    return b"".join(chunks)


def _unzipped(raw: bytes) -> bytes:
    """The one file of an archive, or the archive itself if it is a workbook."""
    with zipfile.ZipFile(io.BytesIO(raw)) as archive:
        if sum(member.file_size for member in archive.infolist()) > MAX_BYTES:
            raise InputError(_TOO_LARGE)
        names = [name for name in archive.namelist() if not name.endswith("/")]
        names = [name for name in names if not name.startswith("__MACOSX/")]
        if _WORKBOOK_PARTS.intersection(names):
            return raw
        if "word/document.xml" in names:
            raise InputError("it is a Word document; save it as plain text")
        if len(names) != 1:
            raise InputError(f"it is an archive of {len(names)} files; unpack it first")
        return archive.read(names[0])
