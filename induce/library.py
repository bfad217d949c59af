"""The functions that `import induce` offers."""

import warnings
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any

from induce.config import Config, Reading
from induce.corpus import Corpus, from_words, read, read_words
from induce.corpus.frames import forms_of
from induce.errors import InputError, UsageError
from induce.result import Finding, Record

if TYPE_CHECKING:
    from induce.scoring import Explanation

Source = Corpus | str | Path | Iterable[Any]
Settings = Config | Mapping[str, Any] | None


class Result(Record):
    """One analysis. It prints as a summary, and displays itself in a notebook."""

    def __str__(self) -> str:
        from induce.report.terminal import render_summary

        return render_summary(self)

    def _repr_html_(self) -> str:
        from induce.report.page import render_notebook

        return render_notebook(self)

    def table(self, name: str) -> list[dict[str, Any]]:
        """A dict for each row, as `pandas.DataFrame` takes them (see docs/reports.md)."""
        from induce.report.tables import table

        return table(self, name).records()

    @property
    def tables(self) -> dict[str, list[dict[str, Any]]]:
        """Every table, by name."""
        from induce.report.tables import TABLES

        return {name: self.table(name) for name in TABLES}

    def score(self, words: Source, model: str = "fitted") -> dict[str, list[Any]]:
        """The columns of `induce score`, as `pandas.DataFrame` takes them."""
        from induce.scoring import Scorer

        return Scorer(self, model).score(self._forms(words))

    def explain(self, *words: Any, model: str = "fitted") -> "list[Explanation]":
        """Each word arc by arc, with its share of the words' joint probability.

        One list is taken as the words, unless all its items are segments of the language.
        """
        from induce.scoring import Scorer

        if len(words) != 1 or isinstance(words[0], str) or not isinstance(words[0], Iterable):
            forms = self._forms(words)
        elif set(forms := self._forms(words[0])) <= {*self.vowels, *self.consonants}:
            forms = [" ".join(forms)]
        if not forms or not all(forms):
            raise InputError("there is nothing to explain: a word is blank or missing")
        return Scorer(self, model).explain(forms)

    def _forms(self, words: Source) -> list[str]:
        return as_forms(words, self["settings"]["reading"]["column"])

    def export(self, folder: str | Path) -> list[Path]:
        """Write the report, the tables and the figures, as `induce export` does."""
        from induce.report import export

        prepared = export.prepare(self)
        if prepared.warning:
            warnings.warn(prepared.warning, stacklevel=2)
        return export.write(prepared, Path(folder))


def as_config(config: Settings) -> Config:
    """Settings from a `Config`, or from a nested mapping of changes to the defaults."""
    return config if isinstance(config, Config) else Config().updated(config or {})


def as_corpus(source: Source, config: Config) -> Corpus:
    """A corpus from a path, a list of words, a mapping to counts, or a data frame."""
    config.given.check()
    if isinstance(source, Corpus):
        for key, default in Reading().to_dict().items():
            if config.reading.to_dict()[key] not in (default, source.reading.to_dict()[key]):
                raise UsageError(f"reading.{key}: the corpus is already read; give it to `read`")
        return source
    return (
        read(source, config)
        if isinstance(source, str | Path)
        else from_words(source, config=config)
    )


def as_forms(words: Source, column: str | None = None) -> list[str]:
    """A string for each word to score. One string is one word; `column` is a data frame's."""
    if isinstance(words, Path):
        return read_words(words)
    if not isinstance(words, Corpus):
        return forms_of(words, column)
    if words.reading.profile or words.reading.map:  # these must not be applied twice
        return list(words.spellings)
    return [" ".join(words.segments(word)) for word in range(len(words))]


def run(corpus: Source, config: Settings = None) -> Result:
    """Analyse one corpus."""
    from induce import pipeline

    config = as_config(config)
    return Result.of(pipeline.analyse(as_corpus(corpus, config), config))


def discover(corpus: Source, config: Settings = None) -> Finding:
    """Find only the vowels, the systems and the verdict, which takes about half as long."""
    from induce import pipeline

    config = as_config(config)
    return pipeline.discover(as_corpus(corpus, config), config)


def load(folder: str | Path) -> Result:
    """Open a stored result."""
    return Result.load(folder)
