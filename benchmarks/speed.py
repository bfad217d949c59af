"""Time induce beside hmmlearn, and each speed target of docs/speed.md. Needs the dev extra."""

import argparse
import compileall
import gzip
import os
import random
import resource
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Callable
from functools import partial
from pathlib import Path

import induce

HERE = Path(__file__).parent
FINNISH = HERE.parent / "data" / "finnish.txt.gz"
INDUCE = str(Path(sys.executable).with_name("induce"))
WORDS = 44_040
CLASSES = ("--classes", "a o u / ä ö y", "--classes", "s t / k p")


def processor_time() -> float:
    """That of this process, and of those that it has started and waited for."""
    children = resource.getrusage(resource.RUSAGE_CHILDREN)
    return time.process_time() + children.ru_utime + children.ru_stime


now = time.perf_counter


def process(*command: object, **environment: str) -> tuple[float, float]:
    """Seconds, and the peak megabytes of the largest process."""
    start = now()
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    child = subprocess.Popen(list(map(str, command)), env=os.environ | environment, **quiet)
    _, status, usage = os.wait4(child.pid, 0)
    if status:
        sys.exit(f"failed: {' '.join(map(str, command))}")
    return now() - start, usage.ru_maxrss / 1024


def median(measure: Callable[[], float], repeats: int = 5) -> float:
    return sorted(measure() for _ in range(repeats))[repeats // 2]


def command(*arguments: object, repeats: int = 5) -> float:
    return median(lambda: process(INDUCE, *arguments)[0], repeats)


def call(function: Callable[[], object]) -> float:
    def once() -> float:
        start = now()
        function()
        return now() - start

    return median(once)


def babble(count: int) -> list[str]:
    """Distinct words from a 4-gram model of the bundled Finnish."""
    after, rng, words = defaultdict(list), random.Random(0), {}
    for word in gzip.decompress(FINNISH.read_bytes()).decode().split():
        padded = f"###{word}#"
        for place in range(len(word) + 1):
            after[padded[place : place + 3]].append(padded[place + 3])
    while len(words) < count:
        word = "###"
        while (letter := rng.choice(after[word[-3:]])) != "#":
            word += letter
        words[word[3:]] = None
    return list(words)


def narrow(words: list[str]) -> list[str]:
    """The words in spaced IPA, with each letter split at random into seven or eight symbols."""
    rng = random.Random(0)
    vowels = dict(zip("aeiouyäö", "ɑeiouyæø", strict=True))
    marks = ("", "ː", "̃", "̰", "̤", "˞", "ˑ", "̥"), ("", "ʰ", "ʷ", "ʲ", "ˠ", "ˤ", "ʼ", "ː")
    return [
        " ".join(vowels.get(s, s) + rng.choice(marks[s not in vowels]) for s in w) for w in words
    ]


def row(work: str, measured: str, target: str = "") -> None:
    print(f"| {work} | {measured} | {target} |", flush=True)


def one_list(folder: Path, with_peer: bool) -> float:
    """Returns the seconds of a whole run, which are the limit for the smaller commands."""
    run = ("run", FINNISH, "--out", folder / "out", "--force")
    cold = process(INDUCE, *run, NUMBA_CACHE_DIR=str(folder / "empty"))[0]
    warm = command(*run)
    row("`induce run`, 44,040 words, with report", f"{warm:.2f} s")
    if with_peer:
        peer = process(sys.executable, HERE / "peer.py", FINNISH)[0]
        row(
            "hmmlearn, the two HMM stages alone",
            f"{peer:.1f} s: {peer / warm:.1f} times",
            "40 times",
        )
    row("First run after installing", f"{cold - warm:.1f} s more", "15 s")
    row("`induce.run`, warm, reading included", f"{call(lambda: induce.run(FINNISH)):.2f} s", "1 s")
    row("`induce.discover`, likewise", f"{call(lambda: induce.discover(FINNISH)):.2f} s", "0.5 s")
    return warm


def options(folder: Path, words: list[str]) -> None:
    out = ("--out", folder / "options", "--force")
    given = command("run", FINNISH, *CLASSES, *out)
    row("`induce run` with `--classes` for vowels and for consonants", f"{given:.2f} s")
    given = command("run", FINNISH, *CLASSES, "--adopt-classes", *out)
    row("The same with `--adopt-classes`", f"{given:.2f} s")
    rows = (f"{word},{'abcd'[number % 4]}" for number, word in enumerate(words[:WORDS]))
    table = folder / "table.csv"
    table.write_text("\n".join(["word,part", *rows]), encoding="utf-8")
    parted = command("run", table, "--by", "part", *out)
    row("`induce run --by`, 44,040 words in four parts", f"{parted:.2f} s")


def large_lists(folder: Path, words: list[str]) -> None:
    lists = {
        "small": words[:WORDS],
        "ipa": narrow(words[:WORDS]),
        "100k": words[:100_000],
        "1m": words,
    }
    seconds, megabytes = {}, {}
    for name, lines in lists.items():
        (folder / name).write_text("\n".join(lines), encoding="utf-8")
        seconds[name], megabytes[name] = process(
            INDUCE, "run", folder / name, "--out", folder / "out"
        )
    growth = f"{seconds['1m']:.1f} s: {seconds['1m'] / seconds['100k']:.1f} times 100,000"
    row("1,000,000 word types", f"{growth}; {megabytes['1m']:.0f} MB", "10 times; 1 GB")
    result = induce.load(folder / "out" / "ipa")
    work = f"IPA with {len(result['corpus']['inventory'])} symbols, {len(result.vowels)} vowels"
    row(
        work,
        f"{seconds['ipa']:.1f} s: {seconds['ipa'] / seconds['small']:.1f} times spelled",
        "5 times",
    )
    ipa, spelled = (call(partial(induce.run, folder / name)) for name in ("ipa", "small"))
    row("The same by `induce.run`", f"{ipa:.1f} s: {ipa / spelled:.1f} times spelled", "5 times")


def other_commands(folder: Path, words: list[str], whole_run: float) -> None:
    result, few = folder / "out" / "finnish", folder / "few"
    few.write_text("\n".join(words[:200]), encoding="utf-8")
    row("`induce --help`", f"{command('--help'):.2f} s", "0.3 s")
    row("`induce inspect`, 200 words", f"{command('inspect', few):.2f} s", "0.6 s")
    start_up = command("score", result, few)
    rate = len(words) / (command("score", result, folder / "1m", repeats=1) - start_up)
    row("`induce score`", f"{rate:,.0f} words a second after {start_up:.2f} s", "200,000")
    small = {
        "`induce explain`": ("explain", result, "talossa", "talossä"),
        "`induce compare`, two results": ("compare", result, folder / "out" / "small"),
        "`induce run`, 200 words": ("run", few, "--out", folder / "out", "--force"),
    }
    for work, arguments in small.items():
        row(work, f"{command(*arguments):.2f} s", f"{whole_run:.2f} s")
    row("`induce export`", f"{command('export', result, repeats=3):.2f} s")


def main() -> None:
    global now
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--no-peer", action="store_true", help="skip hmmlearn's minute")
    parser.add_argument("--busy", action="store_true", help="count processor time, not the clock's")
    args = parser.parse_args()
    now = processor_time if args.busy else time.perf_counter
    compileall.compile_dir(Path(induce.__file__).parent, quiet=2)  # as installing does
    print("| Work | Measured | Target |\n|---|---|---|")
    with tempfile.TemporaryDirectory() as folder:
        whole_run = one_list(Path(folder), not args.no_peer)
        words = babble(1_000_000)
        options(Path(folder), words)
        large_lists(Path(folder), words)
        other_commands(Path(folder), words, whole_run)


if __name__ == "__main__":
    main()
