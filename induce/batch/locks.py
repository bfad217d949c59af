"""Taking turns between processes."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout

LOCK = ".induce.lock"


@contextmanager
def locked(folder: Path, on_wait: Callable[[], None] = lambda: None) -> Iterator[None]:
    """Hold a folder. A killed process lets go."""
    lock = FileLock(folder / LOCK)
    with ExitStack() as held:
        with suppress(OSError, NotImplementedError):  # some network file systems have no locks
            try:
                held.enter_context(lock.acquire(blocking=False))
            except Timeout:
                on_wait()
                held.enter_context(lock.acquire())
        yield
