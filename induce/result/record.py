"""The versioned record of one analysis, and its file."""

import json
import os
import secrets
from pathlib import Path
from typing import Any, Self

import msgspec

from induce.errors import InputError
from induce.result import exceptions
from induce.result.migrations import MIGRATIONS
from induce.result.schema import ExceptionRow, Json, ResultFields

FORMAT_VERSION = 2
FILE_NAME = "result.json"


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


def deciding_effect(system: Json) -> Json:
    """The effect size that a stored system's strength rests on."""
    kind = "effect_with_identical" if system["rests_on_repeats"] else "effect"
    effect: Json = system["affix_effect" if system["scope"] == "affixes" else kind]
    return effect


class Finding:
    """The vowels, the verdict and the systems. `data` is plain JSON (see docs/result.md)."""

    def __init__(self, data: Json) -> None:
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
    def systems(self) -> list[Json]:
        """One for each dimension of harmony, strongest first."""
        return list(self.data["systems"])

    @property
    def given_systems(self) -> list[Json]:
        """The user's own classes, each measured as an induced system is."""
        return list(self.data["given_systems"])

    @property
    def alternations(self) -> list[Json]:
        """One for each set of vowels that alternate in affixes."""
        return list(self.data["alternations"])

    @property
    def adopts_classes(self) -> bool:
        return bool(self.data["settings"]["given"]["adopt_classes"])

    @property
    def systems_in_use(self) -> list[Json]:
        """Those that the grammar and the tables follow."""
        return self.given_systems if self.adopts_classes else self.systems


class Record(Finding):
    """A whole analysis: the finding, with the models, tables and grammars behind it."""

    def __init__(self, data: Json, exceptions: bytes | Path | None = None) -> None:
        """`exceptions` is the content of the file that lists them all, or where it should be."""
        super().__init__(data)
        self._exceptions = exceptions

    @classmethod
    def of(cls, record: "Record") -> Self:
        """The same analysis, as this class."""
        return cls(record.data, record._exceptions)

    @property
    def models(self) -> list[Json]:
        """Cheapest first."""
        return list(self.data["models"])

    def _packed_exceptions(self) -> bytes | None:
        """None unless the file is there, and is the one that this result was stored with."""
        content = self._exceptions
        if isinstance(content, Path):
            content = content.read_bytes() if content.is_file() else None
        wanted = self.data["words"]["exceptions_sha256"]
        return content if content and exceptions.digest(content) == wanted else None

    @property
    def has_every_exception(self) -> bool:
        """False for a long list of format 1, or if `result.json` was moved without its fellow."""
        words = self.data["words"]
        whole = len(words["disharmonic"]) == words["disharmonic_count"]
        return bool(self._packed_exceptions()) or (whole and not words["exceptions_sha256"])

    def exceptions(self) -> list[ExceptionRow]:
        """A row for each pair that breaks a system, induced or given."""
        if content := self._packed_exceptions():
            return exceptions.unpack(content)
        return exceptions.listed(self.data["words"]["disharmonic"], given=self.adopts_classes)

    def to_json(self) -> str:
        """Strict JSON, a line for each top-level key."""
        lines = (f'"{key}": {_encoded(key, value)}' for key, value in self.data.items())
        return "{\n" + ",\n".join(lines) + "\n}\n"

    def files(self) -> dict[str, bytes]:
        """What a result's folder holds, by file name. `result.json` comes last."""
        content = self._packed_exceptions()
        beside = {exceptions.FILE_NAME: content} if content else {}
        return beside | {FILE_NAME: self.to_json().encode()}

    def save(self, folder: str | Path) -> Path:
        """Write `result.json` and the exceptions into a folder, which is made if need be."""
        Path(folder).mkdir(parents=True, exist_ok=True)
        for name, content in self.files().items():
            write_atomically(Path(folder) / name, content)
        return Path(folder) / FILE_NAME

    @classmethod
    def load(cls, folder: str | Path) -> Self:
        """Open a result's folder, or its `result.json`, of this format or an older one."""
        path = Path(folder) if Path(folder).is_file() else Path(folder) / FILE_NAME
        try:
            data = _validated(msgspec.json.decode(path.read_bytes()))
        except OSError as error:
            raise InputError(f"{path}: {error.strerror}; give a folder that a run wrote") from None
        except msgspec.ValidationError as error:
            raise InputError(f"{path}: it is damaged ({error}); run again") from None
        except (ValueError, RecursionError):
            raise InputError(f"{path}: it is not JSON, or it is cut short") from None
        except InputError as error:
            raise InputError(f"{path}: {error}") from None
        return cls(data, path.absolute().with_name(exceptions.FILE_NAME))


def _encoded(key: str, value: Any) -> str:
    """The tables are most of a result. They hold null for what is not finite, so need no check."""
    if key == "tables":
        return msgspec.json.encode(value).decode()
    return json.dumps(value, ensure_ascii=False, allow_nan=False)


def _validated(data: Any) -> Json:
    version = data.get("format_version") if isinstance(data, dict) else None
    if not isinstance(version, int) or version < 1:
        raise InputError("it is not a result of induce")
    if version > FORMAT_VERSION:
        raise InputError(f"it has format {version}, which needs a newer induce")
    try:
        for older in range(version, FORMAT_VERSION):
            MIGRATIONS[older](data)
    except (LookupError, TypeError, ValueError, AttributeError) as error:
        raise msgspec.ValidationError(f"format {version} cannot hold it: {error!r}") from None
    msgspec.convert(data, ResultFields)
    return dict(data)
