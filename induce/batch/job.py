"""What a worker is asked to do, and what it can answer."""

import os
import sys
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Self

from induce.batch import digests
from induce.batch.inputs import is_pipe, spot
from induce.batch.rows import Row
from induce.batch.settings_file import Entry
from induce.config import Config
from induce.corpus import dataset_files
from induce.corpus.names import corpus_name, file_name
from induce.corpus.selection import Part
from induce.corpus.source import STANDARD_INPUT, Source
from induce.errors import InputError, UsageError


@dataclass(frozen=True)
class Origin:
    """Which input a result belongs to. `copy` counts the earlier entries for the same path."""

    path: str | None  # None for a stream, which only its content can tell from another
    chosen_name: str | None
    copy: int
    language: str | None  # the label of its part of the file: a language, or a value of `by`
    digest: str
    where: str = ""  # the conditions on its rows, so that verbs do not replace nouns

    @property
    def entry(self) -> tuple[object, ...]:
        """What stays the same when the file is edited, and is shared by its parts."""
        return (self.path or self.digest, self.chosen_name, self.copy, self.where)


@dataclass(frozen=True)
class Parcel:
    """Input that travels with its job: the content of each file, by relative path."""

    path: str
    files: dict[str, bytes]
    profile: bytes | None = None


@dataclass(frozen=True, eq=False)
class Job:
    """One corpus to analyse; or a file that may turn out to hold several."""

    path: Path
    config: Config
    origin: Origin
    size: int
    report: bool
    name: str = ""
    parcel: Parcel | None = None
    program: str = field(default_factory=digests.of_program)

    @classmethod
    def of(cls, entry: Entry, copy: int, report: bool) -> Self:
        """Hash an entry's files. A stream is read now, since no worker could open it."""
        path, parcel = entry.path, None
        if content := _stream(path):
            parcel = Parcel(file_name(path), {file_name(path): content})
            place, digest, size = None, digests.of_bytes(content), len(content)
        else:
            files = _readable(path)
            place, digest = str(spot(path)), digests.of_values(*files.values())
            size = sum(file.stat().st_size for file in files)
        where = "" if entry.name else " ".join(sorted(map("=".join, entry.config.reading.where)))
        origin = Origin(place, entry.name, copy, None, digest, where.casefold())
        return cls(path, entry.config, origin, size, report, parcel=parcel)

    @property
    def label(self) -> str:
        """How messages name the input."""
        return file_name(self.path) if str(self.path) == STANDARD_INPUT else str(self.path)

    @property
    def wanted_names(self) -> list[str]:
        """The chosen name or the file's; if that is taken, with the values of `where`."""
        values = "-".join(value or f"no-{column}" for column, value in self.config.reading.where)
        chosen = self.origin.chosen_name
        return [chosen or corpus_name(self.path, ending) for ending in (None, values or None)]

    def fingerprint(self) -> str:
        """Everything that a stored result must share with this job to stand for it."""
        profile = self.config.reading.profile
        settings = self.config.updated({"reading": {"profile": None}}).to_dict()
        contents = self.origin.digest, profile and digests.of_file(Path(profile))
        return digests.of_values(self.program, self.name, settings, contents)

    def for_part(self, part: Part) -> Self:
        reading = {"language": part.language, "where": part.where, "by": None}
        config = self.config.updated({"reading": reading})
        return replace(self, config=config, origin=replace(self.origin, language=part.label))

    def packed(self) -> Self:
        """This job with everything that it reads, for a worker that has another disk."""
        profile = self.config.reading.profile
        parcel = self.parcel or _parcel(self.path)
        content = _content(Path(profile), f"profile {profile}") if profile else None
        return replace(self, parcel=replace(parcel, profile=content))


@dataclass(frozen=True)
class Analysed:
    """A corpus's row, and the content of its files by name."""

    row: Row
    files: dict[str, bytes]


@dataclass(frozen=True)
class Several:
    """The file holds these corpora, and each needs a job of its own."""

    parts: list[Part]


@dataclass(frozen=True)
class Failed:
    """One line that names the file and the cause. `killed`: the worker died."""

    error: str
    killed: bool = False


Outcome = Analysed | Several | Failed


def _stream(path: Path) -> bytes | None:
    """The content of standard input or of a pipe; an empty one reads as a blank line."""
    if str(path) == STANDARD_INPUT and (sys.stdin is None or sys.stdin.isatty()):
        raise UsageError("standard input: pipe a word list into the command, or give a file")
    if str(path) == STANDARD_INPUT or is_pipe(path):
        return _content(path, file_name(path)) or b"\n"
    return None


def _readable(path: Path) -> dict[Path, str]:
    """The hash of each file behind a path. The worker will say what is wrong with any other."""
    try:
        files = [file for file in dataset_files(path) if file.is_file()]
    except (InputError, OSError):
        return {}
    return {file: digest for file in files if (digest := digests.of_file(file))}


def _content(path: Path, label: str) -> bytes:
    try:
        return Source.open(path).raw
    except InputError as error:
        raise InputError(f"{label}: {error}") from None


def _parcel(path: Path) -> Parcel:
    files = dataset_files(path)
    places = [Path(os.path.normpath(each.absolute())) for each in (path, *files)]
    root = Path(os.path.commonpath(places)).parent
    start, *names = (place.relative_to(root).as_posix() for place in places)
    return Parcel(start, {n: _content(f, str(f)) for n, f in zip(names, files, strict=True)})
