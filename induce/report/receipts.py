"""Which files in a folder are ours to replace.

A hidden receipt lists the files that induce wrote there, with their hashes. It is written before
them, so a file that is not listed, or that has another hash, is the user's or was never finished.
"""

import hashlib
import json
import os
from collections.abc import Iterator, Mapping
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Any, Literal, get_args

from induce.result import write_atomically

RECEIPT = ".induce.json"
_OLD_EXPORT = ".induce-export"  # version 0.1 listed an export here, a hash and a name to a line

# Writers that share a folder each have a list of their own. A result's is called `files`.
Kind = Literal["files", "overviews", "export", "comparisons"]


def hash_of(path: Path) -> str | None:
    """None for a file that cannot be read."""
    try:
        with path.open("rb") as file:
            return hashlib.file_digest(file, "sha256").hexdigest()
    except OSError:
        return None


def numbered(stem: str) -> Iterator[str]:
    """A name, then name-2, name-3 and so on."""
    return (f"{stem}-{number}" if number > 1 else stem for number in count(1))


class Receipt:
    """The files of one kind in a folder. Names are relative paths, with forward slashes."""

    def __init__(self, folder: Path, kind: Kind) -> None:
        self.folder, self._kind = folder, kind
        self.notes = _read(folder)  # the lists of files, and whatever else a writer has kept

    @property
    def names(self) -> list[str]:
        return list(self.notes.get(self._kind, ()))

    def is_intact(self, name: str) -> bool:
        """Whether a file is just as induce wrote it."""
        path = self.folder / name
        known = [h for kind in get_args(Kind) for h in self.notes.get(kind, {}).get(name, ())]
        return bool(known) and path.is_file() and not path.is_symlink() and hash_of(path) in known

    def is_free(self, name: str) -> bool:
        """Whether writing there would lose nothing of the user's."""
        return not os.path.lexists(self.folder / name) or self.is_intact(name)

    def free_name(self, wanted: str) -> str:
        """`summary.csv` if that is free, else `summary-2.csv` and so on."""
        path = Path(wanted)
        return next(filter(self.is_free, (stem + path.suffix for stem in numbered(path.stem))))

    def write(self, files: Mapping[str, bytes], **notes: Any) -> None:
        """Write files in order. A version that is replaced stays ours, in case this is cut off."""
        listed = dict(self.notes.get(self._kind, {}))
        for name, content in files.items():
            replaced = [hash_of(self.folder / name)] if self.is_intact(name) else []
            listed[name] = [hashlib.sha256(content).hexdigest(), *replaced]
        self.notes = _read(self.folder) | notes | {self._kind: listed}
        self.folder.mkdir(parents=True, exist_ok=True)
        write_atomically(self.folder / RECEIPT, json.dumps(self.notes))
        for name, content in files.items():
            (self.folder / name).parent.mkdir(exist_ok=True)
            write_atomically(self.folder / name, content)

    def forget(self, name: str) -> None:
        """Leave a file off the list when that is next written."""
        self.notes[self._kind].pop(name)

    def remove(self, name: str) -> None:
        """Delete a file, unless the user has edited it."""
        if self.is_intact(name):
            (self.folder / name).unlink()
        self.forget(name)


def _read(folder: Path) -> dict[str, Any]:
    """A receipt that is missing or damaged lists nothing."""
    notes: dict[str, Any] = {}
    with suppress(OSError, ValueError):
        for line in (folder / _OLD_EXPORT).read_text("utf-8").splitlines():
            digest, name = line.split("  ", 1)
            notes.setdefault("export", {}).setdefault(name, []).append(digest)
    with suppress(OSError, ValueError, TypeError):
        notes |= json.loads((folder / RECEIPT).read_bytes())
    for kind in get_args(Kind):
        listed = notes.pop(kind, None)
        if isinstance(listed, dict):
            notes[kind] = {
                name: hashes if isinstance(hashes, list) else [hashes]
                for name, hashes in listed.items()
                if not Path(name).anchor and ".." not in Path(name).parts
            }
    return notes
