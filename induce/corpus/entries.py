"""What a format's reader hands on: a file's forms, not yet segmented."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Self

import numpy as np
from numpy.typing import NDArray

from induce.corpus.audit import Place, SetAside, nowhere


@dataclass(frozen=True)
class Entries:
    """Forms in file order, with whatever the file says about each."""

    forms: list[str]
    counts: NDArray[np.float64] | None = None
    spellings: list[str] | None = None  # where they differ from the forms
    glosses: list[str] | None = None
    lemmas: list[str] | None = None
    fields: dict[str, list[str]] = field(default_factory=dict)  # what rows can be chosen by
    aliases: tuple[str, ...] = ()  # other names and codes of the language
    place: Place = field(default_factory=nowhere)
    morph_types: list[str] | None = None  # or parts of speech, which may say "suffix"
    segmented: bool = False  # the format says that spaces separate segments
    transcribed: bool = False  # the format says that the forms are not spellings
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
            morph_types=self.morph_types and pick(self.morph_types),
            lemmas=self.lemmas and pick(self.lemmas),
            fields={name: pick(cells) for name, cells in self.fields.items()},
            set_aside=dict(self.set_aside),
            notes=list(self.notes),
        )
