"""Time a survey of a folder of word lists, and measure its memory.

usage: python benchmarks/survey.py FOLDER [--beside CHECKOUT]

Runs the whole folder several times, so give it a quiet machine with at least two cores.
"""

import argparse
import compileall
import os
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import psutil

ROOT = Path(__file__).resolve().parents[1]
SAMPLE_SECONDS = 0.05


@dataclass(frozen=True)
class Measure:
    seconds: float
    processor_seconds: float
    parent_mb: float
    worker_mb: float


def measure(paths: list[Path], out: Path, *options: str, source: Path = ROOT) -> Measure:
    """One whole process: its time, and the peak resident memory of it and of any one worker.

    The code is that in the folder `source`.
    """
    command = [sys.executable, "-m", "induce", "run", *paths, "--out", out, *options]
    start, parent, worker, children = time.perf_counter(), 0, 0, []
    used = sum(os.times()[2:4])
    process = psutil.Popen(
        command, cwd=source, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
    )
    while process.poll() is None:
        with suppress(psutil.Error):
            parent = max(parent, process.memory_info().rss)
            children = children if len(children) > 1 else process.children()
            worker = max([worker, *(child.memory_info().rss for child in children)])
        time.sleep(SAMPLE_SECONDS)
    seconds = time.perf_counter() - start
    if len(list(out.glob("*/result.json"))) < len(paths):
        sys.exit("some lists gave no result; `induce run` on the folder will say why")
    return Measure(seconds, sum(os.times()[2:4]) - used, parent / 2**20, worker / 2**20)


def shown(label: str, paths: list[Path], out: Path, *options: str, source: Path = ROOT) -> float:
    found = measure(paths, out, *options, source=source)
    print(
        f"{label:<26}{len(paths):>8}{found.seconds:>9.1f}{found.processor_seconds:>11.1f}"
        f"{found.parent_mb:>11.0f}{found.worker_mb:>11.0f}",
        flush=True,
    )
    return found.seconds


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("folder", type=Path, help="a folder that holds only word lists")
    parser.add_argument("--beside", type=Path, help="another checkout of induce, to time as well")
    args = parser.parse_args()
    files = (path for path in args.folder.resolve().iterdir() if path.is_file())
    # Every subset has the largest list, which sets a worker's peak.
    paths = sorted(files, key=lambda path: -path.stat().st_size)
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        for source in filter(None, (ROOT, args.beside)):
            compileall.compile_dir(source / "induce", quiet=2)
            measure(paths[-1:], Path(tempfile.mkdtemp(dir=scratch)), source=source)
        print(f"{'Run':<26}{'Corpora':>8}{'Seconds':>9}", end="")
        print(f"{'Processor':>11}{'Parent MB':>11}{'Worker MB':>11}")
        shown("the largest list", paths[:1], scratch / "largest")
        for step in (10, 3):
            shown(f"2 workers, 1 list in {step}", paths[::step], scratch / str(step), "--jobs", "2")
        two = shown("2 workers", paths, scratch / "two", "--jobs", "2")
        shown("2 workers, all finished", paths, scratch / "two", "--jobs", "2")
        bare = shown("2 workers, no reports", paths, scratch / "bare", "--jobs=2", "--no-reports")
        one = shown("1 worker", paths, scratch / "one", "--jobs", "1")
        if args.beside:
            shown(
                "2 workers, the other code",
                paths,
                scratch / "other",
                "--jobs=2",
                source=args.beside,
            )
    print(f"\nTwo workers are {one / two:.2f} times as fast as one.")
    print(f"Reports change the time by {two / bare - 1:+.1%}.")


if __name__ == "__main__":
    main()
