"""One run: every input ends as a row, whether it is analysed, found finished, or fails."""

from collections import Counter, deque
from collections.abc import Callable, Iterable, Sequence
from contextlib import closing, suppress

from induce.batch import overview
from induce.batch.dispatch import Pool, dispatch
from induce.batch.inputs import spot
from induce.batch.job import Analysed, Failed, Job, Outcome, Several
from induce.batch.progress import Progress
from induce.batch.rows import Row, failed_row
from induce.batch.settings_file import Entry
from induce.batch.store import Store
from induce.corpus import corpus_name
from induce.corpus.selection import Part


class Run:
    """The jobs that are still to do, and the rows of those that are done."""

    def __init__(self, store: Store, progress: Progress, force: bool) -> None:
        self._store, self._progress, self._force = store, progress, force
        self._jobs: list[Job] = []
        self._parts: dict[Job, list[Job]] = {}
        self._rows: dict[Job, Row] = {}
        self._queue: deque[Job] = deque()
        self._to_do = self._done = self.skipped = 0

    def plan(self, entries: Sequence[Entry], reports: bool) -> None:
        """Name the jobs, chosen names first, and queue the unfinished ones, largest first."""
        copies: Counter[object] = Counter()
        for entry in entries:
            entry.config.given.check()
            key = spot(entry.path), entry.name
            self._jobs.append(Job.of(entry, copies[key], reports))
            copies[key] += 1
        for index in sorted(range(len(entries)), key=lambda index: not entries[index].name):
            job = self._jobs[index]
            self._jobs[index] = self._claim(job, *job.wanted_names)
        self._admit(sorted(self._jobs, key=lambda job: -job.size))

    def work(self, open_pool: Callable[[], Pool]) -> None:
        """Do the queued jobs. No worker starts unless there is one."""
        if not self._queue:
            return
        with closing(open_pool()) as pool, closing(self._progress):
            overview.withdraw(self._store.out)
            self._progress.show(0, self._to_do)
            for job, outcome in dispatch(pool, self._queue):
                self._settle(job, outcome)
                self._progress.show(self._done, self._to_do)

    def rows(self) -> list[Row]:
        """In input order."""
        return [self._rows[each] for job in self._jobs for each in self._parts.get(job, [job])]

    def _claim(self, job: Job, wanted: str, otherwise: str = "") -> Job:
        job = self._store.claim(job, wanted, otherwise or wanted)
        if job.name != wanted:
            self._progress.say(f"{job.label} is named {job.name}, because {wanted} is taken")
        return job

    def _admit(self, jobs: Iterable[Job]) -> None:
        unfinished = []
        for job in jobs:
            if not self._force and (row := self._store.finished(job)):
                self._rows[job] = row
                self.skipped += 1
            else:
                unfinished.append(job)
        self._queue.extendleft(reversed(unfinished))
        self._to_do += len(unfinished)

    def _settle(self, job: Job, outcome: Outcome) -> None:
        try:
            self._store.withdraw_leftovers(job)
            match outcome:
                case Several(parts):
                    self._split(job, parts)
                case Failed(error):
                    self._fail(job, error)
                case Analysed(row):
                    self._store.save(job, outcome)
                    self._rows[job] = row
        except OSError as error:
            folder = self._store.out / job.name
            self._fail(job, f"{folder}: cannot write the result: {str(error.strerror).lower()}")
        self._done += not isinstance(outcome, Several)

    def _split(self, job: Job, parts: list[Part]) -> None:
        stem = corpus_name(job.path)
        endings = (corpus_name(job.path, part.label).removeprefix(stem) for part in parts)
        jobs = [
            self._claim(job.for_part(part), job.name + ending)
            for part, ending in zip(parts, endings, strict=True)
        ]
        self._admit(jobs)
        self._parts[job] = jobs
        self._to_do -= 1

    def _fail(self, job: Job, error: str) -> None:
        error = " ".join(error.splitlines())
        self._progress.say(error)
        self._rows[job] = failed_row(job.name, error)
        with suppress(OSError):
            self._store.withdraw(job.name)
