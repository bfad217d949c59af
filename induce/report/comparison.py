"""Stored results side by side, in the terminal and on a page."""

import os
import textwrap
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from induce.assess.differences import Difference, Match, Split, matches, splits
from induce.errors import InduceError, UsageError
from induce.report.columns import WIDTH, aligned, printable
from induce.report.figures.differences import forest
from induce.report.formats import COUNT, Json, counted, interval, number, split
from induce.report.phrases import VERDICTS
from induce.report.receipts import Receipt
from induce.report.systems import System
from induce.report.tables.table import PROSE, Column, Table
from induce.result import Record

PAGE = "comparison.html"
MOST_RESULTS = 20
_MOST_IN_FULL = 3  # with more results, the terminal shows only the transparencies that differ
_MEASURES = {
    "effect": "κ",
    "effect_with_identical": "κ with identical pairs",
    "affix_effect": "κ in affixes",
}
_SOURCES = {"given": "yours", "found": "", "rejected": "rejected"}
_NO_SPLIT: list[Split | None] = [None]
_ADVICE = "To compare them on one split, run both with the same --classes."
HOW = (
    "The intervals of the differences allow for their number: where nothing differs, all of them "
    "hold 0 at least 19 times in 20. An interval that holds 0 does not prove two lists alike."
)

Given = Record | str | Path


class Section(NamedTuple):
    """What is said of one system in one pair of results."""

    title: str
    table: Table
    notes: list[str]


class Comparison:
    """Results side by side. It prints as a summary, and displays itself in a notebook."""

    def __init__(self, records: Sequence[Record], names: Sequence[str]) -> None:
        self.records, self.names = list(records), list(names)
        self._matches = matches(records)

    @property
    def systems(self) -> list[Json]:
        """A row for each system of each result, as `pandas.DataFrame` takes them."""
        return [
            {"result": name, "words": record["corpus"]["words"], "verdict": record.verdict}
            | _described(each)
            for name, record in zip(self.names, self.records, strict=True)
            for each in [*splits(record)] or _NO_SPLIT
        ]

    @property
    def differences(self) -> list[Json]:
        """A row for each measure that two results share."""
        return [self._row(match, each) for match in self._matches for each in match.differences]

    @property
    def not_compared(self) -> list[str]:
        """A sentence for each system that has no like in another result."""
        return [self._obstacle(match) for match in self._matches if match.obstacle]

    def __str__(self) -> str:
        lines = [*_wrapped(self._finding()), "", *_text(self._overview())]
        for title, table, notes in self._sections(len(self.records) <= _MOST_IN_FULL):
            lines += ["", printable(title), *_text(table, "  ")]
            lines += [line for note in notes for line in _wrapped(note, "  ")]
        for note in [*self.not_compared, *[HOW] * bool(self.differences)]:
            lines += ["", *_wrapped(note)]
        return "\n".join(lines)

    def _repr_html_(self) -> str:
        return self._filled("comparison/body.html", notebook=True)

    def save(self, place: str | Path) -> Path:
        """Write the page into a folder, or to a file whose name ends in `.html`.

        Only a page that induce wrote is replaced. In a folder, another name is found.
        """
        path = Path(place)
        is_file = path.suffix.lower() in (".html", ".htm") and not path.is_dir()
        receipt = Receipt(path.parent if is_file else path, "comparisons")
        name = path.name if is_file else receipt.free_name(PAGE)
        if not receipt.is_free(name) or (
            os.path.lexists(path) and is_file and name not in receipt.names
        ):
            raise InduceError(f"{path}: compare did not write this, or it has been edited since")
        page = self._filled("comparison.html", notebook=False)
        try:
            receipt.write({name: page.encode(errors="backslashreplace")})
        except OSError as error:
            cause = str(error.strerror).lower()
            raise InduceError(f"{path}: cannot write the page there: {cause}") from None
        return receipt.folder / name

    def _filled(self, template: str, *, notebook: bool) -> str:
        from induce.report.templating import fill

        rows = self.differences
        return fill(
            template,
            names=self.names,
            finding=self._finding(),
            overview=self._overview(),
            sections=self._sections(in_full=True),
            not_compared=self.not_compared,
            how=HOW,
            forest=(lambda width: forest(rows, width)) if rows else None,
            notebook=notebook,
        )

    def _finding(self) -> str:
        rows = self.differences
        if not self._matches:
            return f"No harmony was found in these lists, so there is nothing to compare. {_ADVICE}"
        unlike = any(match.obstacle == "classes" for match in self._matches)
        if not rows:
            cause = "The classes differ" if unlike else "No like classes are established"
            return f"{cause}, so these results are not compared."
        found: dict[str, dict[str, None]] = {}
        for row in rows:
            if row["differs"]:
                found.setdefault(f"{row['first']} and {row['second']}", {})[row["label"]] = None
        said = [f"{pair} differ in {', '.join(labels)}." for pair, labels in found.items()]
        if len(said) > _MOST_IN_FULL:
            said = [f"A difference is shown in {len(found)} pairs of results."]
        said = said or [f"No difference is shown in {counted(len(rows), 'comparison')}."]
        if unlike:
            said.append("Some classes differ, and those systems are not compared.")
        return " ".join(said)

    def _overview(self) -> Table:
        rows = [
            row
            | {
                "verdict": VERDICTS[row["verdict"]],
                "classes": row["classes"] and _marked(row),
                "interval": interval(row["low"], row["high"]),
            }
            for row in self.systems
        ]
        columns = [
            Column("result", "Result"),
            Column("words", "Words", COUNT),
            Column("verdict", "Verdict"),
            Column("classes", "Classes", PROSE),
            Column("neutral", "Neutral"),
            Column("kappa", "κ", ".2f"),
            Column("interval", "95% interval"),
        ]
        return Table("The results", columns, rows)

    def _sections(self, in_full: bool) -> list[Section]:
        return [self._section(match, in_full) for match in self._matches if not match.obstacle]

    def _section(self, match: Match, in_full: bool) -> Section:
        first, second = (self.names[index] for index in match.results)
        rows = [
            row
            | {
                "interval": interval(row["low"], row["high"], "+.2f"),
                "outcome": "differs" if row["differs"] else "no difference shown",
            }
            for row in (self._row(match, each) for each in match.differences)
            if in_full or row["differs"] or not row["vowel"]
        ]
        columns = [
            Column("label", "Measure"),
            Column("first_value", first, ".2f"),
            Column("second_value", second, ".2f"),
            Column("difference", "Difference", "+.2f"),
            Column("interval", "Interval"),
            Column("outcome", ""),
        ]
        notes = []
        if match.unmeasured and in_full:
            notes.append(f"Too few words show the transparency of {' '.join(match.unmeasured)}.")
        if any(round(each.allowance, 2) for each in match.differences):
            notes.append(
                "The two analyses treat some vowels differently, and the intervals are widened "
                "for that. With the same --classes for both, they would be narrower."
            )
        title = f"{first} − {second}, on {_classes(_either(match))}"
        return Section(title, Table(title, columns, rows), notes)

    def _row(self, match: Match, each: Difference) -> Json:
        low, high = each.interval
        return {
            "first": self.names[match.results[0]],
            "second": self.names[match.results[1]],
            "classes": _classes(_either(match)),
            "measure": each.measure,
            "vowel": each.vowel,
            "label": _MEASURES.get(each.measure) or f"transparency of {each.vowel}",
            "first_value": each.values[0],
            "second_value": each.values[1],
            "difference": round(each.difference, 4),
            "low": round(low, 4),
            "high": round(high, 4),
            "differs": each.differs,
        }

    def _obstacle(self, match: Match) -> str:
        names, (one, other) = [self.names[index] for index in match.results], match.splits
        if not (one and other):
            has, lacks = names if one else names[::-1]
            return (
                f"{_classes(_either(match))} in {has} is not compared, since no like classes are "
                f"established in {lacks}. {_ADVICE}"
            )
        if match.obstacle == "order":
            return (
                f"{_classes(one)} is measured beside different systems in {' and '.join(names)}, "
                f"so it is not compared. {_ADVICE}"
            )
        where = f" in {' '.join(match.disputed)}" if match.disputed else ""
        return (
            f"The classes differ{where}: {names[0]} has {_classes(one)}, and {names[1]} has "
            f"{_classes(other)}. Their κ and transparency are not compared. {_ADVICE}"
        )


def compare(*results: Given | Iterable[Given]) -> Comparison:
    """Set results side by side. Each is a `Result`, or a folder that a run wrote."""
    given = [each for item in results for each in ([item] if isinstance(item, Given) else item)]
    if not 2 <= len(given) <= MOST_RESULTS:
        raise UsageError(f"compare takes 2 to {MOST_RESULTS} results, and was given {len(given)}")
    if strays := [each for each in given if not isinstance(each, Given)]:
        raise UsageError(f"compare takes results or their folders, and {strays[0]!r} is neither")
    records = [each if isinstance(each, Record) else Record.load(each) for each in given]
    return Comparison(records, _names(given, records))


def _names(given: Sequence[Given], records: Sequence[Record]) -> list[str]:
    """The corpora's names if those tell them apart, else their paths, else numbered names."""
    names = [record.name for record in records]
    paths = [each.name if isinstance(each, Record) else str(each) for each in given]
    distinct = (each for each in (names, paths) if len(set(each)) == len(each))
    return next(distinct, [f"{name} ({n})" for n, name in enumerate(names, 1)])


def _either(match: Match) -> Split:
    return next(filter(None, match.splits))


def _classes(each: Split) -> str:
    return split(System.of(each.record, each.system).classes)


def _marked(row: Json) -> str:
    """The classes, with whose they are, and the affixes' κ where only they show the harmony."""
    in_affixes = row["kappa_in_affixes"]
    asides = [_SOURCES[row["source"]], in_affixes and f"κ {number(in_affixes)} in affixes"]
    said = ", ".join(filter(None, asides))
    return f"{row['classes']} ({said})" if said else str(row["classes"])


def _described(each: Split | None) -> Json:
    keys = ("source", "classes", "neutral", "kappa", "low", "high", "kappa_in_affixes")
    if each is None:
        return dict.fromkeys(keys)
    effect, neutral = each.system["effect"], System.of(each.record, each.system).neutral
    measured = (effect["kappa"], *effect["interval"]) if effect["pairs"] else [None] * 3
    named = " ".join(neutral) if neutral and each.source != "rejected" else None
    in_affixes = each.system["affix_effect"]["kappa"] if each.system["scope"] == "affixes" else None
    return dict(zip(keys, (each.source, _classes(each), named, *measured, in_affixes), strict=True))


def _text(table: Table, indent: str = "") -> list[str]:
    return aligned(table.cells(), table.aligns, indent)


def _wrapped(text: str, indent: str = "") -> list[str]:
    return textwrap.wrap(
        printable(text),
        WIDTH,
        initial_indent=indent,
        subsequent_indent=indent,
        break_on_hyphens=False,
    )
