"""What a format's reader hands on: a file's forms, not yet segmented."""

import unicodedata
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Self

import numpy as np
from numpy.typing import NDArray

from induce.corpus.audit import SetAside


@dataclass(frozen=True)
class Entries:
    """Forms in file order, with whatever the file says about each."""

    forms: list[str]
    counts: NDArray[np.float64] | None = None
    spellings: list[str] | None = None  # where they differ from the forms
    glosses: list[str] | None = None
    lemmas: list[str] | None = None
    languages: list[str] | None = None
    affixes: list[tuple[str, str]] = field(default_factory=list)  # each form with its side
    segmented: bool = False  # the format says that spaces separate segments
    ipa: bool = False  # the format says that accents are tones
    running: bool = False  # each form is one occurrence of a word
    set_aside: dict[str, SetAside] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)

    def take(self, rows: Sequence[int]) -> Self:
        """The entries in these rows."""
        return self._copy(0, rows)

    def extended(self, rows: Sequence[int]) -> Self:
        """All the entries, and then those in these rows again."""
        return self._copy(len(self.forms), rows)

    def by_language(self) -> dict[str, Self]:
        """The entries of each language that has any form, in order of name."""
        rows = defaultdict(list)
        for row, language in enumerate(self.languages or ()):
            rows[unicodedata.normalize("NFC", language) or "unnamed"].append(row)
        groups = {language: self.take(rows[language]) for language in sorted(rows)}
        return {language: group for language, group in groups.items() if any(group.forms)}

    def _copy(self, first: int, rows: Sequence[int]) -> Self:
        def pick(column: list[str]) -> list[str]:
            return column[:first] + [column[row] for row in rows]

        counts = self.counts
        return replace(
            self,
            forms=pick(self.forms),
            counts=None if counts is None else np.append(counts[:first], counts[list(rows)]),
            spellings=self.spellings and pick(self.spellings),
            glosses=self.glosses and pick(self.glosses),
            lemmas=self.lemmas and pick(self.lemmas),
            languages=self.languages and pick(self.languages),
            set_aside=dict(self.set_aside),
            notes=list(self.notes),
        )
