"""Orthography profiles: tables of graphemes and the segments that they stand for."""

import re
import unicodedata

import regex

from induce.corpus.formats.delimited import columns_of
from induce.corpus.source import Source
from induce.errors import InputError

_TARGETS = ("ipa", "mapping", "segments", "bipa")
_STAND_INS = 0xF0000  # private characters, one for each row that has a context

Pairs = tuple[tuple[str, str], ...]


def read_profile(path: str) -> tuple[Pairs, Pairs]:
    """Each grapheme with its spaced segments, and the patterns of those that have a context.

    A longer grapheme is tried first, and then one with a context, in the order of the rows.
    """
    try:
        lines = [unicodedata.normalize("NFC", line) for line in Source.open(path).lines]
        delimiter = next((d for d in "\t,;" if d in lines[0]), "\t")
        table = columns_of(lines, delimiter)
        columns = {column[0].lower(): column[1:] for column in table}
        if "grapheme" not in columns:
            raise InputError("it has no column headed Grapheme")
        return _rules(columns)
    except regex.error as error:
        raise InputError(f"profile {path}: a context is no regular expression ({error})") from None
    except InputError as error:
        raise InputError(f"profile {path}: {error}") from None


def _rules(columns: dict[str, list[str]]) -> tuple[Pairs, Pairs]:
    graphemes = columns["grapheme"]
    targets = next((columns[name] for name in _TARGETS if name in columns), graphemes)
    lefts, rights, classes = (
        columns.get(name, [""] * len(graphemes)) for name in ("left", "right", "class")
    )
    members = {
        name: "|".join(re.escape(g) for g, c in zip(graphemes, classes, strict=True) if c == name)
        for name in filter(None, classes)
    }
    pairs, rules = [], list[tuple[int, bool, int, str, str]]()
    for grapheme, target, left, right in zip(graphemes, targets, lefts, rights, strict=True):
        key = chr(_STAND_INS + len(rules)) if left or right else ""
        left, right = (
            re.sub(r"\w+", lambda m: f"(?:{members[m[0]]})" if m[0] in members else m[0], side)
            for side in (left, right)
        )
        spoken = re.sub(r"\S+/(?=\S)", "", "" if target == "NULL" else target or grapheme)
        if grapheme:
            pairs.append((key or grapheme, spoken))
            pattern = regex.compile(f"(?<={left}){re.escape(grapheme)}(?={right})").pattern
            rules.append((-len(grapheme), not key, len(rules), pattern, key))
    contexts = tuple(rule[3:] for rule in sorted(rules))
    return tuple(pairs), contexts if any(lefts + rights) else ()
