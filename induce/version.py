"""The version of the program, which every result records."""

__version__ = "0.2.0"
