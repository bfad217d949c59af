"""LingPy word lists: tab-separated, with DOCULECT, CONCEPT, and TOKENS or IPA."""

from induce.config import Reading
from induce.corpus.audit import tally
from induce.corpus.entries import Entries
from induce.corpus.formats import layout, table
from induce.corpus.source import Source


def read(source: Source, reading: Reading) -> dict[str, Entries]:
    """Read the TOKENS of each row, or else its IPA."""
    lines, set_aside = source.content()
    rows: list[str] = []
    metadata: list[str] = []
    in_block = False
    for line in lines:
        (metadata if in_block or line.startswith(("@", "<", "#")) else rows).append(line)
        if line.startswith("<"):
            in_block = not line.startswith("</")
    tally(set_aside, "comments", metadata)
    parsed = layout.parse(source, rows, set_aside, reading.column)
    return table.entries_of(parsed, reading.column, holds_ipa=True)
