"""Hashes that tell whether an input, its settings or the program has changed."""

import hashlib
import json
import os
from functools import cache
from pathlib import Path

from induce.report.receipts import hash_of as of_file

_SOURCES = (".py", ".html", ".css", ".js")


def of_bytes(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def of_values(*values: object) -> str:
    return of_bytes(json.dumps(values).encode())


def sources() -> list[Path]:
    """The package's code and templates."""
    found = []
    for folder, subfolders, files in os.walk(Path(__file__).parents[1]):
        subfolders[:] = (name for name in subfolders if name not in ("__pycache__", "bundled"))
        found += [Path(folder, name) for name in files if name.endswith(_SOURCES)]
    return found


@cache
def of_program() -> str:
    """The sources, so that changed code counts even under the same version number."""
    return of_values(*sorted(of_file(path) or "" for path in sources()))
