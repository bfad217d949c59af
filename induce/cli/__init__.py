"""The `induce` command. Each subcommand is a module with `add_arguments` and `main`.

Those modules import the heavy parts inside `main`, so that `--help` is quick.
"""

import argparse
import gc
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path

from induce.errors import InduceError, UsageError
from induce.version import __version__

COMMANDS = ("run", "inspect", "score", "explain", "compare", "export")
_OBJECTS_BETWEEN_COLLECTIONS = 200_000


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="induce", description="Discover vowel harmony in an unannotated word list."
    )
    parser.add_argument("--version", action="version", version=f"induce {__version__}")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    for name in COMMANDS:
        module = import_module(f"induce.cli.{name}")
        command = commands.add_parser(name, help=module.__doc__, description=module.__doc__)
        module.add_arguments(command)
        command.set_defaults(main=module.main)
    return parser


def _prepare_streams() -> None:
    """They write UTF-8 everywhere, and what is printed to a closed one is dropped."""
    for name in ("stdout", "stderr"):
        if getattr(sys, name) is None:
            setattr(sys, name, Path(os.devnull).open("w"))  # noqa: SIM115
        if isinstance(stream := getattr(sys, name), io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")


def _flush() -> None:
    """Output that cannot be written is dropped, or Python would try again as it exits."""
    try:
        sys.stdout.flush()
    except OSError as error:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if not isinstance(error, BrokenPipeError):
            raise InduceError(f"standard output: {str(error.strerror).lower()}") from None


def main(argv: Sequence[str] | None = None) -> int:
    """Run one command. Exit 0: all done; 1: some corpus failed; 2: wrong usage."""
    _prepare_streams()
    try:
        try:
            args = _parser().parse_args(argv)
            status: int = args.main(args)
            return status
        finally:
            _flush()
    except BrokenPipeError:
        return 0
    except (InduceError, OSError) as error:
        print(f"induce: {error}", file=sys.stderr)
        return 2 if isinstance(error, UsageError) else 1
    except KeyboardInterrupt:
        print("induce: interrupted", file=sys.stderr)
        return 130


def command() -> int:
    """`main` for a process that does nothing else, and so can spare the garbage collector.

    Importing makes many objects and frees none, and nothing need be collected at exit.
    """
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    try:
        return main()
    finally:
        gc.freeze()
