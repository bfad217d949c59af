"""Tables of the two HMMs."""

from induce.report.tables.table import Column, Table
from induce.result import Record


def transitions(record: Record) -> Table:
    rows = [
        {"hmm": name, "state": state, "start": start, "to_1": onward[0], "to_2": onward[1]}
        for name, fit in (record["hmm"] or {}).items()
        for state, start, onward in zip((1, 2), fit["start"], fit["transition"], strict=True)
    ]
    columns = [
        Column("hmm", "HMM"),
        Column("state", "State"),
        Column("start", "Start", ".4f"),
        Column("to_1", "To state 1", ".4f"),
        Column("to_2", "To state 2", ".4f"),
    ]
    return Table("Transitions of the HMMs", columns, rows)


def _emissions(title: str, record: Record, name: str) -> Table:
    fit = record["hmm"][name] if record["hmm"] else {"emission": {}}
    rows = [
        {"symbol": symbol, "state_1": one, "state_2": two, "log_ratio": fit["log_ratios"][symbol]}
        for symbol, (one, two) in fit["emission"].items()
    ]
    columns = [
        Column("symbol", "Symbol"),
        Column("state_1", "State 1", ".4f"),
        Column("state_2", "State 2", ".4f"),
        Column("log_ratio", "Log ratio", "+.2f"),
    ]
    return Table(title, columns, sorted(rows, key=lambda row: -(row["log_ratio"] or 0)))


def segments(record: Record) -> Table:
    return _emissions("Emissions of the HMM of all segments", record, "segments")


def vowels(record: Record) -> Table:
    return _emissions("Emissions of the HMM of the vowel tier", record, "vowels")
