"""Show what is read from a file, and what is set aside."""

import argparse

from induce.cli.options import add_reading_options, reading_changes
from induce.config import Config


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Declare the command's arguments."""
    parser.add_argument("file", metavar="FILE", help="a file, a CLDF folder, or - for stdin")
    parser.add_argument(
        "--words", action="store_true", help="print each distinct word as spaced segments"
    )
    add_reading_options(parser)


def main(args: argparse.Namespace) -> int:
    """Print the audit of a file, or its words."""
    from induce.corpus import read, read_all
    from induce.report.audit import render_audit, render_parts

    config = Config().updated(reading_changes(args))
    if args.words:
        corpus = read(args.file, config).select(config.words, config.seed)
        print("\n".join(sorted(" ".join(corpus.segments(word)) for word in range(len(corpus)))))
        return 0
    corpora = [corpus.select(config.words, config.seed) for corpus in read_all(args.file, config)]
    if len(corpora) > 1:
        print(render_parts({corpus.name: corpus.audit for corpus in corpora}))
    else:
        print(render_audit(corpora[0].audit))
    return 0
