"""What an analysis stores: its schema, its file, and the migrations of older formats."""

from induce.result.record import (
    FILE_NAME,
    FORMAT_VERSION,
    Finding,
    Record,
    deciding_effect,
    write_atomically,
)

__all__ = [
    "FILE_NAME",
    "FORMAT_VERSION",
    "Finding",
    "Record",
    "deciding_effect",
    "write_atomically",
]
