"""Tables of the pairs that are missing at a distance, and of the words that hold them."""

from induce.report.formats import COUNT
from induce.report.tables.table import PROSE, Column, Table
from induce.report.tables.words import WORD, pair
from induce.result import Record

RANK = Column("rank", "Rank", COUNT)


def restrictions(record: Record) -> Table:
    rows = [
        {
            **block,
            **{f"{span}_{key}": n for span in ("near", "far") for key, n in block[span].items()},
            **{end: " ".join(block[end]) for end in ("first", "second")},
            "rank": rank,
        }
        for rank, block in enumerate(record["restrictions"], 1)
    ]
    columns = [
        RANK,
        Column("tier", "Tier"),
        Column("first", "First", PROSE),
        Column("second", "Second", PROSE),
        Column("observed", "Observed", COUNT),
        Column("expected", "Expected", COUNT),
        Column("near_observed", "Near: observed", COUNT),
        Column("near_expected", "Near: expected", COUNT),
        Column("far_observed", "Far: observed", COUNT),
        Column("far_expected", "Far: expected", COUNT),
        Column("reaches_far", "Reaches far"),
        Column("first_syllables_only", "First two syllables only"),
        Column("saved_bits", "Bits saved", COUNT),
        Column("near_absolute", "Near absolute"),
        Column("in_grammar", "Has its own weight"),
        Column("exception_count", "Words that break it", COUNT),
    ]
    return Table("Restrictions at a distance", columns, rows)


def restriction_exceptions(record: Record) -> Table:
    rows = [
        {
            **word,
            "rank": rank,
            "segments": " ".join(word["segments"]),
            "pairs": ", ".join(pair(word | {"first": a, "second": b}) for a, b in word["pairs"]),
        }
        for rank, block in enumerate(record["restrictions"], 1)
        for word in block["exceptions"]
    ]
    columns = [RANK._replace(heading="Restriction"), *WORD, Column("pairs", "Pairs", PROSE)]
    return Table("The first words that break each restriction", columns, rows)
