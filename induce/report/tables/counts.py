"""The papers' tables of counts, plogs and mutual information, as the result stores them."""

from induce.report.formats import COUNT
from induce.report.tables.table import Column, Table
from induce.result import Record

SYMBOLS = (
    Column("symbol", "Symbol"),
    Column("count", "Count", COUNT),
    Column("frequency", "Frequency", ".4f"),
    Column("plog", "Plog", ".2f"),
)
SEEN = Column("first", "First"), Column("second", "Second"), Column("observed", "Observed", COUNT)
MI = Column("mi", "MI", ".2f")
PAIRS = (
    *SEEN,
    Column("expected", "Expected", ",.1f"),
    MI,
    Column("weighted_mi", "Weighted MI", COUNT),
)
SAVINGS = (
    *SEEN,
    MI,
    Column("saved_bits", "Bits saved", ",.1f"),
    Column("cost_bits", "Bits it costs", ",.1f"),
    Column("pays", "Pays"),
)
STORED = {
    "unigrams": ("Segments", SYMBOLS),
    "bigrams": ("Adjacent segments, by weighted MI", PAIRS),
    "timing_unigrams": ("The timing tier, with every vowel as V", SYMBOLS),
    "timing_bigrams": ("Pairs on the timing tier, by weighted MI", PAIRS),
    "vowel_tier": ("Successive vowels, adjacent or not", PAIRS),
    "vowel_pairs": ("Successive vowels with consonants between", PAIRS),
    "class_pairs": ("Successive classes", (Column("system", "System"), *PAIRS)),
    "tier_parameters": ("What each tier parameter of boltzmann saves", SAVINGS),
}


def stored(name: str, record: Record) -> Table:
    return Table(*STORED[name], record["tables"].get(name, []))
