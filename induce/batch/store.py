"""The folders of results: which is whose, which are finished, and writing them safely.

Beside its files, each folder's receipt notes the input, the job's fingerprint and the survey's row.
"""

import os
import unicodedata
from collections import defaultdict
from dataclasses import asdict, replace
from pathlib import Path

from induce.batch import overview
from induce.batch.job import Analysed, Job, Origin
from induce.batch.rows import Row
from induce.report.links import linked_back
from induce.report.receipts import RECEIPT, Receipt, numbered
from induce.result import FILE_NAME, exceptions

RESULT = FILE_NAME
REPORT = "report.html"
_STORED = (RESULT, exceptions.FILE_NAME)


class Store:
    """The output folder, as one run sees it."""

    def __init__(self, out: Path) -> None:
        self.out = out
        self._index = overview.receipt(out).free_name(overview.INDEX)
        self._receipts: dict[str, Receipt] = {}
        self._by_entry: dict[object, list[str]] = defaultdict(list)
        self._present: dict[str, str] = {}
        self._claimed: set[str] = set()
        for folder in sorted(out.iterdir()):
            self._present[_folded(folder.name)] = folder.name
            if _is_a_runs(receipt := Receipt(folder, "files")):
                self._receipts[folder.name] = receipt
                self._by_entry[_origin(receipt).entry].append(folder.name)

    def folders(self) -> set[Path]:
        """Those that earlier runs wrote."""
        return {self.out / name for name in self._receipts}

    def claim(self, job: Job, wanted: str, otherwise: str) -> Job:
        """Give a job the folder that it had before, or else the first name that is free."""
        earlier = (name for name in self._by_entry[job.origin.entry] if self._is_for(name, job))
        name = next(
            name
            for names in (earlier, [wanted], numbered(otherwise))
            for name in names
            if self._is_free(name, job)
        )
        self._claimed.add(_folded(name))
        return replace(job, name=name)

    def finished(self, job: Job) -> Row | None:
        """The stored row, if the job would only write again what is there."""
        receipt = self._receipts.get(job.name)
        if receipt is None or receipt.notes["fingerprint"] != job.fingerprint():
            return None
        needed = {RESULT, *receipt.names, *[REPORT] * job.report}
        if not all(map(receipt.is_intact, needed)):
            return None
        if _origin(receipt) != job.origin:
            receipt.write({}, origin=asdict(job.origin))
        return dict(receipt.notes["row"])

    def save(self, job: Job, analysed: Analysed) -> None:
        """The result comes last, so that it is never there without the other files."""
        self.withdraw(job.name)
        files = {name: analysed.files[name] for name in sorted(analysed.files, key=RESULT.__eq__)}
        if REPORT in files:
            files[REPORT] = linked_back(files[REPORT], f"../{self._index}")
        receipt = self._receipts.get(job.name) or Receipt(self.out / job.name, "files")
        for name in receipt.names:
            receipt.forget(name)
        origin = asdict(job.origin)
        receipt.write(files, origin=origin, fingerprint=job.fingerprint(), row=analysed.row)
        self._receipts[job.name] = receipt
        for name in _STORED:
            (receipt.folder / _outdated(name)).unlink(missing_ok=True)

    def withdraw(self, name: str) -> None:
        """Keep an earlier result under names that nothing loads. This needs no free space."""
        listed = self._receipts[name].names if name in self._receipts else []
        for file in reversed(listed):
            path = self.out / name / file
            if file == REPORT:
                path.unlink(missing_ok=True)
            elif file in _STORED and path.exists():
                path.replace(path.with_name(_outdated(file)))

    def withdraw_leftovers(self, job: Job) -> None:
        """Withdraw what an earlier version of a file gave, such as a language that it has lost."""
        for name in self._by_entry[job.origin.entry]:
            if _origin(self._receipts[name]).digest != job.origin.digest:
                self.withdraw(name)

    def _is_for(self, name: str, job: Job) -> bool:
        """Whether a folder was written for this input, here or before it was moved."""
        old, new = _origin(self._receipts[name]), job.origin
        if old.entry == new.entry:
            return old.language == new.language
        return replace(old, path=new.path) == new and not os.path.lexists(old.path or "")

    def _is_free(self, name: str, job: Job) -> bool:
        """Whether a job can write there without touching a file that is not its own."""
        if _folded(name) in self._claimed or self._present.get(_folded(name), name) != name:
            return False
        folder, files = self.out / name, {REPORT, *_STORED}
        if name not in self._receipts:
            is_folder = folder.is_dir() or not os.path.lexists(folder)
            return is_folder and not _holds(folder, {RECEIPT, *files, *map(_outdated, _STORED)})
        return self._is_for(name, job) and not _holds(folder, files - {*self._receipts[name].names})


def _outdated(file: str) -> str:
    return file.replace(".", ".outdated.", 1)


def _holds(folder: Path, files: set[str]) -> bool:
    return any(os.path.lexists(folder / file) for file in files)


def _folded(name: str) -> str:
    """Many file systems take names that differ in case or composition for the same."""
    return unicodedata.normalize("NFC", name.casefold())


def _origin(receipt: Receipt) -> Origin:
    return Origin(**receipt.notes["origin"])


def _is_a_runs(receipt: Receipt) -> bool:
    """False for a folder that the user has copied or renamed."""
    try:
        named = _folded(receipt.notes["row"]["name"]) == _folded(receipt.folder.name)
        return named and "fingerprint" in receipt.notes and bool(_origin(receipt))
    except (TypeError, KeyError, AttributeError):
        return False
