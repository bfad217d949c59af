"""The versioned record of one analysis, and its file."""

import json
import os
import secrets
from pathlib import Path
from typing import Any, Self

from induce.errors import InputError

FORMAT_VERSION = 1
FILE_NAME = "result.json"
_REQUIRED = {"corpus", "vowels", "consonants", "verdict", "systems", "models", "grammars"}


def write_atomically(path: Path, content: str | bytes) -> None:
    """Leave either the whole new file or whatever was there before, even on a full disk."""
    scratch = path.with_name(f".{path.name}.{secrets.token_hex(4)}.part")
    try:
        with scratch.open("xb") as file:
            file.write(content.encode() if isinstance(content, str) else content)
            file.flush()
            os.fsync(file.fileno())
        scratch.replace(path)
    finally:
        scratch.unlink(missing_ok=True)


def deciding_effect(system: dict[str, Any]) -> dict[str, Any]:
    """The effect size that a stored system's strength rests on."""
    effect: dict[str, Any] = system[
        "effect_with_identical" if system["rests_on_repeats"] else "effect"
    ]
    return effect


class Finding:
    """The vowels, the verdict and the systems. `data` is plain JSON (see docs/result.md)."""

    def __init__(self, data: dict[str, Any]) -> None:
        self.data = data

    def __getitem__(self, key: str) -> Any:
        return self.data[key]

    def __repr__(self) -> str:
        splits = (" / ".join(map(" ".join, system["classes"])) for system in self.systems)
        return f"<{type(self).__name__} {self.name}: {'; '.join([self.verdict, *splits])}>"

    @property
    def name(self) -> str:
        return str(self.data["corpus"]["name"])

    @property
    def vowels(self) -> list[str]:
        return list(self.data["vowels"])

    @property
    def consonants(self) -> list[str]:
        return list(self.data["consonants"])

    @property
    def verdict(self) -> str:
        """`harmony`, `weak`, `none` or `insufficient`."""
        return str(self.data["verdict"])

    @property
    def reasons(self) -> list[str]:
        return list(self.data["reasons"])

    @property
    def systems(self) -> list[dict[str, Any]]:
        """One for each dimension of harmony, strongest first."""
        return list(self.data["systems"])


class Record(Finding):
    """A whole analysis: the finding, with the models, tables and grammars behind it."""

    @property
    def models(self) -> list[dict[str, Any]]:
        """Cheapest first."""
        return list(self.data["models"])

    def to_json(self) -> str:
        """Strict JSON, a line for each top-level key."""
        lines = (
            f'"{key}": {json.dumps(value, ensure_ascii=False, allow_nan=False)}'
            for key, value in self.data.items()
        )
        return "{\n" + ",\n".join(lines) + "\n}\n"

    def files(self) -> dict[str, bytes]:
        """What a result's folder holds, by file name."""
        return {FILE_NAME: self.to_json().encode()}

    def save(self, folder: str | Path) -> Path:
        """Write `result.json` into a folder, which is made if need be."""
        path = Path(folder) / FILE_NAME
        path.parent.mkdir(parents=True, exist_ok=True)
        write_atomically(path, self.to_json())
        return path

    @classmethod
    def load(cls, folder: str | Path) -> Self:
        """Open a result's folder, or its `result.json`."""
        path = Path(folder) if Path(folder).is_file() else Path(folder) / FILE_NAME
        try:
            data = json.loads(path.read_bytes())
        except OSError as error:
            raise InputError(f"{path}: {error.strerror}; give a folder that a run wrote") from None
        except (ValueError, RecursionError):
            raise InputError(f"{path}: it is not JSON, or it is cut short") from None
        version = data.get("format_version") if isinstance(data, dict) else None
        if isinstance(version, int) and version > FORMAT_VERSION:
            raise InputError(f"{path}: it has format {version}, which needs a newer induce")
        if version != FORMAT_VERSION or not data.keys() >= _REQUIRED:
            raise InputError(f"{path}: it is not a result of induce")
        return cls(data)
