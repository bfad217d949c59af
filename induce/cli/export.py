"""Write a stored result's tables as CSV and LaTeX, and its figures as SVG and PDF."""

import argparse
import sys
from pathlib import Path

from induce.errors import InputError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Declare the command's arguments."""
    parser.add_argument("result", metavar="RESULT_DIR", type=Path, help="a folder that a run wrote")
    parser.add_argument("--out", metavar="DIR", type=Path, help="by default, RESULT_DIR/export")


def main(args: argparse.Namespace) -> int:
    """Export one result, and say where to."""
    from induce.result import Record

    record = Record.load(args.result)
    from jinja2 import UndefinedError

    from induce.report import export

    try:
        prepared = export.prepare(record)
    except (LookupError, TypeError, ValueError, AttributeError, UndefinedError) as error:
        raise InputError(f"{args.result}: the result is damaged ({error!r}); run again") from None
    folder = args.out or (args.result if args.result.is_dir() else args.result.parent) / "export"
    written = export.write(prepared, folder)
    if prepared.warning:
        print(f"induce: {prepared.warning}", file=sys.stderr)
    places = dict.fromkeys("".join(name.partition("/")[:2]) for name in prepared.files)
    print(f"Wrote {len(written)} files to {folder}: {', '.join(places)}")
    return 0
