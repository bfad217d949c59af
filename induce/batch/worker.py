"""Doing one job. A worker writes no results: it hands them back, wherever it runs."""

import tempfile
from dataclasses import replace
from pathlib import Path

from induce.batch import digests
from induce.batch.job import Analysed, Failed, Job, Outcome, Parcel, Several
from induce.batch.rows import result_row
from induce.batch.store import REPORT
from induce.batch.warm_up import warm_up
from induce.config import Config
from induce.corpus import Corpus, parts, read
from induce.errors import InduceError, InputError
from induce.report.page import render_report


def execute(job: Job) -> Outcome:
    """Whatever goes wrong comes back as a line for the corpus's row."""
    try:
        if job.program != digests.of_program():
            return Failed(f"{job.label}: its worker has another version of induce")
        found = _unpack(job, job.parcel) if job.parcel else _read(job, job.path, job.config)
        return found if isinstance(found, Several) else _analyse(job, found)
    except InduceError as error:
        return Failed(str(error))
    except MemoryError:
        return Failed(f"{job.label}: out of memory; try fewer --jobs, or --sample")
    except Exception as error:
        return Failed(f"{job.label}: unexpected {type(error).__name__}: {error}")


def _read(job: Job, path: Path, config: Config) -> Corpus | Several:
    """A chosen language keeps the job's name only if that was chosen for it."""
    if job.origin.language:
        return read(path, config)
    reading = config.reading
    chooses = (reading.language or reading.where) and not job.origin.chosen_name
    if (reading.by or chooses) and (chosen := parts(path, config)):
        return Several(chosen)
    try:
        return read(path, config)
    except InputError:
        if len(held := parts(path, config)) < 2:
            raise
        return Several(held)


def _unpack(job: Job, parcel: Parcel) -> Corpus | Several:
    """Read from a scratch copy of the parcel, with errors that name the user's own paths."""
    with tempfile.TemporaryDirectory(prefix="induce-") as scratch:
        folder, profile, config = Path(scratch, "input"), Path(scratch, "profile"), job.config
        for name, content in parcel.files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(content)
        if parcel.profile is not None:
            profile.write_bytes(parcel.profile)
            config = config.updated({"reading": {"profile": str(profile)}})
        try:
            return _read(job, folder / parcel.path, config)
        except InputError as error:
            message = str(error).replace(str(folder / parcel.path), job.label)
            raise InputError(
                message.replace(str(profile), job.config.reading.profile or "")
            ) from None


def _analyse(job: Job, corpus: Corpus) -> Analysed:
    warm_up()
    from induce.pipeline import analyse

    record = analyse(replace(corpus, name=job.name), job.config)
    files = record.files()
    if job.report:
        files[REPORT] = render_report(record).encode()
    return Analysed(result_row(record, job.report), files)
