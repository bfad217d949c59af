"""`python -m induce`."""

import sys

from induce.cli import command

if __name__ == "__main__":
    sys.exit(command())
