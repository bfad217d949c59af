"""From a file's entries to a corpus: segment, set aside, merge, code."""

import unicodedata
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from functools import partial
from itertools import compress
from operator import not_

import numpy as np
from numpy.typing import NDArray

from induce.config import Reading
from induce.corpus import scripts
from induce.corpus.audit import Audit, SetAside, examples, tally
from induce.corpus.conventions import infer_notation
from induce.corpus.corpus import Corpus
from induce.corpus.entries import Entries
from induce.corpus.limits import MAX_ENTRIES, MAX_SYMBOLS
from induce.corpus.notation import SYMBOL, Notation
from induce.corpus.segmenter import EMPTY, TOO_LONG, Cut, Segmenter
from induce.corpus.source import REPEATS, TOO_MANY
from induce.corpus.spans import Indices, count_true, hash_spans, occurrences, take
from induce.corpus.splitting import counted, single_words, unnumbered
from induce.corpus.structure import ListedAffix, with_joints, without_affixes
from induce.errors import InputError

_MERGED = "words that differ from another only in tone, stress or other marks"
_HINTS = {
    SYMBOL: "; check --encoding, or declare such letters with --multigraphs",
    TOO_LONG: "; words must be separated by spaces or line ends",
}


@dataclass(frozen=True)
class Origin:
    """Where entries came from."""

    file: str
    format: str
    encoding: str | None
    sha256: str


def build(
    entries: Entries, origin: Origin, name: str, language: str | None, reading: Reading
) -> Corpus:
    """The corpus of one language's entries."""
    if entries.running:
        entries = counted(entries)
    if len(entries.forms) > MAX_ENTRIES:
        raise InputError(TOO_MANY)
    entries = unnumbered(entries)
    notation = infer_notation(entries, reading)
    entries, affixes = without_affixes(entries)
    entries = with_joints(single_words(entries, notation, reading.hyphens))
    cut = Segmenter(notation).cut(entries.forms)
    spellings = entries.spellings or entries.forms
    set_aside = dict(entries.set_aside)
    rows = _usable(cut, notation, spellings, set_aside)
    if notation.separator and (unmet := set(reading.multigraphs) - set(cut.symbols)):
        raise InputError(f"it is already segmented, so --multigraphs cannot join {min(unmet)}")
    frequencies = _inventory(cut, rows)
    distinct, counts = _merged(cut, rows, entries, set_aside)
    audit = Audit(
        file=origin.file,
        format=origin.format,
        encoding=origin.encoding,
        language=language,
        notation=notation.describe(),
        types=len(distinct),
        tokens=len(distinct),
        has_counts=counts is not None,
        first_words=examples([spellings[row] for row in rows[:20]]),
        notes=entries.notes + _profile_notes(notation, cut, frequencies),
        set_aside=set_aside,
        marks_removed=dict(sorted(cut.removed.items())),
        place=entries.place,
    )
    used = sorted(cut.symbols[code] for code in np.flatnonzero(frequencies))
    return Corpus(
        name=name,
        symbols=tuple(cut.symbols),
        codes=cut.codes,  # type: ignore[arg-type]
        offsets=cut.offsets,
        weights=np.ones(len(spellings)),
        spellings=spellings,
        glosses=entries.glosses or [""] * len(spellings),
        audit=audit,
        segmenter=Segmenter(notation, tuple(used) if notation.separator else ()),
        unwritten_vowels=scripts.unwritten_vowels(cut.symbols, frequencies),
        sha256=origin.sha256,
        reading=reading,
        counts=counts,
        boundaries=cut.boundaries,
        lemmas=entries.lemmas,
        affixes=_listed(affixes, Segmenter(notation)),
    ).recoded(distinct)


def _listed(affixes: list[tuple[str, str]], segmenter: Segmenter) -> tuple[ListedAffix, ...]:
    """The distinct affixes that have a side and can be segmented."""
    cut = segmenter.cut([form for form, _ in affixes])
    found = {
        ListedAffix(tuple(cut.symbols[code] for code in codes), side)
        for (_, side), codes in zip(affixes, np.split(cut.codes, cut.offsets[1:]), strict=False)
        if side and len(codes)
    }
    return tuple(sorted(found))


def _usable(
    cut: Cut, notation: Notation, spellings: list[str], set_aside: dict[str, SetAside]
) -> Indices:
    """The rows that are words of the list's own script. The others are counted."""
    rejected = defaultdict(list)
    for row, reason in sorted(cut.problems.items()):
        rejected[reason].append(spellings[row])
    usable = np.diff(cut.offsets) > 0
    _require_words(rejected, int(usable.sum()))
    script = scripts.main_script(cut.symbols, occurrences(cut.codes, len(cut.symbols)))
    if script == scripts.HAN:
        raise InputError("Chinese characters do not show sounds; a transcription is needed")
    if not notation.separator:
        stray = scripts.stray_words(cut.symbols, cut.codes, cut.offsets, script)
        rejected[f"words not in {script} script"] = [spellings[r] for r in np.flatnonzero(stray)]
        usable &= ~stray
        _require_words(rejected, int(usable.sum()))
    for reason, items in rejected.items():
        tally(set_aside, reason, items)
    return np.flatnonzero(usable)


def _require_words(rejected: dict[str, list[str]], usable: int) -> None:
    """Refuse a list that has no words, or that loses most of them to one fault."""
    faults = {reason: items for reason, items in rejected.items() if reason != EMPTY and items}
    reason = max(faults, key=lambda reason: len(faults[reason]), default=None)
    if reason and len(faults[reason]) > usable * (1 if reason in _HINTS else 10):
        shown = ", ".join(examples(faults[reason])[:3])
        raise InputError(f"it holds mostly {reason} ({shown}){_HINTS.get(reason, '')}")
    if not usable:
        raise InputError("it holds no words")


def _inventory(cut: Cut, rows: Indices) -> Indices:
    """How often each symbol occurs in these rows, provided that there are not too many."""
    codes = cut.codes
    if len(rows) + len(cut.problems) < len(cut.offsets) - 1:
        codes, _ = take(cut.codes, cut.offsets, rows)
    frequencies = occurrences(codes, len(cut.symbols))
    if (size := np.count_nonzero(frequencies)) > MAX_SYMBOLS:
        raise InputError(
            f"it has {size:,} different symbols, and the limit is {MAX_SYMBOLS:,}; "
            "an alphabetic spelling or a transcription is needed"
        )
    return frequencies


def _merged(
    cut: Cut, rows: Indices, entries: Entries, set_aside: dict[str, SetAside]
) -> tuple[Indices, NDArray[np.float64] | None]:
    """One row for each distinct word, and counts in which that row has the word's total.

    The row is that of the word's most frequent spelling, or among equals the least capitalised;
    but a row with boundaries or a lemma comes before one without.
    """
    hashes = hash_spans(cut.codes, cut.offsets)[rows]
    order = np.argsort(hashes)
    rows, hashes = rows[order], hashes[order]
    is_first = np.append(True, hashes[1:] != hashes[:-1])
    words, chosen = np.cumsum(is_first) - 1, rows[is_first]
    spellings, counts = entries.spellings or entries.forms, entries.counts
    repeated = ~is_first | ~np.append(is_first[1:], True)
    again = rows[repeated]
    weights = [0] * len(again) if counts is None else counts[again].tolist()
    written = [spellings[row] for row in again.tolist()]
    lemmas = [entries.lemmas[row] for row in again.tolist()] if entries.lemmas else []
    known = np.array(list(map(bool, lemmas)) if lemmas else np.zeros(len(again)), np.int8)
    if cut.boundaries is not None:
        kinds, spans = take(cut.boundaries, cut.offsets, again)
        known += count_true(kinds > 0, spans) > 0
    keys = words[repeated].tolist(), known.tolist(), weights, written, lemmas or written
    best = {key[0]: -key[-1] for key in sorted(zip(*keys, (-again).tolist(), strict=True))}
    chosen[list(best)] = list(best.values())
    if not entries.running:
        repeats = sorted(set(again.tolist()).difference(best.values()))
        kept = set(_plain(entries.forms, best.values()))
        is_same = list(map(kept.__contains__, _plain(entries.forms, repeats)))
        for reason, flags in ((REPEATS, is_same), (_MERGED, list(map(not_, is_same)))):
            tally(set_aside, reason, [spellings[row] for row in compress(repeats, flags)])
    if counts is None:
        return chosen, None
    totals = np.zeros(len(counts))
    totals[chosen] = np.bincount(words, counts[rows])
    return chosen, totals


def _plain(forms: list[str], rows: Iterable[int]) -> Iterable[str]:
    return map(partial(unicodedata.normalize, "NFC"), [forms[row].casefold() for row in rows])


def _profile_notes(notation: Notation, cut: Cut, frequencies: Indices) -> list[str]:
    if not notation.profile:
        return []
    known = {s for key, _ in notation.profile for s in notation.meaning(notation.folded(key))[0]}
    others = sorted({cut.symbols[code] for code in np.flatnonzero(frequencies)} - known)
    return [f"Not in the profile, and kept as written: {' '.join(others)}"] if others else []
