"""Every table and figure of a result as files, for a paper."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from induce.errors import InduceError
from induce.report.figures import figures, paper
from induce.report.page import render_report
from induce.report.receipts import Receipt
from induce.report.tables import TABLES, latex
from induce.report.tables.spreadsheet import as_csv
from induce.result import Record


class Export(NamedTuple):
    """The files by relative path, and what the user should know about them."""

    files: dict[str, bytes]
    warning: str | None = None


def prepare(record: Record) -> Export:
    tables = {name: build(record) for name, build in TABLES.items()}
    texts = {
        "report.html": render_report(record),
        "latex/tables.tex": latex.document(record.name, tables),
    }
    for name, table in tables.items():
        texts |= {f"csv/{name}.csv": as_csv(table), f"latex/{name}.tex": latex.as_latex(table)}
    files, undrawn = {name: text.encode() for name, text in texts.items()}, set()
    for name, drawing in figures(record).items():
        saved, lacking = paper.files(drawing)
        files |= {f"figures/{name}.{kind}": data for kind, data in saved.items()}
        undrawn |= lacking
    return Export(files, "; ".join(_warnings(record, undrawn)) or None)


def _warnings(record: Record, undrawn: set[str]) -> Iterator[str]:
    if points := " ".join(f"U+{ord(character):04X}" for character in sorted(undrawn)[:8]):
        yield f"the figures show boxes for {points}, which no installed font has"
    if not record.has_every_exception:
        words = record["words"]
        yield (
            f"this result holds only {len(words['disharmonic']):,} of its "
            f"{words['disharmonic_count']:,} disharmonic words; run again for them all"
        )


def write(export: Export, folder: Path) -> list[Path]:
    """Write all of an export or, if a file of someone else's is in the way, none of it."""
    receipt = Receipt(folder, "export")
    for name, content in export.files.items():
        path = folder / name
        if not (receipt.is_free(name) or (path.is_file() and path.read_bytes() == content)):
            raise InduceError(
                f"{path}: export did not write this, or it has been edited since; "
                "move it or export to another folder"
            )
    for name in receipt.names:
        if name not in export.files:  # an earlier result may have had more figures
            receipt.remove(name)
    receipt.write(export.files)
    return [folder / name for name in export.files]
