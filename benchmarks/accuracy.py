"""The accuracy figures of docs/accuracy.md, from a folder of the public lists in labels.tsv."""

from collections import Counter, defaultdict
from pathlib import Path
from statistics import mean

from joblib import Parallel, delayed
from labels import Label, Mark, chosen_parts, options, print_table

import induce

TARGETS = {
    "Not confidently wrong": 0.99,
    "Letters classed right": 0.996,
    "Lists with no letter wrong": 0.93,
    "Harmony found, classes right": 0.92,
    "No false alarm": 0.99,
    "No harmony called none": 0.90,
    "Neutral vowels found": 0.95,
    "Transparent ones called so": 0.90,
    "Second system right": 0.85,
    "Alternations found": 0.90,
    "Found where only affixes show it": 0.70,
    "Alternating pairs right": 0.90,
    "Side of the affixes right": 0.90,
    "No alternation claimed without harmony": 0.98,
}
SIZES = (100, 250, 500, 1000, 2000)
OUTCOMES = ("right", "partial", "hedged", "wrong")

Lists = list[tuple[Label, Path]]


def _marks(label: Label, path: Path) -> list[Mark]:
    return list(label.marks(induce.discover(path)))


def whole_lists(part: str, lists: Lists, jobs: int) -> None:
    marks = defaultdict(list)
    found = Parallel(jobs)(delayed(_marks)(*item) for item in lists)
    for (label, _), its_marks in zip(lists, found, strict=True):
        for measure, mark in its_marks:
            marks[measure].append((label.name, float(mark)))
    rows: list[list[object]] = []
    for measure, target in TARGETS.items():
        its = marks[measure]
        result = f"{mean(mark for _, mark in its):.1%}" if its else "no case"
        missed = " ".join(dict.fromkeys(name for name, mark in its if not mark))
        rows.append([measure, result, len(its), f"{target:.1%}", missed])
    print_table(f"Whole lists, {part} part", ["Measure", "Result", "Of", "Target", "Missed"], rows)


def _samples(label: Label, path: Path, seeds: int) -> list[tuple[int, str, float]]:
    corpus, rows = induce.read(path), []
    for size in (size for size in SIZES if size <= len(corpus)):
        for seed in range(seeds):
            found = induce.discover(corpus, {"seed": seed, "words": {"sample": size}})
            rows.append((size, label.outcome(found), label.letters_right(found)))
    return rows


def by_size(part: str, lists: Lists, seeds: int, jobs: int) -> None:
    lists = [(label, path) for label, path in lists if label.verdict]
    samples = defaultdict(list)
    found = Parallel(jobs)(delayed(_samples)(*item, seeds) for item in lists)
    for (label, _), its_samples in zip(lists, found, strict=True):
        for size, outcome, letters in its_samples:
            samples[label.verdict, size].append((outcome, letters))
    rows: list[list[object]] = []
    for (truth, size), its in sorted(samples.items()):
        counts = Counter(outcome for outcome, _ in its)
        shares = [counts[name] / len(its) for name in OUTCOMES] + [mean(s for _, s in its)]
        rows.append([f"{size:,}", truth, len(its), *(f"{share:.1%}" for share in shares)])
    header = ["Words", "Language has", "Samples", *OUTCOMES, "Letters right"]
    print_table(f"Samples, {part} part", header, rows)


def main() -> None:
    parser = options(__doc__)
    parser.add_argument("--seeds", type=int, default=5, help="samples at each size; 0 for none")
    args = parser.parse_args()
    for part, lists in chosen_parts(args).items():
        whole_lists(part, lists, args.jobs)
        if args.seeds:
            by_size(part, lists, args.seeds, args.jobs)


if __name__ == "__main__":
    main()
