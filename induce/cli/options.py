"""The options that stand for settings."""

import argparse
from collections.abc import Callable
from dataclasses import fields
from typing import Any

from induce.config import FORMATS, Given, Reading, Section, Words


def add_grammar_arguments(parser: argparse.ArgumentParser) -> None:
    """Add the stored result, and the choice among its grammars."""
    parser.add_argument("result", metavar="RESULT_DIR", help="a folder that `induce run` wrote")
    models = ("fitted", "boltzmann")
    parser.add_argument("--model", choices=models, default=models[0], help="default: fitted")


def add_file_options(parser: argparse.ArgumentParser) -> Callable[..., object]:
    """Add the options that find the words in a file. Returns the way to add to their group."""
    add = parser.add_argument_group("reading").add_argument
    add("--format", metavar="NAME", help=f"one of {', '.join(FORMATS)}")
    add("--column", metavar="NAME", help="header or number of the column that holds the words")
    add("--language", metavar="NAME", help="the language to read from a file that holds several")
    add(
        "--where",
        metavar="COLUMN=VALUE",
        action="append",
        help="read only the rows that have this value, such as POS=verb; it can be repeated",
    )
    add("--encoding", metavar="NAME", help="such as utf-8 or cp1254; detected by default")
    return add


def add_reading_options(parser: argparse.ArgumentParser) -> None:
    """Add an option for each `reading` and `words` setting."""
    add = add_file_options(parser)
    add("--by", metavar="COLUMN", help="make a corpus for each value of a column")
    add("--multigraphs", metavar="LIST", help='letters that are one segment, such as "ng kw"')
    add("--profile", metavar="FILE", help="an orthography profile, with Grapheme and IPA columns")
    add("--map", metavar="PAIRS", help='symbols to replace, such as "ɡ=g ѳ=ө"')
    add("--hyphens", metavar="HOW", help="split words at hyphens, join their parts, or auto")
    add("--fold-tone", action="store_true", default=None, help="remove tone accents")
    add("--fold-length", action="store_true", default=None, help="make long segments short")

    add = parser.add_argument_group("choice of words").add_argument
    add("--weights", metavar="HOW", help="types (the default), or tokens to weight by count")
    add("--top", metavar="N", help="take only the N most frequent words")
    add("--sample", metavar="N", help="take a seeded sample of N words")


def add_analysis_options(parser: argparse.ArgumentParser) -> None:
    """Add an option for the seed, and for each `given` setting."""
    add = parser.add_argument_group("analysis").add_argument
    add("--seed", metavar="N", help="seeds the restarts, the held-out split and any sample")
    add("--vowels", metavar="LIST", help='your own vowels, to compare: "a e i o u"')
    add(
        "--classes",
        metavar="SPLIT",
        action="append",
        help='your own classes, to test: "a o u / ä ö y"; repeat it for each system',
    )
    add(
        "--adopt-classes",
        action="store_true",
        default=None,
        help="make your classes the grammar that score, explain and the tables use",
    )
    add(
        "--adopt-vowels",
        action="store_true",
        default=None,
        help="search for harmony among your vowels, not the induced ones",
    )


def reading_changes(args: argparse.Namespace) -> dict[str, Any]:
    """The reading options that were given, as `Config.updated` takes them."""
    return {"reading": _given(args, Reading), "words": _given(args, Words)}


def analysis_changes(args: argparse.Namespace) -> dict[str, Any]:
    """The analysis options that were given, as `Config.updated` takes them."""
    return {"given": _given(args, Given)} | ({} if args.seed is None else {"seed": args.seed})


def _given(args: argparse.Namespace, section: type[Section]) -> dict[str, Any]:
    values = {item.name: getattr(args, item.name, None) for item in fields(section)}
    return {name: value for name, value in values.items() if value is not None}
