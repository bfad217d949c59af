"""The figures of docs/vowels.md: consonants and vowels alone, on the lists and on changes of them.

With --refit it also fits the cues' weights again on all the chosen lists, and scores each quarter
of their languages with the weights that the other three give.
"""

import random
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import AbstractContextManager
from pathlib import Path
from typing import Any, NamedTuple
from unittest.mock import patch

import numpy as np
from changes import CHANGES, SAMPLE, Original
from joblib import Parallel, delayed
from labels import LETTERS_NEEDED, Label, chosen_parts, options, print_table

from induce import config
from induce.corpus import from_words
from induce.learn import neighbours, variants, vowels
from induce.models.arrays import Flags, Floats, Ints
from induce.models.ngrams import distinct_trigrams
from induce.models.text import Text
from induce.models.threads import one_thread
from induce.thresholds import ALTERNATION, VOWEL_CERTAINTY

FOLDS = 4
UNCHANGED = {"none": lambda original: original.words[: 3 * SAMPLE]}
# These leave no syllables, so the split should be refused.
SPOILED = {
    "jumbled": lambda o: [o.rng.sample(word, len(word)) for word in o.words[:2000]],
    "vowels deleted": lambda o: [
        rest
        for word in o.words[:2000]
        if (rest := [s for s in word if o.label.is_vowel(s) is False])
    ],
}


class Case(NamedTuple):
    language: str
    change: str
    text: Text
    base_of: Ints
    scored: Flags
    is_vowel: Flags

    def split(self) -> vowels.Split:
        return vowels.find_vowels(self.text, self.base_of, config.Hmm(), np.random.default_rng(0))

    def right(self, is_vowel: Flags) -> float:
        return float((is_vowel == self.is_vowel)[self.scored].mean())


def _cases(label: Label, path: Path, donors: list[Path]) -> list[Case]:
    original, cases = Original(label, path, donors, random.Random(label.name)), []
    for change, apply in (UNCHANGED | CHANGES | SPOILED).items():
        if (label.verdict or change != "loans") and (words := apply(original)):
            corpus = from_words(list(map(list, words)))
            symbols = corpus.symbols
            truths = label.scored_letters(
                dict(zip(symbols, np.bincount(corpus.codes), strict=True))
            )
            text = Text.of(corpus.codes, corpus.offsets, np.ones(len(corpus)), len(symbols))
            scored = np.array([symbol in truths for symbol in symbols])
            is_vowel = np.array([truths.get(symbol, False) for symbol in symbols])
            cases.append(
                Case(label.language, change, text, variants.offered(symbols), scored, is_vowel)
            )
    return cases


def _report(title: str, results: list[tuple[Case, vowels.Split]]) -> None:
    by_change = defaultdict(list)
    for case, split in results:
        refused = split.alternation < ALTERNATION or split.certainty < VOWEL_CERTAINTY
        by_change[case.change].append((case.right(split.is_vowel), refused))
    rows: list[list[object]] = []
    for change in filter(by_change.get, UNCHANGED | CHANGES | SPOILED):
        right, refusals = np.array(by_change[change]).T
        wrong = np.sum((right < LETTERS_NEEDED) & (refusals == 0))
        scores = [f"{right.mean():.2%}", f"{np.mean(right == 1):.1%}", wrong]
        rows.append(
            [change, len(right), *([""] * 3 if change in SPOILED else scores), int(refusals.sum())]
        )
    header = ["Change", "Lists", "Letters right", "No letter wrong", "Badly wrong", "Refused"]
    print_table(title, header, rows)


def _examples(case: Case, split: vowels.Split) -> Iterator[tuple[Floats, Flags, Floats]]:
    """Each letter's cues and class, and the signs: given the true split, and the HMM's if near."""
    bigrams, truth = case.text.bigram_counts, np.where(case.scored, case.is_vowel, split.is_vowel)
    trigrams = distinct_trigrams(case.text.words(0, vowels.MOST_WORDS))
    signs = vowels.signs(truth, bigrams, trigrams, case.base_of)
    beside = neighbours.Neighbours(bigrams, trigrams, case.base_of)
    for given in (truth, split.proposed):
        if case.right(given) > LETTERS_NEEDED:
            cues = np.column_stack(beside.cues(given))
            yield cues[case.scored], case.is_vowel[case.scored], signs


def _fitted(examples: list[tuple[Floats, Flags, Floats]]) -> list[AbstractContextManager[Any]]:
    """Patches that put the weights that fit these examples in place of the shipped ones."""
    from sklearn.linear_model import LogisticRegression

    cues, classes, signs = zip(*examples, strict=True)
    letters = LogisticRegression(C=10, tol=1e-8, max_iter=1000).fit(
        np.vstack(cues), np.hstack(classes)
    )
    both_ways = np.vstack([signs, np.negative(signs)]), np.repeat([True, False], len(signs))
    sides = LogisticRegression(C=1, fit_intercept=False, tol=1e-8).fit(*both_ways)
    print(
        "cues",
        letters.coef_[0].round(1),
        letters.intercept_.round(1),
        "signs",
        sides.coef_[0].round(1),
    )
    return [
        patch.multiple(neighbours, WEIGHTS=letters.coef_[0], INTERCEPT=letters.intercept_[0]),
        patch.object(vowels, "SIGN_WEIGHTS", sides.coef_[0]),
    ]


def _cross_validate(results: list[tuple[Case, vowels.Split]]) -> None:
    results = [(case, split) for case, split in results if case.change not in SPOILED]
    fold_of = {name: n % FOLDS for n, name in enumerate(sorted({c.language for c, _ in results}))}
    examples = [
        (fold_of[case.language], example)
        for case, split in results
        if case.change != "paradigms" and case.right(split.is_vowel) > LETTERS_NEEDED
        for example in _examples(case, split)
    ]
    print("\nThe weights from all the languages, and then without each quarter:")
    _fitted([example for _, example in examples])
    unseen = []
    for fold in range(FOLDS):
        letters, sides = _fitted([example for its, example in examples if its != fold])
        with letters, sides:
            unseen += [
                (case, case.split()) for case, _ in results if fold_of[case.language] == fold
            ]
    _report("Cross-validated by language", unseen)


def main() -> None:
    parser = options(__doc__)
    parser.add_argument("--refit", action="store_true")
    args = parser.parse_args()
    everything = []
    for part, lists in chosen_parts(args).items():
        donors = [path for label, path in lists if label.verdict]
        made = Parallel(args.jobs)(delayed(_cases)(*item, donors) for item in lists)
        results, seconds = [], []
        with one_thread():
            for case in (case for cases in made for case in cases):
                start = time.process_time()
                results.append((case, case.split()))
                seconds.append(time.process_time() - start)
            _report(f"Consonants and vowels, {part} part", results)
            # The first call loads the compiled code.
            median, longest = np.percentile(seconds[1:], [50, 100]) * 1000
            print(f"\nCPU time for a list: median {median:.0f} ms, longest {longest:.0f} ms")
        everything += results
    if args.refit:
        with one_thread():
            _cross_validate(everything)


if __name__ == "__main__":
    main()
