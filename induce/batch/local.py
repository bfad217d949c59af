"""Workers on this machine.

Each has a pipe of its own. In a shared pool, one that died would take the others' jobs with it.
"""

import gc
import os
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from multiprocessing import Pipe, get_context
from multiprocessing.connection import Connection, wait
from multiprocessing.process import BaseProcess
from pathlib import Path
from typing import Any

from induce.batch.environment import ONE_THREAD
from induce.batch.job import Failed, Job, Outcome
from induce.batch.worker import execute


class LocalPool:
    """Starts workers as they are needed, up to a number or else one for each core."""

    def __init__(self, workers: int | None) -> None:
        self._most = workers
        self._processes: dict[Any, BaseProcess] = {}
        self._jobs: dict[Any, Job] = {}

    def capacity(self) -> int:
        """The cores are counted only once a second job waits, since joblib is slow to import."""
        if self._most is None and self._jobs:
            from joblib.externals.loky import cpu_count

            self._most = cpu_count()
        return self._most or 1

    def start(self, job: Job) -> None:
        idle = (pipe for pipe in self._processes if pipe not in self._jobs)
        pipe = next(idle, None) or self._spawn()
        with suppress(OSError):  # the worker is dead, as `collect` will find
            pipe.send(job)
        self._jobs[pipe] = job

    def collect(self) -> tuple[Job, Outcome]:
        pipe: Any = wait(list(self._jobs))[0]
        job = self._jobs.pop(pipe)
        try:
            return job, pipe.recv()
        except (EOFError, OSError):
            return job, Failed(f"{job.label}: {_death(self._stop(pipe))}", killed=True)

    def close(self) -> None:
        for pipe in list(self._processes):
            self._stop(pipe)

    def _spawn(self) -> Connection:
        near, far = Pipe()
        process = _process(far, [near, *self._processes])
        with far, _interrupts_held():
            process.start()
            self._processes[near] = process
        return near

    def _stop(self, pipe: Connection) -> int | None:
        """Workers hold nothing that needs saving, and a clean exit is slow."""
        process = self._processes.pop(pipe)
        process.terminate()
        pipe.close()
        process.join()
        return process.exitcode


def _process(pipe: Connection, parents: list[Connection]) -> BaseProcess:
    """A fork, which need not repeat the imports, where that is safe; else a fresh interpreter."""
    if len(list(Path("/proc/self/task").glob("*"))) == 1:  # Linux, and no other thread
        return get_context("fork").Process(target=_serve, args=(pipe, parents), daemon=True)
    from multiprocessing import resource_tracker

    from joblib.externals.loky.backend import resource_tracker as loky_tracker
    from joblib.externals.loky.backend.process import LokyProcess

    if sys.platform != "win32":  # starting these lets interrupts through, so it cannot wait
        resource_tracker.ensure_running()
        loky_tracker.ensure_running()
    # A script in the user's folder, such as random.py, must not be imported in place of a module.
    env = ONE_THREAD | {"PYTHONSAFEPATH": "1"}
    fresh: BaseProcess = LokyProcess(target=_serve, args=(pipe, []), env=env, daemon=True)
    return fresh


def _death(exit_code: int | None) -> str:
    if exit_code == -9:
        return "its worker was killed, perhaps for lack of memory; try --sample"
    return f"its worker crashed (exit code {exit_code})"


@contextmanager
def _interrupts_held() -> Iterator[None]:
    """A process started in here never sees Ctrl-C, and leaves it to the run to stop it."""
    if sys.platform == "win32":
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _serve(pipe: Connection, inherited: list[Connection]) -> None:
    """Answer jobs until the run is gone, which shows only once its ends of the pipes are closed."""
    for other in inherited:
        other.close()
    os.environ.update(ONE_THREAD)
    # Numba loads SciPy wherever it is installed, for linear algebra that no kernel uses.
    sys.modules.setdefault("scipy", None)  # type: ignore[arg-type]
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    with suppress(EOFError, OSError):
        gc.disable()  # the first job imports much, and frees little
        pipe.send(execute(pipe.recv()))
        gc.freeze()
        gc.enable()
        while True:
            pipe.send(execute(pipe.recv()))
