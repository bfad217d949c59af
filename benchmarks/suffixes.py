"""How often a grammar picks the attested form of a suffix, on words that it was not trained on.

Takes a folder that holds subtitles-fi, subtitles-tr and subtitles-hu (see labels.tsv). Also
gives the share of a back suffix after made-up stems, under the bundled Hungarian's grammar.
"""

import argparse
import random
from pathlib import Path

import numpy as np
from labels import labelled_lists

import induce

SUFFIXES = {
    "subtitles-fi": "ssa/ssä sta/stä lla/llä lta/ltä vat/vät kaan/kään",
    "subtitles-tr": "lar/ler dan/den tan/ten mak/mek acak/ecek mış/miş/muş/müş sın/sin/sun/sün",
    "subtitles-hu": "ban/ben nak/nek val/vel ból/ből ról/ről tól/től hoz/hez/höz",
}
TRAINING = 0.8
HUNGARIAN = Path(__file__).parents[1] / "data" / "hungarian.txt.gz"
STEM_VOWELS = ["B", "Bi", "Bé", "Be", "Bii", "Bié", "Bie", "i", "e"]  # B is any back vowel


def choices(word: str, suffixes: str) -> list[str]:
    """The word and its rivals, the word first; nothing if it ends in none of the suffixes."""
    for forms in (suffix.split("/") for suffix in suffixes.split()):
        for form in forms:
            if word.endswith(form) and len(word) > len(form) + 1:
                return [
                    word,
                    *(word.removesuffix(form) + rival for rival in forms if rival != form),
                ]
    return []


def measure(path: Path, suffixes: str, seed: int) -> tuple[int, list[float]]:
    corpus = induce.read(path)
    words = [
        "".join(corpus.segments(i)) for i in np.random.default_rng(seed).permutation(len(corpus))
    ]
    cut = round(TRAINING * len(words))
    result = induce.run(words[:cut])
    contests = list(filter(None, (choices(word, suffixes) for word in words[cut:])))
    starts, shares = np.cumsum([0, *map(len, contests)]), []
    for model in ("fitted", "boltzmann"):
        bits = result.score([form for forms in contests for form in forms], model)["bits"]
        groups = np.split(np.array(bits, float), starts[1:-1])
        shares.append(float(np.mean([group[0] < group[1:].min() for group in groups])))
    return len(contests), shares


def back_share(result: induce.Result, vowels: str) -> float:
    """The mean share of -nak against -nek, over 500 made-up stems with these vowels."""
    rng, consonants = random.Random(0), "bdfghklmnprstvz"
    slots = [slot for v in vowels for slot in (consonants, "aáoóuú" if v == "B" else v)]
    stems = ["".join(map(rng.choice, [*slots, consonants])) for _ in range(500)]
    back, front = (np.array(result.score([s + x for s in stems])["bits"]) for x in ("nak", "nek"))
    return float(np.mean(1 / (1 + np.exp2(back - front))))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--seeds", type=int, default=5, help="different splits of each list")
    args = parser.parse_args()
    print("| List | Test words | fitted | lowest | boltzmann |\n|---|---|---|---|---|")
    for label, path in labelled_lists(args.folder):
        if label.name in SUFFIXES:
            runs = [measure(path, SUFFIXES[label.name], seed) for seed in range(args.seeds)]
            words, shares = np.mean([n for n, _ in runs]), np.array([s for _, s in runs])
            (fitted, paper), lowest = shares.mean(axis=0), shares[:, 0].min()
            print(f"| {label.name} | {words:.0f} | {fitted:.1%} | {lowest:.1%} | {paper:.1%} |")
    result = induce.run(HUNGARIAN)
    print("\n| Stem's vowels | Back suffix |\n|---|---|")
    for vowels in STEM_VOWELS:
        print(f"| {vowels} | {back_share(result, vowels):.0%} |")


if __name__ == "__main__":
    main()
