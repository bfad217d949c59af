"""The file that lists every exception. It stands beside `result.json`, which stays small."""

import gzip
import hashlib
from collections.abc import Sequence
from itertools import repeat
from typing import Any, cast

import msgspec

from induce.result.schema import Disharmonic, ExceptionRow

FILE_NAME = "exceptions.json.gz"


def pack(words: dict[str, list[str]], breaches: dict[str, list[Any]]) -> bytes:
    """Two tables, by column. A breach's `row` is that of its word, whose segments are spaced."""
    return gzip.compress(msgspec.json.encode({"words": words, "breaches": breaches}), 1, mtime=0)


def digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def _rows(columns: dict[str, list[Any]]) -> list[dict[str, Any]]:
    return list(map(dict, map(zip, repeat(columns), zip(*columns.values(), strict=True))))


def unpack(content: bytes) -> list[ExceptionRow]:
    tables = msgspec.json.decode(gzip.decompress(content))
    words = [word | {"segments": word["segments"].split(" ")} for word in _rows(tables["words"])]
    rows = [words[breach.pop("row")] | breach for breach in _rows(tables["breaches"])]
    return cast(list[ExceptionRow], rows)


def listed(words: Sequence[Disharmonic], *, given: bool) -> list[ExceptionRow]:
    """The rows of the words that `result.json` itself holds."""
    return [
        {"word": w["word"], "gloss": w["gloss"], "segments": w["segments"], "given": given, **pair}
        for w in words
        for pair in w["breaches"]
    ]
