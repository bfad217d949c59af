"""The files that describe a whole survey, written beside the folders of results."""

from pathlib import Path

from induce.report.receipts import Receipt

TABLE = "summary.csv"
INDEX = "index.html"


def receipt(out: Path) -> Receipt:
    return Receipt(out, "overviews")


def write(out: Path, wanted: str, text: str) -> Path:
    """Write a file; under a numbered name if the one that is there is the user's, or edited."""
    written = receipt(out)
    name = written.free_name(wanted)
    written.write({name: text.encode(errors="backslashreplace")})
    return out / name


def withdraw(out: Path) -> None:
    """Remove the overviews of an earlier run, which would otherwise pass for this one's."""
    written = receipt(out)
    for name in written.names:
        written.remove(name)
