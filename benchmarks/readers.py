"""Time every reader on a small and a large generated file.

usage: python benchmarks/readers.py [--words N] [FORMAT...]
"""

import argparse
import random
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from induce.corpus import read, read_words

SMALL = 1000
SYLLABLES = [onset + vowel for onset in "ptkmnslrvjh" for vowel in "aeiouyäö"]

# For each format: the opening of a file, the row of word number n, and the closing.
LAYOUTS: dict[str, tuple[str, Callable[[int, str], str], str]] = {
    "list": ("", lambda n, word: word, ""),
    "counts": ("", lambda n, word: f"{word} {1 + 10**6 // n}", ""),
    "segments": ("", lambda n, word: " ".join(word), ""),
    "text": ("", lambda n, word: f"{word.title()} on {word}, ja niin se on.", ""),
    "table": ("Word,Gloss,Count", lambda n, word: f'{word},"a, b",{1 + 10**6 // n}', ""),
    "wikipron": ("", lambda n, word: f"{word}\t{' '.join(word)}", ""),
    "lexicon": ("", lambda n, word: f"{word} 0.9 {' '.join(word)}", ""),
    "hunspell": ("44000", lambda n, word: f"{word}/{n % 50},7", ""),
    "cldf": (
        "ID,Language_ID,Parameter_ID,Form,Segments",
        lambda n, word: f"{n},x,c{n},{word},{' '.join(word)}",
        "",
    ),
    "lingpy": ("ID\tDOCULECT\tCONCEPT\tTOKENS", lambda n, word: f"{n}\tx\tc\t{' '.join(word)}", ""),
    "unimorph": ("", lambda n, word: f"{word[:4]}\t{word}\tN;NOM;SG", ""),
    "conllu": ("", lambda n, word: f"{n % 9 + 1}\t{word}\t_\tNOUN\t_\t_\t0\troot\t_\t_", ""),
    "lift": (
        "<lift>",
        lambda n, word: (
            f'<entry><lexical-unit><form lang="x"><text>{word}</text></form></lexical-unit></entry>'
        ),
        "</lift>",
    ),
    "toolbox": ("\\_sh v3.0", lambda n, word: f"\\lx {word}\n\\ge thing\n", ""),
}


def made_up_words(size: int) -> list[str]:
    """Distinct words of two to seven syllables, the same on every run."""
    rng = random.Random(0)
    words: dict[str, None] = {}
    while len(words) < size:
        words["".join(rng.choices(SYLLABLES, k=rng.randint(2, 7)))] = None
    return list(words)


def write(path: Path, name: str, words: list[str]) -> None:
    """Save words in a format."""
    if name == "excel":
        from openpyxl import Workbook

        book = Workbook(write_only=True)
        sheet = book.create_sheet()
        for row in [("Word", "Gloss"), *((word, "thing") for word in words)]:
            sheet.append(row)
        book.save(path)
        return
    opening, line, closing = LAYOUTS[name]
    lines = [opening, *(line(n, word) for n, word in enumerate(words, 1)), closing]
    path.write_text("\n".join(lines), encoding="utf-8")


def seconds(work: Callable[..., object], *arguments: object) -> float:
    """The processor time of the shortest of three runs."""
    times = []
    for _ in range(3):
        start = time.process_time()
        work(*arguments)
        times.append(time.process_time() - start)
    return min(times)


def main() -> None:
    """Print one line of timings for each format."""
    parser = argparse.ArgumentParser(description="Time every reader.")
    parser.add_argument("formats", nargs="*", default=[*LAYOUTS, "excel"], metavar="FORMAT")
    parser.add_argument("--words", type=int, default=44_000, help="types in the large file")
    args = parser.parse_args()
    words = made_up_words(args.words)
    print(f"format    {SMALL:8,} words{args.words:12,} words   encoded a second")
    with tempfile.TemporaryDirectory() as folder:
        for name in args.formats:
            small, large = Path(folder, f"small-{name}"), Path(folder, f"large-{name}")
            write(small, name, words[:SMALL])
            write(large, name, words)
            corpus = read(large)
            if corpus.audit.format != name:
                raise SystemExit(f"{name} was read as {corpus.audit.format}")
            forms = read_words(large)
            encoding = seconds(read_words, large)
            encoding += seconds(corpus.segmenter.encode, forms, corpus.symbols)
            times = f"{seconds(read, small):12.3f} s{seconds(read, large):16.3f} s"
            print(f"{name:10}{times}{len(forms) / encoding:19,.0f}")


if __name__ == "__main__":
    main()
