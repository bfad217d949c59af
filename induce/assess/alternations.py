"""The alternations, as a result holds them: who chooses what, who does not, and what it saves."""

import math
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import cast

import numpy as np

from induce.corpus import Corpus
from induce.learn.affixes import Affixes
from induce.learn.alternations import Alternation
from induce.learn.choices import choosers
from induce.learn.morphology import Morphology
from induce.learn.rules import Rule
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
        return choosers(self.affixes.stem_vowels[:, self.rows], self.rules[0].skipped)

    @cached_property
    def table(self) -> Ints:
        """The stems, as a table [vowel of the form, choosing vowel]."""
        size = self.affixes.words.vowel_count + 1
        cells = self.affixes.first_vowel[self.form] * size + self.chooser
        return np.bincount(cells, minlength=size**2).reshape(size, -1)[
            list(self.alternation.vowels), :-1
        ]

    @cached_property
    def against(self) -> Flags:
        """Whether each attachment breaks a rule."""
        found = np.zeros(len(self.rows), np.bool_)
        for rule in self.rules:
            chooser = choosers(self.affixes.stem_vowels[:, self.rows], rule.skipped)
            for split, spared in zip(rule.splits, rule.spared, strict=True):
                if split.alternation.whole is self.alternation:
                    bears = np.zeros(len(self.affixes.forms), np.intp)
                    for form, side in split.forms().items():
                        bears[form] = side
                    demands = np.where(spared, 1, rule.demands) * split.alternation.voters
                    found |= bears[self.form] * np.append(demands, 0)[chooser] < 0
        return found

    def details(self) -> list[stored.AlternatingAffix]:
        """The commonest affixes, by the stems of their rarest forms."""
        members = [
            forms for forms in self.alternation.in_order(self.symbols) if self.stems[forms].all()
        ]
        members.sort(key=lambda forms: -np.sort(self.stems[forms])[-2])
        doubt = self.against * 2 + ~self.affixes.telling[self.rows]
        order = np.argsort(doubt.astype(np.int8), kind="stable")[::-1]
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
    votes = np.sum([use.alternation.table for use in uses], axis=0)
    votes[:, uses[0].rules[0].skipped] = 0
    details = [each for use in uses for each in use.details()]
    details.sort(key=lambda each: -sorted(each["stems"])[-2])
    contrary = [use.contrary() for use in uses]
    choices: dict[str, stored.Choice] = {
        vowel: {
            "vowel": vowel,
            "chosen_by": alphabetical(
                names[v] for v in np.flatnonzero(votes.any(axis=0) & (votes.argmax(axis=0) == n))
            ),
            "stems": dict((+Counter(dict(zip(names, row, strict=True)))).most_common()),
        }
        for n, (vowel, row) in enumerate(zip(vowels, np.asarray(table).tolist(), strict=True))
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
