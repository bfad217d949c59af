"""Which files a run takes: those that it is given, and the word lists in its folders."""

import os
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from induce.batch.settings_file import Entry
from induce.corpus import is_dataset
from induce.corpus.source import STANDARD_INPUT
from induce.errors import InputError, UsageError

_STRAY = {
    "hidden or temporary": r"\..*|~\$.*|.*(~|\.bak|\.tmp)|thumbs\.db|desktop\.ini",
    "documentation": r"(readme|licen[cs]e|copying|notice|citation|changelog)(\..*)?"
    r"|.*\.(md|rst|bib|tex|pdf|html?)",
    "scripts, settings or media": r"makefile"
    r"|.*\.(aff|py|r|sh|ipynb|ya?ml|toml|png|jpe?g|svg|wav|mp3)",
}


@dataclass
class Inputs:
    """An entry for each file or dataset, and the paths that were passed over, by reason."""

    entries: list[Entry] = field(default_factory=list)
    passed_over: dict[str, list[Path]] = field(default_factory=lambda: defaultdict(list))


def gather(given: Sequence[Entry], listed: Sequence[Entry], outputs: set[Path]) -> Inputs:
    """Open the folders. A path that the settings file lists has the settings given there."""
    own = defaultdict(list)
    for entry in listed:
        own[_real(entry.path)].append(entry)
    profiles = {Path(p) for each in (*given, *listed) if (p := each.config.reading.profile)}
    known = dict.fromkeys(map(_real, outputs), "output of induce")
    known |= dict.fromkeys(map(_real, profiles), "orthography profiles")
    inputs = Inputs()

    def expand(entry: Entry) -> Iterator[Entry]:
        for each in _as_listed(entry, own):
            files = _contents(each.path)
            if not files:
                yield each
            elif each.name:
                raise UsageError(f"{each.path}: a folder of lists cannot take the name {each.name}")
            for path in files:
                if reason := known.get(_real(path)) or _stray(path):
                    inputs.passed_over[reason].append(path)
                else:
                    yield from expand(replace(each, path=path))

    distinct = {(spot(e.path), e.name, e.config): e for entry in given for e in expand(entry)}
    inputs.entries = list(distinct.values())
    return inputs


def _as_listed(entry: Entry, listed: dict[Path, list[Entry]]) -> list[Entry]:
    """The settings file's entries for a path, or else for its folder, or else the entry itself."""
    if str(entry.path) == STANDARD_INPUT:
        return [entry]
    folders = (each for each in listed.get(spot(entry.path).parent, ()) if not each.name)
    inherited = [replace(each, path=entry.path) for each in folders]
    return listed.get(_real(entry.path)) or inherited or [entry]


def _real(path: Path) -> Path:
    """A path with its links followed, as far as they lead."""
    return Path(os.path.realpath(path))


def spot(path: Path) -> Path:
    """The same for two spellings of a path, but not for two links to one file."""
    return _real(path.parent) / path.name


def _contents(path: Path) -> list[Path]:
    """What a folder of lists holds. Nothing for any other path: reading it will say what it is."""
    try:
        return [] if _is_corpus(path) else sorted(path.iterdir())
    except OSError:
        return []


def _is_corpus(path: Path) -> bool:
    try:
        return str(path) == STANDARD_INPUT or not path.is_dir() or is_dataset(path)
    except (OSError, InputError):
        return True


def _stray(path: Path) -> str | None:
    """Why something in a folder is not taken as a word list."""
    for reason, pattern in _STRAY.items():
        if re.fullmatch(pattern, path.name, re.IGNORECASE):
            return reason
    if not _is_corpus(path):
        return "subfolders"
    return "pipes" if is_pipe(path) else None


def is_pipe(path: Path) -> bool:
    try:
        return path.is_fifo()
    except OSError:
        return False
