"""Set stored results side by side, and say whether they differ."""

import argparse
from pathlib import Path


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Declare the command's arguments."""
    add = parser.add_argument
    add("results", metavar="RESULT_DIR", type=Path, nargs="+", help="two or more that a run wrote")
    add(
        "--out",
        metavar="PATH",
        type=Path,
        help="a folder or an .html file for the page (default: beside the first result's folder)",
    )


def main(args: argparse.Namespace) -> int:
    """Print the comparison, and write its page."""
    from induce.report.comparison import compare

    comparison = compare(args.results)
    print(comparison)
    first = args.results[0] if args.results[0].is_dir() else args.results[0].parent
    beside = (first.resolve() if first.name in ("", "..") else first).parent
    print(f"\nPage: {comparison.save(args.out or beside)}")
    return 0
