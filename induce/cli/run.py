"""Analyse word lists, and store a result and a report for each."""

import argparse
import os
import sys
from pathlib import Path
from typing import TYPE_CHECKING

from induce.batch.environment import ONE_THREAD
from induce.cli.options import (
    add_analysis_options,
    add_reading_options,
    analysis_changes,
    reading_changes,
)

if TYPE_CHECKING:
    from induce.batch.settings_file import SettingsFile
    from induce.batch.surveys import Survey

_MOST_SUMMARIES = 8


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Declare the command's arguments."""
    add = parser.add_argument
    add(
        "paths",
        metavar="PATH",
        nargs="*",
        help="a file, a folder of them, or - for stdin; by default the settings file's corpora",
    )
    add("--config", metavar="FILE", help="settings; by default ./pipeline.yaml or the packaged one")
    add("--out", metavar="DIR", default="outputs", help="where results go (default: outputs)")
    add("--jobs", metavar="N", type=int, help="corpora at once (default: one for each core)")
    add("--scheduler", metavar="ADDRESS", help="run on a Dask cluster, such as tcp://HOST:8786")
    add("--force", action="store_true", help="redo results that are up to date")
    add("--no-reports", action="store_true", help="write no report.html or index.html")
    add("--verbose", action="store_true", help="print each finding in full, with its rankings")
    add_analysis_options(parser)
    add_reading_options(parser)


def main(args: argparse.Namespace) -> int:
    """Run the survey, and print what it found."""
    os.environ.update(ONE_THREAD)  # before NumPy loads, since workers may be forks of this process
    from induce.batch.surveys import survey

    done = survey(
        args.paths,
        _settings(args.config).updated(reading_changes(args) | analysis_changes(args)),
        out=args.out,
        jobs=args.jobs,
        scheduler=args.scheduler,
        force=args.force,
        reports=not args.no_reports,
    )
    if done.skipped:
        note = f"{done.skipped} of {len(done.rows)} up to date and not redone; --force redoes all"
        print(f"induce: {note}", file=sys.stderr)
    if parts := [*_findings(done, args.verbose), *_places(done)]:
        print("\n\n".join(parts))
    return 1 if done.failed else 0


def _settings(chosen: str | None) -> "SettingsFile":
    from induce.batch.settings_file import FILE_NAME, load, packaged

    if chosen is None and Path(FILE_NAME).is_file():
        print(f"induce: using the settings in ./{FILE_NAME}", file=sys.stderr)
        chosen = FILE_NAME
    return load(packaged() if chosen is None else Path(chosen))


def _findings(done: "Survey", verbose: bool) -> list[str]:
    from induce.report.survey_table import render_table
    from induce.report.terminal import render_summary
    from induce.result import Record

    shown = done.rows if verbose or len(done.rows) <= _MOST_SUMMARIES else []
    records = (Record.load(done.out / row["name"]) for row in shown if row["status"] == "ok")
    table = [render_table(done.rows)] if len(done.rows) > 1 else []
    return [*(render_summary(record, verbose=verbose) for record in records), *table]


def _places(done: "Survey") -> list[str]:
    from induce.batch.store import REPORT, RESULT

    if len(done.rows) > 1:
        places = {"Results": done.out / "NAME", "Table": done.table, "Reports": done.index}
    elif done.failed:
        return []
    else:
        folder = done.out / done.rows[0]["name"]
        places = {"Result": folder / RESULT, "Report": done.index and folder / REPORT}
    return ["\n".join(f"{label + ':':9}{path}" for label, path in places.items() if path)]
