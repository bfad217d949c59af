"""The alternations, as a result holds them: who chooses what, who does not, and what it saves."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import compress
from typing import cast

import numpy as np

from induce.corpus import Corpus
from induce.learn.affixes import Affixes
from induce.learn.alternations import Alternation
from induce.learn.morphology import Morphology
from induce.learn.rules import Rule, Split
from induce.models.arrays import Flags, Ints
from induce.models.information import entropy
from induce.models.mdl import Code
from induce.result import morphology as stored
from induce.result.plain import alphabetical

MOST_AFFIXES = 40
MOST_STEMS = 30
EXAMPLES = 3


def side_name(side: str) -> stored.Side:
    return cast(stored.Side, side)


def _written(affixes: Affixes, start: int, end: int, symbols: Sequence[str]) -> str:
    codes = affixes.words.stream[start:end].tolist()
    return "".join(symbols[code] for code in codes[:: -1 if affixes.words.leftward else 1])


def example(affixes: Affixes, row: int, symbols: Sequence[str]) -> str:
    """An attachment, such as talo-ssa."""
    stem = _written(affixes, affixes.start[row], affixes.cut[row], symbols)
    parts = stem, affixes.spelled(affixes.form[row], symbols)
    return "-".join(parts[:: -1 if affixes.words.leftward else 1])


@dataclass(frozen=True)
class _Use:
    """Where the affixes of one alternation, on one side of the word, are attached."""

    alternation: Alternation
    rules: list[Rule]
    symbols: Sequence[str]
    rows: Ints

    @property
    def affixes(self) -> Affixes:
        return self.alternation.affixes

    @cached_property
    def form(self) -> Ints:
        return self.affixes.form[self.rows]

    @cached_property
    def stems(self) -> Ints:
        return np.bincount(self.form, minlength=len(self.affixes.forms))

    @cached_property
    def chooser(self) -> Ints:
        return self.affixes.choosers(self.rules[0].skipped)[self.rows]

    @cached_property
    def table(self) -> Ints:
        """The stems, as a table [vowel of the form, choosing vowel]."""
        size = self.affixes.words.vowel_count + 1
        cells = self.affixes.first_vowel[self.form] * size + self.chooser
        return np.bincount(cells, minlength=size**2).reshape(size, -1)[
            list(self.alternation.vowels), :-1
        ]

    def _governed(self) -> Iterator[tuple[Rule, Split, Ints]]:
        """Each rule with its part of this alternation, and what each stem vowel demands there."""
        for rule in self.rules:
            for split, spared in zip(rule.splits, rule.spared, strict=True):
                if split.alternation.whole is self.alternation:
                    yield rule, split, np.where(spared, 1, rule.demands) * split.alternation.voters

    @cached_property
    def against(self) -> Flags:
        """Whether each attachment breaks a rule."""
        found = np.zeros(len(self.rows), np.bool_)
        for rule, split, demands in self._governed():
            bears, side_of = np.zeros(len(self.affixes.forms), np.intp), split.forms()
            bears[list(side_of)] = list(side_of.values())
            chooser = self.affixes.choosers(rule.skipped)[self.rows]
            found |= bears[self.form] * np.append(demands, 0)[chooser] < 0
        return found

    def chosen_by(self, vowel: int) -> Flags:
        """The stem vowels after which the rules ask for this vowel of the alternation."""
        found = self.alternation.table.any(axis=0) & ~self.rules[0].skipped
        for _, split, demands in self._governed():
            for side in (1, -1):
                if vowel in split.vowels(side):
                    found &= demands == side
        # Where the rules leave a choice, it goes to the commonest form.
        left = [n for n, each in enumerate(self.alternation.vowels) if self._alike(each, vowel)]
        commonest = np.array(self.alternation.vowels)[left][self.table[left].argmax(axis=0)]
        return found & (commonest == vowel)

    def _alike(self, first: int, second: int) -> bool:
        splits = (split for _, split, _ in self._governed())
        return all(
            (first in s.vowels(side)) == (second in s.vowels(side))
            for s in splits
            for side in (1, -1)
        )

    def details(self) -> list[stored.AlternatingAffix]:
        """The commonest affixes, by the stems of their rarest forms."""
        members = [
            forms for forms in self.alternation.in_order(self.symbols) if self.stems[forms].all()
        ]
        members.sort(key=lambda forms: -np.sort(self.stems[forms])[-2])
        doubt = self.against * 2 + ~self.affixes.telling[self.rows]
        # The best example obeys, and has the stem that takes most other affixes.
        paradigm = np.bincount(self.affixes.stem)[self.affixes.stem[self.rows]]
        order = np.lexsort((paradigm, -doubt))
        best = np.zeros(len(self.stems), np.intp)
        best[self.form[order]] = self.rows[order]
        return [
            {
                "label": self.affixes.label(forms, self.symbols),
                "side": side_name(self.affixes.side),
                "forms": [self.affixes.spelled(form, self.symbols) for form in forms],
                "stems": self.stems[forms].tolist(),
                "examples": [example(self.affixes, best[form], self.symbols) for form in forms],
            }
            for forms in members[:MOST_AFFIXES]
        ]

    def contrary(self) -> tuple[list[stored.ContraryStem], int]:
        """The stems that mostly choose against the rule, those with most affixes first."""
        affixes, telling = self.affixes, self.affixes.telling[self.rows]
        stem = affixes.stem[self.rows]
        against, every = (np.bincount(stem, each & telling) for each in (self.against, True))
        chosen = np.flatnonzero(against > every / 2)
        found: list[stored.ContraryStem] = []
        for each in chosen[np.argsort(-against[chosen], kind="stable")[:MOST_STEMS]]:
            own = np.flatnonzero((stem == each) & self.against & telling)
            rows = self.rows[own].tolist()
            found.append(
                {
                    "stem": _written(
                        affixes, affixes.start[rows[0]], affixes.cut[rows[0]], self.symbols
                    ),
                    "vowel": self.symbols[self.rules[0].tier[self.chooser[own[0]]]],
                    "affixes": len(rows),
                    "examples": [example(affixes, row, self.symbols) for row in rows[:EXAMPLES]],
                }
            )
        return found, len(chosen)

    def bits_saved(self, code: Code) -> float:
        """A lexicon that spells each form and says which one each stem takes, less one that spells
        each affix once, has a probability for each form after each vowel, and says the rest."""
        bits, counted = 0.0, set[int]()
        for affix in self.alternation.members:
            forms = [form for form in affix.values() if form not in counted]
            counted.update(forms)
            letters = sum(len(self.affixes.forms[form]) + 1 for form in forms[1:])
            bits += letters * math.log2(code.letters)
            bits += self.stems[forms].sum() * entropy(self.stems[forms].astype(np.float64))
        columns = [column for column in self.table.T.astype(np.float64) if column.any()]
        bits -= sum(column.sum() * entropy(column) for column in columns)
        return float(bits - len(columns) * (len(self.table) - 1) * code.each(max(len(columns), 1)))


def describe_alternations(
    morphology: Morphology, corpus: Corpus, code: Code
) -> list[stored.Alternation]:
    """The result's field `alternations`. It needs none of the cuts."""
    by_vowels, rules = defaultdict(list), morphology.rules
    for affixes in morphology.sides:
        rows = affixes.attachments(morphology.alternating(affixes))
        for each in (each for each in morphology.alternations if each.affixes is affixes):
            own = np.zeros(len(affixes.forms), np.bool_)
            own[[form for affix in each.members for form in affix.values()]] = True
            governing = [r for r in rules if any(s.alternation.whole is each for s in r.splits)]
            use = _Use(each, governing, corpus.symbols, rows[own[affixes.form[rows]]])
            by_vowels[each.vowels].append(use)
    found = [_described(uses, rules, code) for uses in by_vowels.values()]
    return sorted((each for each in found if each["affixes"]), key=lambda each: -each["stems"])


def _described(uses: list[_Use], rules: list[Rule], code: Code) -> stored.Alternation:
    """One set of vowels, on one side of the word or on both."""
    names = [uses[0].symbols[symbol] for symbol in rules[0].tier]
    vowels, table = [names[v] for v in uses[0].alternation.vowels], sum(use.table for use in uses)
    details = [each for use in uses for each in use.details()]
    details.sort(key=lambda each: -sorted(each["stems"])[-2])
    contrary = [use.contrary() for use in uses]
    choices: dict[str, stored.Choice] = {
        vowel: {
            "vowel": vowel,
            "chosen_by": alphabetical(compress(names, uses[0].chosen_by(place))),
            "stems": dict((+Counter(dict(zip(names, row, strict=True)))).most_common()),
        }
        for place, vowel, row in zip(
            uses[0].alternation.vowels, vowels, np.asarray(table).tolist(), strict=True
        )
    }
    return {
        "vowels": alphabetical(vowels),
        "side": side_name(uses[0].affixes.side if len(uses) == 1 else "both"),
        "affixes": [each["forms"] for each in details],
        "details": details,
        "affix_count": sum(len(use.alternation.members) for use in uses),
        "rules": [n for n, rule in enumerate(rules) if any(rule in use.rules for use in uses)],
        "stems": sum(
            int(np.count_nonzero(np.bincount(use.affixes.stem[use.rows]))) for use in uses
        ),
        "choices": [choices[vowel] for vowel in alphabetical(vowels)],
        "against": [stem for stems, _ in contrary for stem in stems],
        "against_count": sum(count for _, count in contrary),
        "bits_saved": round(sum(use.bits_saved(code) for use in uses), 1),
    }
