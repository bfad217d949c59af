"""Compiling the Numba kernels in one worker, while the others wait to load them."""

import sys
from contextlib import suppress
from functools import cache
from itertools import product
from pathlib import Path
from typing import Any

from induce.batch import digests
from induce.batch.locks import locked
from induce.config import Config
from induce.corpus import from_words


@cache
def warm_up() -> None:
    """If any source has changed since the last time, analyse a few made-up words.

    That compiles the kernels in whichever files they are. A stamp in Numba's cache records it.
    """
    import numba

    try:
        folder = Path(str(numba.njit(_made_up_words, cache=True).stats.cache_path))
    except RuntimeError:  # there is nowhere to keep a cache, so every worker compiles
        return
    stamp = folder / f"warm-up.{sys.implementation.cache_tag}.txt"
    changed = max(path.stat().st_mtime_ns for path in digests.sources())
    state = f"{numba.__version__} {changed}"
    if _reads(stamp, state):
        return
    with locked(folder):
        if not _reads(stamp, state):
            _compile()
            with suppress(OSError):
                stamp.write_text(state)


def _reads(stamp: Path, state: str) -> bool:
    return stamp.is_file() and stamp.read_text() == state


def _made_up_words() -> list[str]:
    """Harmonic stems with alternating suffixes, so that every stage has something to do."""
    return [
        "".join(stem) + suffix.replace("A", vowels[0])
        for vowels in ("aou", "äöy")
        for stem in product("ptk", vowels, "lmn", vowels + "i")
        for suffix in ("", "n", "ssA", "llA", "tA")
    ]


def _compile() -> None:
    from numba.core import event

    from induce import pipeline

    class Announcer(event.Listener):
        said = False

        def on_start(self, _: Any) -> None:
            if not self.said:
                note = "compiling, which takes a few seconds on the first run"
                print(f"\rinduce: {note}", file=sys.stderr)
            self.said = True

        def on_end(self, _: Any) -> None:
            pass

    with event.install_listener("numba:compile", Announcer()):
        pipeline.analyse(from_words(_made_up_words()), Config())
