"""The ways into a corpus: a file, a file of many languages, or words in memory."""

import hashlib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from induce.config import Config, Reading
from induce.corpus import frames
from induce.corpus.audit import listing
from induce.corpus.build import Origin, build
from induce.corpus.corpus import Corpus
from induce.corpus.entries import Entries
from induce.corpus.formats import MULTILINGUAL, READERS, WITHOUT_COLUMNS, cldf, hunspell
from induce.corpus.formats.detect import detect
from induce.corpus.names import corpus_name, file_name
from induce.corpus.selection import Part, divided, selected
from induce.corpus.source import STANDARD_INPUT, Source
from induce.errors import InputError


@dataclass(frozen=True)
class _File:
    """A parsed file: the entries of each of its languages, or of "" if it names none."""

    origin: Origin
    entries: dict[str, Entries]


# The last file of several corpora, so that reading each of them in turn parses it once.
_recent: dict[tuple[object, ...], _File] = {}


def read(path: str | Path, config: Config | None = None, **reading: Any) -> Corpus:
    """Read a file, a CLDF folder or "-". Keywords override the `reading` settings."""
    settings = (config or Config()).reading.updated(reading)
    with _naming(path):
        file = _parse(path, settings)
        return _corpus(path, file, _only_part(file, settings), settings)


def read_all(source: Any, config: Config | None = None, **reading: Any) -> list[Corpus]:
    """One corpus for each language of a file or data frame, and for each value of `by`."""
    settings = (config or Config()).reading.updated(reading)
    name = source if isinstance(source, str | Path) else "words"
    with _naming(name):
        file = _parse(name, settings) if name is source else _in_memory(source, name, settings)
        return [_corpus(name, file, part, settings) for part in _parts(file, settings)]


def read_words(path: str | Path, reading: Reading | None = None) -> list[str]:
    """A file's word forms as they are written, in input order and with repeats."""
    reading = reading or Reading()
    with _naming(path):
        file = _parse(path, reading, keeps_repeats=True)
        return list(filter(None, _entries(file, _only_part(file, reading)).forms))


def parts(path: str | Path, config: Config | None = None) -> list[Part]:
    """The corpora that a file gives under names of their own; none if it is one whole."""
    settings = (config or Config()).reading
    with _naming(path):
        if not settings.by and _format(_open(path, settings), settings) not in MULTILINGUAL:
            return []
        return [part for part in _parts(_parse(path, settings), settings) if part.label]


def dataset_files(path: str | Path) -> list[Path]:
    """The files that reading a path depends on."""
    with _naming(path):
        return cldf.files(Path(path)) or [Path(path), *hunspell.affix_files(Path(path))]


def from_words(words: Any, name: str = "words", config: Config | None = None) -> Corpus:
    """A corpus of strings, lists of segments, a mapping from either to counts, or a data frame."""
    settings = (config or Config()).reading
    with _naming(name):
        file = _in_memory(words, name, settings)
        return replace(_corpus(name, file, _only_part(file, settings), settings), name=name)


@contextmanager
def _naming(subject: object) -> Iterator[None]:
    """Put what was being read in front of an error's cause."""
    try:
        yield
    except InputError as error:
        subject = "standard input" if str(subject) == STANDARD_INPUT else subject
        raise InputError(" ".join(f"{subject}: {error}".splitlines())) from None


def _refuse(reading: Reading, kind: str, *options: str) -> None:
    for option in options:
        if getattr(reading, option) not in (None, "auto"):
            raise InputError(f"--{option} does not apply to {kind}")


def _in_memory(words: Any, name: str | Path, reading: Reading) -> _File:
    is_frame = frames.is_frame(words)
    _refuse(reading, "words in memory", "format", "encoding", *["column"] * (not is_frame))
    found, digest = frames.entries_of(words, reading), hashlib.sha256()
    for entries in found.values():
        digest.update("\n".join(entries.forms).encode(errors="replace"))
        digest.update(b"" if entries.counts is None else entries.counts.tobytes())
    kind = "table" if is_frame else "segments" if found[""].segmented else "list"
    return _File(Origin(str(name), kind, None, digest.hexdigest()), found)


def _open(path: str | Path, reading: Reading) -> Source:
    if str(path) != STANDARD_INPUT and Path(path).is_dir():
        found = cldf.entry_point(Path(path))
        if found is None:
            raise InputError("it is a folder, and not a CLDF dataset")
        path = found
    encoding = "utf-8" if cldf.is_metadata_name(Path(path)) else reading.encoding
    return Source.open(path, encoding or hunspell.encoding(Path(path)))


def _format(source: Source, reading: Reading) -> str:
    return detect(source.head, reading) if reading.format == "auto" else reading.format


def _parse(path: str | Path, reading: Reading, keeps_repeats: bool = False) -> _File:
    source = replace(_open(path, reading), keeps_repeats=keeps_repeats)
    sha256 = source.sha256
    if tables := cldf.files(source.path)[1:]:
        hashes = [sha256, *(Source.open(table).sha256 for table in tables)]
        sha256 = hashlib.sha256(" ".join(hashes).encode()).hexdigest()
    whole = reading.updated(dict.fromkeys(["language", "where", "by"]))
    key = (file_name(path), sha256, whole, reading.selects, keeps_repeats)
    if known := _recent.get(key):
        return known
    format_name = _format(source, reading)
    if format_name in WITHOUT_COLUMNS:
        _refuse(reading, f"the format {format_name}", "column")
    if source.is_workbook:
        _refuse(reading, "a workbook", "encoding")
    found = READERS[format_name](source, reading)
    encoding = None if source.is_workbook or tables else source.encoding
    origin = Origin(file_name(path), format_name, encoding, sha256)
    file = _File(origin, found if isinstance(found, dict) else {"": found})
    if len(file.entries) > 1 or reading.selects:
        _recent.clear()
        _recent[key] = file
    return file


def _language(file: _File, wanted: str) -> str:
    """The language that has this ID, or else this name or code."""
    if "" in file.entries:
        raise InputError(f"it names no languages, so --language {wanted} does not apply")
    names = {name: (name, *entries.aliases) for name, entries in file.entries.items()}
    matches = [name for name in names if wanted.casefold() in map(str.casefold, names[name])]
    if wanted in names or len(matches) == 1:
        return wanted if wanted in names else matches[0]
    if matches:
        raise InputError(f"{wanted!r} names several of its languages: {listing(matches)}")
    raise InputError(f"it has no language {wanted!r}; it holds: {_listing(file, list(names))}")


def _listing(file: _File, languages: list[str]) -> str:
    others = ([a for a in file.entries[name].aliases[:1] if a != name] for name in languages)
    return listing([f"{n} ({a[0]})" if a else n for n, a in zip(languages, others, strict=True)])


def _parts(file: _File, reading: Reading) -> list[Part]:
    names = [_language(file, reading.language)] if reading.language else file.entries
    languages = {name: file.entries[name] for name in names}
    return divided(languages, reading.where, reading.by, several=len(file.entries) > 1)


def _only_part(file: _File, reading: Reading) -> Part:
    found = _parts(file, reading)
    if len(found) > 1 and reading.by:
        choices = listing([part.label for part in found])
        raise InputError(f"--by gives several corpora ({choices}); choose one with --where")
    if len(found) > 1:
        choices = _listing(file, [part.label for part in found])
        raise InputError(f"it holds {len(found)} languages; choose one with --language: {choices}")
    return found[0]


def _entries(file: _File, part: Part) -> Entries:
    return replace(selected(file.entries[part.language or ""], part.where), fields={})


def _corpus(path: str | Path, file: _File, part: Part, reading: Reading) -> Corpus:
    name = corpus_name(path, part.label or None)
    if not part.label:
        return build(_entries(file, part), file.origin, name, part.language, reading)
    with _naming(part.label):
        return build(_entries(file, part), file.origin, name, part.language, reading)
