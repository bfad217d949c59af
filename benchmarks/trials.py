"""The verdicts on the labelled lists, once they are cut short, reversed or otherwise changed."""

import random
from collections import Counter
from pathlib import Path

from changes import CHANGES, Original
from joblib import Parallel, delayed
from labels import Label, chosen_parts, options, print_table

import induce

WRONG_ALLOWED = 0.02  # or one list, if that is more
# The share of the lists with harmony that should be right.
TARGETS = {
    "300 words": 0.65,
    "1,000 words": 0.80,
    "backwards": 0.85,
    "loans": 0.88,
    "long vowels": 0.88,
}


def _outcomes(original: Original, changes: list[str]) -> dict[str, str]:
    changed = {name: CHANGES[name](original) for name in changes}
    return {
        name: original.label.outcome(induce.discover(list(map(list, words))))
        for name, words in changed.items()
        if words
    }


def _row(change: str, outcomes: dict[Label, str]) -> list[object]:
    wrong = [label.name for label, outcome in outcomes.items() if outcome == "wrong"]
    harmonic = Counter(outcome for label, outcome in outcomes.items() if label.verdict == "harmony")
    return [
        change,
        f"{len(wrong)} of {len(outcomes)}",
        max(1, int(WRONG_ALLOWED * len(outcomes))),
        f"{harmonic['right']} of {harmonic.total()}" if harmonic else "",
        f"{TARGETS[change]:.0%}" if change in TARGETS else "",
        " ".join(wrong),
    ]


def main() -> None:
    parser = options(__doc__)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--only", nargs="+", choices=CHANGES, default=list(CHANGES))
    args = parser.parse_args()
    for part, lists in chosen_parts(args).items():
        judged: dict[Label, Path] = {label: path for label, path in lists if label.verdict}
        originals = (
            Original(label, path, list(judged.values()), random.Random(f"{args.seed}{label.name}"))
            for label, path in judged.items()
        )
        found = Parallel(args.jobs)(delayed(_outcomes)(each, args.only) for each in originals)
        by_label = list(zip(judged, found, strict=True))
        rows = [
            _row(change, {label: its[change] for label, its in by_label if change in its})
            for change in args.only
        ]
        header = ["Change", "Wrong", "Allowed", "Harmony right", "Target", "Lists that are wrong"]
        print_table(f"Changed lists, {part} part", header, rows)


if __name__ == "__main__":
    main()
