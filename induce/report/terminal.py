"""A result as a summary for the terminal."""

import textwrap
from collections.abc import Iterator
from enum import IntEnum
from typing import NamedTuple

from induce.report import phrases, rankings, statements, systems
from induce.report.columns import WIDTH, aligned, printable
from induce.report.formats import COUNT, abridged, counted, number
from induce.report.systems import System
from induce.report.tables import table
from induce.result import Record

MOST_LINES = 15
LABEL = 17
MOST_VOWELS, MOST_RARE = 24, 8
_VERBOSE_TABLES = {
    "checks": ("name", "value", "threshold"),
    "alternations": ("chosen_by",),
    "domains": (),
    "restrictions": (
        "rank",
        "tier",
        "observed",
        "expected",
        "saved_bits",
        "in_grammar",
        "near_absolute",
        "exception_count",
    ),
    "clusterings": ("source", "parameters", "model_bits", "data_bits"),
    "models": ("parameters", "z", "usable", "converged"),
}  # with the columns that are left out


class Need(IntEnum):
    """When a summary is too long, what is least needed goes first."""

    DETAIL = 0
    USEFUL = 1
    WANTED = 2
    FINDING = 3


class Entry(NamedTuple):
    label: str
    text: str
    need: Need = Need.FINDING

    def lines(self, most: int | None) -> list[str]:
        """No-break spaces hold words and columns together until the text is wrapped."""
        wrapped = textwrap.wrap(
            printable(self.text),
            WIDTH,
            initial_indent=f"  {self.label}".ljust(LABEL),
            subsequent_indent=" " * LABEL,
            break_on_hyphens=False,
            max_lines=most,
            placeholder=" …",
        )
        return [line.replace("\xa0", " ") for line in wrapped]


def render_summary(record: Record, *, verbose: bool = False) -> str:
    """The finding in at most 15 lines; or, if verbose, all of it with the rankings behind it."""
    words = counted(record["corpus"]["words"], "word")
    title = printable(f"{record.name}: {phrases.verdict(record).lower()} ({words})")
    entries = [entry for entry in _entries(record, verbose) if entry.text]
    if verbose:
        lines = [line for entry in entries for line in entry.lines(None)]
        return "\n".join([title, *lines, *_tables(record)])
    return "\n".join([title, *_fitted(entries, MOST_LINES - 1)])


def _fitted(entries: list[Entry], room: int) -> list[str]:
    """Of entries that are needed alike, the later go first."""
    kept = {place: entry.lines(3) for place, entry in enumerate(entries)}
    for place in sorted(kept, key=lambda place: (entries[place].need, -place)):
        if sum(map(len, kept.values())) <= room:
            break
        if entries[place].need == Need.FINDING:  # many given systems: say that some are left out
            more = Entry("", "--verbose shows the rest.").lines(1)
            return [line for lines in kept.values() for line in lines][: room - 1] + more
        del kept[place]
    return [line for lines in kept.values() for line in lines]


def _entries(record: Record, verbose: bool) -> Iterator[Entry]:
    if record["needs_transcription"]:
        yield Entry("Why", " ".join(record.reasons))
        yield Entry("Next", statements.advice(record))
        return
    ahead = statements.is_ahead(record)
    yours = [entry for system in systems.given(record) for entry in _given(system, verbose)]
    yield from yours if ahead else ()
    yield Entry("Vowels", _vowels(record, verbose), Need.WANTED)
    yield from _found(record, "Search" if ahead else "Finding", verbose)
    yield from () if ahead else yours
    yield from _affixes(record)
    yield Entry("Exceptions", statements.exceptions(record) or "", Need.WANTED)
    yield Entry("Restriction", statements.restriction(record), Need.WANTED)
    yield from () if verbose or record.verdict == "insufficient" else _ranking(record)
    yield from (Entry("Note", caution, Need.USEFUL) for caution in statements.cautions(record))
    steps = [Entry(*statement) for statement in statements.to_collect(record)]
    yield from steps or [Entry("Next", statements.advice(record))]


def _vowels(record: Record, verbose: bool) -> str:
    common, rare = systems.vowels_by_rarity(record)
    most = (len(common), len(rare)) if verbose else (MOST_VOWELS, MOST_RARE)
    given = " (as given)" if record["settings"]["given"]["adopt_vowels"] else ""
    return (
        abridged(common, most[0]) + (f"; rare: {abridged(rare, most[1])}" if rare else "") + given
    )


def _found(record: Record, label: str, verbose: bool) -> Iterator[Entry]:
    if not record.systems:
        yield Entry(label, statements.outcome(record))
    for system in systems.found(record):
        yield Entry(label, phrases.headline(system))
        first = system.number == 1
        told = phrases.brief_certainty if first and not verbose else phrases.certainty
        yield Entry("", told(system))
        for name, text in phrases.particulars(system).items():
            is_key = first and name == "Transparency"
            yield Entry(name, text, Need.WANTED if is_key else Need.DETAIL)
    yield Entry("Why", statements.why(record), Need.WANTED)
    for place, text in enumerate(statements.lexicons(record)):
        yield Entry(("One set", "The other")[place > 0], f"{text}.", Need.WANTED)


def _given(system: System, verbose: bool) -> Iterator[Entry]:
    yield Entry("Your classes", f"{phrases.headline(system)} {statements.standing(system)}")
    yield Entry("", phrases.certainty(system))
    if verbose:
        yield from (Entry(*item) for item in phrases.particulars(system).items())
        if system.data["strength"] != "harmony":
            yield Entry("Why", statements.shortfall(system.data))


def _affixes(record: Record) -> Iterator[Entry]:
    for place, text in enumerate(statements.affixes(record)):
        yield Entry("" if place else "Affixes", text, Need.WANTED)
    if record.verdict == "harmony":
        yield Entry("Affixes", statements.no_alternations(record), Need.USEFUL)
    for system in record.systems:
        need = Need.DETAIL if system["scope"] != "affixes" else Need.USEFUL
        is_all = need == Need.USEFUL and system is record.systems[0]
        yield Entry("Rule", system["rule"] or "", Need.WANTED if is_all else need)


def _ranking(record: Record) -> Iterator[Entry]:
    rows = rankings.savings(record)
    if not rows:
        return
    aside = (
        " by the best groupings of the vowels"
        if record.systems
        else " (any pattern among vowels saves some)"
    )
    title = f"Bits saved over “no harmony”{aside}:"
    yield Entry("MDL ranking", title, Need.WANTED)
    figures = [number(row["saved_bits"], COUNT) for row in rows]
    for row, figure in zip(rows, figures, strict=True):
        status = f"\xa0 ← {row['status']}" if row["status"] else ""
        lead = figure.rjust(max(map(len, figures)), "\xa0") + "\xa0 "
        text = textwrap.shorten(
            row["hypothesis"], WIDTH - LABEL - len(lead + status), placeholder=" …"
        )
        yield Entry("", lead + text + status, Need.WANTED if row["chosen"] else Need.USEFUL)


def _tables(record: Record) -> Iterator[str]:
    for name, left_out in _VERBOSE_TABLES.items():
        shown = table(record, name).without(*left_out)
        if name == "clusterings":
            shown = shown._replace(rows=rankings.shortlist(shown.rows))
        if name == "checks" and not record.systems:  # what a rejected split passes shows nothing
            shown = shown._replace(rows=[row for row in shown.rows if not row["passed"]])
        if shown.rows:
            yield from ["", f"  {shown.title}", *aligned(shown.cells(), shown.aligns, "    ")]
    if remark := rankings.remark(record):
        yield from ["", *Entry("Note", remark).lines(None)]
