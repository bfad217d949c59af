"""Quick measures of a list, from which its format and conventions are told."""

import re
from collections.abc import Callable, Sequence
from itertools import chain
from typing import TypeVar

import regex

from induce.corpus.limits import MAX_ENTRY_CHARACTERS

T = TypeVar("T")

# For `lines_with`: a letter, or a mark on one.
IN_WORD = r"[^\s\d!-@\[-`]"

_LETTER = regex.compile(r"[\p{Ll}\p{Lu}\p{Lo}]")
ARPABET = re.compile(
    r"((a[aehowxy]r?|e[hlmnry]|i[hxy]|o[wy]|u[hwx])[012]?|[cdhjstwz]h|ng|dx|[^\Waceioux\d])", re.I
)


def spread(items: Sequence[str], size: int = 200) -> list[str]:
    """The filled ones of at most `size` evenly spaced items, each cut to a bounded length."""
    chosen = items[:: 1 + len(items) // size]
    return [item[:MAX_ENTRY_CHARACTERS] for item in chosen if item]


def share(items: Sequence[T], test: Callable[[T], object]) -> float:
    """The share of items that pass a test; 0 if there are none."""
    return sum(map(bool, map(test, items))) / max(1, len(items))


def lines_with(text: str, characters: str, before: str = "", after: str = "") -> float:
    """The share of lines in which one of the characters stands between two patterns."""
    present = "".join(character for character in characters if character in text)
    if not present:
        return 0.0
    pattern = f"[{re.escape(present)}]" + (f"(?<={before}.)" if before else "") + f"{after}.*"
    return len(re.findall(pattern, text)) / (text.count("\n") + 1)


def are_segmented(forms: Sequence[str], separator: str) -> bool:
    """Whether most forms are cut by a separator into pieces of about one letter."""
    rows = [form.strip(" .").split(separator) for form in forms]
    letters = {piece: len(_LETTER.findall(piece)) for piece in set(chain(*rows))}
    sizes = [list(map(letters.__getitem__, row)) for row in rows]
    cut = [size for row in sizes if len(row) > 1 for size in row if size]
    if not cut or share(sizes, lambda row: len(row) == 1 and row[0] > 1) > 0.5:
        return False
    # Dots also part syllables, and many a syllable is one letter.
    singles = 0.25 if separator == " " else 0.5
    is_arpabet = all(form.isascii() and form.isupper() for form in forms)
    is_arpabet |= share(list(letters), ARPABET.fullmatch) > 0.95
    is_short = cut.count(1) + cut.count(2) >= 0.9 * len(cut)
    return is_short and (is_arpabet or cut.count(1) > singles * len(cut))
