"""Split entries that hold several words: phrases, lists of variants, hyphenated compounds."""

import re
from collections import Counter
from dataclasses import replace
from itertools import compress, count, filterfalse
from typing import Any

import numpy as np

from induce.corpus import marks
from induce.corpus.audit import examples, tally
from induce.corpus.entries import Entries
from induce.corpus.limits import MAX_ENTRY_CHARACTERS
from induce.corpus.notation import Notation
from induce.corpus.sampling import IN_WORD, lines_with

_MORPHEME_SHARE = 0.2
_HYPHEN = re.compile(f"[{marks.HYPHENS}]")
_UNSPLIT = re.compile(r"[0-9@]|://|\w\.\w")
_QUOTED = re.compile(r"['‘](.+)['’]")
_SEGMENTED_BREAKS = "_#,;~"
_HOMOGRAPH = re.compile(r"(?<=[^\W\d_])[ _]?[1-9]$")


def single_words(entries: Entries, notation: Notation, hyphens: str) -> Entries:
    """Entries of one word each. The further words of an entry are added at the end."""
    text = "\n".join(entries.forms)
    splitter = _Splitter(notation, _splits_hyphens(text, notation, hyphens, entries.running))
    if splitter.spaced and not any(sign in text for sign in splitter.signs):
        return entries
    suspects = filter(splitter.suspect.search, filterfalse(str.isalpha, entries.forms))
    found = {form: splitter.words(form) for form in suspects}
    found = {form: words for form, words in found.items() if words != [form]}
    if not found:
        return entries
    rows = compress(count(), map(found.__contains__, entries.forms))
    words = {row: found[entries.forms[row]] for row in rows}
    split = entries.extended([row for row, parts in words.items() for _ in parts[1:]])
    split.forms[len(entries.forms) :] = [word for parts in words.values() for word in parts[1:]]
    for row, parts in words.items():
        split.forms[row] = parts[0]
    if split.lemmas:  # the lemma of a phrase is not that of each of its words
        split.lemmas[len(entries.forms) :] = [""] * (len(split.forms) - len(entries.forms))
        for row in (row for row, parts in words.items() if parts[1:]):
            split.lemmas[row] = ""
    tally(split.set_aside, "remarks beside a word", splitter.remarks)
    for kind, forms in splitter.split.items():
        if forms:
            split.notes.append(f"{kind}: {len(forms):,} ({', '.join(examples(forms))})")
    return split


def counted(entries: Entries) -> Entries:
    """Running text as its distinct forms with their counts."""
    counts: Counter[Any]
    if entries.lemmas and any(entries.lemmas):
        counts = Counter(zip(entries.forms, entries.lemmas, strict=True))
        forms, lemmas = map(list, zip(*counts, strict=True))
    else:
        counts = Counter(entries.forms)
        forms, lemmas = list(counts), None
    totals = np.fromiter(counts.values(), np.float64)
    return replace(entries, forms=forms, lemmas=lemmas, counts=totals)


def unnumbered(entries: Entries) -> Entries:
    """A dictionary's entries without the digits that tell homographs apart: kuusi1, kuusi2."""
    text = "" if entries.transcribed or not entries.glosses else "\n".join(entries.forms)
    final = lines_with(text, marks.DIGITS, after=r"(?![^\n])")
    if not 0 < final < 0.5 or lines_with(text, marks.DIGITS, IN_WORD, IN_WORD) > final / 2:
        return entries
    forms = [_HOMOGRAPH.sub("", form) for form in entries.forms]
    return replace(entries, forms=forms, notes=[*entries.notes, "Homograph numbers removed"])


def _splits_hyphens(text: str, notation: Notation, hyphens: str, running: bool) -> bool:
    """Hyphens mark morphemes, except in ordinary prose, where a few of them join whole words."""
    if hyphens != "auto" or "-" in notation.meaningful:
        return hyphens == "split"
    return (
        running
        and not notation.separator
        and lines_with(text, marks.HYPHENS, IN_WORD, IN_WORD) < _MORPHEME_SHARE
    )


class _Splitter:
    """Splits entries one at a time, and remembers what it did."""

    def __init__(self, notation: Notation, splits_hyphens: bool) -> None:
        self.spaced = notation.separator == " "
        self.splits_hyphens = splits_hyphens and not self.spaced
        self.signs = _SEGMENTED_BREAKS + marks.HYPHENS * splits_hyphens
        segmented = re.compile(f" [{re.escape(self.signs)}] |[,;] ")
        breaks = re.escape("".join(c for c in ",;~" if c not in notation.meaningful))
        slash = "" if "/" in notation.meaningful else r"|(?<=\w)/(?=\w)"
        self.between = segmented if self.spaced else re.compile(rf"[\s{breaks}]+")
        self.within = re.compile(f"[–—]|\\.\\.+|…{slash}")
        self.suspect = segmented
        if not self.spaced:
            self.suspect = re.compile(rf"[{marks.HYPHENS * splits_hyphens}\s,;~/(–—…]|\.\.|^['‘]")
        self.remarks: list[str] = []
        self.phrases: list[str] = []
        self.compounds: list[str] = []
        self.split = {
            "Entries split into their words": self.phrases,
            "Hyphenated compounds split into their parts": self.compounds,
        }

    def words(self, form: str) -> list[str]:
        """The words of one entry; the entry itself if it holds none."""
        if len(form) > MAX_ENTRY_CHARACTERS:
            return form.split() if not self.spaced and " " in form.strip() else [form]
        if self.spaced:
            return self._pieces(form, self.between, self.phrases)
        self.remarks += marks.REMARK.findall(form)
        form = marks.SPACED_BOUNDARY.sub(r"\1", marks.REMARK.sub("", form))
        if quoted := _QUOTED.fullmatch(form):
            form = quoted[1]
        words = []
        for word in self._pieces(form, self.between, self.phrases):
            if _UNSPLIT.search(word):
                words.append(word)
                continue
            for part in self._pieces(word, self.within, self.phrases):
                splits = self.splits_hyphens
                words += self._pieces(part, _HYPHEN, self.compounds) if splits else [part]
        return words

    @staticmethod
    def _pieces(form: str, between: re.Pattern[str], log: list[str]) -> list[str]:
        pieces = [piece for piece in between.split(form) if any(map(str.isalnum, piece))]
        if len(pieces) < 2 or not any(map(str.isalpha, form)):
            return [form]
        log.append(form)
        return pieces
